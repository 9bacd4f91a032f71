import { type DeckList, FORMATS } from "../../src/entries/engine";

/** A deck with one more card: a common of Standard that neither it nor the `others` hold, so it is cheapest to craft. */
export function withExtraCommon(list: DeckList, ...others: DeckList[]): { list: DeckList; extra: string } {
  const held = [list, ...others].flatMap(({ cards }) => cards.map(({ name }) => name));
  const [{ name }] = FORMATS.standard.designs.filter(
    (design) => "action" in design && design.rarity === "common" && !held.includes(design.name),
  );
  return { list: { ...list, cards: [...list.cards, { count: 1, name }] }, extra: name };
}
