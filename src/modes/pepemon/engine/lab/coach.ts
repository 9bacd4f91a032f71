import { type Estimate, InputError } from "../../../../core/engine";
import { type DeckList, findNamed } from "../card-set";
import type { Design } from "../cards";
import { type WinRate, winRate } from "../win-rate";
import type { FieldDeck } from "./metagame";
import { limitsOf, recipeOf, ROUND } from "./recipes";
import { type LabOptions, tasksFor } from "./tasks";

/** What `coachDeck` takes. */
export interface CoachOptions extends LabOptions {
  /** By name, the copies that the player owns, those in the deck included. Without it, any card may be suggested. */
  owned?: Partial<Record<string, number>>;
}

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
  const { seed = "0", owned } = options;
  if (field.length === 0) throw new InputError("the field has no deck to measure against");
  const run = tasksFor(designs, options);
  const recipe = recipeOf(deck, designs);
  const mix = field.map(({ deck: list, share }) => ({ recipe: recipeOf(list, designs), share }));
  const stock = Object.entries(owned ?? {}).map(([name, copies = 0]) => ({ name, copies }));
  const copiesOf = ({ name }: Design) => (owned ? (findNamed(stock, name)?.copies ?? 0) : Infinity);
  const limits = limitsOf(designs).map((limit, design) => Math.min(limit, copiesOf(designs[design])));
  const pepemon = [...designs.keys()].filter(
    (i) => "pepemon" in designs[i] && i !== recipe.pepemon && copiesOf(designs[i]) > 0,
  );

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
      .map((swap) => ({ out: designs[swap.out].name, in: designs[swap.in].name, gain: swap.gain })),
  };
}
