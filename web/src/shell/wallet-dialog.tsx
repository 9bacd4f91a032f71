import { CONFIRM_IN_WALLET } from "../../../src/core/sdk";
import { openGuest, whyNoGuestsHere } from "../chain/guests";
import { useSession } from "../chain/session";
import type { WalletChoice } from "../chain/wallets";
import { href, navigate } from "../lib/route";
import { useAttempt } from "../lib/use-attempt";
import { Dialog } from "../ui/dialog";
import { Empty, Problem, Waiting } from "../ui/status";
import { PendingList } from "./pending-list";

export function WalletDialog({ onClose }: { onClose(): void }) {
  const { network, wallets } = useSession();
  const [{ deployment }, { choices, account, choose, disconnect }] = [network, wallets];
  const connecting = useAttempt();
  const joining = useAttempt();
  const noGuests = deployment ? whyNoGuestsHere(deployment) : "no deployment is loaded";
  const others = choices.filter((wallet) => wallet !== account?.wallet);

  async function join() {
    if (deployment) await choose(await openGuest(deployment));
    // A new account has no ETH, and that screen says where to get some.
    navigate("account");
    onClose();
  }
  const button = (wallet: WalletChoice) => (
    <button
      key={wallet.id}
      class="wallet-choice"
      onClick={() => connecting.attempt(() => choose(wallet).then(onClose))}
    >
      {wallet.icon && <img src={wallet.icon} alt="" />}
      {wallet.name}
    </button>
  );
  const accountLink = (text: string) => (
    <a class="button" href={href("account")} onClick={onClose}>
      {text}
    </a>
  );

  return (
    <Dialog title="Wallet" onClose={onClose}>
      {account ? (
        <>
          <p>
            {account.wallet.name} is connected as <code>{account.address}</code>
          </p>
          <div class="row">
            {accountLink("Your account")}
            <button onClick={disconnect}>Disconnect</button>
          </div>
          {others.length > 0 && <h3>Switch to</h3>}
          {others.map(button)}
        </>
      ) : (
        <>
          <p class="note">
            You need an account only to send transactions. You can watch games, check them and practise without one.
          </p>
          {others.map(button)}
          {noGuests && others.length === 0 && (
            <Empty>
              No wallet was found in this browser. Install one, then reload. There are no guest accounts here, since{" "}
              {noGuests}.
            </Empty>
          )}
          {!noGuests && (
            <div class="row">
              {!others.some(({ guest }) => guest) && (
                <button class="primary" onClick={() => joining.attempt(join)}>
                  Play as a guest
                </button>
              )}
              {accountLink("Restore a guest account")}
            </div>
          )}
        </>
      )}
      {connecting.running && <Waiting step={CONFIRM_IN_WALLET} />}
      <Problem text={connecting.problem ?? joining.problem} />
      <PendingList />
    </Dialog>
  );
}
