import { hashSchema, type SeedEvidence } from "../../formats";
import type { Connection } from "../connection";
import { entropyContract } from "../entropy";
import { CannotCheckError } from "../errors";
import { compareFields, type Difference } from "./differences";

export interface Header {
  number: number;
  hash: string;
  timestamp: number;
}

/** Reads only the fields that every chain's blocks have. */
export async function readHeader({ provider }: Connection, tag: number | "latest" | "finalized"): Promise<Header> {
  const parameter = typeof tag === "number" ? `0x${tag.toString(16)}` : tag;
  const block = (await provider.send("eth_getBlockByNumber", [parameter, false])) as Record<string, unknown> | null;
  if (block === null) throw new CannotCheckError(`the RPC does not have block ${tag}`);

  const hash = hashSchema.safeParse(block.hash).data;
  const [number, timestamp] = [Number(block.number), Number(block.timestamp)];
  const isAskedFor = typeof tag === "number" ? number === tag : Number.isSafeInteger(number);
  if (hash === undefined || !isAskedFor)
    throw new CannotCheckError(`the RPC's answer for block ${tag} is not that block`);
  return { number, hash, timestamp };
}

/** Gets a ticket's seed from where it was made. Pass `kept` if it is already known, to save a request. */
export async function collectSeed(connection: Connection, ticket: number, kept?: string): Promise<SeedEvidence> {
  kept ??= await entropyContract(connection).keptSeed(ticket);
  const { hash } = await readHeader(connection, ticket);
  return { source: "blockHash", ticket, kept, blockHash: hash };
}

/** The seed to replay with, which never comes from the contract, and whether the contract used the same. */
export function checkSeed(subject: string, evidence: SeedEvidence): { seed: string; differences: Difference[] } {
  if (evidence.source !== "blockHash") throw new CannotCheckError(`the source ${evidence.source} is not known`);
  const seed = evidence.blockHash;
  return { seed, differences: compareFields(subject, { seed: evidence.kept }, { seed }) };
}

/** Whether the chain can no longer undo a ticket's commitment or its seed. */
export async function isTicketFinal(connection: Connection, ticket: number): Promise<boolean> {
  // A node that cannot say what is final has shown nothing to be.
  const finalized = await readHeader(connection, "finalized").catch(() => undefined);
  return finalized !== undefined && ticket <= finalized.number;
}
