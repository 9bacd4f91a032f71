import { InputError, type Picker, picksFrom, type Words } from "../../../core/engine";
import type { DeckEntry } from "./deck";
import { type RuleSet, type ShuffledDeck, type Walk, walkDeck } from "./walk";

const PICKS_PER_WORD = 8;

function drawPicks(words: Words): Picker {
  let taken = 0;
  let pick: Picker;
  return (bound) => {
    if (taken % PICKS_PER_WORD === 0) pick = picksFrom(words(taken / PICKS_PER_WORD));
    taken++;
    return pick(bound);
  };
}

/** A Fisher-Yates shuffle that deals a place its card when the place is first looked at. `base` is left as it is. */
export function shuffleLazily(base: readonly DeckEntry[], words: Words): ShuffledDeck {
  const size = base.length;
  if (size === 0) throw new InputError("the deck is empty, so there is nothing to draw");
  const pick = drawPicks(words);
  const start = pick(size) + 1;
  const swapped = new Map<number, DeckEntry>();
  const dealt = new Map<number, DeckEntry>();
  const undealt = (index: number) => swapped.get(index) ?? base[index];

  function deal(place: number): DeckEntry {
    const k = dealt.size;
    const j = k + pick(size - k);
    const entry = undealt(j);
    swapped.set(j, undealt(k));
    dealt.set(place, entry);
    return entry;
  }

  return { size, start, look: (place) => dealt.get(place) ?? deal(place) };
}

/** Looks at every place in ascending order. Index 0 is place 1. */
export function wholeDeck(deck: ShuffledDeck): DeckEntry[] {
  return Array.from({ length: deck.size }, (_, index) => deck.look(index + 1));
}

/**
 * Plays a draw as the lottery does, dealing only the places that the walk looks at.
 * @example
 * const cards = revealCards({ chainId, contract: cardsAddress, seed: revealSeed });
 * const words = openStream("draw", { chainId, contract: lotteryAddress, id: 1, seed });
 * const { winners } = playDraw(baseDeck(cards), "rulebook", words);
 */
export function playDraw(base: readonly DeckEntry[], rules: RuleSet, words: Words): Walk {
  return walkDeck(shuffleLazily(base, words), rules);
}

/** A draw with its whole shuffled deck. */
export interface DrawWithDeck {
  walk: Walk;
  /** The whole shuffled deck. Index 0 is place 1. */
  deck: DeckEntry[];
}

/** The same draw as `playDraw`, and then the rest of its shuffle. */
export function playDrawWithDeck(base: readonly DeckEntry[], rules: RuleSet, words: Words): DrawWithDeck {
  const shuffled = shuffleLazily(base, words);
  const walk = walkDeck(shuffled, rules);
  return { walk, deck: wholeDeck(shuffled) };
}

/** What a draw meant for one card. */
export interface CardInDraw {
  id: number;
  /** Empty if the card was not in the deck. */
  places: { place: number; illusion: boolean; playedInRounds: number[] }[];
  won: boolean;
  robbed: boolean;
  earnedPotl: boolean;
}

/** Where a card stood in a draw, and what became of it. */
export function cardInDraw({ walk, deck }: DrawWithDeck, id: number): CardInDraw {
  const places = deck.flatMap(({ card, illusion }, index) => {
    if (card.id !== id) return [];
    const place = index + 1;
    const playedInRounds = walk.rounds.filter((round) => round.place === place).map(({ round }) => round);
    return [{ place, illusion, playedInRounds }];
  });
  const robbed = walk.robbed && walk.revealer === id;
  return { id, places, won: walk.winners.includes(id), robbed, earnedPotl: walk.potl.includes(id) };
}
