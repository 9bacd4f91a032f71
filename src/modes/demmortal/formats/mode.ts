import { z } from "zod";
import { addressSchema as address } from "../../../core/formats/values";
import { reverts } from "./revert-messages";
import { demmortalSettingsSchema as settings } from "./settings";

const addresses = z.strictObject({
  cards: address,
  lottery: address,
  drops: address,
  renderer: address,
  sale: address.optional(),
});

export const demmortalFormats = { settings, addresses, proofKinds: ["draw", "void-draw", "season"], reverts } as const;
