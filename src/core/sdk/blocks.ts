import { hashSchema } from "../formats";
import { atBlock, type Connection } from "./connection";
import { RpcError } from "./errors";

export interface Header {
  number: number;
  hash: string;
  timestamp: number;
}

/** Reads only the fields that every chain's blocks have. */
export async function readHeader({ provider }: Connection, tag: number | "latest" | "finalized"): Promise<Header> {
  const parameter = typeof tag === "number" ? `0x${tag.toString(16)}` : tag;
  const block = (await provider.send("eth_getBlockByNumber", [parameter, false])) as Record<string, unknown> | null;
  if (block === null) throw new RpcError(`the RPC does not have block ${tag}`);

  const hash = hashSchema.safeParse(block.hash).data;
  const [number, timestamp] = [Number(block.number), Number(block.timestamp)];
  const isAskedFor = typeof tag === "number" ? number === tag : Number.isSafeInteger(number);
  if (hash === undefined || !isAskedFor || !Number.isSafeInteger(timestamp))
    throw new RpcError(`the RPC's answer for block ${tag} is not that block`);
  return { number, hash, timestamp };
}

/** Pins a connection to the latest block, so that several reads agree. One that is pinned already keeps its block. */
export async function atLatestBlock(connection: Connection): Promise<Connection> {
  return atBlock(connection, connection.blockNumber ?? (await readHeader(connection, "latest")).number);
}

/** The finalized block, or undefined if the node cannot tell. Callers then treat nothing as final. */
export function readFinalized(connection: Connection): Promise<Header | undefined> {
  return readHeader(connection, "finalized").catch(() => undefined);
}
