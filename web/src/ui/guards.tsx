import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import { useAddress, useSession } from "../chain/session";
import { Icon } from "./icon";
import { Empty, Problem, Waiting } from "./status";

const GAME_NAMES = { demmortal: "Demmortal Treasure", pepemon: "Pepemon" };

/** Shows its children only when the game's contracts can be read, and otherwise says what is missing. */
export function NeedsChain({ game, children }: { game: keyof typeof GAME_NAMES; children: ComponentChildren }) {
  const { network, openDialog } = useSession();
  const { deployment, connection, connecting, problem, retry } = network;
  const settings = (text: string) => <button onClick={() => openDialog("network")}>{text}</button>;

  if (deployment && !deployment[game]) return <Empty>This deployment has no {GAME_NAMES[game]} contracts.</Empty>;
  if (connection) return <>{children}</>;
  if (connecting) return <Waiting step="Connecting to the chain" />;
  if (problem) {
    return (
      <Problem text={problem}>
        <button onClick={retry}>Try again</button>
        {settings(deployment ? "Choose another RPC" : "Load a record")}
      </Problem>
    );
  }
  return (
    <Empty>
      <p>{deployment ? "The deployment record names no RPC." : "No deployment record is served beside this page."}</p>
      {settings(deployment ? "Choose an RPC" : "Load a record")}
    </Empty>
  );
}

/** `purpose` ends the sentence "Connect a wallet to". What was typed for one account is not kept for the next. */
export function NeedsAccount({
  purpose,
  children,
}: {
  purpose: string;
  children: (address: string) => ComponentChildren;
}) {
  const { openDialog } = useSession();
  const address = useAddress();
  if (address) return <Fragment key={address}>{children(address)}</Fragment>;
  return (
    <Empty>
      <p>Connect a wallet to {purpose}.</p>
      <button class="primary" onClick={() => openDialog("wallet")}>
        <Icon name="wallet" />
        Choose a wallet
      </button>
    </Empty>
  );
}
