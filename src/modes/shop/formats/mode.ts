import { z } from "zod";
import { amount, basisPoints, positiveAmount } from "../../../core/formats/terms";
import { addressSchema as address } from "../../../core/formats/values";
import { PACK_ODDS_TOTAL } from "../engine";
import { reverts } from "./revert-messages";

const price = z.strictObject({ ppdex: positiveAmount, coin: positiveAmount });
const odds = basisPoints(0, PACK_ODDS_TOTAL);

const byRarity = (value: typeof amount) =>
  z.strictObject({ common: value, rare: value, epic: value, legendary: value });

const settings = {
  coinsPerSecond: positiveAmount.describe("What the farm pays all stakers together"),
  packPrice: price,
  packFee: amount
    .optional()
    .describe("ETH that a buyer adds for each pack, for whoever opens it; as much as entryFee if left out"),
  commonPrice: price.describe("What each common of a kit costs"),
  craftCoins: byRarity(positiveAmount)
    .optional()
    .describe("The coins that crafting a card costs; if left out, a multiple of its price in a kit"),
  scrapCoins: byRarity(amount)
    .optional()
    .describe("The coins that scrapping a card pays; if left out, a fraction of what the card costs"),
  packOddsBps: z
    .strictObject({ common: odds, rare: odds, epic: odds, legendary: odds })
    .refine((all) => Object.values(all).reduce((sum, one) => sum + one) === PACK_ODDS_TOTAL, {
      error: `must add up to ${PACK_ODDS_TOTAL}`,
    }),
};

const addresses = { coin: address, farm: address, shop: address };

const contracts = { coin: "GameCoin", farm: "Farm", shop: "Shop" };

export const shopFormats = { settings, addresses, contracts, proofKinds: ["pack"], reverts } as const;
