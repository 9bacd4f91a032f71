import { distance as editDistance } from "fastest-levenshtein";
import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats/validate";
import { findNamed, nameKey } from "../engine";

/** Twice the longest name. Longer input cannot be close to any name, so it is cut to keep the comparison fast. */
const COMPARED_CHARACTERS = 64;

/** The name with the smallest edit distance. A name that contains the typed text counts as the closest. */
function nearestName(names: readonly string[], typed: string): string | undefined {
  const key = nameKey(typed).slice(0, COMPARED_CHARACTERS);
  const distance = (name: string) =>
    key.length >= 4 && nameKey(name).includes(key) ? 0 : editDistance(key, nameKey(name));
  return names.map((name) => ({ name, distance: distance(name) })).sort((a, b) => a.distance - b.distance)[0]?.name;
}

/** Finds an item by a name that someone typed, or says which name is nearest. `noun` is such as "card". */
export function requireNamed<T extends { name: string }>(items: readonly T[], typed: string, noun: string): T {
  const item = findNamed(items, typed);
  if (item !== undefined) return item;
  const nearest = nearestName(
    items.map(({ name }) => name),
    typed,
  );
  const hint = nearest === undefined ? "" : `; did you mean ${showValue(nearest)}?`;
  throw new InputError(`no ${noun} is named ${showValue(typed)}${hint}`);
}
