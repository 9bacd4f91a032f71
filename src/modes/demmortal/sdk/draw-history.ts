import { toBeHex, toQuantity } from "ethers";
import { z } from "zod";
import { hashSchema } from "../../../core/formats";
import {
  addressesOf,
  atLatestBlock,
  type Connection,
  explained,
  readHeader,
  readPages,
  RpcError,
} from "../../../core/sdk";
import { hasEditions, likelyBlocksOfEnd } from "../../../earlier/demmortal";
import { lotteryContract } from "./contracts";
import type { DrawRecord } from "./draws";

const DRAWS_AT_ONCE = 5;

const logsSchema = z.array(z.object({ transactionHash: hashSchema, blockNumber: z.coerce.number() }));

/** When a draw was, and its transactions. Each is null if the node no longer has it, or if it is not known. */
export interface DrawHistory {
  /** The Unix time of the commitment, which fixed the prize and who holds each card. */
  time: number | null;
  commitTransaction: string | null;
  /** The one that settled or voided it. */
  endTransaction: string | null;
}

async function findEvent(
  chain: Connection,
  name: "DrawCommitted" | "DrawSettled" | "DrawVoided",
  id: number,
  [from, to]: number[],
) {
  const filter = {
    address: addressesOf(chain, "demmortal").lottery,
    topics: [lotteryContract(chain).interface.getEvent(name).topicHash, toBeHex(id, 32)],
    fromBlock: toQuantity(from),
    toBlock: toQuantity(to),
  };
  return logsSchema.safeParse(await explained(chain.provider.send("eth_getLogs", [filter]))).data?.at(0);
}

async function blocksOfEnd(chain: Connection, { id, ticket }: DrawRecord): Promise<number[] | undefined> {
  if (!(await hasEditions(chain))) return likelyBlocksOfEnd(chain, ticket);
  const block = Number(await lotteryContract(chain).endBlockOf(id));
  return block === 0 ? undefined : [block, block];
}

async function readHistory(chain: Connection, draw: DrawRecord): Promise<DrawHistory> {
  const { id, status, commitBlock } = draw;
  const history: DrawHistory = { time: null, commitTransaction: null, endTransaction: null };
  try {
    // Arbitrum's contracts count its parent's blocks, so only the event shows that this block is the draw's.
    const commit = await findEvent(chain, "DrawCommitted", id, [commitBlock, commitBlock]);
    if (commit === undefined) return history;
    history.commitTransaction = commit.transactionHash;
    history.time = (await readHeader(chain, commit.blockNumber)).timestamp;
    const blocks = status === "pending" ? undefined : await blocksOfEnd(chain, draw);
    const end = blocks && (await findEvent(chain, status === "void" ? "DrawVoided" : "DrawSettled", id, blocks));
    return { ...history, endTransaction: end?.transactionHash ?? null };
  } catch (error) {
    // Nodes drop old history, and the draw's own record is worth showing without it.
    if (error instanceof RpcError) return history;
    throw error;
  }
}

/** Adds each draw's date and transactions. It needs no indexer, and searches five blocks at most. */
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
