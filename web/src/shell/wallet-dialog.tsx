import { useSession } from "../chain/session";
import { useAttempt } from "../lib/use-attempt";
import { Dialog } from "../ui/dialog";
import { Empty, Problem, Waiting } from "../ui/status";
import { PendingList } from "./pending-list";

export function WalletDialog({ onClose }: { onClose(): void }) {
  const { choices, account, choose, disconnect } = useSession().wallets;
  const { attempt, running, problem } = useAttempt();
  return (
    <Dialog title="Wallet" onClose={onClose}>
      {account ? (
        <>
          <p>
            {account.wallet.name} is connected as <code>{account.address}</code>
          </p>
          <button onClick={disconnect}>Disconnect</button>
        </>
      ) : (
        <>
          <p class="note">A wallet is needed only to send. Watching, checking and practice work without one.</p>
          {choices.length === 0 && <Empty>No wallet was found in this browser. Install one, then reload.</Empty>}
          {choices.map((wallet) => (
            <button key={wallet.id} class="wallet-choice" onClick={() => attempt(() => choose(wallet).then(onClose))}>
              {wallet.icon && <img src={wallet.icon} alt="" />}
              {wallet.name}
            </button>
          ))}
        </>
      )}
      {running && <Waiting step="Waiting for the wallet" />}
      <Problem text={problem} />
      <PendingList />
    </Dialog>
  );
}
