// Finds and rates Standard's house decks, and stores them. Run it after `npm run fields`; it takes a few minutes.
// Usage: npm run league:house
import { writeFileSync } from "node:fs";
import path from "node:path";
import { format } from "prettier";
import { FIELDS, FORMATS } from "../../src/entries/engine";
import { MAX_HOUSE } from "../../src/modes/league/engine/house";
import { ratingsOf, winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { findBestAnswer } from "../../src/modes/pepemon/engine/lab/best-answer";
import { themedStarts } from "../../src/modes/pepemon/engine/lab/starts";
import { kindOf } from "../../src/modes/pepemon/engine/lab/metagame";
import {
  Bench,
  limitsOf,
  listOfRecipe,
  type Recipe,
  recipeOf,
  ROUND,
  sumOf,
} from "../../src/modes/pepemon/engine/lab/recipes";
import { findSwaps, swapped } from "../../src/modes/pepemon/engine/lab/swaps";

const FILE = path.join(__dirname, "..", "..", "src", "modes", "pepemon", "engine", "standard-house.json");
const TOP = 8;
const SEARCH_ROUNDS = 4;
const ADDED_PER_ROUND = 6;
const ROUNDS_PER_FIGURE = 20;
const BOUND = 0.65;
const GAP_BELOW_TOP = 0.005;
/** A top deck must itself do well against the top pool, or it would be rated below the starters. */
const LEAST_OF_A_TOP_DECK = 0.47;

const { designs, starters } = FORMATS.standard;
const [bench, limits] = [new Bench(designs), limitsOf(designs)];
const foesOf = (pool: Recipe[]) => bench.foesOf(pool.map((recipe) => ({ recipe, share: 1 })));

/** Each Pepemon's best deck against a pool, the best first, measured in battles that had no part in the search. */
function answersTo(pool: Recipe[], starts: number[][], swaps: number, seed: string) {
  const everyPepemon = [...designs.keys()].filter((design) => "pepemon" in designs[design]);
  const search = { foes: foesOf(pool), limits, starts, swaps };
  const found = everyPepemon.map((pepemon) =>
    findBestAnswer(bench, { ...search, pepemon, seed: `${seed}/${pepemon}` }),
  );
  const winRates = winRatesAgainst(bench, found, pool, 4);
  const answers = found.map((recipe, i) => ({ recipe, winRate: winRates[i] })).sort((a, b) => b.winRate - a.winRate);
  console.log(`${seed}: the best answer wins ${answers[0].winRate.toFixed(3)}`);
  return answers;
}

/**
 * Chooses the pool of known decks that is least exploitable by any known deck. It is a local search, one swap at a
 * time.
 */
function choosePool(known: Recipe[]): Recipe[] {
  const against = known.map((foe) => winRatesAgainst(bench, known, [foe], 6));
  function flaw(pool: number[]): number {
    const rates = known.map((_, deck) => sumOf(pool.map((foe) => against[foe][deck])) / TOP);
    return Math.max(...rates) + sumOf(pool.map((deck) => Math.max(0, LEAST_OF_A_TOP_DECK - rates[deck])));
  }
  let pool = [...known.keys()].slice(0, TOP);
  for (;;) {
    const others = [...known.keys()].filter((deck) => !pool.includes(deck));
    const near = pool.flatMap((out) => others.map((other) => pool.map((deck) => (deck === out ? other : deck))));
    const best = near.reduce((a, b) => (flaw(b) < flaw(a) ? b : a), pool);
    if (best === pool) return pool.map((deck) => known[deck]);
    pool = best;
  }
}

function findTop(): { top: Recipe[]; bestAnswer: { recipe: Recipe; winRate: number } } {
  const known = FIELDS.standard.map(({ deck }) => recipeOf(deck, designs));
  const countsOf = (decks: Recipe[]) => decks.map(({ counts }) => counts);
  for (let round = 1; round <= SEARCH_ROUNDS; round++) {
    const answers = answersTo(choosePool(known), countsOf(known), 0, `round ${round}`);
    known.push(...answers.slice(0, ADDED_PER_ROUND).map(({ recipe }) => recipe));
  }
  const top = choosePool(known);
  const themed = answersTo(top, themedStarts(designs), 0, "from other starts").map(({ recipe }) => recipe);
  return { top, bestAnswer: answersTo(top, countsOf([...known, ...themed]), 2, "card by card")[0] };
}

/** A starter after as many of the coach's best three swaps as leave it below the win rate `ceiling`. */
function tuned(starter: Recipe, top: Recipe[], ceiling: number): Recipe {
  const swaps = findSwaps(bench, { recipe: starter, foes: foesOf(top), limits, battles: 2 * ROUND, seed: "tuned" });
  return swaps.slice(0, 3).reduce((deck, swap) => {
    if (deck.counts[swap.out] === 0 || deck.counts[swap.in] === limits[swap.in]) return deck;
    const better = swapped(deck, swap);
    return winRatesAgainst(bench, [better], top, ROUNDS_PER_FIGURE)[0] < ceiling ? better : deck;
  }, starter);
}

async function main(): Promise<void> {
  const { top, bestAnswer } = findTop();
  if (bestAnswer.winRate > BOUND) throw new Error(`a deck wins ${bestAnswer.winRate} against the top pool`);
  const lent = starters.map((starter) => ({ name: starter.name, recipe: recipeOf(starter, designs), onLoan: true }));
  const ceiling = Math.min(...winRatesAgainst(bench, top, top, ROUNDS_PER_FIGURE)) - GAP_BELOW_TOP;
  const middle = lent
    .map(({ name, recipe }) => ({ name: `Tuned ${name}`, recipe: tuned(recipe, top, ceiling), onLoan: false }))
    .filter(({ recipe }, i) => recipe !== lent[i].recipe);
  const titleOf = (recipe: Recipe) => `${designs[recipe.pepemon].name} ${kindOf(recipe, designs)}`;
  const best = top.map((recipe, i) => {
    const namesakes = top.slice(0, i).filter((other) => titleOf(other) === titleOf(recipe)).length;
    return { name: `${titleOf(recipe)}${namesakes > 0 ? ` ${namesakes + 1}` : ""}`, recipe, onLoan: false };
  });

  const all = [...lent, ...middle, ...best];
  const winRates = winRatesAgainst(
    bench,
    all.map(({ recipe }) => recipe),
    top,
    ROUNDS_PER_FIGURE,
  );
  const ratings = ratingsOf(winRates, lent.length);
  const rated = all.map(({ name, recipe, onLoan }, i) => ({
    name,
    rating: ratings[i],
    onLoan,
    deck: listOfRecipe(recipe, designs),
  }));
  const leastOfTop = Math.min(...ratings.slice(-TOP));
  if (ratings.slice(0, lent.length).some((rating) => rating >= leastOfTop))
    throw new Error("a starter is among the top");
  const between = rated.slice(lent.length, -TOP).filter(({ rating }) => rating < leastOfTop);
  const kept = [...rated.slice(0, lent.length), ...rated.slice(-TOP), ...between].slice(0, MAX_HOUSE);

  const answer = { winRate: Number(bestAnswer.winRate.toFixed(3)), deck: listOfRecipe(bestAnswer.recipe, designs) };
  const house = { decks: kept.sort((a, b) => a.rating - b.rating), bestAnswer: answer };
  writeFileSync(FILE, await format(JSON.stringify(house), { parser: "json", printWidth: 120 }));
  console.table(rated.map(({ name, rating }, i) => ({ name, rating, winRate: winRates[i] })));
}

void main();
