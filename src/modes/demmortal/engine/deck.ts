import { InputError } from "../../../core/engine";
import { type DemmortalCard, type Guild, upgradedCard } from "./cards";

/** What fills one place of a deck: a card, or a Beast Rider's illusion. */
export interface DeckEntry {
  card: DemmortalCard;
  illusion: boolean;
}

/** One entry of the collection's log of burns and upgrades. */
export interface DeckChange {
  kind: "burn" | "upgrade";
  id: number;
  /** Where an upgrade led. Releases up to 0.3.0 name none, and went to the next guild. */
  guild?: Guild;
}

/** The live cards after these burns and upgrades, oldest change first. */
export function applyDeckChanges(cards: readonly DemmortalCard[], changes: readonly DeckChange[]): DemmortalCard[] {
  const live = new Map(cards.map((card) => [card.id, card]));
  for (const { kind, id, guild } of changes) {
    const card = live.get(id);
    if (!card) throw new InputError(`cannot ${kind} card ${id}, which is not in the deck`);
    if (kind === "burn") live.delete(id);
    else live.set(id, upgradedCard(card, guild));
  }
  return [...live.values()];
}

/** The live cards by ascending id, then an illusion for each Beast Rider by ascending id. */
export function baseDeck(cards: readonly DemmortalCard[]): DeckEntry[] {
  const ascending = [...cards].sort((a, b) => a.id - b.id);
  const riders = ascending.filter((card) => card.guild === "beastRider");
  return [...ascending.map((card) => ({ card, illusion: false })), ...riders.map((card) => ({ card, illusion: true }))];
}

/** The places, from 1, that a card and its illusion have in a base or shuffled deck. */
export function placesOfCard(deck: readonly DeckEntry[], id: number): number[] {
  return deck.flatMap(({ card }, index) => (card.id === id ? [index + 1] : []));
}
