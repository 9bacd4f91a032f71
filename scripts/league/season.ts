// Simulates seasons of 200 players of known strength, and one person who looks for the league's weak point in them.
// Usage: npm run league:season
import { league } from "../../deploy/networks/sepolia.json";
import { table } from "../../src/core/cli/layout";
import { FORMATS, leaguePrizes, rankLeague } from "../../src/entries/engine";
import { winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { bandOf, GHOST_PLACES } from "../../src/modes/league/engine/pool";
import { bestAnswer } from "../../src/modes/league/engine/standard-house.json";
import { recipeOf, sumOf } from "../../src/modes/pepemon/engine/lab/recipes";
import {
  bench,
  HOUSE,
  type KnownDeck,
  measured,
  population,
  rankCorrelation,
  SimulatedSeason,
} from "./simulated-season";

const [PLAYERS, ROUNDS, SEASONS, ACCOUNTS] = [200, 60, 40, 20];
const { minBattles, prizeSharesBps: sharesBps } = league;
/** A deck to plant must win now and then. */
const LEAST_OF_A_FEEDER = 0.3;

const mean = (values: number[]) => sumOf(values) / values.length;
const percent = (share: number) => `${(100 * share).toFixed(0)}%`;
const decks = population(PLAYERS, 4).sort((a, b) => a.strength - b.strength);
const [best] = measured([recipeOf(bestAnswer.deck, FORMATS.standard.designs)], 4);

/** One battle of the person's, or none. */
type Strategy = (season: SimulatedSeason) => void;

function playSeason(seed: number, strategy?: Strategy, battlesPerRound = 0): SimulatedSeason {
  const season = new SimulatedSeason(`season/${seed}`);
  for (let round = 0; round < ROUNDS; round++) {
    season.playRound(decks);
    for (let battle = 0; battle < battlesPerRound; battle++) strategy?.(season);
  }
  return season;
}

const rankingOf = (season: SimulatedSeason) => rankLeague([...season.players.values()], minBattles);
const seeds = [...Array(SEASONS).keys()];
const honest = seeds.map((seed) => playSeason(seed));

function showSorting(): string[] {
  const ratings = honest.map((season) => decks.map((_, i) => season.standingOf(String(i)).rating));
  const strengths = decks.map(({ strength }) => strength);
  const fifths = [0, 1, 2, 3, 4].map((fifth) => {
    const part = <T>(list: T[]) => list.slice((fifth * PLAYERS) / 5, ((fifth + 1) * PLAYERS) / 5);
    const winners = honest.flatMap((season) => rankingOf(season).slice(0, sharesBps.length));
    const share =
      winners.filter(({ player }) => Math.floor((5 * Number(player)) / PLAYERS) === fifth).length / winners.length;
    return [fifth + 1, percent(mean(part(strengths))), mean(ratings.flatMap(part)).toFixed(0), percent(share)];
  });
  const correlation = mean(ratings.map((final) => rankCorrelation(strengths, final)));
  return [
    `${PLAYERS} players, ${ROUNDS} battles each, mean of ${SEASONS} seasons. Rank correlation of strength and rating: ${correlation.toFixed(2)}`,
    ...table(["Fifth", "Wins against the top house", "Rating", "Of the prizes"], fifths),
  ];
}

const accounts = Array.from({ length: ACCOUNTS }, (_, i) => `own ${i}`);
const [main, ...feeders] = accounts;

/** An account that stands high enough plays no more, since only playing can lose it points. */
function rests(season: SimulatedSeason, account: string, target: number): boolean {
  const { rating, wins, losses } = season.standingOf(account);
  return rating >= target && wins + losses >= minBattles;
}

/** Plays the account that is nearest to resting. */
const climbing =
  (own: string[], target: number): Strategy =>
  (season) => {
    const rating = (account: string) => season.standingOf(account).rating;
    const [next] = own.filter((account) => !rests(season, account, target)).sort((a, b) => rating(b) - rating(a));
    if (next !== undefined) season.play(next, best);
  };

function findPrey(): { prey: KnownDeck; lossRate: number } {
  const candidates = [...decks, ...measured(HOUSE, 4)].filter(({ strength }) => strength >= LEAST_OF_A_FEEDER);
  const winRates = winRatesAgainst(
    bench,
    candidates.map(({ recipe }) => recipe),
    [best.recipe],
    8,
  );
  const least = Math.min(...winRates);
  return { prey: candidates[winRates.indexOf(least)], lossRate: 1 - least };
}
const { prey, lossRate } = findPrey();

/** The other accounts climb to the main one's band, and there plant the deck that it beats most often. */
const feeding =
  (target: number): Strategy =>
  (season) => {
    if (rests(season, main, target)) return climbing(feeders, target)(season);
    const band = (account: string) => bandOf(season.standingOf(account).rating);
    const planted = season.ghostsFor(main).filter(({ fighter }) => fighter === prey.fighter);
    const idle = feeders.filter((feeder) => planted.every(({ player }) => player !== feeder));
    const [beside, below] = [idle.find((one) => band(one) === band(main)), idle.find((one) => band(one) < band(main))];
    if (planted.length === GHOST_PLACES || (beside ?? below) === undefined) season.play(main, best);
    else if (beside !== undefined) season.play(beside, prey);
    else season.play(below as string, best);
  };

function outcomeOf(strategy: Strategy, battlesPerRound: number) {
  const outcomes = seeds.map((seed) => {
    const ranked = rankingOf(playSeason(seed, strategy, battlesPerRound));
    const own = ranked.filter(({ player }) => accounts.includes(player));
    const prizes = leaguePrizes(ranked, { pot: 10_000n, sharesBps, minBattles }).filter(({ player }) =>
      accounts.includes(player),
    );
    const share = sumOf(prizes.map(({ prize }) => Number(prize))) / 10_000;
    return { rating: own[0].rating, share, battles: sumOf(own.map(({ wins, losses }) => wins + losses)) };
  });
  const meanOf = (field: keyof (typeof outcomes)[0]) => mean(outcomes.map((outcome) => outcome[field]));
  return { battles: meanOf("battles"), rating: meanOf("rating"), share: meanOf("share") };
}

function showStrategies(): string[] {
  const winning = mean(honest.map((season) => rankingOf(season)[0].rating));
  /** The person tries several ratings to rest at, and takes the one that pays best. */
  const atBest = (strategy: (target: number) => Strategy) =>
    [0, 30, 60, 90]
      .map((lead) => outcomeOf(strategy(winning + lead), ACCOUNTS))
      .reduce((a, b) => (b.share > a.share ? b : a));
  const rows = Object.entries({
    "One account, playing as the others do": outcomeOf((season) => season.play(main, best), 1),
    "One account, playing until it leads": atBest((target) => climbing([main], target)),
    [`${ACCOUNTS} accounts, each playing until it leads`]: atBest((target) => climbing(accounts, target)),
    [`${ACCOUNTS} accounts, of which ${feeders.length} plant ghosts`]: atBest(feeding),
  });
  return [
    `The best honest player ends at ${winning.toFixed(0)}. One more person has the solver's best deck, and up to ${ROUNDS * ACCOUNTS} battles.`,
    `The deck that they plant loses ${percent(lossRate)} of its battles against it.`,
    ...table(
      ["Strategy", "Battles", "Best rating", "Of the pot"],
      rows.map(([name, { battles, rating, share }]) => [name, battles.toFixed(0), rating.toFixed(0), percent(share)]),
    ),
  ];
}

console.log([...showSorting(), "", ...showStrategies()].join("\n"));
