// A wallet shows the network's fee before each transaction. A guest has no such prompt, and is asked about a high fee.
import { type Call, type Connection, estimateNetworkFee, readEtherBalance } from "../../../src/core/sdk";
import { createStore } from "../lib/store";

/** A fee above this part of the balance is asked about. */
const HIGH_FEE_DIVISOR = 10n;

export interface FeeQuestion {
  step: string;
  /** In wei. */
  fee: bigint;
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

export function feeGuardOf(connection: Connection, account: string): Connection["beforeSending"] {
  return async (step: string, call: Call) => {
    // A transfer of all the ETH has been agreed to, and may be paid by an invitation's key.
    if (call.data === "0x") return;
    const [{ expected: fee }, balance] = await Promise.all([
      estimateNetworkFee(connection.provider, account, call),
      readEtherBalance(connection, account),
    ]);
    if (fee * HIGH_FEE_DIVISOR <= balance || fee > balance) return;
    if (!(await ask({ step, fee, balance }))) throw new Error("nothing was sent, since the network's fee is high");
  };
}
