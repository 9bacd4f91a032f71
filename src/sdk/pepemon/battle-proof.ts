import { z } from "zod";
import { addressSchema, chanceKindSchema, seedEvidenceSchema } from "../../formats";
import { designSchema } from "../../formats/pepemon/cards";
import { chanceSource } from "../chance";
import { type Checker, checkSeed, compareFields } from "../verify";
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
};

const battleEvidenceSchema = z.discriminatedUnion("status", [
  z.strictObject({ status: z.literal("fought"), ...facts, seed: seedEvidenceSchema }),
  z.strictObject({
    status: z.literal("forfeited"),
    ...facts,
    /** What the source of chance said of the ticket when the proof was made. */
    expiry: z.strictObject({
      source: chanceKindSchema,
      ticket: count,
      seedStatus: z.enum(["pending", "ready", "expired"]),
    }),
  }),
]);
/** All that is needed to replay one battle. */
export type BattleEvidence = z.infer<typeof battleEvidenceSchema>;

function seedOf(evidence: BattleEvidence) {
  const subject = `battle ${evidence.battleId}`;
  if (evidence.status === "fought") return checkSeed(subject, evidence.seed);

  // An expired block hash can never be kept afterwards. A beacon can, and the forfeit stands.
  const { source, seedStatus } = evidence.expiry;
  const seedExpired =
    seedStatus === "expired" || (chanceSource(source).blockLife === undefined && seedStatus === "ready");
  return { seed: null, differences: compareFields<object>(subject, { seedExpired: true }, { seedExpired }) };
}

/** Replays a battle's proof, for `checkProof`. */
export const battleChecker: Checker<BattleEvidence, BattleReplay> = {
  kind: "battle",
  schema: battleEvidenceSchema,
  subject: ({ battleId }) => `Battle ${battleId}`,
  trusted: [
    "The ticket, the deck versions, who held their cards at commitment, and when a forfeit came are taken from the contracts.",
    "Ratings and payments are not replayed.",
  ],
  check(evidence, chainId, streamVersion) {
    const { seed, differences: seedDifferences } = seedOf(evidence);
    const { replay, differences } = replayFacts(evidence, { chainId, streamVersion }, seed);
    return { replay, differences: [...seedDifferences, ...differences] };
  },
};
