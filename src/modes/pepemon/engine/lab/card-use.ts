// A search may settle on either of two equal cards, so being in a best deck does not show that a design matters.
import { type Bench, ROUND } from "./recipes";
import { measureChanges, measureSwaps, type SwapSearch } from "./swaps";

/** The least loss of win rate that distinguishes a useful card from an equally good substitute. */
const MIN_WIN_RATE_LOSS = 0.005;
const BATTLES = { firstLook: 8 * ROUND, shortlist: 40 * ROUND, worth: 80 * ROUND };
const SHORTLIST = 6;

type Search = Omit<SwapSearch, "battles">;

/** The designs of which the deck has room for more, the best to add first. */
function rankSubstitutes(bench: Bench, search: Search, held: number[]): number[] {
  const { recipe, limits, seed } = search;
  const spare = [...limits.keys()].filter((design) => recipe.counts[design] < limits[design]);
  if (spare.length === 0) return [];
  const rank = (stage: string, battles: number, outs: number[], ins: number[]) =>
    measureSwaps(
      bench,
      { ...search, battles, seed: `${seed}/${stage}` },
      outs.flatMap((out) => ins.map((design) => ({ out, in: design }))),
    );
  const weakest = rank("out", BATTLES.firstLook, held, spare.slice(0, 1))[0].out;
  const roughly = rank("in", BATTLES.firstLook, [weakest], spare).map((swap) => swap.in);
  const best = rank("shortlist", BATTLES.shortlist, [weakest], roughly.slice(0, SHORTLIST)).map((swap) => swap.in);
  return [...best, ...roughly.slice(SHORTLIST)];
}

/** The designs that make a deck better: it clearly loses when the best other legal cards replace all their copies. */
export function findImprovingDesigns(bench: Bench, search: Search): number[] {
  const { recipe, limits } = search;
  const held = [...limits.keys()].filter((design) => recipe.counts[design] > 0);
  const copies = rankSubstitutes(bench, search, held).flatMap((design) =>
    Array<number>(limits[design] - recipe.counts[design]).fill(design),
  );
  const changes = held.map((out) =>
    copies
      .filter((design) => design !== out)
      .slice(0, recipe.counts[out])
      .map((design) => ({ out, in: design })),
  );
  const gains = measureChanges(bench, { ...search, battles: BATTLES.worth }, changes);
  const hasNoSubstitute = (i: number) => changes[i].length < recipe.counts[held[i]];
  return held.filter((_, i) => hasNoSubstitute(i) || (gains[i].high < 0 && gains[i].value <= -MIN_WIN_RATE_LOSS));
}
