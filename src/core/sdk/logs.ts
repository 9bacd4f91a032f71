// Searches for events, in as many pieces as the RPC needs.
import { toQuantity } from "ethers";
import { z } from "zod";
import { RpcError } from "./errors";
import { explainError } from "./explain";
import { pagesOf } from "./paging";
import { meaningOf, type RpcProvider } from "./rpc";

/** The most blocks that the strictest free RPCs search in one request. */
export const LOG_BLOCKS = 5;
const BLOCK_STEPS = [10_000, 1000, 100, 10, LOG_BLOCKS, 1];
/** publicnode takes five addresses, but not ten. */
const FEW_ADDRESSES = 5;
/** A learned limit is forgotten after this long, since the refusal may have had another cause. */
const REMEMBER_MS = 10 * 60_000;

const hex = z.string().toLowerCase();
const quantity = z.string().transform(Number).pipe(z.int());
const logsSchema = z.array(
  z.object({
    address: hex,
    topics: z.array(hex),
    blockHash: hex,
    blockNumber: quantity,
    logIndex: quantity,
    transactionHash: hex,
  }),
);
export type FoundLog = z.infer<typeof logsSchema>[number];

export interface LogFilter {
  addresses: readonly string[];
  topics?: (string | string[])[];
  fromBlock: number;
  toBlock: number;
}

/** How much one request covers. */
interface Piece {
  addresses: number;
  blocks: number;
}

const limitsByProvider = new WeakMap<RpcProvider, { limits: Piece; until: number }>();

function limitsOf(provider: RpcProvider): Piece {
  const known = limitsByProvider.get(provider);
  return known && performance.now() < known.until ? known.limits : { addresses: Infinity, blocks: Infinity };
}

/** The smaller request to try after a refusal, which seldom says which limit was exceeded. */
function narrower({ addresses, blocks }: Piece, refusal: Error): Partial<Piece> | undefined {
  const blamesRange = meaningOf(refusal) === "tooWide";
  if (addresses > FEW_ADDRESSES && !blamesRange) return { addresses: FEW_ADDRESSES };
  if (blocks > 1) return { blocks: BLOCK_STEPS.find((step) => step < blocks) };
  return addresses > 1 && !blamesRange ? { addresses: 1 } : undefined;
}

/**
 * Gives the events of each stretch of blocks, oldest first. A request that the RPC refuses is split, by address and by
 * range, and the sizes that worked are kept for the next search. It throws rather than go past `maxRequests`.
 */
async function* searchLogs(
  provider: RpcProvider,
  { addresses, topics, fromBlock, toBlock }: LogFilter,
  maxRequests = Infinity,
): AsyncGenerator<FoundLog[]> {
  let limits = limitsOf(provider);
  let [requests, refusal]: [number, Error?] = [0];
  for (let from = fromBlock; from <= toBlock && addresses.length > 0;) {
    const left = toBlock - from + 1;
    const piece = { addresses: Math.min(limits.addresses, addresses.length), blocks: Math.min(limits.blocks, left) };
    if (requests + Math.ceil(addresses.length / piece.addresses) * Math.ceil(left / piece.blocks) > maxRequests) {
      throw refusal ?? new RpcError("the RPC searches too few blocks at a time");
    }
    const range = { topics, fromBlock: toQuantity(from), toBlock: toQuantity(from + piece.blocks - 1) };
    const answers: unknown[] = [];
    try {
      for (const { offset, count } of pagesOf(addresses.length, piece.addresses)) {
        requests++;
        const address = count === 1 ? addresses[offset] : addresses.slice(offset, offset + count);
        answers.push(await provider.send("eth_getLogs", [{ address, ...range }]));
      }
    } catch (thrown) {
      refusal = explainError(thrown);
      // An outage or a rate limit is no better in smaller pieces.
      const smaller = thrown instanceof RpcError ? undefined : narrower(piece, refusal);
      if (smaller === undefined) throw refusal;
      limits = { ...limits, ...smaller };
      continue;
    }
    const logs = z.array(logsSchema).safeParse(answers).data;
    if (logs === undefined) throw new RpcError("the RPC's answer is not a list of events");
    if (refusal !== undefined) limitsByProvider.set(provider, { limits, until: performance.now() + REMEMBER_MS });
    yield logs.flat().sort((a, b) => a.blockNumber - b.blockNumber || a.logIndex - b.logIndex);
    from += piece.blocks;
  }
}

/** All that `searchLogs` finds. */
export async function readLogs(provider: RpcProvider, filter: LogFilter, maxRequests: number): Promise<FoundLog[]> {
  const stretches: FoundLog[][] = [];
  for await (const logs of searchLogs(provider, filter, maxRequests)) stretches.push(logs);
  return stretches.flat();
}

/** The first event that `searchLogs` finds. It asks for no later blocks. */
export async function findLog(provider: RpcProvider, filter: LogFilter, maxRequests?: number) {
  for await (const logs of searchLogs(provider, filter, maxRequests)) if (logs.length > 0) return logs[0];
  return undefined;
}
