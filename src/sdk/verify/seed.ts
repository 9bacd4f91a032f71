import { type SeedEvidence, seedEvidenceSchema } from "../../formats";
import { readFinalized } from "../blocks";
import { chanceOf, chanceSource } from "../chance";
import type { Connection } from "../connection";
import { entropyContract } from "../entropy";
import { compareFields, type Difference } from "./differences";

/** Gets a ticket's seed from where it was made. `chain` reads at the record's block. Pass `kept` if it is known. */
export async function collectSeed(
  connection: Connection,
  ticket: number,
  { chain = connection, kept }: { chain?: Connection; kept?: string } = {},
): Promise<SeedEvidence> {
  kept ??= await entropyContract(chain).keptSeed(ticket);
  return chanceOf(connection.deployment).collect(connection, chain, ticket, kept);
}

/** The seed to replay with, which never comes from the contract, and whether the contract used the same. */
export function checkSeed(subject: string, evidence: SeedEvidence): { seed: string; differences: Difference[] } {
  const { seed, isValid } = chanceSource(evidence.source).verify(evidence);
  const recorded = { seed: evidence.kept, beacon: "valid" };
  return { seed, differences: compareFields(subject, recorded, { seed, beacon: isValid ? "valid" : "not valid" }) };
}

/** Warnings about the source of any seed, wherever in a proof's evidence that seed is. */
export function seedNotes(evidence: unknown): string[] {
  if (typeof evidence !== "object" || evidence === null) return [];
  const seed = "source" in evidence ? seedEvidenceSchema.safeParse(evidence).data : undefined;
  if (seed !== undefined) return chanceSource(seed.source).warnOfEvidence?.(seed) ?? [];
  return [...new Set(Object.values(evidence).flatMap(seedNotes))];
}

/** Whether the chain can no longer undo a ticket's commitment or its seed. */
export async function isTicketFinal(connection: Connection, ticket: number): Promise<boolean> {
  const finalized = await readFinalized(connection);
  return finalized !== undefined && chanceOf(connection.deployment).isFinal(connection, ticket, finalized);
}
