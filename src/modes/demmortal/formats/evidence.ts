import { z } from "zod";
import { seedEvidenceSchema } from "../../../core/formats/chance";
import { addressSchema, weiSchema } from "../../../core/formats/values";
import { ABILITIES, DRAW_ENDINGS, GUILDS, MAX_SUPPLY, RULE_SETS } from "../engine";
import { guildSizesSchema } from "./settings";

/** The statuses of a draw, in the contracts' order. */
export const DRAW_STATUSES = ["pending", "settled", "void"] as const;
/** How far a draw has come. */
export type DrawStatus = (typeof DRAW_STATUSES)[number];

// What a contract recorded is only checked for its shape here. A wrong value is a difference, not a bad file.
const count = z.int().min(0);
/** The contract counts burns and upgrades in 16 bits. */
const MAX_CHANGES = 65_535;
/** A draw has at most two winners. A few more still parse, so that they are reported as a difference. */
const MAX_WINNERS = 100;

export const recordedDrawSchema = z.strictObject({
  id: z.int().min(1),
  status: z.enum(DRAW_STATUSES),
  period: count,
  weekly: z.boolean(),
  ticket: count,
  commitBlock: count,
  deckSize: count,
  changeCount: count,
  treasury: weiSchema,
  prize: weiSchema,
  result: z
    .strictObject({
      ending: z.enum(DRAW_ENDINGS),
      rounds: count,
      talent: count,
      determination: count,
      revealer: count,
      winners: z.array(count).max(MAX_WINNERS),
      potlCount: count,
    })
    .nullable(),
  shares: z
    .array(z.strictObject({ cardId: count, holder: addressSchema, amount: weiSchema, claimed: z.boolean() }))
    .max(MAX_WINNERS),
});

const recordedCardSchema = z.strictObject({
  id: count,
  guild: z.enum(GUILDS),
  ability: z.enum(ABILITIES).optional(),
  power: count.optional(),
  c: count.optional(),
  m: count.optional(),
  potl: count,
  burned: z.boolean(),
});

/** The cards follow from the reveal's seed, the guilds' sizes, how many were minted, and the burns and upgrades since. */
const collectionFields = {
  contracts: z.strictObject({ cards: addressSchema, lottery: addressSchema }),
  rules: z.enum(RULE_SETS),
  dailyPrizeBps: count,
  /** Left out for the guilds of Demmortal Treasure itself. */
  guilds: guildSizesSchema.optional(),
  minted: count.max(MAX_SUPPLY),
  reveal: seedEvidenceSchema,
  changes: z
    .array(z.strictObject({ kind: z.enum(["upgrade", "burn"]), id: count, guild: z.enum(GUILDS).optional() }))
    .max(MAX_CHANGES),
};

/** The evidence in a proof of one draw. Its `changes` are those before the draw. */
export const drawEvidenceSchema = z.strictObject({
  ...collectionFields,
  draw: recordedDrawSchema,
  seed: seedEvidenceSchema,
});

/** The evidence in a proof of a season. In an honest one, just the settled draws have a seed. */
export const seasonEvidenceSchema = z.strictObject({
  ...collectionFields,
  draws: z.array(z.strictObject({ draw: recordedDrawSchema, seed: seedEvidenceSchema.nullable() })),
  cards: z.array(recordedCardSchema).max(MAX_SUPPLY),
  deckSize: count,
  reserved: weiSchema,
});

/** All that is needed to replay one draw. */
export type DrawEvidence = z.infer<typeof drawEvidenceSchema>;
/** All that is needed to replay the reveal and every draw. */
export type SeasonEvidence = z.infer<typeof seasonEvidenceSchema>;
