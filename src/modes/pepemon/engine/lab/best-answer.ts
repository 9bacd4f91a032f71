// Searches for the best response: the deck with the highest win rate against a mix of foes. It is a gradient ascent on
// decks with fractional card counts. Each step plays many real decks near the current one, and shifts the counts
// towards the cards that were in the decks that did well.
import { MIN_DECK_SIZE } from "../cards";
import type { PackedFighter } from "./fast-battle";
import { fractionsFrom, seedFrom } from "./generator";
import { type Bench, type Recipe, ROUND, sumOf } from "./recipes";
import { fittedStarts } from "./starts";
import { findSwaps, swapped } from "./swaps";

export interface AnswerSearch {
  pepemon: number;
  foes: PackedFighter[];
  /** The most copies of each design. They add up to a deck at least. */
  limits: readonly number[];
  /**
   * Starting decks, as copies of each design. They may be of any size, or illegal. The search starts from the best one.
   */
  starts: readonly number[][];
  /** How many passes of single-card swaps follow the ascent. Each pass takes about as long as the ascent. */
  swaps: number;
  seed: string;
}

const STEPS = 16;
const DECKS_PER_STEP = 1500;
const BATTLES_PER_DECK = 3;
/** This many cards of each sampled deck are replaced by random legal ones, so that unused designs get measured too. */
const WILD_CARDS = 5;
/** How far a design's weight may go below zero or above its limit, so that one noisy step does not undo many others. */
const SLACK = 1;
/**
 * A battle scores from -1 to 1 by the winner's remaining HP, so that a narrow loss scores higher than a heavy one. The
 * score is ±0.5 when the winner has this fraction of the searched Pepemon's HP left.
 */
const CLOSE = 0.15;
const BATTLES_PER_START = ROUND;
const FINAL_STARTS = 5;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** The offset to add to every weight so that the weights, clamped to their limits, add up to a 40-card deck. */
function offsetOf(weights: readonly number[], limits: readonly number[]): number {
  let [low, high] = [-200, 200];
  for (let halving = 0; halving < 30; halving++) {
    const offset = (low + high) / 2;
    if (sumOf(weights.map((weight, design) => clamp(weight + offset, 0, limits[design]))) < MIN_DECK_SIZE) low = offset;
    else high = offset;
  }
  return high;
}

function fractionalDeck(weights: readonly number[], limits: readonly number[]): number[] {
  const offset = offsetOf(weights, limits);
  return weights.map((weight, design) => clamp(weight + offset, 0, limits[design]));
}

/** The legal deck that is nearest to the weights. */
function wholeDeck(weights: readonly number[], limits: readonly number[]): number[] {
  const fractions = fractionalDeck(weights, limits);
  const counts = fractions.map(Math.floor);
  const rest = (design: number) => fractions[design] - counts[design];
  const nearest = [...counts.keys()].sort((a, b) => rest(b) - rest(a));
  for (const design of nearest.slice(0, MIN_DECK_SIZE - sumOf(counts))) counts[design]++;
  return counts;
}

/** For each design, how much better the decks did for each copy of it. */
function slopesAt(bench: Bench, { pepemon, foes, limits }: AnswerSearch, deck: number[], seed: string): number[] {
  const fraction = fractionsFrom(seed);
  const pick = (count: number) => Math.floor(fraction() * count);
  const legal = [...limits.keys()].filter((design) => limits[design] > 0);
  const held = legal.filter((design) => deck[design] > 0);
  const fighter = bench.pack({ pepemon, counts: wholeDeck(deck, limits) });
  const [copies, sums, squares, products] = Array.from({ length: 4 }, () => new Float64Array(limits.length));
  const usual = new Map(foes.map((foe) => [foe, { mean: 0, battles: 0 }]));
  const close = CLOSE * fighter.pepemon.hp;
  let [battle, total] = [seedFrom(seed) >>> 2, 0];

  for (let played = 0; played < DECKS_PER_STEP; played++) {
    let [place, reach] = [0, fraction()];
    for (let i = 0, first = pick(held.length); i < held.length; i++) {
      const design = held[(first + i) % held.length];
      for (reach += deck[design]; reach >= 1 && place < MIN_DECK_SIZE; reach--) fighter.cards[place++] = design;
    }
    for (let wild = 0; wild < WILD_CARDS; wild++) fighter.cards[pick(MIN_DECK_SIZE)] = legal[pick(legal.length)];

    let score = 0;
    for (let n = 0; n < BATTLES_PER_DECK; n++, battle++) {
      const foe = foes[battle % foes.length];
      const left = bench.battle.play(fighter, foe, battle);
      // Subtracts the mean score against this foe, because the choice of foe adds variance and says nothing about the
      // deck.
      const against = usual.get(foe) as { mean: number; battles: number };
      const residual = left / (Math.abs(left) + close) - against.mean;
      against.mean += residual / ++against.battles;
      if (against.battles > 1) score += residual;
    }
    total += score;
    for (const design of fighter.cards) copies[design]++;
    for (const design of legal) {
      sums[design] += copies[design];
      squares[design] += copies[design] * copies[design];
      products[design] += copies[design] * score;
      copies[design] = 0;
    }
  }
  return limits.map((limit, design) => {
    const mean = sums[design] / DECKS_PER_STEP;
    return limit === 0 ? 0 : (products[design] - mean * total) / (squares[design] - mean * sums[design] || 1);
  });
}

