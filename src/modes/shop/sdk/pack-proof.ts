import { z } from "zod";
import { openStream } from "../../../core/engine";
import { addressSchema, chanceKindSchema, seedEvidenceSchema } from "../../../core/formats";
import { chanceSource, type Checker, checkSeed, compareFields, type Difference, type Origin } from "../../../core/sdk";
import { byRarity, MAX_DECK_SIZE, RARITIES } from "../../pepemon/engine";
import { OPEN_FORMAT_ID } from "../../pepemon/sdk";
import { drawFormatPack, type DrawnCard, drawPack, PACK_ODDS_TOTAL, packPool } from "../engine";

const MAX_DESIGNS = 65_535;

const designIds = z.array(z.int().min(0).max(MAX_DESIGNS)).max(128);
const perRarity = (max: number) => z.strictObject(byRarity(() => z.int().min(0).max(max)));

const packFields = {
  shop: addressSchema,
  packId: z.int().min(1),
  buyer: addressSchema,
  odds: perRarity(PACK_ODDS_TOTAL),
  fixedCommons: designIds,
  /** The pack's format, with the most copies of each design from 1 on. Open has no limits. Earlier releases had none. */
  format: z
    .strictObject({ id: z.int().min(0), limits: z.array(z.int().min(0).max(MAX_DECK_SIZE)).max(MAX_DESIGNS) })
    .optional(),
  /** From design 1 on: the catalogue at the purchase, or as much of it as the format's limits cover. */
  catalogue: z.array(z.strictObject({ name: z.string().max(64), rarity: z.enum(RARITIES) })).max(MAX_DESIGNS),
  /** The shop's record. */
  record: z.strictObject({
    rarityCounts: perRarity(MAX_DESIGNS),
    settledBlock: z.int().min(0),
    firstCardId: z.int().min(0),
    designIds,
  }),
  /** What the cards contract says of the cards that the record names. */
  mintedDesignIds: designIds,
};

const packEvidenceSchema = z.discriminatedUnion("status", [
  z.strictObject({ status: z.literal("opened"), ...packFields, seed: seedEvidenceSchema }),
  z.strictObject({
    status: z.enum(["released", "refunded"]),
    ...packFields,
    /** `seedKept` says that the source of chance could still give the seed when the proof was made. */
    expiry: z.strictObject({ source: chanceKindSchema, ticket: z.int().min(0), seedKept: z.boolean() }),
  }),
]);
/** All that is needed to replay one pack. */
export type PackEvidence = z.infer<typeof packEvidenceSchema>;

/** The cards that a pack's replay gives. */
export interface PackReplay {
  /** Empty for a released or refunded pack. */
  drawn: DrawnCard[];
  /** All that the pack should have given: the drawn cards, then the fixed commons. */
  designIds: number[];
}

type Evidence<Field extends string> = Extract<PackEvidence, Record<Field, unknown>>;
type Outcome = { drawn: DrawnCard[]; differences: Difference[] };

function poolOf({ catalogue, format }: PackEvidence) {
  const limits = format === undefined || format.id === OPEN_FORMAT_ID ? undefined : format.limits;
  return packPool(
    catalogue.map(({ rarity }) => rarity),
    limits,
  );
}

function replayOpening(subject: string, evidence: Evidence<"seed">, origin: Origin): Outcome {
  const { seed, differences } = checkSeed(subject, evidence.seed);
  const words = openStream("pack", { ...origin, contract: evidence.shop, id: evidence.packId, seed });
  const draw = evidence.format === undefined ? drawPack : drawFormatPack;
  return { drawn: draw(evidence.odds, poolOf(evidence), words), differences };
}

/** Only a beacon is refunded, and never one that can still be had. An earlier release's shop released those instead. */
function replayRelease(subject: string, { status, expiry, record }: Evidence<"expiry">): Outcome {
  const { blockLife } = chanceSource(expiry.source);
  const seedExpired =
    status === "refunded"
      ? !blockLife && !expiry.seedKept
      : !blockLife || (!expiry.seedKept && record.settledBlock > expiry.ticket + blockLife.shortest);
  return { drawn: [], differences: compareFields<object>(subject, { seedExpired: true }, { seedExpired }) };
}

/** Replays a pack's proof, for `checkProof`. */
export const packChecker: Checker<PackEvidence, PackReplay> = {
  kind: "pack",
  schema: packEvidenceSchema,
  subject: ({ packId }) => `Pack ${packId}`,
  trusted: [
    "The pack's ticket, its buyer, its format and how large the catalogue was at the purchase are taken from the shop.",
    "That a pack's cards went to its buyer, and that a release came only after the seed's expiry, is taken from the contracts.",
  ],
  check(evidence, chainId, streamVersion) {
    const origin = { chainId, streamVersion };
    const { record, fixedCommons } = evidence;
    const subject = `pack ${evidence.packId}`;
    const { drawn, differences } =
      evidence.status === "opened" ? replayOpening(subject, evidence, origin) : replayRelease(subject, evidence);
    const pool = poolOf(evidence);
    const designIds = evidence.status === "refunded" ? [] : [...drawn.map(({ designId }) => designId), ...fixedCommons];
    const recorded = { ...record, fixedCommons, mintedDesignIds: evidence.mintedDesignIds };
    const replayed = {
      rarityCounts: byRarity((rarity) => pool[rarity].length),
      fixedCommons: fixedCommons.filter((designId) => pool.common.includes(designId)),
      designIds,
      mintedDesignIds: designIds,
    };
    return {
      replay: { drawn, designIds },
      differences: [...differences, ...compareFields(subject, recorded, replayed)],
    };
  },
};
