import { InputError } from "../../../core/engine";
import {
  Bench,
  type DeckList,
  type Design,
  findBestAnswer,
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
/** Of 251 battles against each deck, which puts a rating within about 12 points. */
const ROUNDS = 4;

/** A pool needs several decks, so the solver answers those that there are. */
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
 * Makes a house of 1 to 16 decks that are legal among `designs`. It adds the solver's decks until there are three, and
 * rates each by how it does against all. The same decks always give the same house.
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
  const house = decks.map((recipe, i) => ({
    name: given.at(i)?.name ?? `House deck ${i + 1}`,
    rating: ratings[i],
    onLoan: i < lent,
    deck: listOfRecipe(recipe, designs),
  }));
  return house.sort((a, b) => a.rating - b.rating);
}
