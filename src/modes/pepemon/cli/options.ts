import { z } from "zod";
import { flag } from "../../../core/cli/command";
import { wholeNumberText } from "../../../core/formats";

export const battleArgument = wholeNumberText(1).describe("the battle's id");
export const briefOption = flag("leave out how each attack and defense adds up");
export const deckOption = z.string().optional().describe("your deck's id or name (default: your only deck)");
export const settleOption = flag("if a battle starts, wait for its seed and settle it");
export const limitOption = wholeNumberText(1).prefault("20").describe("how many to show");
export const seedOption = z.string().default("0").describe("any text; the same seed gives the same figures");
