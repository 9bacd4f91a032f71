import { toQuantity } from "ethers";
import type { RpcProvider } from "../rpc";
import type { PendingTransaction } from "./pending";

/** The fields of a node's transaction object that every chain has. */
export interface SeenTransaction {
  hash: string;
  from: string;
  to: string | null;
  input: string;
  value: string;
  nonce: string;
  gas: string;
}

const MAX_BLOCKS_SCANNED = 50;
const sameAddress = (a: string | null, b: string | null) => a?.toLowerCase() === b?.toLowerCase();

export async function readTransaction(
  provider: Pick<RpcProvider, "send">,
  hash: string,
): Promise<SeenTransaction | undefined> {
  return ((await provider.send("eth_getTransactionByHash", [hash])) as SeenTransaction | null) ?? undefined;
}

/** How a wallet speeds a transaction up: the same call, at a higher fee. */
export function isSameCall({ to, input, value }: SeenTransaction, pending: PendingTransaction): boolean {
  return sameAddress(to, pending.to) && input === pending.data && BigInt(value) === BigInt(pending.value);
}

/** How a wallet cancels one: it sends nothing to the account itself. */
export function isCancellation({ from, to, input, value }: SeenTransaction): boolean {
  return sameAddress(to, from) && input === "0x" && BigInt(value) === 0n;
}

/** Bisects for the block that used the nonce. The result may be too late if the node has pruned old state. */
async function bisect(provider: RpcProvider, { from, startBlock }: PendingTransaction, nonce: number): Promise<number> {
  let [low, high] = [startBlock, Number(await provider.send("eth_blockNumber", []))];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const count = await provider.getTransactionCount(from, middle).catch(() => 0);
    if (count > nonce) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** The mined transaction that spent a nonce of the account, in few requests however long ago that was. */
export async function findByNonce(
  provider: RpcProvider,
  pending: PendingTransaction,
  nonce: number,
): Promise<SeenTransaction | undefined> {
  const likeliest = await bisect(provider, pending, nonce);
  const length = Math.min(likeliest - pending.startBlock, MAX_BLOCKS_SCANNED);
  for (const number of [likeliest, ...Array.from({ length }, (_, i) => pending.startBlock + i)]) {
    const block = (await provider.send("eth_getBlockByNumber", [toQuantity(number), true])) as {
      transactions: SeenTransaction[];
    } | null;
    const found = block?.transactions.find((one) => sameAddress(one.from, pending.from) && Number(one.nonce) === nonce);
    if (found !== undefined) return found;
  }
  return undefined;
}
