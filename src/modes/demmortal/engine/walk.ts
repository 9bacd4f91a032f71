import { InputError } from "../../../core/engine";
import type { DemmortalCard, MortalCard } from "./cards";
import type { DeckEntry } from "./deck";

/** The rule sets, in the contracts' order. */
export const RULE_SETS = ["rulebook", "advertised"] as const;
/** Which reading of Demmortal's rules a lottery plays. */
export type RuleSet = (typeof RULE_SETS)[number];

/** The ways in which a draw can end, in the contracts' order. */
export const DRAW_ENDINGS = ["god", "balance", "limit"] as const;
/** Why a draw ended. */
export type DrawEnding = (typeof DRAW_ENDINGS)[number];

/** The two running scores of a draw. */
export interface DrawScore {
  talent: number;
  determination: number;
}

/** The scores before the first round. */
export const STARTING_SCORE: Readonly<DrawScore> = { talent: 5, determination: 0 };
/** A side that goes above this reveals the treasure. */
export const SCORE_LIMIT = 50;
/** For how many rounds after its own a Bandit turns the magnets on. */
export const MAGNET_ROUNDS: Readonly<Record<RuleSet, number>> = { rulebook: 3, advertised: 8 };

/** One use of an ability: the points added, and the score after them. */
export interface AbilityPlay extends DrawScore {
  points: number;
}

/** One round. `talent` and `determination` are the score after it. */
export interface WalkRound extends DrawScore, DeckEntry {
  round: number;
  place: number;
  id: number;
  /** Whether the magnets were on in this round. */
  magnets: boolean;
  /** None for a God; two for an Enchant that played again. */
  plays: AbilityPlay[];
  /** place × C# + M#, and the place that this calls. Null in the last round. */
  next: { sum: number; place: number } | null;
}

/** A card beside the one that revealed the treasure. */
export interface WalkNeighbour extends DeckEntry {
  place: number;
}

/** A whole draw, round by round. */
export interface Walk {
  rules: RuleSet;
  deckSize: number;
  start: number;
  rounds: WalkRound[];
  ending: DrawEnding;
  revealer: number;
  /** The places before and after the revealer if it could be robbed, and otherwise none. */
  neighbours: WalkNeighbour[];
  robbed: boolean;
  /** Ascending ids. */
  winners: number[];
  /** Ascending ids of the cards that earn one POTL. */
  potl: number[];
}

/** A shuffled deck that shows one place at a time. Places count from 1. */
export interface ShuffledDeck {
  size: number;
  start: number;
  look(place: number): DeckEntry;
}

/** The deck is a ring: place 0 is place N, and place N + 1 is place 1. */
function onRing(place: number, size: number): number {
  return place % size || size;
}

/** The points of each play that a card may make in its round. */
function pointsOf({ guild, power }: MortalCard, rules: RuleSet): number[] {
  if (guild !== "enchant") return [power];
  return rules === "rulebook" ? [power, power] : [2 * power];
}

/** Adds a mortal's points to `score`, one play at a time, until one reveals the treasure. */
function playMortal(card: MortalCard, score: DrawScore, rules: RuleSet): { plays: AbilityPlay[]; ending?: DrawEnding } {
  const plays: AbilityPlay[] = [];
  for (const points of pointsOf(card, rules)) {
    score[card.ability] += points;
    plays.push({ points, talent: score.talent, determination: score.determination });
    if (score.talent === score.determination) return { plays, ending: "balance" };
    if (score[card.ability] > SCORE_LIMIT) return { plays, ending: "limit" };
  }
  return { plays };
}

function playRounds(deck: ShuffledDeck, rules: RuleSet): { rounds: WalkRound[]; ending: DrawEnding } {
  const rounds: WalkRound[] = [];
  const score = { ...STARTING_SCORE };
  let lastMagnetRound = 0;
  let place = deck.start;
  for (let round = 1; ; round++) {
    const { card, illusion } = deck.look(place);
    const magnets = round <= lastMagnetRound;
    const record = (plays: AbilityPlay[], next: WalkRound["next"]) => {
      const { talent, determination } = score;
      rounds.push({ round, place, id: card.id, talent, determination, magnets, card, illusion, plays, next });
    };

    if (card.guild === "god") {
      record([], null);
      return { rounds, ending: "god" };
    }
    const { plays, ending } = playMortal(card, score, rules);
    if (ending) {
      record(plays, null);
      return { rounds, ending };
    }
    if (card.guild === "bandit") lastMagnetRound = round + MAGNET_ROUNDS[rules];
    const sum = place * card.c + card.m;
    const next = { sum, place: onRing(sum, deck.size) };
    record(plays, next);
    place = next.place;
  }
}

function neighboursOf({ card, magnets, place }: WalkRound, deck: ShuffledDeck): WalkNeighbour[] {
  if (!magnets || card.guild === "god" || card.guild === "bandit") return [];
  const sides = [onRing(place - 1, deck.size), onRing(place + 1, deck.size)];
  return sides.map((side) => ({ place: side, ...deck.look(side) }));
}

function ascendingIds(cards: readonly DemmortalCard[]): number[] {
  return [...new Set(cards.map(({ id }) => id))].sort((a, b) => a - b);
}

/** Plays a shuffled deck until a card reveals the treasure. */
export function walkDeck(deck: ShuffledDeck, rules: RuleSet): Walk {
  const { rounds, ending } = playRounds(deck, rules);
  const last = rounds[rounds.length - 1];
  const neighbours = neighboursOf(last, deck);
  const thieves = neighbours.map(({ card }) => card).filter(({ guild }) => guild === "bandit");
  const robbed = thieves.length > 0;
  const winners = ascendingIds(robbed ? thieves : [last.card]);
  const potl = ascendingIds(rounds.map(({ card }) => card)).filter((id) => !winners.includes(id));
  const { size: deckSize, start } = deck;
  return { rules, deckSize, start, rounds, ending, revealer: last.id, neighbours, robbed, winners, potl };
}

/** What the lottery stores of a walk. The score is the last one. */
export interface DrawOutcome extends DrawScore {
  ending: DrawEnding;
  rounds: number;
  revealer: number;
  winners: number[];
  /** How many cards earned a POTL. */
  potlCount: number;
}

/** The part of a walk that the lottery records. */
export function outcomeOfWalk({ ending, rounds, revealer, winners, potl }: Walk): DrawOutcome {
  const { talent, determination } = rounds[rounds.length - 1];
  return { ending, rounds: rounds.length, talent, determination, revealer, winners, potlCount: potl.length };
}

/** A deck that is already shuffled: `deck[0]` is place 1. */
export interface WalkScenario {
  rules: RuleSet;
  start: number;
  deck: readonly DeckEntry[];
}

/** Plays a deck in the order given, with no shuffle. */
export function walkScenario({ rules, start, deck }: WalkScenario): Walk {
  if (!Number.isInteger(start) || start < 1 || start > deck.length) {
    throw new InputError(`start must be a place from 1 to ${deck.length}, not ${start}`);
  }
  return walkDeck({ size: deck.length, start, look: (place) => deck[place - 1] }, rules);
}
