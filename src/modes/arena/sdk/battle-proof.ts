import { z } from "zod";
import { addressSchema, seedEvidenceSchema } from "../../../core/formats";
import { type Checker, checkExpiry, checkSeed, expirySchema } from "../../../core/sdk";
import { designSchema } from "../../pepemon/formats/cards";
import { checkPayments, paymentsSchema } from "./battle-payments";
import { checkRating, ratingSchema } from "./battle-rating";
import { type BattleReplay, replayFacts } from "./replay";

const id = z.int().min(1);
const count = z.int().min(0);
const pair = <T extends z.ZodType>(item: T) => z.tuple([item, item]).readonly();
const card = z.strictObject({ id, designId: id });

const facts = {
  arena: addressSchema,
  battleId: id,
  versions: pair(
    z.strictObject({ id, deckId: id, owner: addressSchema, pepemon: card, cards: z.array(card).max(256) }),
  ),
  designs: z.partialRecord(z.string().regex(/^[1-9]\d{0,4}$/), designSchema),
  record: z.strictObject({ players: pair(addressSchema), winner: count, turns: count, hp: pair(count) }),
  /** Both are missing in a proof of version 1. */
  rating: ratingSchema.optional(),
  payments: paymentsSchema.optional(),
};

const battleEvidenceSchema = z.discriminatedUnion("status", [
  z.strictObject({ status: z.literal("fought"), ...facts, seed: seedEvidenceSchema }),
  z.strictObject({
    status: z.literal("forfeited"),
    ...facts,
    expiry: expirySchema,
  }),
]);
/** All that is needed to replay one battle. */
export type BattleEvidence = z.infer<typeof battleEvidenceSchema>;

function seedOf(evidence: BattleEvidence) {
  const subject = `battle ${evidence.battleId}`;
  return evidence.status === "fought" ? checkSeed(subject, evidence.seed) : checkExpiry(subject, evidence.expiry);
}

/** Replays a battle's proof, for `checkProof`. */
export const battleChecker: Checker<BattleEvidence, BattleReplay> = {
  kind: "battle",
  schema: battleEvidenceSchema,
  subject: ({ battleId }) => `Battle ${battleId}`,
  trusted: [
    "The ticket, the deck versions, who held their cards at commitment, and when a forfeit came are taken from the contracts.",
    "The stake, and the results of the players' other battles, are taken from the arena.",
  ],
  check(evidence, chainId, streamVersion) {
    const { seed, differences: seedDifferences } = seedOf(evidence);
    const { replay, differences } = replayFacts(evidence, { chainId, streamVersion }, seed);
    // Points and money follow the winner, so they can be judged only of a true result.
    const ofResult = [...seedDifferences, ...differences];
    if (ofResult.length > 0) return { replay, differences: ofResult };
    const { battleId, record, rating, payments } = evidence;
    const checks = [
      ...(rating === undefined ? [] : [checkRating(battleId, record.winner, rating)]),
      ...(payments === undefined ? [] : [checkPayments(battleId, record.players.at(record.winner), payments)]),
    ];
    return {
      replay,
      differences: checks.flatMap((check) => check.differences),
      notes: checks.length < 2 ? ["This proof has no ratings and payments."] : checks.flatMap(({ notes }) => notes),
    };
  },
};
