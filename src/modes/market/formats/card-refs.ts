import { InputError } from "../../../core/engine";
import { COLLECTION_NAMES, parseCardIds, showValue } from "../../../core/formats";
import type { CardRef } from "./swap-link";

/** Reads cards of several collections, such as "pepemon:2-5,9 demmortal:17". The colon may be a space. */
export function parseCardRefs(text: string): CardRef[] {
  const [before, ...parts] = text.split(/([a-z]+)\s*:?/i);
  if (before.trim() !== "" || parts.length === 0) {
    throw new InputError(`${showValue(text)} must begin with the cards' collection, as in pepemon:17`);
  }
  return parts.flatMap((name, index) => {
    if (index % 2 === 1) return [];
    const collection = COLLECTION_NAMES.find((known) => known === name.toLowerCase());
    if (collection === undefined)
      throw new InputError(`${showValue(name)} is not one of the collections ${COLLECTION_NAMES.join(", ")}`);
    return parseCardIds(parts[index + 1]).map((id) => ({ collection, id }));
  });
}
