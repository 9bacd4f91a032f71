// The search for the deck that does best against a mix. It climbs on decks with fractions of cards: it plays many whole
// decks near the one that it has, and moves towards the cards that were in those that did well.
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
  /** Copies of each design, of any size and legal or not. It climbs from the one that does best. */
  starts: readonly number[][];
  /** How many times it then looks for swaps of single cards. Each look takes as long as the climb. */
  swaps: number;
  seed: string;
}

const STEPS = 16;
const DECKS_PER_STEP = 1500;
const BATTLES_PER_DECK = 3;
/** Of each deck that is played, so many cards are any legal ones, which shows what the deck lacks. */
const WILD_CARDS = 5;
/** How far a design may sink below none or rise above its limit, so that one unlucky step does not bring it back. */
const SLACK = 1;
/** A battle counts as half won when the winner has this part of the searcher's HP left. A close loss thus teaches too. */
const CLOSE = 0.15;
const BATTLES_PER_START = ROUND;
const FINAL_STARTS = 5;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** What to add to every wish, for the wishes within their limits to make a deck. */
function levelOf(wishes: readonly number[], limits: readonly number[]): number {
  let [low, high] = [-200, 200];
  for (let halving = 0; halving < 30; halving++) {
    const level = (low + high) / 2;
    if (sumOf(wishes.map((wish, design) => clamp(wish + level, 0, limits[design]))) < MIN_DECK_SIZE) low = level;
    else high = level;
  }
  return high;
}

function fractionalDeck(wishes: readonly number[], limits: readonly number[]): number[] {
  const level = levelOf(wishes, limits);
  return wishes.map((wish, design) => clamp(wish + level, 0, limits[design]));
}

/** The legal deck that is nearest to the wishes. */
function wholeDeck(wishes: readonly number[], limits: readonly number[]): number[] {
  const fractions = fractionalDeck(wishes, limits);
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
      // Which foe it was says most about a result, and nothing about the deck.
      const against = usual.get(foe) as { mean: number; battles: number };
      const surprise = left / (Math.abs(left) + close) - against.mean;
      against.mean += surprise / ++against.battles;
      if (against.battles > 1) score += surprise;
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
  // Where a deck may be one card forty times, it has further to go.
  const roomy = limits.filter((limit) => limit >= MIN_DECK_SIZE).length > limits.filter(Boolean).length / 2;
  // Of several starts the best is near the top already, and long steps would only lose it.
  const reach = (roomy ? 3 : 1.5) / (search.starts.length > 1 ? 2.5 : 1);
  let wishes = start;
  for (let step = 0; step < STEPS; step++) {
    const deck = fractionalDeck(wishes, limits);
    const slopes = slopesAt(bench, search, deck, `${seed}/${step}`);
    const middle = sumOf(slopes.map((slope, design) => slope * deck[design])) / MIN_DECK_SIZE;
    const spread = Math.hypot(...slopes.filter((_, design) => limits[design] > 0).map((slope) => slope - middle));
    const length = (reach * (1.1 - step / STEPS) * Math.sqrt(limits.filter(Boolean).length)) / (spread || 1);
    const moved = wishes.map((wish, design) => wish + length * (slopes[design] - middle));
    const level = levelOf(moved, limits);
    wishes = moved.map((wish, design) => clamp(wish + level, -SLACK, limits[design] + SLACK));
  }
  return wholeDeck(wishes, limits);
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
  const decks = fittedStarts(starts, pepemon, bench.designs).map((wishes) => wholeDeck(wishes, limits));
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
