import { z } from "zod";
import { chanceKindSchema, type SeedEvidence, seedEvidenceSchema } from "../../formats";
import { readFinalized } from "../blocks";
import { chanceOf, chanceSource } from "../chance";
import { atBlock, type Connection } from "../connection";
import { entropyContract, readSeedStatus } from "../entropy";
import { compareFields, type Difference } from "./differences";

/** Collects a seed's evidence from its origin. `chain` is pinned to the game's block. Pass `kept` if it is known. */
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

/** What the source of chance said of a released game's ticket when the proof was made. */
export const expirySchema = z.strictObject({
  source: chanceKindSchema,
  ticket: z.int().min(0),
  seedStatus: z.enum(["pending", "ready", "expired"]),
});
type Expiry = z.infer<typeof expirySchema>;

export async function collectExpiry(chain: Connection, ticket: number): Promise<Expiry> {
  return { source: chain.deployment.entropy.kind, ticket, seedStatus: await readSeedStatus(chain, ticket) };
}

/** Like `checkSeed`, for a game that was released. */
export function checkExpiry(
  subject: string,
  { source, seedStatus }: Expiry,
): { seed: null; differences: Difference[] } {
  // An expired block hash can never be stored later. A late beacon can, and the release is still valid.
  const seedExpired =
    seedStatus === "expired" || (chanceSource(source).blockLife === undefined && seedStatus === "ready");
  return { seed: null, differences: compareFields<object>(subject, { seedExpired: true }, { seedExpired }) };
}

/**
 * Whether a release is final: the finalized block contains it, or is past the last block at which the game could
 * settle.
 */
export async function isReleaseFinal(
  connection: Connection,
  ticket: number,
  isReleased: (chain: Connection) => Promise<boolean>,
): Promise<boolean> {
  const finalized = await readFinalized(connection);
  if (finalized === undefined) return false;
  const { blockLife } = chanceOf(connection.deployment);
  if (blockLife !== undefined && finalized.number > ticket + blockLife.longest) return true;
  return isReleased(atBlock(connection, finalized.number)).catch(() => false);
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
