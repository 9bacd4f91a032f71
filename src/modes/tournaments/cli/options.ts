import { z } from "zod";
import { flag } from "../../../core/cli/command";
import { showValue, wholeNumberText } from "../../../core/formats";

export const tournamentArgument = wholeNumberText(1).describe("the tournament's id");
export const waitOption = flag("stay until it has ended: open the deck as soon as that is allowed, and settle");

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** In seconds. A bare number could mean any unit, so it is refused. */
export const durationText = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^\d{1,9}(\.\d+)? ?(s(ec(ond)?s?)?|m(in(ute)?s?)?|h((ou)?rs?)?|d(ays?)?)$/, {
    error: ({ input }) => `must be a time with its unit, such as 90s, 30m, 12h or 2d, not ${showValue(input)}`,
  })
  .transform((text) => Math.round(parseFloat(text) * UNIT_SECONDS[text.replace(/[\d. ]/g, "")[0]]));
