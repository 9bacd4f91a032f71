import {
  dataSlice,
  getAddress,
  id as hashText,
  type Interface,
  type Log,
  type Result,
  type TransactionReceipt,
} from "ethers";
import { showNumber } from "../../formats";
import { showEther } from "../../formats/display";
import { ContractError, OutOfGasError, TransactionError } from "../errors";
import { explainError } from "../explain";
import type { RpcProvider } from "../rpc";
import { readTransaction } from "./replacement";

/** A payment that its receiver did not take, and that `contract` keeps for it to claim. */
export interface WaitingPayment {
  contract: string;
  account: string;
  /** Fees are in wei, and stakes in PPDEX's smallest unit. */
  kind: "fees" | "stakes";
  amount: bigint;
}

/** A mined transaction. */
export interface Sent {
  hash: string;
  blockNumber: number;
  gasUsed: number;
  /**
   * Payments that could not be delivered, if any. A receiver with code, as under EIP-7702, may need more gas than it
   * gets.
   */
  waiting?: WaitingPayment[];
}

const DEFERRALS: Partial<Record<string, WaitingPayment["kind"]>> = {
  [hashText("FeesDeferred(address,uint256)")]: "fees",
  [hashText("StakesDeferred(address,uint256)")]: "stakes",
};

export function waitingIn(logs: readonly Log[]): WaitingPayment[] {
  return logs.flatMap(({ address: contract, topics, data }) => {
    const kind = topics.length === 2 ? DEFERRALS[topics[0]] : undefined;
    return kind ? [{ contract, account: getAddress(dataSlice(topics[1], 12)), kind, amount: BigInt(data) }] : [];
  });
}

export function showWaiting({ account, kind, amount }: WaitingPayment): string {
  const payment = kind === "fees" ? showEther(amount) : "tokens";
  return `A payment of ${payment} could not be sent to ${account}, and is waiting to be claimed.`;
}

export function toSent({ hash, blockNumber, gasUsed, logs }: TransactionReceipt): Sent {
  const waiting = waitingIn(logs);
  return { hash, blockNumber, gasUsed: Number(gasUsed), ...(waiting.length > 0 && { waiting }) };
}

/** The arguments of each event of one name that one contract emitted in a transaction. */
export function eventsIn(
  receipt: TransactionReceipt,
  contract: { target: unknown; interface: Interface },
  name: string,
): Result[] {
  return receipt.logs
    .filter(({ address }) => address.toLowerCase() === String(contract.target).toLowerCase())
    .map((log) => contract.interface.parseLog(log))
    .flatMap((event) => (event?.name === name ? [event.args] : []));
}

/**
 * A receipt holds no revert reason, so the call is replayed on its block, where it most likely fails in the same way.
 */
async function explainFailure(provider: RpcProvider, receipt: TransactionReceipt): Promise<Error | undefined> {
  const sent = await readTransaction(provider, receipt.hash);
  if (sent === undefined) return undefined;
  const gasLimit = BigInt(sent.gas);
  const outOfGas = new OutOfGasError(
    `transaction ${receipt.hash} ran out of gas at its limit of ${showNumber(Number(gasLimit))}; ` +
      "it paid only for that gas, and can be sent again",
  );
  // An inner call gets only 63/64 of the gas, so a transaction can run out without using all of its limit.
  if (receipt.gasUsed >= gasLimit - gasLimit / 20n) return outOfGas;

  const call = { from: sent.from, to: sent.to, data: sent.input, value: sent.value, blockTag: receipt.blockNumber };
  const failureWith = (limit?: bigint) =>
    provider.call({ ...call, gasLimit: limit }).then(() => undefined, explainError);
  const failure = await failureWith();
  if (failure !== undefined) return failure instanceof ContractError ? failure : undefined;
  // Under Amsterdam a failed transaction gets its gas for new state back, so it seems to have had enough.
  const ifLimited = await failureWith(gasLimit);
  return ifLimited instanceof OutOfGasError || ifLimited instanceof ContractError ? outOfGas : undefined;
}

/** Gives the receipt of a transaction that succeeded, and otherwise throws why it did not. */
export async function requireSuccess(provider: RpcProvider, receipt: TransactionReceipt): Promise<TransactionReceipt> {
  if (receipt.status === 1) return receipt;
  const reason = await explainFailure(provider, receipt).catch(() => undefined);
  throw reason ?? new TransactionError(`transaction ${receipt.hash} reverted, so it paid only gas`);
}
