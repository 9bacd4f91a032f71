import type { ComponentChildren } from "preact";
import { Fragment } from "preact";
import type { ModeName } from "../../../src/core/formats";
import { useAddress, useSession } from "../chain/session";
import type { Game, Screen } from "../mode";
import { Icon } from "./icon";
import { Page } from "./layout";
import { Empty, Waiting } from "./status";

/** Shows its children only when the game's contracts can be read, and otherwise says what is missing. */
export function NeedsChain({ game, children }: { game: Game; children: ComponentChildren }) {
  const { network, openDialog } = useSession();
  const { deployment, link, connecting, problem } = network;
  const settings = (text: string) => <button onClick={() => openDialog("network")}>{text}</button>;

  if (deployment && !deployment[game.id]) return <Empty>This site does not have that game.</Empty>;
  if (link) return <>{children}</>;
  if (connecting) return <Waiting step="Connecting to the chain" />;
  // The shell says why.
  if (problem) return <Empty>This screen needs a connection to the chain.</Empty>;
  return (
    <Empty>
      <p>{deployment ? "The deployment record names no RPC." : "No deployment record is served beside this page."}</p>
      {settings(deployment ? "Choose an RPC" : "Load a record")}
    </Empty>
  );
}

/** Shows its children only if the deployment has this mode. `title` is also the mode's name in the sentence. */
function NeedsMode({ mode, title, children }: { mode: ModeName; title: string; children: ComponentChildren }) {
  if (useSession().network.deployment?.[mode]) return <>{children}</>;
  return (
    <Page title={title}>
      <Empty>This deployment has no {title.toLowerCase()}.</Empty>
    </Page>
  );
}

/** `purpose` ends the sentence "Connect an account to". What was typed for one account is not kept for the next. */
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
      <p>Connect an account to {purpose}.</p>
      <button class="primary" onClick={() => openDialog("wallet")}>
        <Icon name="wallet" />
        Choose an account
      </button>
    </Empty>
  );
}

/** A screen of a mode that a deployment may lack. */
export function screenOf(mode: ModeName, title: string, view: Screen["view"], tab: string = mode): Screen {
  return {
    tab,
    view: (...route) => (
      <NeedsMode mode={mode} title={title}>
        {view(...route)}
      </NeedsMode>
    ),
  };
}
