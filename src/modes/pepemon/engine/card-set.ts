import { InputError } from "../../../core/engine";
import { type ActionDesign, copiesAllowed, type Design, type Fighter, type PepemonDesign } from "./cards";
import { checkDeckSize, checkRange } from "./checks";
import firstSet from "./first-set.json";
import secondSet from "./second-set.json";
import thirdSet from "./third-set.json";

/** A deck as a list of design names, as players write it. */
export interface DeckList {
  pepemon: string;
  cards: { count: number; name: string }[];
}

/** A deck that comes with a card set. */
export interface StarterDeck extends DeckList {
  name: string;
  description: string;
}

/** Loaded into an empty catalogue, `designs[i]` gets design id i + 1. Taken as a format, it lists the legal designs. */
export interface CardSet {
  designs: Design[];
  starters: StarterDeck[];
}

/** A deck as its designs, with one entry for each card. */
export interface DeckDesigns {
  pepemon: PepemonDesign;
  cards: ActionDesign[];
}

// A test reads the same file through the card set format, which checks what this cast takes on trust.
/** The designs and starter decks with which a deployment begins. */
export const FIRST_SET: CardSet = { designs: firstSet.designs as Design[], starters: firstSet.starters };

/** The designs that follow the first set's in a catalogue, and the starters of a deployment that has only these two sets. */
export const SECOND_SET: CardSet = { designs: secondSet.designs as Design[], starters: secondSet.starters };

/** The designs that follow the second set's, and Standard's starters, which take the place of the second set's. */
export const THIRD_SET: CardSet = { designs: thirdSet.designs as Design[], starters: thirdSet.starters };

/** Every design that ships, in the order of their ids, and the starters of a deployment that has them all. */
export const ALL_CARDS: CardSet = {
  designs: [...FIRST_SET.designs, ...SECOND_SET.designs, ...THIRD_SET.designs],
  starters: [...FIRST_SET.starters, ...THIRD_SET.starters],
};

/** Names are the same if only letter case, spacing or the shape of an apostrophe differs. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The item with exactly this name, or else one whose name is the same by `nameKey`. */
export function findNamed<T extends { name: string }>(items: readonly T[], name: string): T | undefined {
  const key = nameKey(name);
  return items.find((item) => item.name === name) ?? items.find((item) => nameKey(item.name) === key);
}

function designNamed(designs: readonly Design[], name: string): Design {
  const design = findNamed(designs, name);
  if (!design) throw new InputError(`no card is named ${JSON.stringify(name)}`);
  return design;
}

/** Looks up a deck list's names. It throws `InputError` for an unknown name or a wrong size. */
export function resolveDeckList(list: DeckList, designs: readonly Design[] = ALL_CARDS.designs): DeckDesigns {
  const pepemon = designNamed(designs, list.pepemon);
  if (!("pepemon" in pepemon)) throw new InputError(`${pepemon.name} is an action card, not a Pepemon`);
  const size = list.cards.reduce((sum, { count }) => sum + count, 0);
  checkDeckSize(size, "a deck");

  const cards = list.cards.flatMap(({ count, name }) => {
    checkRange(count, 1, size, `the count of ${name}`);
    const design = designNamed(designs, name);
    if ("pepemon" in design) throw new InputError(`${design.name} is a Pepemon, not an action card`);
    return Array<ActionDesign>(count).fill(design);
  });
  return { pepemon, cards };
}

/** Counts the copies of each design, in the order in which they first appear. */
export function deckListOf({ pepemon, cards }: DeckDesigns): DeckList {
  const counts = new Map<string, number>();
  for (const { name } of cards) counts.set(name, (counts.get(name) ?? 0) + 1);
  return { pepemon: pepemon.name, cards: [...counts].map(([name, count]) => ({ count, name })) };
}

/** Why a deck is not legal in a format: a sentence for each design of which it holds too many. None if it is legal. */
export function illegalCards(deck: DeckDesigns, format: { designs: readonly Design[] }): string[] {
  const { pepemon, cards } = deckListOf(deck);
  return [{ count: 1, name: pepemon }, ...cards].flatMap(({ count, name }) => {
    const design = findNamed(format.designs, name);
    const allowed = design === undefined ? 0 : copiesAllowed(design);
    return count > allowed ? [`the deck holds ${count} ${name}, and the format allows ${allowed || "none"}`] : [];
  });
}

/** A deck's designs as the battle takes them, without names and rarities. */
export function fighterOf({ pepemon, cards }: DeckDesigns): Fighter {
  return { pepemon: pepemon.pepemon, deck: cards.map(({ action }) => action) };
}

/** The design ids of a deck, Pepemon first: what a starter kit mints. */
export function deckDesignIds(list: DeckList, designs: readonly Design[] = ALL_CARDS.designs): number[] {
  const { pepemon, cards } = resolveDeckList(list, designs);
  return [pepemon, ...cards].map((design) => designs.indexOf(design) + 1);
}
