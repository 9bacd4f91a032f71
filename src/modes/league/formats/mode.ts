import { z } from "zod";
import { amount, basisPoints, DAY, seconds } from "../../../core/formats/terms";
import { addressSchema as address } from "../../../core/formats/values";
import { reverts } from "./revert-messages";

/** What a season has besides its format and its house. */
export const seasonTerms = {
  seasonSeconds: seconds(60, 366 * DAY).describe("How long a season lasts"),
  minBattles: z.int().min(1).max(65_535).describe("How many battles a player needs for a prize"),
  prizeSharesBps: z
    .array(basisPoints(1, 10_000))
    .max(10)
    .refine((shares) => shares.reduce((sum, share) => sum + share, 0) === 10_000, { error: "must add up to 10000" })
    .describe("The shares of the pot: the first place's, and up to nine more"),
};

export const leagueFormats = {
  standsOn: "pepemon",
  settings: z.strictObject({
    entryFee: amount.describe("ETH for an entry, which goes to whoever settles it"),
    ...seasonTerms,
  }),
  addresses: z.strictObject({ league: address, house: address }),
  proofKinds: ["league", "league-season"],
  reverts,
} as const;
