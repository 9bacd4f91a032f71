import { keccak256 } from "ethers";
import { type SeedEvidence, seedEvidenceSchema } from "../../formats";
import { readFinalized, readHeader } from "../blocks";
import type { Connection } from "../connection";
import { fromWords, isBeaconValid } from "../drand/bls";
import { drandContract, drandRoundTime, evmnetWarnings, readDrandTerms } from "../drand/source";
import { entropyContract } from "../entropy";
import { compareFields, type Difference } from "./differences";

/** A long season outlasts the state of `chain`'s block, so that is asked only if a node that lags has no signature. */
async function readSignature(connection: Connection, chain: Connection, round: number): Promise<string> {
  const newest = await drandContract(connection).signatureOf(round);
  return fromWords([...(newest[1] === 0n ? await drandContract(chain).signatureOf(round) : newest)]);
}

/** Gets a ticket's seed from where it was made. `chain` reads at the record's block. Pass `kept` if it is known. */
export async function collectSeed(
  connection: Connection,
  ticket: number,
  { chain = connection, kept }: { chain?: Connection; kept?: string } = {},
): Promise<SeedEvidence> {
  kept ??= await entropyContract(chain).keptSeed(ticket);
  if (connection.deployment.entropy.kind === "drand") {
    const { publicKey, genesisTime, periodSeconds } = await readDrandTerms(chain);
    const signature = await readSignature(connection, chain, ticket);
    return { source: "drand", ticket, kept, signature, publicKey, genesisTime, periodSeconds };
  }
  const { hash } = await readHeader(connection, ticket);
  return { source: "blockHash", ticket, kept, blockHash: hash };
}

/** The seed to replay with, which never comes from the contract, and whether the contract used the same. */
export function checkSeed(subject: string, evidence: SeedEvidence): { seed: string; differences: Difference[] } {
  const seed = evidence.source === "drand" ? keccak256(evidence.signature) : evidence.blockHash;
  const isSigned =
    evidence.source !== "drand" || isBeaconValid(evidence.publicKey, evidence.ticket, evidence.signature);
  const recorded = { seed: evidence.kept, beacon: "valid" };
  return { seed, differences: compareFields(subject, recorded, { seed, beacon: isSigned ? "valid" : "not valid" }) };
}

/** Warnings about the drand network behind any seed, wherever in a proof's evidence that seed is. */
export function seedNotes(evidence: unknown): string[] {
  if (typeof evidence !== "object" || evidence === null) return [];
  const seed = "source" in evidence ? seedEvidenceSchema.safeParse(evidence).data : undefined;
  if (seed !== undefined) return seed.source === "drand" ? evmnetWarnings(seed) : [];
  return [...new Set(Object.values(evidence).flatMap(seedNotes))];
}

/** Whether the chain can no longer undo a ticket's commitment or its seed. */
export async function isTicketFinal(connection: Connection, ticket: number): Promise<boolean> {
  const finalized = await readFinalized(connection);
  if (finalized === undefined) return false;
  if (connection.deployment.entropy.kind === "blockHash") return ticket <= finalized.number;
  // A beacon never changes, and its commitment is in a block that is older than the round.
  return drandRoundTime(await readDrandTerms(connection), ticket) <= finalized.timestamp;
}
