import { z } from "zod";
import { amount, basisPoints, DAY, seconds } from "../../../core/formats/terms";
import { addressSchema as address } from "../../../core/formats/values";
import { rankPrizeSettings } from "../../../earlier/league/formats";
import { reverts } from "./revert-messages";

export const seasonSecondsSchema = seconds(60, 366 * DAY).describe("How long a season lasts");
export const DEFAULT_POT_BPS = 2000;

const contracts = { league: "League", house: "HouseDecks", earnings: "Earnings" };

export const leagueFormats = {
  dependsOn: "pepemon",
  settings: z.strictObject({
    entryFee: amount.describe(
      "The fee for one battle, in ETH. The pot gets potBps of it, and whoever settles the battle gets the rest",
    ),
    potBps: basisPoints(0, 10_000)
      .optional()
      .describe(
        `The part of an entry's fee that goes into the season's pot, in basis points; ${DEFAULT_POT_BPS} if left out`,
      ),
    seasonSeconds: seasonSecondsSchema,
    coinsPerDay: amount
      .optional()
      .describe("The coins that each day's points share; if left out, a multiple of pepemon.commonPrice"),
    maxCoinsPerPoint: amount
      .optional()
      .describe("The most coins that one point earns; if left out, one 50,000th of coinsPerDay"),
    ...rankPrizeSettings,
  }),
  addresses: z.strictObject({ league: address, house: address, earnings: address.optional() }),
  contracts,
  proofKinds: ["league", "league-season"],
  reverts,
} as const;
