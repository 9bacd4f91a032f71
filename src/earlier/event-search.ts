// Earlier contracts do not record in which block a game ended, so its event is searched for.
import { readHeader } from "../core/sdk/blocks";
import type { Connection } from "../core/sdk/connection";
import { findLog, type FoundLog, LOG_BLOCKS, type LogFilter } from "../core/sdk/logs";

/** The first block from `low` on whose timestamp is `time` or later, or else the newest. */
export async function firstBlockAt(chain: Connection, time: number, low = 0): Promise<number> {
  let high = Number(chain.blockNumber);
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((await readHeader(chain, middle)).timestamp < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Searches the `seconds` that follow `fromBlock`, however short the chain's blocks are. */
export async function findLogWithin(
  chain: Connection,
  filter: Omit<LogFilter, "toBlock">,
  seconds: number,
): Promise<FoundLog | undefined> {
  const { provider, blockNumber } = chain;
  // Most games end at once, and then no block's time is needed.
  const soon = Math.min(filter.fromBlock + LOG_BLOCKS - 1, Number(blockNumber));
  const found = await findLog(provider, { ...filter, toBlock: soon });
  if (found !== undefined || soon === blockNumber) return found;
  const end = (await readHeader(chain, filter.fromBlock)).timestamp + seconds;
  return findLog(provider, { ...filter, fromBlock: soon + 1, toBlock: await firstBlockAt(chain, end, soon) });
}
