import { Bench, type Recipe, ROUND, START_RATING, sumOf } from "../../pepemon/engine";
import { withinRatings } from "./ratings";

/** A sweep says only that the gap is large. */
const MOST_LOPSIDED = 0.99;

/** The share of its battles that each deck wins against a pool, whose decks it meets equally often. */
export function winRatesAgainst(bench: Bench, decks: Recipe[], pool: Recipe[], rounds: number): number[] {
  const foes = pool.map((recipe) => bench.pack(recipe));
  const battles = rounds * ROUND * pool.length;
  return decks.map((deck, i) => bench.series(bench.pack(deck), foes, battles, `house/${i}`).wins / battles);
}

/** Elo's ratings for these win rates against one pool, so placed that the first `starters` average a newcomer's. */
export function ratingsOf(winRates: number[], starters: number): number[] {
  const gaps = winRates
    .map((rate) => Math.min(MOST_LOPSIDED, Math.max(1 - MOST_LOPSIDED, rate)))
    .map((rate) => 400 * Math.log10(rate / (1 - rate)));
  const anchor = sumOf(gaps.slice(0, starters)) / starters;
  return gaps.map((gap) => withinRatings(Math.round(START_RATING + gap - anchor)));
}
