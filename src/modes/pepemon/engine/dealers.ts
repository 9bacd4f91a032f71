import { InputError, type Picker, picksFrom, type Words } from "../../../core/engine";
import { type Fighter, type Pair, type Seat, TURNS_PER_SHUFFLE } from "./cards";

/**
 * One turn's random outcomes. A hand is indexes into its player's deck. The coin is tossed only if the turn needs one.
 */
export interface Deal {
  hands: Pair<number[]>;
  tossCoin(): Seat;
}

/** Asked once for each turn, in order, from turn 1. */
export type Dealer = (turn: number) => Deal;

export function turnsSinceShuffle(turn: number): number {
  return (turn - 1) % TURNS_PER_SHUFFLE;
}

/**
 * A Fisher-Yates shuffle that goes only as far as the cards are drawn. One pick below the product of its bounds has
 * the same digits as one pick for each card, and spares most of the slow division of bigints. 60^8 is a safe integer.
 */
function drawHand(pile: number[], drawn: number, count: number, pick: Picker): number[] {
  let possibleHands = 1;
  for (let top = drawn; top < drawn + count; top++) possibleHands *= pile.length - top;
  let digits = pick(possibleHands);

  for (let top = drawn; top < drawn + count; top++) {
    const bound = pile.length - top;
    const rest = Math.floor(digits / bound);
    const chosen = top + (digits - rest * bound);
    digits = rest;
    const card = pile[chosen];
    pile[chosen] = pile[top];
    pile[top] = card;
  }
  return pile.slice(drawn, drawn + count);
}

/** Deals as docs/randomness.md specifies. For a battle on chain, each deck must be in order of ascending card id. */
export function streamDealer(fighters: Pair<Fighter>, words: Words): Dealer {
  const piles = fighters.map(({ deck }) => deck.map((_, index) => index));
  const handOf = (seat: Seat, turn: number, pick: Picker) => {
    const { intelligence } = fighters[seat].pepemon;
    return drawHand(piles[seat], turnsSinceShuffle(turn) * intelligence, intelligence, pick);
  };
  return (turn) => {
    const pick = picksFrom(words(turn - 1));
    return { hands: [handOf(0, turn, pick), handOf(1, turn, pick)], tossCoin: () => (pick(2) === 0 ? 0 : 1) };
  };
}

/** A fighter, with the order of its deck after each shuffle. */
export interface ScenarioPlayer extends Fighter {
  /** The deck's order for each run of five turns, as indexes into `deck`, top card first. */
  shuffles: readonly (readonly number[])[];
}

/** A battle whose shuffles and coin flips are given. */
export interface BattleScenario {
  players: Pair<ScenarioPlayer>;
  /** For each turn, who strikes first if that turn needs a coin. */
  coins?: readonly Seat[];
}

function checkPermutation(order: readonly number[], size: number, field: string): void {
  const problem = `${field} must hold each index from 0 to ${size - 1} once`;
  if (order.length !== size) throw new InputError(`${problem}, but has ${order.length} entries`);
  order.forEach((index, place) => {
    if (!Number.isInteger(index) || index < 0 || index >= size) throw new InputError(`${problem}, but has ${index}`);
    if (order.indexOf(index) < place) throw new InputError(`${problem}, but has ${index} twice`);
  });
}

export function scenarioDealer({ players, coins = [] }: BattleScenario): Dealer {
  players.forEach(({ deck, shuffles }, seat) =>
    shuffles.forEach((order, k) => checkPermutation(order, deck.length, `players[${seat}].shuffles[${k}]`)),
  );
  coins.forEach((coin, t) => {
    if (coin !== 0 && coin !== 1) throw new InputError(`coins[${t}] must be 0 or 1, not ${String(coin)}`);
  });

  return (turn) => {
    const handOf = (seat: Seat) => {
      const { pepemon, shuffles } = players[seat];
      const needed = Math.ceil(turn / TURNS_PER_SHUFFLE);
      if (shuffles.length < needed) {
        throw new InputError(`players[${seat}].shuffles has ${shuffles.length}, but turn ${turn} needs ${needed}`);
      }
      const drawn = turnsSinceShuffle(turn) * pepemon.intelligence;
      return shuffles[needed - 1].slice(drawn, drawn + pepemon.intelligence);
    };
    const tossCoin = () => {
      if (coins.length < turn) throw new InputError(`coins has ${coins.length}, but turn ${turn} needs a coin`);
      return coins[turn - 1];
    };
    return { hands: [handOf(0), handOf(1)], tossCoin };
  };
}
