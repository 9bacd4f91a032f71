import { z } from "zod";
import { brandFields, hasOneRenderer, NEEDS_ONE_RENDERER } from "../../../core/formats/brand";
import { accountSchema, amount, basisPoints, positiveAmount, seconds } from "../../../core/formats/terms";
import { addressSchema as address } from "../../../core/formats/values";
import { PACK_ODDS_TOTAL } from "../../shop/engine";
import { cardSetSchema } from "./card-set";

const price = z.strictObject({ ppdex: positiveAmount, coin: positiveAmount });
const odds = basisPoints(0, PACK_ODDS_TOTAL);

const settings = z
  .strictObject({
    ...brandFields,
    cardSets: z.int().min(1).max(2).optional().describe("How many of Fairdeck's card sets it gets; 1 if left out"),
    set: z
      .union([z.string().min(1), cardSetSchema])
      .optional()
      .describe("A card set file of your own, in place of cardSets"),
    ppdex: accountSchema.optional().describe("The token that the shop and the farm take"),
    faucet: z
      .strictObject({ amount: positiveAmount, cooldownSeconds: seconds(1) })
      .optional()
      .describe("A test token to deploy, in place of ppdex"),
    treasury: accountSchema.optional().describe("Who gets the shop's PPDEX for good; the owner if left out"),
    royaltyBps: basisPoints(0, 1000).describe("The royalty's rate"),
    coinsPerSecond: positiveAmount.describe("What the farm pays all stakers together"),
    packPrice: price,
    packFee: amount.optional().describe("ETH that a buyer adds for each pack, for whoever opens it; none if left out"),
    commonPrice: price.describe("What each common of a kit costs"),
    packOddsBps: z
      .strictObject({ common: odds, rare: odds, epic: odds, legendary: odds })
      .refine((all) => Object.values(all).reduce((sum, one) => sum + one) === PACK_ODDS_TOTAL, {
        error: `must add up to ${PACK_ODDS_TOTAL}`,
      }),
    entryFee: amount.describe("ETH from each player of a battle, for whoever settles it"),
    challengeSeconds: seconds(1).describe("How long a challenge can be accepted"),
    widenSeconds: seconds(1).describe("The time in which a waiting player's range grows by a rating point"),
  })
  .refine(({ ppdex, faucet }) => (ppdex === undefined) !== (faucet === undefined), {
    error: "must have either ppdex, a token's address, or faucet, which deploys a test token",
  })
  .refine(({ set, cardSets }) => set === undefined || cardSets === undefined, {
    path: ["cardSets"],
    error: "must be left out, since set takes the place of Fairdeck's cards",
  })
  .refine(hasOneRenderer, NEEDS_ONE_RENDERER);

const addresses = z.strictObject({
  catalogue: address,
  cards: address,
  decks: address,
  arena: address,
  renderer: address,
  ppdex: address,
  coin: address,
  farm: address,
  shop: address,
  formats: address.optional(),
});

export const pepemonFormats = { settings, addresses, proofKinds: ["battle", "pack"] } as const;
