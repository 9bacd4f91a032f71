import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ComponentChildren } from "preact";
import { HeadContext, headReader } from "../chain/clock";
import { refreshMs, type Session, SessionContext } from "../chain/session";
import { useNetwork } from "../chain/use-network";
import { useSender } from "../chain/transactions";
import { useWallets } from "../chain/use-wallet";
import { useRoute } from "../lib/route";
import { useTask } from "../lib/use-task";
import { sentenceOf, showNumber } from "../lib/format";
import { Problem } from "../ui/status";
import { ProofDrop } from "./file-drop";
import { ActivityToast } from "./activity-toast";
import { Masthead } from "./masthead";
import { NetworkDialog } from "./network-dialog";
import { screenOf } from "./screens";
import { WalletDialog } from "./wallet-dialog";

/** A faulty RPC can give data that no screen expects. The rest of the page then stays usable. */
function Contained({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <Problem text={`This screen cannot be shown. ${sentenceOf(error)}`}>
      <button onClick={reset}>Try again</button>
    </Problem>
  );
}

export function App() {
  const route = useRoute();
  const network = useNetwork();
  const wallets = useWallets();
  const { connection } = network;
  const sender = useSender(connection, wallets.account);
  const [dialog, setDialog] = useState<"network" | "wallet">();
  const session: Session = { network, wallets, sender, openDialog: setDialog };

  const readHead = useMemo(() => connection && headReader(connection), [connection]);
  const head = useTask(async () => readHead?.(), [readHead], { repeatMs: refreshMs(connection) });

  const screen = screenOf(route);
  const path = route.join("/");
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useLayoutEffect(() => void (document.documentElement.dataset.realm = screen.realm), [screen.realm]);
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <SessionContext.Provider value={session}>
      <HeadContext.Provider value={head.value}>
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <Masthead screen={screen} online={connection !== undefined && head.problem === undefined} />
        <main ref={main} tabIndex={-1}>
          <Problem text={head.problem && `${head.problem} What you see may be out of date.`}>
            <button onClick={() => setDialog("network")}>Choose another RPC</button>
          </Problem>
          <Contained key={path}>{screen.view}</Contained>
        </main>
        <footer>
          <span>Every result is decided on chain, and checked again in your browser.</span>
          {head.value && <span>Block {showNumber(head.value.block)}</span>}
        </footer>
        <ActivityToast />
        <ProofDrop />
        {dialog === "network" && <NetworkDialog onClose={() => setDialog(undefined)} />}
        {dialog === "wallet" && <WalletDialog onClose={() => setDialog(undefined)} />}
      </HeadContext.Provider>
    </SessionContext.Provider>
  );
}
