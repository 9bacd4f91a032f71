import { type Estimate, estimateMean } from "../../../../core/engine";
import type { PackedFighter } from "./fast-battle";
import { seedFrom } from "./generator";
import type { Bench, Recipe } from "./recipes";

/** One card out and one in, and what that adds to the share of battles won. */
export interface Swap {
  out: number;
  in: number;
  gain: Estimate;
}

export interface SwapSearch {
  recipe: Recipe;
  foes: PackedFighter[];
  /** The most copies of each design. */
  limits: readonly number[];
  /** For the first look at each design. The best swaps get many more. */
  battles: number;
  seed: string;
}

const SHORTLIST = { out: 5, in: 8 };
const FINALISTS = 5;

export function swapped({ pepemon, counts }: Recipe, swap: Pick<Swap, "out" | "in">): Recipe {
  if (swap.out === pepemon) return { pepemon: swap.in, counts };
  return { pepemon, counts: counts.map((count, design) => count + +(design === swap.in) - +(design === swap.out)) };
}

/**
 * What each change adds to the win rate, where a change is one or more swaps. Each changed deck plays with the same
 * seeds as the original (common random numbers), so that luck mostly cancels out.
 */
export function measureChanges(
  bench: Bench,
  { recipe, foes, battles, seed }: SwapSearch,
  changes: Omit<Swap, "gain">[][],
): Estimate[] {
  const start = seedFrom(seed);
  const wins = (fighter: PackedFighter, n: number) =>
    +(bench.battle.play(fighter, foes[n % foes.length], (start + n) | 0) > 0);
  const deck = bench.pack(recipe);
  const before = Uint8Array.from({ length: battles }, (_, n) => wins(deck, n));
  const afterSwap = ({ pepemon, cards }: PackedFighter, swap: Omit<Swap, "gain">) =>
    swap.out === recipe.pepemon
      ? { pepemon: bench.pack(swapped(recipe, swap)).pepemon, cards }
      : { pepemon, cards: cards.with(cards.indexOf(swap.out), swap.in) };
  return changes.map((swaps) => {
    const changed = swaps.reduce(afterSwap, deck);
    let [sum, squares] = [0, 0];
    for (let n = 0; n < battles; n++) {
      const difference = wins(changed, n) - before[n];
      sum += difference;
      squares += difference * difference;
    }
    return estimateMean(sum, squares, battles);
  });
}

/** Each swap on its own, the best first. */
export function measureSwaps(bench: Bench, search: SwapSearch, swaps: Omit<Swap, "gain">[]): Swap[] {
  const gains = measureChanges(
    bench,
    search,
    swaps.map((swap) => [swap]),
  );
  return swaps
    .map((swap, i) => ({ out: swap.out, in: swap.in, gain: gains[i] }))
    .sort((a, b) => b.gain.value - a.gain.value);
}

/**
 * The few best swaps of action cards. It shortlists the cards to drop and the cards to add separately, and then tries
 * their pairs. The final figures come from fresh battles, so the selection does not bias them.
 */
export function findSwaps(bench: Bench, search: SwapSearch): Swap[] {
  const { recipe, limits, battles, seed } = search;
  const designs = limits.map((_, design) => design);
  const held = designs.filter((design) => recipe.counts[design] > 0);
  const spare = designs.filter((design) => recipe.counts[design] < limits[design]);
  if (spare.length === 0) return [];
  const measure = (stage: string, times: number, outs: number[], ins: number[]) =>
    measureSwaps(
      bench,
      { ...search, battles: battles * times, seed: `${seed}/${stage}` },
      outs.flatMap((out) => ins.map((design) => ({ out, in: design }))),
    );

  const outs = measure("out", 2, held, spare.slice(0, 1))
    .slice(0, SHORTLIST.out)
    .map((swap) => swap.out);
  const ins = measure("in", 1, outs.slice(0, 1), spare)
    .slice(0, SHORTLIST.in)
    .map((swap) => swap.in);
  const finalists = measure("pairs", 2, outs, ins)
    .filter((swap) => swap.out !== swap.in)
    .slice(0, FINALISTS);
  return measureSwaps(bench, { ...search, battles: 10 * battles, seed: `${seed}/last` }, finalists);
}
