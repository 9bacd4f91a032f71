import { z } from "zod";
import { PACK_ODDS_TOTAL } from "../../engine";
import { accountSchema, amount, basisPoints, positiveAmount, seconds } from "../ops/terms";
import { addressSchema as address } from "../values";

const price = z.strictObject({ ppdex: positiveAmount, coin: positiveAmount });
const odds = basisPoints(0, PACK_ODDS_TOTAL);

const settings = z
  .strictObject({
    /** How many of the card sets that ship it gets. The second brings formats, and Standard's kits. Left out, 1. */
    cardSets: z.int().min(1).max(2).optional(),
    ppdex: accountSchema.optional(),
    faucet: z.strictObject({ amount: positiveAmount, cooldownSeconds: seconds(1) }).optional(),
    treasury: accountSchema.optional(),
    royaltyBps: basisPoints(0, 1000),
    coinsPerSecond: positiveAmount,
    packPrice: price,
    commonPrice: price,
    packOddsBps: z
      .strictObject({ common: odds, rare: odds, epic: odds, legendary: odds })
      .refine((all) => Object.values(all).reduce((sum, one) => sum + one) === PACK_ODDS_TOTAL, {
        error: `must add up to ${PACK_ODDS_TOTAL}`,
      }),
    entryFee: amount,
    challengeSeconds: seconds(1),
    widenSeconds: seconds(1),
  })
  .refine(({ ppdex, faucet }) => (ppdex === undefined) !== (faucet === undefined), {
    error: "must have either ppdex, a token's address, or faucet, which deploys a test token",
  });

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
