import { z } from "zod";
import { COLLECTION_SIZE, RULE_SETS } from "../../engine";
import { accountSchema, amount, basisPoints, seconds } from "../ops/terms";
import { addressSchema as address } from "../values";

const settings = z.strictObject({
  rules: z.enum(RULE_SETS),
  price: amount,
  maxPerMint: z.int().min(1).max(COLLECTION_SIZE),
  saleSeconds: seconds(60),
  treasuryBps: basisPoints(0, 10_000),
  royaltyBps: basisPoints(0, 1000),
  periodSeconds: seconds(1),
  dailyPrizeBps: basisPoints(1, 1250),
  rewardBps: basisPoints(0, 1000),
  rewardCap: amount,
  weth: accountSchema.optional(),
});

const addresses = z.strictObject({ cards: address, lottery: address, drops: address, renderer: address });

export const demmortalFormats = { settings, addresses, proofKinds: ["draw", "season"] } as const;
