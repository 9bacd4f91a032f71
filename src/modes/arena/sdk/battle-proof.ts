import { z } from "zod";
import { addressSchema, seedEvidenceSchema } from "../../../core/formats";
import { type Checker, checkExpiry, checkSeed, compareFields, expirySchema } from "../../../core/sdk";
import { checkPayments, paymentsSchema } from "../../../earlier/arena/payments-proof";
import { checkRating, ratingSchema } from "../../../earlier/arena/rating-proof";
import { designSchema } from "../../pepemon/formats/cards";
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
  /** Only the arenas of releases 0.2.0 and 0.3.0 have these two. A proof of version 1 has neither. */
  rating: ratingSchema.optional(),
  payments: paymentsSchema.optional(),
};

const battleEvidenceSchema = z.discriminatedUnion("status", [
  z.strictObject({ status: z.literal("fought"), ...facts, seed: seedEvidenceSchema }),
  z.strictObject({
    status: z.enum(["forfeited", "refunded"]),
    ...facts,
    expiry: expirySchema,
    /** Whether the source of chance refunds expired games. False if left out. */
    refundsOnExpiry: z.boolean().optional(),
  }),
]);
/** All that is needed to replay one battle. */
export type BattleEvidence = z.infer<typeof battleEvidenceSchema>;

function seedOf(evidence: BattleEvidence) {
  const subject = `battle ${evidence.battleId}`;
  if (evidence.status === "fought") return checkSeed(subject, evidence.seed);
  const { status, expiry, refundsOnExpiry } = evidence;
  // Only drand refunds, and there an expired ticket stays expired.
  const isRefundDue = refundsOnExpiry === true && expiry.source === "drand";
  const recorded = { status, seedStatus: expiry.seedStatus };
  const replayed = isRefundDue ? { status: "refunded", seedStatus: "expired" } : { status: "forfeited" };
  const { seed, differences } = checkExpiry(subject, expiry);
  return { seed, differences: [...differences, ...compareFields<object>(subject, recorded, replayed)] };
}

const FIGHT_ALONE = "This proof covers the fight alone. A friendly challenge has no rating and no stake to check.";
const FROM_THE_ARENA = "The stake, and the results of the players' other battles, are taken from the arena.";

/** Replays a battle's proof, for `checkProof`. */
export const battleChecker: Checker<BattleEvidence, BattleReplay> = {
  kind: "battle",
  schema: battleEvidenceSchema,
  subject: ({ battleId }) => `Battle ${battleId}`,
  trusted: [
    "The ticket, the deck versions, who held their cards at commitment, and when a forfeit came are taken from the contracts.",
  ],
  check(evidence, chainId, streamVersion) {
    const { seed, differences: seedDifferences } = seedOf(evidence);
    const { replay, differences } = replayFacts(evidence, { chainId, streamVersion }, seed);
    // Ratings and payments depend on the winner, so they are checked only once the result matches.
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
      notes: [checks.length < 2 ? FIGHT_ALONE : FROM_THE_ARENA, ...checks.flatMap(({ notes }) => notes)],
    };
  },
};
