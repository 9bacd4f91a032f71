import { MAX_DECK_SIZE } from "../../../../src/modes/pepemon/engine";
import { type Contender, isAction, isPepemon, type CatalogueDesign } from "./contenders";

/** How many there are of each, in the order of first appearance. */
export function tally<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** A deck's design ids in a form that fits a link, such as `1x1-15x4`. */
export function deckCode(designIds: readonly number[]): string {
  return [...tally(designIds.toSorted((a, b) => a - b))].map(([id, count]) => `${id}x${count}`).join("-");
}

export const codeOf = ({ pepemon, cards }: Contender) => deckCode([pepemon, ...cards].map(({ id }) => id));

/** Undefined for a code that is malformed, names a design which the catalogue lacks, or holds more than a deck may. */
export function designsInCode(code: string, catalogue: readonly CatalogueDesign[]): CatalogueDesign[] | undefined {
  const designs: CatalogueDesign[] = [];
  for (const part of code.split("-").filter(Boolean)) {
    const [, id, count] = /^(\d+)x(\d\d?)$/.exec(part) ?? [];
    const design: CatalogueDesign | undefined = catalogue[Number(id) - 1];
    if (design === undefined || designs.length + Number(count) > MAX_DECK_SIZE + 1) return undefined;
    designs.push(...Array<CatalogueDesign>(Number(count)).fill(design));
  }
  return designs.filter(isPepemon).length <= 1 && designs.filter(isAction).length <= MAX_DECK_SIZE
    ? designs
    : undefined;
}
