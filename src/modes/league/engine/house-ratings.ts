import { Bench, type Recipe, ROUND, START_RATING, sumOf } from "../../pepemon/engine";
import { withinRatings } from "./ratings";

/** Win rates are clamped to between 1% and 99%, because 0% or 100% would give an infinite Elo difference. */
const MAX_WIN_RATE = 0.99;

/** Each deck's win rate against a pool. It plays every deck of the pool equally often. */
export function winRatesAgainst(bench: Bench, decks: Recipe[], pool: Recipe[], rounds: number): number[] {
  const foes = pool.map((recipe) => bench.pack(recipe));
  const battles = rounds * ROUND * pool.length;
  return decks.map((deck, i) => bench.series(bench.pack(deck), foes, battles, `house/${i}`).wins / battles);
}

/**
 * Converts win rates against one pool to Elo ratings, shifted so that the first `starters` decks average
 * `START_RATING`.
 */
export function ratingsOf(winRates: number[], starters: number): number[] {
  const gaps = winRates
    .map((rate) => Math.min(MAX_WIN_RATE, Math.max(1 - MAX_WIN_RATE, rate)))
    .map((rate) => 400 * Math.log10(rate / (1 - rate)));
  const anchor = sumOf(gaps.slice(0, starters)) / starters;
  return gaps.map((gap) => withinRatings(Math.round(START_RATING + gap - anchor)));
}
