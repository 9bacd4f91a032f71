import { ZeroAddress } from "ethers";
import { z } from "zod";
import { COLLECTION_SIZE, PACK_ODDS_TOTAL, RULE_SETS } from "../../engine";
import { jsonFormat, versioned } from "../json";
import { KIB } from "../text";
import { addressSchema, decimalSchema, hexSchema } from "../values";

export const SETTINGS_VERSION = 1;

const DAY = 86_400;
const YEAR = 365 * DAY;
/** Keeps an amount of 18 decimals within the 96 bits that the contracts store. */
const MAX_WHOLE_DIGITS = 10;

const seconds = (min: number, max = YEAR) => z.int().min(min).max(max);
const basisPoints = (min: number, max: number) => z.int().min(min).max(max);

/** Stays text, since the decimals of a token that already exists are known only on its chain. */
const amount = decimalSchema
  .refine((text) => text.replace(/^0+|\..*/g, "").length <= MAX_WHOLE_DIGITS, {
    error: `must have at most ${MAX_WHOLE_DIGITS} digits before the point`,
  })
  .refine((text) => !/\.\d{18}0*[1-9]/.test(text), { error: "must have at most 18 decimal places" });
const positiveAmount = amount.refine((text) => /[1-9]/.test(text), { error: "must be more than 0" });
const price = z.strictObject({ ppdex: positiveAmount, coin: positiveAmount });

export const accountSchema = addressSchema.refine((address) => address !== ZeroAddress, {
  error: "must not be the zero address",
});

const entropySchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("blockHash"),
    delayBlocks: z.int().min(1).max(100_000),
    blockSeconds: seconds(1, 600),
  }),
  z.strictObject({
    kind: z.literal("drand"),
    leadSeconds: seconds(3, DAY),
    waitSeconds: seconds(DAY),
    /** Another network than evmnet, for tests. */
    network: z
      .strictObject({ publicKey: hexSchema(128), genesisTime: seconds(1, 2 ** 40), periodSeconds: seconds(1, 600) })
      .optional(),
  }),
]);

const demmortalSchema = z.strictObject({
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

const odds = basisPoints(0, PACK_ODDS_TOTAL);

const pepemonSchema = z
  .strictObject({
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

const settingsSchema = z
  .strictObject({
    format: z.literal("fairdeck-settings"),
    version: z.int(),
    network: z.string().trim().min(1).max(64),
    chainId: z.int().min(1),
    publicRpc: z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional(),
    confirmations: z.int().min(1).max(1000),
    owner: accountSchema.optional(),
    entropy: entropySchema,
    demmortal: demmortalSchema.optional(),
    pepemon: pepemonSchema.optional(),
  })
  .refine(({ demmortal, pepemon }) => demmortal ?? pepemon, { error: "must have demmortal, pepemon or both" });

/** All that an operator chooses for one network. */
export type NetworkSettings = z.infer<typeof settingsSchema>;

export const networkSettingsSchema = versioned("fairdeck-settings", SETTINGS_VERSION, settingsSchema);
export const settingsFormat = jsonFormat("settings file", 64 * KIB, networkSettingsSchema);
