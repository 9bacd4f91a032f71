import { InputError } from "../../../core/engine";
import type { NetworkSettings } from "../../../core/formats";
import { TWO_SETS } from "../../../earlier/two-sets";
import { type CardSet, FIRST_SET, FORMATS, type HouseDeckList, STANDARD_HOUSE } from "../engine";
import { checkCardSet } from "../formats/card-set";

/** The cards that a deployment begins with. Design ids count from 1 in `designs`, and format ids in `formats`. */
export interface CardPool extends CardSet {
  /** Each with its legal designs, the starters that keep to it, and its house decks if they have been found. */
  formats: (CardSet & { name: string; house?: HouseDeckList[] })[];
}

export function cardPoolOf({ set, cardSets = 1 }: NonNullable<NetworkSettings["pepemon"]>): CardPool {
  if (typeof set === "string") throw new InputError("pepemon.set names a file, which loadSettings reads");
  if (set !== undefined) {
    const own = checkCardSet(set);
    if (own.starters.length === 0) throw new InputError("pepemon.set has no starters, which a first deck is made from");
    return { ...own, formats: [{ name: "Limited", ...own }] };
  }
  if (cardSets === 1) return { ...FIRST_SET, formats: [] };
  const [{ open, standard }, house] = cardSets === 2 ? [TWO_SETS.formats, TWO_SETS.house] : [FORMATS, STANDARD_HOUSE];
  return { ...open, formats: [{ name: "Standard", ...standard, house }] };
}
