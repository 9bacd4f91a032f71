import { InputError } from "../../../core/engine";
import type { NetworkSettings } from "../../../core/formats";
import { ALL_CARDS, type CardSet, FIRST_SET, FORMATS } from "../engine";
import { checkCardSet } from "../formats/card-set";

/** The cards that a deployment begins with. Design ids count from 1 in `designs`, and format ids in `formats`. */
export interface CardPool extends CardSet {
  /** Each with its legal designs, and the starters that keep to it. */
  formats: (CardSet & { name: string })[];
}

export function cardPoolOf({ set, cardSets = 1 }: NonNullable<NetworkSettings["pepemon"]>): CardPool {
  if (typeof set === "string") throw new InputError("pepemon.set names a file, which loadSettings reads");
  if (set !== undefined) {
    const own = checkCardSet(set);
    if (own.starters.length === 0) throw new InputError("pepemon.set has no starters, which a first deck is made from");
    return { ...own, formats: [{ name: "Limited", ...own }] };
  }
  if (cardSets === 1) return { ...FIRST_SET, formats: [] };
  return { ...ALL_CARDS, formats: [{ name: "Standard", ...FORMATS.standard }] };
}
