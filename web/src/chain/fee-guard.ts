// A wallet shows the network fee in its prompt. A guest has no prompt, so the page keeps to the fee that it showed.
import { type Call, type Connection, estimateNetworkFee, readEtherBalance } from "../../../src/core/sdk";
import { createStore } from "../lib/store";

/** The page also asks before a fee of more than a tenth of the balance, even if it was shown. */
const HIGH_FEE_DIVISOR = 10n;
/** The gas price may rise while a transaction waits. It never pays more than this multiple of today's price. */
export const MAX_FEE_RISE = 2n;

/** Amounts are in wei. */
interface FeeQuestion {
  step: string;
  fee: bigint;
  /** What it costs if the gas price rises as far as is allowed. */
  mostFee: bigint;
  /** What the earlier transactions of the same action cost, by their estimates. */
  spent: bigint;
  /** The limit that the action's button showed, or zero if it showed none. */
  shown: bigint;
  balance: bigint;
  answer(agrees: boolean): void;
}

/** Oldest first. */
export const feeQuestions = createStore<readonly FeeQuestion[]>([]);

function ask(about: Omit<FeeQuestion, "answer">): Promise<boolean> {
  return new Promise((resolve) => {
    const question = {
      ...about,
      answer(agrees: boolean) {
        feeQuestions.set(feeQuestions.get().filter((other) => other !== question));
        resolve(agrees);
      },
    };
    feeQuestions.set([...feeQuestions.get(), question]);
  });
}

/** Asks before the transactions of one action together could cost more than `shown`. After each "yes", it counts afresh. */
export function feeGuardOf(connection: Connection, account: string, shown: bigint): Connection["beforeSending"] {
  let [spent, counted] = [0n, 0n];
  return async (step: string, call: Call) => {
    // A plain transfer empties an account, which may be an invitation's. It sets its own fee ceiling.
    const isTransfer = call.data === "0x";
    const [{ expected: fee, gas, mostDataFee }, balance] = await Promise.all([
      estimateNetworkFee(connection.provider, account, isTransfer ? { ...call, value: 0n } : call),
      readEtherBalance(connection, account),
    ]);
    const mostFee = MAX_FEE_RISE * fee;
    const mustAsk = counted + mostFee > shown || (!isTransfer && fee * HIGH_FEE_DIVISOR > balance);
    // An account that cannot pay is not asked. The node refuses its transaction, and the page says where to get ETH.
    const canPay = isTransfer || fee <= balance;
    if (mustAsk && canPay && !(await ask({ step, fee, mostFee, spent, shown, balance }))) {
      throw new Error("you declined the network fee, so that transaction was not sent");
    }
    spent += fee;
    counted = mustAsk ? 0n : counted + mostFee;
    return isTransfer ? undefined : { feeCeiling: (mostFee - mostDataFee) / gas };
  };
}
