// Simulates seasons of 200 players of known strength, and one person who looks for the league's weak point in them.
// It exits with 1 if many accounts earn too much, or if points do not follow a deck's strength.
// Usage: npm run league:season
import { table } from "../../src/core/cli/layout";
import { FORMATS } from "../../src/entries/engine";
import { winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { bestAnswer } from "../../src/modes/pepemon/engine/standard-house.json";
import { findBestAnswer } from "../../src/modes/pepemon/engine/lab/best-answer";
import { limitsOf, type Recipe, recipeOf } from "../../src/modes/pepemon/engine/lab/recipes";
import { bench, HALF_OF_HOUSE, HOUSE, type KnownDeck, measured, population } from "./simulated-season";
import {
  ACCOUNTS,
  alone,
  inTurn,
  LEAST_CORRELATION,
  mean,
  MOST_GAIN,
  pointsByStrength,
  shareOfPot,
  strategiesWith,
} from "./strategies";

const [PLAYERS, ROUNDS, SEASONS] = [200, 60, 20];
const SEARCHED_DECKS = 3;

const { designs } = FORMATS.standard;
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const field = population(PLAYERS, 2).sort((a, b) => a.strength - b.strength);
const trial = { field, rounds: ROUNDS, seasons: SEASONS };

function bestFirst(decks: Recipe[], foes: Recipe[], rounds: number): Recipe[] {
  const rates = winRatesAgainst(bench, decks, foes, rounds);
  return [...decks.keys()].sort((a, b) => rates[b] - rates[a]).map((i) => decks[i]);
}

/** The solver's best deck against some house decks. It climbs from the known decks that do best against them. */
function tunedAgainst(foes: Recipe[]): KnownDeck {
  const starts = bestFirst([recipeOf(bestAnswer.deck, designs), ...HOUSE], foes, 1).slice(0, SEARCHED_DECKS);
  const search = {
    foes: bench.foesOf(foes.map((recipe) => ({ recipe, share: 1 }))),
    limits: limitsOf(designs),
    swaps: 0,
  };
  const found = starts.map(({ pepemon, counts }, i) =>
    findBestAnswer(bench, { ...search, pepemon, starts: [counts], seed: `tuned/${i}` }),
  );
  return measured(bestFirst(found, foes, 4).slice(0, 1), 2)[0];
}

function showStrength(): boolean {
  const { perBattle, correlations } = pointsByStrength(trial);
  const fifths = [0, 1, 2, 3, 4].map((fifth) => {
    const meanOf = (list: number[]) => mean(list.slice((fifth * PLAYERS) / 5, ((fifth + 1) * PLAYERS) / 5));
    return [fifth + 1, percent(meanOf(field.map(({ strength }) => strength))), meanOf(perBattle).toFixed(1)];
  });
  const lowest = Math.min(...correlations);
  console.log(`${SEASONS} seasons of ${PLAYERS} players, with ${ROUNDS} battles each.`);
  console.log(table(["Fifth", "Wins against the top house decks", "Points per battle"], fifths).join("\n"));
  console.log(
    `Rank correlation: ${mean(correlations).toFixed(3)} on average, and ${lowest.toFixed(3)} at the lowest. It must be ${LEAST_CORRELATION} or more.`,
  );
  return lowest >= LEAST_CORRELATION;
}

function showStrategies(): boolean {
  const best = tunedAgainst(HOUSE);
  const ofOne = shareOfPot(trial, alone(best));
  const rows = Object.entries({
    ...strategiesWith(best, field),
    "A deck tuned against the weaker half of the house, at rating 100": inTurn(
      tunedAgainst(HOUSE.slice(0, HALF_OF_HOUSE)),
      100,
    ),
    "A deck tuned against the stronger half, at rating 2,000": inTurn(tunedAgainst(HOUSE.slice(HALF_OF_HOUSE)), 2000),
  }).map(([name, strategy]) => ({ name, share: shareOfPot(trial, strategy) }));
  const [winRate] = winRatesAgainst(bench, [best.recipe], HOUSE, 4);
  console.log(
    `\nOne more person plays ${ROUNDS * ACCOUNTS} battles. Their deck wins ${percent(winRate)} against the house.`,
  );
  const shown = [{ name: "One account", share: ofOne }, ...rows].map(({ name, share }) => [
    name,
    percent(share),
    (share / ofOne).toFixed(3),
  ]);
  console.log(table(["Strategy", "Of the pot", "Times one account"], shown).join("\n"));
  console.log(`No strategy may earn more than ${MOST_GAIN} times what one account earns.`);
  return rows.every(({ share }) => share <= MOST_GAIN * ofOne);
}

if ([showStrength(), showStrategies()].includes(false)) {
  console.error("A figure was missed.");
  process.exitCode = 1;
}
