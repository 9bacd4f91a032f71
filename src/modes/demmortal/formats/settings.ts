import { z } from "zod";
import { brandFields, hasOneRenderer, NEEDS_ONE_RENDERER } from "../../../core/formats/brand";
import { gameImageFields, imageSchema } from "../../../core/formats/images";
import { accountSchema, amount, basisPoints, seconds, timeSchema, unixTimeOf } from "../../../core/formats/terms";
import {
  COLLECTION_SIZE,
  GUILDS,
  type GuildSizes,
  MAX_SUPPLY,
  MIN_SUPPLY,
  RULE_SETS,
  scaledGuildSizes,
  supplyOf,
} from "../engine";

const MAX_PHASES = 16;

const size = z.int().min(0).max(MAX_SUPPLY);
const cardCount = z.int().min(1).max(MAX_SUPPLY);

export const guildSizesSchema = z
  .strictObject({ plain: size, smith: size, enchant: size, bandit: size, beastRider: size, god: size })
  .refine((sizes) => supplyOf(sizes) >= MIN_SUPPLY && supplyOf(sizes) <= MAX_SUPPLY, {
    error: ({ input }) => `must add up to ${MIN_SUPPLY} to ${MAX_SUPPLY} cards, not ${supplyOf(input as GuildSizes)}`,
  });

const phaseSchema = z.strictObject({
  start: timeSchema.describe("When it opens"),
  end: timeSchema.describe("When it closes"),
  price: amount.optional().describe("ETH for a card, if not the sale's own price"),
  maxPerWallet: cardCount.describe("The most cards that one account buys in this phase"),
  allowlist: z.string().min(1).optional().describe("A file of the addresses that may buy, or its Merkle root"),
});

const imagesSchema = z.strictObject({
  ...gameImageFields,
  guilds: z.partialRecord(z.enum(GUILDS), imageSchema).optional().describe("Each guild's image"),
  unrevealed: imageSchema.optional().describe("The image of every card before the reveal"),
});

const fields = z.strictObject({
  ...brandFields,
  images: imagesSchema.optional().describe("Your own images. Even if it is empty, it lets craft drops have images"),
  supply: z.int().min(MIN_SUPPLY).max(MAX_SUPPLY).optional().describe("How many cards there are; 7,777 if left out"),
  guilds: guildSizesSchema.optional().describe("The cards of each guild; the usual shares of the supply if left out"),
  reserve: z
    .strictObject({ cards: cardCount, to: accountSchema })
    .optional()
    .describe("The first cards, which your team gets for free. They stay hidden until the reveal, like all others"),
  rules: z.enum(RULE_SETS).describe("The rule set of the draws"),
  price: amount.describe("ETH for a card"),
  maxPerMint: cardCount.describe("The most cards in one transaction"),
  saleSeconds: seconds(60).optional().describe("How long a sale with no phases lasts, from the deployment"),
  phases: z.array(phaseSchema).min(1).max(MAX_PHASES).optional().describe("A sale in phases, in place of saleSeconds"),
  treasuryBps: basisPoints(0, 10_000).describe("The treasury's share of the sale; the rest is the owner's"),
  royaltyBps: basisPoints(0, 1000).describe("The royalty's rate"),
  firstDrawAt: timeSchema.optional().describe("When the first period starts; at the deployment if left out"),
  periodSeconds: seconds(1).describe("The time between draws"),
  dailyPrizeBps: basisPoints(1, 1250).describe("A daily prize's share of the free treasury"),
  rewardBps: basisPoints(0, 1000).describe("A keeper's share of the prize, for committing and again for settling"),
  rewardCap: amount.describe("The most ETH that a keeper gets for one step of a draw"),
  weth: accountSchema.optional().describe("The chain's wrapped ether. Keepers unwrap royalties that are paid in it"),
});

export type DemmortalSettings = z.infer<typeof fields>;

export function guildSizesOf({ guilds, supply = COLLECTION_SIZE }: DemmortalSettings): GuildSizes {
  return guilds ?? scaledGuildSizes(supply);
}

/** What is wrong between fields that are each right, with the path of the one to blame. */
function* conflictsIn(settings: DemmortalSettings): Generator<[message: string, ...path: (string | number)[]]> {
  const { supply, reserve, saleSeconds, phases } = settings;
  const cards = supplyOf(guildSizesOf(settings));
  if (supply !== undefined && supply !== cards) yield [`add up to ${cards}, but the supply is ${supply}`, "guilds"];
  if (reserve && reserve.cards >= cards) yield [`must be less than the supply of ${cards}`, "reserve", "cards"];
  if (saleSeconds === undefined && !phases) yield ["is missing", "saleSeconds"];
  if (saleSeconds !== undefined && phases) yield ["must be left out, as the sale ends with its phases", "saleSeconds"];
  let lastEnd = 0;
  for (const [index, phase] of (phases ?? []).entries()) {
    const [start, end] = [phase.start, phase.end].map(unixTimeOf);
    if (start < lastEnd) yield ["must not be before the end of the phase ahead of it", "phases", index, "start"];
    if (end <= start) yield ["must be after its start", "phases", index, "end"];
    lastEnd = end;
  }
}

export const demmortalSettingsSchema = fields
  .refine(hasOneRenderer, NEEDS_ONE_RENDERER)
  .superRefine((settings, context) => {
    for (const [message, ...path] of conflictsIn(settings)) context.addIssue({ code: "custom", message, path });
  });
