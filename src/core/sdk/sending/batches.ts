import type { TransactionReceipt } from "ethers";
import { InputError } from "../../engine";
import { accountOf, type Connection } from "../connection";
import { ContractError, OutOfGasError } from "../errors";
import { explained } from "../explain";
import { readBatchGas } from "./gas";
import type { Call } from "./pending";
import { type Sent, toSent } from "./receipts";
import { send } from "./send";

export function checkBatchSize(size: number): void {
  if (!Number.isInteger(size) || size < 1) throw new InputError(`the batch size must be at least 1, not ${size}`);
}

/** An inner call that runs out of gas comes back as a revert with no reason. */
export const isTooBig = (error: unknown) =>
  error instanceof OutOfGasError || (error instanceof ContractError && !error.reason);

/** How many items, up to `most`, fit in one transaction, by the node's estimate and the chain's limits. */
export async function fitBatch(
  connection: Connection,
  most: number,
  callFor: (count: number) => Promise<Call>,
): Promise<number> {
  checkBatchSize(most);
  if (most === 1) return 1;
  const { provider } = connection;
  const [from, allowed] = [await accountOf(connection), await readBatchGas(provider)];
  let count = most;
  while (count > 1) {
    const gas = await explained(provider.estimateGas({ ...(await callFor(count)), from })).catch((error: unknown) => {
      if (isTooBig(error)) return 2n * allowed;
      // A keeper estimates before its beacon is on chain. It simulates the beacon and the job together afterwards.
      if (error instanceof ContractError && error.reason === "SeedPending") return allowed;
      throw error;
    });
    if (gas <= allowed) break;
    count = Math.max(1, Number((BigInt(count) * allowed) / gas));
  }
  return count;
}

/** Work that may take several transactions. */
export interface Batched<Item> {
  /** The most items in one transaction. */
  batchSize: number;
  step(batch: Item[], done: number): string;
  call(batch: Item[]): Promise<Call>;
}

/** Work that took one transaction or several. Its own fields are those of the last. */
export interface SentInBatches extends Sent {
  transactions: Sent[];
}

export function lastOf(receipts: TransactionReceipt[]): SentInBatches {
  return { ...toSent(receipts[receipts.length - 1]), transactions: receipts.map(toSent) };
}

/**
 * Sends all the items, in as many transactions as it takes. An error says how many were done before it.
 * @param attempt Runs the sending of each batch, and may repeat one that failed.
 */
export async function sendInBatches<Item>(
  connection: Connection,
  items: readonly Item[],
  { batchSize, step, call }: Batched<Item>,
  attempt: (sendBatch: () => Promise<TransactionReceipt>, itemsLeft: number) => Promise<TransactionReceipt> = (
    sendBatch,
  ) => sendBatch(),
): Promise<TransactionReceipt[]> {
  checkBatchSize(batchSize);
  const receipts: TransactionReceipt[] = [];
  for (let done = 0, size = batchSize; done < items.length; done += size) {
    const next = (count: number) => items.slice(done, done + count);
    const sendBatch = async () => {
      size = await fitBatch(connection, Math.min(size, items.length - done), (count) => call(next(count)));
      return send(connection, step(next(size), done), call(next(size)));
    };
    try {
      receipts.push(await attempt(sendBatch, items.length - done));
    } catch (error) {
      if (done > 0 && error instanceof Error) {
        // An AbortError's `message` has no setter.
        const value = `${error.message}. The first ${done} of ${items.length} are done`;
        Object.defineProperty(error, "message", { value, writable: true, configurable: true });
      }
      throw error;
    }
  }
  return receipts;
}
