import { InputError } from "../../../core/engine";
import {
  Bench,
  type DeckList,
  type Design,
  findBestAnswer,
  findNamed,
  type HouseDeckList,
  limitsOf,
  listOfRecipe,
  type Recipe,
  recipeOf,
  themedStarts,
} from "../../pepemon/engine";
import { ratingsOf, winRatesAgainst } from "./house-ratings";

export const MIN_HOUSE = 3;
export const MAX_HOUSE = 16;
/** Each pair of decks plays this many rounds of 251 battles, which measures a rating to within about 12 points. */
const ROUNDS = 4;

/** The solver's best deck against `decks`. It fills a house that has fewer than `MIN_HOUSE` decks. */
function answerTo(bench: Bench, decks: Recipe[], designs: readonly Design[]): Recipe {
  const everyPepemon = [...designs.keys()].filter((design) => "pepemon" in designs[design]);
  return findBestAnswer(bench, {
    pepemon: everyPepemon.find((design) => decks.every(({ pepemon }) => pepemon !== design)) ?? everyPepemon[0],
    foes: bench.foesOf(decks.map((recipe) => ({ recipe, share: 1 }))),
    limits: limitsOf(designs),
    starts: [...decks.map(({ counts }) => counts), ...themedStarts(designs)],
    swaps: 0,
    seed: `house/${decks.length}`,
  });
}

/**
 * Turns 1 to 16 decks, which must be legal among `designs`, into a season's house decks. With fewer than three, the
 * solver adds its own. Each deck is rated by its win rate against all of them. The result is deterministic.
 * @param lent How many of the first decks are on loan. By default, all that are given.
 */
export function rateHouseDecks(
  given: readonly (DeckList & { name: string })[],
  designs: readonly Design[],
  lent = given.length,
): HouseDeckList[] {
  if (given.length === 0 || given.length > MAX_HOUSE)
    throw new InputError(`a league's house is made of 1 to ${MAX_HOUSE} decks, not ${given.length}`);
  const bench = new Bench(designs);
  const decks = given.map((list) => recipeOf(list, designs));
  while (decks.length < MIN_HOUSE) decks.push(answerTo(bench, decks, designs));
  const ratings = ratingsOf(winRatesAgainst(bench, decks, decks, ROUNDS), lent);
  const names = given.map(({ name }) => name);
  for (let number = names.length + 1; names.length < decks.length; number++) {
    if (!findNamed(given, `House deck ${number}`)) names.push(`House deck ${number}`);
  }
  const house = decks.map((recipe, i) => ({
    name: names[i],
    rating: ratings[i],
    onLoan: i < lent,
    deck: listOfRecipe(recipe, designs),
  }));
  return house.sort((a, b) => a.rating - b.rating);
}
