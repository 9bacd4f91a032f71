import { InputError } from "../../../../core/engine";
import { type Design, MIN_DECK_SIZE } from "../cards";
import type { OwnedCards } from "../holdings";
import { winRate } from "../win-rate";
import { type CoachOptions, labFor } from "./deck-lab";
import type { Answer } from "./double-oracle";
import { type FieldDeck, kindOf, type RatedDeck } from "./metagame";
import { listOfRecipe, ROUND, sumOf } from "./recipes";
import { themedStarts } from "./starts";

/** Only this many Pepemon get a full search, which keeps the run to a few seconds with any collection. */
const SEARCHED_PEPEMON = 4;
const SWAP_PASSES = 3;
const BATTLES = { trial: 8 * ROUND, figure: 40 * ROUND };

const bestFirst = (answers: Answer[]) => answers.sort((a, b) => b.wins - a.wins);

/**
 * Searches a collection for the legal deck that does best against a field. `designs` are a format's, with its limits.
 * It throws `InputError` if the collection holds no legal deck.
 * @example
 * const owned = await readOwnedCards(connection, player);
 * const { deck, winRate } = await buildDeck(owned, FORMATS.standard.designs, FIELDS.standard);
 */
export async function buildDeck(
  owned: OwnedCards,
  designs: readonly Design[],
  field: readonly FieldDeck[],
  options: Omit<CoachOptions, "owned"> = {},
): Promise<RatedDeck> {
  const { seed = "0" } = options;
  const { run, all, mix, limits, usablePepemon } = labFor(designs, field, { ...options, owned });
  const lacks = [
    ...(usablePepemon.length === 0 ? ["no Pepemon"] : []),
    ...(sumOf(limits) < MIN_DECK_SIZE ? [`only ${sumOf(limits)} of the ${MIN_DECK_SIZE} action cards needed`] : []),
  ];
  if (lacks.length > 0)
    throw new InputError(`these cards make no deck: within the format's limits, they have ${lacks.join(" and ")}`);

  const starts = [limits, ...themedStarts(all), ...mix.map(({ recipe }) => recipe.counts)];
  const search = { mix, limits, starts, seed, battles: BATTLES.figure };
  const trials = await run(
    "Trying your Pepemon",
    "trial",
    usablePepemon.map((pepemon) => ({ ...search, pepemon, battles: BATTLES.trial })),
  );
  const promising = bestFirst(trials).slice(0, SEARCHED_PEPEMON);
  const found = await run(
    "Choosing cards",
    "answer",
    promising.map(({ recipe: { pepemon, counts } }) => ({ ...search, pepemon, starts: [counts], swaps: 0 })),
  );
  const { pepemon, counts } = bestFirst(found)[0].recipe;
  const last = { pepemon, starts: [counts, ...starts], swaps: SWAP_PASSES, seed: `${seed}/last` };
  const [{ recipe, wins, battles }] = await run("Trying swaps", "answer", [{ ...search, ...last }]);
  return { deck: listOfRecipe(recipe, all), kind: kindOf(recipe, all), ...winRate(wins, battles) };
}
