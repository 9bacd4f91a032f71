import { toBeHex } from "ethers";
import {
  addressesOf,
  atLatestBlock,
  type Connection,
  findLog,
  readHeader,
  readPages,
  RpcError,
} from "../../../core/sdk";
import { findEndOfDraw, hasEditions } from "../../../earlier/demmortal";
import { lotteryContract } from "./contracts";
import type { DrawRecord } from "./draws";

const DRAWS_AT_ONCE = 5;

/** When a draw was, and its transactions. Each is null if the node no longer has it, or if it is not known. */
export interface DrawHistory {
  /** The Unix time of the commitment, which fixed the prize and who holds each card. */
  time: number | null;
  commitTransaction: string | null;
  /** The one that settled or voided it. */
  endTransaction: string | null;
}

function eventOf(chain: Connection, name: "DrawCommitted" | "DrawSettled" | "DrawVoided", id: number) {
  return {
    addresses: [addressesOf(chain, "demmortal").lottery],
    topics: [lotteryContract(chain).interface.getEvent(name).topicHash, toBeHex(id, 32)],
  };
}

const findIn = (chain: Connection, event: ReturnType<typeof eventOf>, block: number) =>
  findLog(chain.provider, { ...event, fromBlock: block, toBlock: block });

async function findEnd(chain: Connection, { id, status, ticket }: DrawRecord) {
  const event = eventOf(chain, status === "void" ? "DrawVoided" : "DrawSettled", id);
  if (!(await hasEditions(chain))) return findEndOfDraw(chain, event, ticket);
  const block = Number(await lotteryContract(chain).endBlockOf(id));
  return block === 0 ? undefined : findIn(chain, event, block);
}

async function readHistory(chain: Connection, draw: DrawRecord): Promise<DrawHistory> {
  const { id, status, commitBlock } = draw;
  const history: DrawHistory = { time: null, commitTransaction: null, endTransaction: null };
  try {
    // Arbitrum's contracts count its parent's blocks, so only the event shows that this block is the draw's.
    const commit = await findIn(chain, eventOf(chain, "DrawCommitted", id), commitBlock);
    if (commit === undefined) return history;
    history.commitTransaction = commit.transactionHash;
    history.time = (await readHeader(chain, commit.blockNumber)).timestamp;
    const end = status === "pending" ? undefined : await findEnd(chain, draw);
    return { ...history, endTransaction: end?.transactionHash ?? null };
  } catch (error) {
    // Nodes drop old history, and the draw's own record is worth showing without it.
    if (error instanceof RpcError) return history;
    throw error;
  }
}

/** Adds each draw's date and transactions. It needs no indexer, and no more than a free RPC searches. */
export async function withDrawHistory(
  connection: Connection,
  draws: readonly DrawRecord[],
): Promise<(DrawRecord & DrawHistory)[]> {
  const chain = await atLatestBlock(connection);
  return readPages(draws.length, DRAWS_AT_ONCE, (offset, count) =>
    Promise.all(
      draws.slice(offset, offset + count).map(async (draw) => ({ ...draw, ...(await readHistory(chain, draw)) })),
    ),
  );
}
