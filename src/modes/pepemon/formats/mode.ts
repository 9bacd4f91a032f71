import { z } from "zod";
import {
  brandFields,
  coinSchema,
  creatureSchema,
  hasOneRenderer,
  NEEDS_ONE_RENDERER,
  tokenNameFields,
} from "../../../core/formats/brand";
import { coinOf } from "../../../core/formats/display";
import { gameImageFields } from "../../../core/formats/images";
import { accountSchema, basisPoints, positiveAmount, seconds } from "../../../core/formats/terms";
import { addressSchema as address } from "../../../core/formats/values";
import { cardSetSchema } from "./card-set";
import { reverts } from "./revert-messages";

const settings = z
  .strictObject({
    ...brandFields,
    creature: creatureSchema,
    coin: coinSchema,
    cardSets: z.int().min(1).max(3).optional().describe("How many of Fairdeck's card sets it gets; 1 if left out"),
    set: z
      .union([z.string().min(1), cardSetSchema])
      .optional()
      .describe("A card set file of your own, in place of cardSets"),
    images: z
      .strictObject(gameImageFields)
      .optional()
      .describe("The collection's own picture. Even if it is empty, it lets later sets bring images"),
    ppdex: accountSchema.optional().describe("The token that the shop and the farm take"),
    faucet: z
      .strictObject({
        amount: positiveAmount,
        cooldownSeconds: seconds(1),
        name: tokenNameFields.name.optional(),
        symbol: tokenNameFields.symbol.optional(),
      })
      .optional()
      .describe("A test token to deploy, in place of ppdex"),
    treasury: accountSchema
      .optional()
      .describe("Who gets the shop's PPDEX for good. If left out, it follows the owner"),
    royaltyBps: basisPoints(0, 1000).describe("The royalty's rate"),
  })
  .refine(({ ppdex, faucet }) => (ppdex === undefined) !== (faucet === undefined), {
    error: "must have either ppdex, a token's address, or faucet, which deploys a test token",
  })
  .refine(({ set, cardSets }) => set === undefined || cardSets === undefined, {
    path: ["cardSets"],
    error: "must be left out, since set takes the place of Fairdeck's cards",
  })
  .refine(({ coin, faucet }) => coinOf(coin).symbol.toUpperCase() !== (faucet?.symbol ?? "PPDEX").toUpperCase(), {
    error: "gives both tokens one symbol, so players could not tell their prices apart",
  })
  .refine(hasOneRenderer, NEEDS_ONE_RENDERER);

const addresses = z.strictObject({
  catalogue: address,
  cards: address,
  decks: address,
  renderer: address,
  ppdex: address,
  formats: address.optional(),
});

const contracts = {
  catalogue: "Catalogue",
  cards: "PepemonCards",
  decks: "Decks",
  renderer: "PepemonRenderer",
  ppdex: "TestPPDEX",
  formats: "Formats",
};

export const pepemonFormats = { settings, addresses, contracts, proofKinds: [], reverts } as const;
