import { ALL_CARDS, type CardSet, SECOND_SET } from "./card-set";
import type { Design } from "./cards";
import standard from "./standard.json";

/** By name, the most copies of each design that is legal in Standard. */
const LIMITS: Partial<Record<string, number>> = standard;

function inStandard(design: Design): Design[] {
  const maxCopies = LIMITS[design.name];
  if (maxCopies === undefined) return [];
  return ["pepemon" in design ? design : { ...design, maxCopies }];
}

/** The formats that ship. Each is a card set of its legal designs, with their limits. */
export const FORMATS = {
  open: ALL_CARDS,
  standard: { designs: ALL_CARDS.designs.flatMap(inStandard), starters: SECOND_SET.starters },
} satisfies Record<string, CardSet>;

/** The name of a format that ships. */
export type FormatName = keyof typeof FORMATS;
