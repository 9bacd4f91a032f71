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

const contracts = {
  cards: "DemmortalCards",
  lottery: "Lottery",
  drops: "CraftDrops",
  renderer: "DemmortalRenderer",
  sale: "PhasedSale",
};

export const demmortalFormats = {
  settings,
  addresses,
  contracts,
  proofKinds: ["draw", "void-draw", "season"],
  reverts,
} as const;