function climb(bench: Bench, search: AnswerSearch, start: number[]): number[] {
  const { limits, seed } = search;
  // In a format with few copy limits the best deck may be far from the start, so the steps are longer.
  const hasFewLimits = limits.filter((limit) => limit >= MIN_DECK_SIZE).length > limits.filter(Boolean).length / 2;
  // The best of several starts is already near an optimum, so the steps are shorter.
  const reach = (hasFewLimits ? 3 : 1.5) / (search.starts.length > 1 ? 2.5 : 1);
  let weights = start;
  for (let step = 0; step < STEPS; step++) {
    const deck = fractionalDeck(weights, limits);
    const slopes = slopesAt(bench, search, deck, `${seed}/${step}`);
    const middle = sumOf(slopes.map((slope, design) => slope * deck[design])) / MIN_DECK_SIZE;
    const spread = Math.hypot(...slopes.filter((_, design) => limits[design] > 0).map((slope) => slope - middle));
    const length = (reach * (1.1 - step / STEPS) * Math.sqrt(limits.filter(Boolean).length)) / (spread || 1);
    const moved = weights.map((weight, design) => weight + length * (slopes[design] - middle));
    const offset = offsetOf(moved, limits);
    weights = moved.map((weight, design) => clamp(weight + offset, -SLACK, limits[design] + SLACK));
  }
  return wholeDeck(weights, limits);
}

/** The decks that win most, the best first. */
function bestOf(
  bench: Bench,
  { pepemon, foes, seed }: Omit<AnswerSearch, "swaps">,
  decks: number[][],
  battles: number,
) {
  const tried = decks.map((counts) => ({
    counts,
    ...bench.series(bench.pack({ pepemon, counts }), foes, battles, seed),
  }));
  return tried.sort((a, b) => b.wins - a.wins).map(({ counts }) => counts);
}

/** The start that does best, once each is made a legal deck for the Pepemon. */
export function bestStart(bench: Bench, search: Omit<AnswerSearch, "swaps">): Recipe {
  const { pepemon, starts, limits } = search;
  const decks = fittedStarts(starts, pepemon, bench.designs).map((weights) => wholeDeck(weights, limits));
  const finalists = bestOf(bench, search, decks, BATTLES_PER_START).slice(0, FINAL_STARTS);
  return { pepemon, counts: bestOf(bench, search, finalists, 6 * BATTLES_PER_START)[0] };
}

export function findBestAnswer(bench: Bench, search: AnswerSearch): Recipe {
  const { pepemon, foes, limits, seed } = search;
  const start = bestStart(bench, search).counts;
  let recipe = {
    pepemon,
    counts: bestOf(bench, search, [climb(bench, search, start), start], 10 * BATTLES_PER_START)[0],
  };
  for (let pass = 0; pass < search.swaps; pass++) {
    const swaps = findSwaps(bench, { recipe, foes, limits, battles: 2 * BATTLES_PER_START, seed: `${seed}/${pass}` });
    const gaining = swaps.filter(({ gain }, rank) => (rank === 0 ? gain.value : gain.low) > 0);
    if (gaining.length === 0) break;
    for (const swap of gaining) {
      if (recipe.counts[swap.out] > 0 && recipe.counts[swap.in] < limits[swap.in]) recipe = swapped(recipe, swap);
    }
  }
  return recipe;
}
