import { z } from "zod";
import { flag } from "../../../core/cli/command";
import { wholeNumberText } from "../../../core/formats";
import { timeSchema, unixTimeOf } from "../../../core/formats/terms";

export const battleArgument = wholeNumberText(1).describe("the battle's id");
export const briefOption = flag("leave out the sums behind each attack and defense");
export const deckOption = z.string().optional().describe("your deck's id or name (default: your only deck)");
export const settleOption = flag("if a battle starts, wait for its seed and settle it");
export const limitOption = wholeNumberText(1).prefault("20").describe("how many to show");
export const seedOption = z.string().default("0").describe("any text; the same seed gives the same figures");

/** It also takes a time as the commands print it, so that the earliest start in a refusal can be pasted. */
export const timeOption = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/ UTC$/i, "Z"))
  .overwrite((text) => text.replace(/^\d{4}-\d\d-\d\d$/, "$&T00:00Z"))
  .refine((text) => timeSchema.safeParse(text).success, { error: "must be such as 2027-03-01 or 2027-03-01T18:00:00Z" })
  .transform((text) => unixTimeOf(timeSchema.parse(text)));
