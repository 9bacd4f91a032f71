import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBrandColours } from "../chain/brand";
import { type Session, SessionContext } from "../chain/session";
import { useNetwork } from "../chain/use-network";
import { useSender } from "../chain/use-sender";
import { useWallets } from "../chain/use-wallet";
import { sentenceOf, showNumber } from "../lib/format";
import { visit } from "../lib/route";
import { MODES } from "../registry";
import { Dialog } from "../ui/dialog";
import { lazy } from "../ui/lazy";
import { ModesContext } from "../ui/slot";
import { Problem } from "../ui/status";
import { ForAccount } from "./account-modes";
import { ActivityToasts } from "./activity-toasts";
import { Banners } from "./banners";
import { FeeDialog } from "./fee-dialog";
import { FileDrop } from "./file-drop";
import { useFocusKeeper, usePlaceKeeper } from "./focus";
import { Masthead } from "./masthead";
import { Notices } from "./notices";
import { screenOf } from "./screens";
import { Toasts } from "./toast";
import { WalletDialog } from "./wallet-dialog";

const NetworkSettings = lazy(() => import("./network-settings"), "NetworkSettings");

/** A faulty RPC can give data that no screen expects. The rest of the page then stays usable. */
function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <Problem text={`This screen cannot be shown. ${sentenceOf(error)}`}>
      <button onClick={reset}>Try again</button>
    </Problem>
  );
}

export function App() {
  const { id: visitId, route } = visit.use();
  const network = useNetwork();
  const wallets = useWallets(network.deployment);
  const sending = useSender(network, wallets.account);
  const [dialog, setDialog] = useState<"network" | "wallet">();
  const closeDialog = () => setDialog(undefined);
  const session: Session = { network, wallets, ...sending, openDialog: setDialog };

  const screen = screenOf(route);
  const theme = screen.game?.id ?? "fairdeck";
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  useBrandColours(network, screen.game);
  useFocusKeeper(main);
  usePlaceKeeper(main, visitId);

  return (
    <SessionContext.Provider value={session}>
      <button class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Masthead screen={screen} />
      <main ref={main} tabIndex={-1}>
        <Banners />
        <FileDrop />
        <ModesContext.Provider value={MODES}>
          <ErrorBoundary key={visitId}>{screen.view}</ErrorBoundary>
        </ModesContext.Provider>
      </main>
      <Toasts>
        <section aria-label="Notices" aria-live="polite">
          <ForAccount View={Notices} />
        </section>
        <ActivityToasts />
      </Toasts>
      <footer>
        <span>Every result is decided on chain, and checked again in your browser.</span>
        {network.link && <span>Block {showNumber(network.link.head.number)}</span>}
      </footer>
      {dialog === "network" && (
        <Dialog title="Network" onClose={closeDialog}>
          <NetworkSettings onClose={closeDialog} />
        </Dialog>
      )}
      {dialog === "wallet" && <WalletDialog onClose={closeDialog} />}
      <FeeDialog />
    </SessionContext.Provider>
  );
}
