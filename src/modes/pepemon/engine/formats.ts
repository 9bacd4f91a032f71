import { ALL_CARDS, type CardSet, THIRD_SET } from "./card-set";
import type { Design } from "./cards";
import standard from "./standard.json";

/** The designs that `limits` names, each action design with its most copies. */
export function withLimits(designs: readonly Design[], limits: Partial<Record<string, number>>): Design[] {
  return designs.flatMap((design) => {
    const maxCopies = limits[design.name];
    if (maxCopies === undefined) return [];
    return "pepemon" in design ? design : { ...design, maxCopies };
  });
}

/** The formats that ship. Each is a card set of its legal designs, with their limits. */
export const FORMATS = {
  open: ALL_CARDS,
  standard: { designs: withLimits(ALL_CARDS.designs, standard), starters: THIRD_SET.starters },
} satisfies Record<string, CardSet>;

/** The name of a format that ships. */
export type FormatName = keyof typeof FORMATS;
