import { copiesAllowed, type Design } from "./cards";

/** One NFT, and the design of which it is a copy. */
export interface CardCopy {
  id: number;
  designId: number;
}

/** What decides which of a holder's cards are spares. */
export interface SpareRules {
  /** The holder's saved decks, each with all of its cards, even those that it has lost. */
  decks: readonly { pepemon: CardCopy; cards: readonly CardCopy[] }[];
  /** The current season's format, with its legal designs only. */
  format: { designs: readonly (Design & { designId: number })[] };
  /** The format of the season that is planned to start next, if there is one. Its cards are kept too. */
  plannedFormat?: SpareRules["format"];
}

function byDesign<Card extends CardCopy>(cards: readonly Card[]): Map<number, Card[]> {
  const groups = new Map<number, Card[]>();
  for (const card of cards) {
    const copies = groups.get(card.designId) ?? [];
    copies.push(card);
    groups.set(card.designId, copies);
  }
  return groups;
}

/**
 * A holder's spare cards, by ascending id. For each design, the holder keeps as many copies as either format
 * allows or as any one deck uses, whichever is more. A card that is in a saved deck is never a spare.
 * @example
 * const spareIds = findSpares(await readPepemonCardsOf(connection, holder), { decks, format }).map(({ id }) => id);
 */
export function findSpares<Card extends CardCopy>(held: readonly Card[], rules: SpareRules): Card[] {
  const { decks, format, plannedFormat } = rules;
  const deckCards = decks.map(({ pepemon, cards }) => [pepemon, ...cards]);
  const inDecks = new Set(deckCards.flat().map(({ id }) => id));
  const toKeep = new Map<number, number>();
  const keep = (designId: number, copies: number) => toKeep.set(designId, Math.max(toKeep.get(designId) ?? 0, copies));
  for (const design of [...format.designs, ...(plannedFormat?.designs ?? [])])
    keep(design.designId, copiesAllowed(design));
  for (const [designId, copies] of deckCards.flatMap((cards) => [...byDesign(cards)])) keep(designId, copies.length);

  const byId = (a: Card, b: Card) => a.id - b.id;
  const spares = [...byDesign(held)].flatMap(([designId, copies]) => {
    const free = copies.filter(({ id }) => !inDecks.has(id)).sort(byId);
    const keptForDecks = copies.length - free.length;
    return free.slice(Math.max(0, (toKeep.get(designId) ?? 0) - keptForDecks));
  });
  return spares.sort(byId);
}
