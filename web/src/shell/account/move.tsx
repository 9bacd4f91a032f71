import { printable } from "../../../../src/core/formats";
import { CONFIRM_IN_WALLET } from "../../../../src/core/sdk";
import { tellMove } from "../../../../src/core/sdk/accounts/tell-move";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { shortHex, showAmount } from "../../lib/format";
import { useAttempt } from "../../lib/use-attempt";
import { AddressForm } from "../../ui/address-form";
import { Panel } from "../../ui/layout";
import { Problem, Waiting } from "../../ui/status";

const moveTo =
  (to: string): Action =>
  async (chain) => {
    const { moveEverything } = await import("../../../../src/core/sdk/accounts/move");
    const moved = await moveEverything(chain, to);
    return tellMove(
      chain.deployment,
      moved,
      shortHex(to),
      (amount, { decimals, symbol }) => `${showAmount(amount, decimals)} ${printable(symbol)}`,
    ).join(" ");
  };

const confirm = (to: string) => ({
  title: "Move everything?",
  warning: `All your cards, tokens and ETH go to ${to} for good. So do your stake in the farm and everything that you are owed.`,
  answer: "Move it all",
});

export function MoveEverything() {
  const wallets = useSession().wallets.choices.filter(({ guest }) => !guest);
  const { attempt, running, problem } = useAttempt();
  return (
    <Panel title="Move everything to my wallet" icon="wallet">
      <p>
        This collects what you are owed, and sends your cards, tokens and ETH in a few transactions. Your rating, name
        and saved decks stay with the guest account, which this browser keeps.
      </p>
      <AddressForm id="move everything" label="Move everything" confirm={confirm} action={moveTo}>
        {(fill) =>
          wallets.map(({ id, name, open }) => (
            <button key={id} type="button" onClick={() => attempt(async () => fill((await open(true))?.address ?? ""))}>
              Use the address of {printable(name)}
            </button>
          ))
        }
      </AddressForm>
      {running && <Waiting step={CONFIRM_IN_WALLET} />}
      <Problem text={problem} />
    </Panel>
  );
}
