import { type DeckList, nameKey } from "./card-set";

/** By design name, how many copies a player owns. */
export type OwnedCards = Partial<Record<string, number>>;

/** Counts cards by their designs' names. */
export function countOwned(designs: readonly { name: string }[]): Record<string, number> {
  const copies = new Map<string, number>();
  for (const { name } of designs) copies.set(name, (copies.get(name) ?? 0) + 1);
  return Object.fromEntries(copies);
}

/** Looks up copies by a name, in any letter case. */
export function copiesIn(owned: OwnedCards): (name: string) => number {
  const copies = new Map(Object.entries(owned).map(([name, count]) => [nameKey(name), count]));
  return (name) => copies.get(nameKey(name)) ?? 0;
}

/** The cards that a player lacks to save a deck. */
export function unownedCards({ pepemon, cards }: DeckList, owned: OwnedCards): DeckList["cards"] {
  const copiesOf = copiesIn(owned);
  return [{ count: 1, name: pepemon }, ...cards]
    .map(({ count, name }) => ({ count: count - copiesOf(name), name }))
    .filter(({ count }) => count > 0);
}

/** Whether a player owns a copy of a design that the deck does not use yet. */
export function ownsAnother(name: string, { pepemon, cards }: DeckList, owned: OwnedCards): boolean {
  const used = name === pepemon ? 1 : (cards.find((card) => card.name === name)?.count ?? 0);
  return copiesIn(owned)(name) > used;
}
