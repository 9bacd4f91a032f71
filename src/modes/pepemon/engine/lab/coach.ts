import type { Estimate } from "../../../../core/engine";
import type { DeckList } from "../card-set";
import type { Design } from "../cards";
import { type WinRate, winRate } from "../win-rate";
import { type CoachOptions, labFor } from "./deck-lab";
import type { FieldDeck } from "./metagame";
import { recipeOf, ROUND } from "./recipes";

/** What `coachDeck` says of a deck. */
export interface Coaching extends WinRate {
  /** Against each deck of the field. */
  matchups: (FieldDeck & WinRate)[];
  /** Each is one card for another, on its own. `gain` adds to the win rate. Only clear gains are listed, the best first. */
  swaps: { out: string; in: string; gain: Estimate }[];
}

const BATTLES = { field: 80 * ROUND, matchup: 8 * ROUND, firstLook: 12 * ROUND };

/**
 * Measures a deck against a field, and finds the swaps that gain most. `designs` are a format's, with its limits.
 * @example
 * const { winRate, swaps } = await coachDeck(myDeck, FORMATS.standard.designs, FIELDS.standard);
 */
export async function coachDeck(
  deck: DeckList,
  designs: readonly Design[],
  field: readonly FieldDeck[],
  options: CoachOptions = {},
): Promise<Coaching> {
  const { seed = "0" } = options;
  const { run, all, mix, limits, usablePepemon } = labFor(designs, field, options);
  const recipe = recipeOf(deck, all);
  const pepemon = usablePepemon.filter((design) => design !== recipe.pepemon);

  const [[[overall], each], [swaps]] = await Promise.all([
    run("Playing the field", "series", [
      { recipe, mixes: [mix], battles: BATTLES.field, seed },
      { recipe, mixes: mix.map((foe) => [foe]), battles: BATTLES.matchup, seed: `${seed}/each` },
    ]),
    run("Trying swaps", "swaps", [{ recipe, mix, limits, pepemon, battles: BATTLES.firstLook, seed }]),
  ]);
  return {
    ...winRate(overall.wins, overall.battles),
    matchups: field.map((foe, i) => ({ ...foe, ...winRate(each[i].wins, each[i].battles) })),
    swaps: swaps
      .filter(({ gain }) => gain.low > 0)
      .sort((a, b) => b.gain.value - a.gain.value)
      .map((swap) => ({ out: all[swap.out].name, in: all[swap.in].name, gain: swap.gain })),
  };
}
