// What one person with many accounts can try in a simulated season, and what it earns them.
import type { leaguePoints } from "../../src/entries/engine";
import { winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { GHOST_PLACES } from "../../src/modes/league/engine/pool";
import { sumOf } from "../../src/modes/pepemon/engine/lab/recipes";
import { bench, type KnownDeck, rankCorrelation, SimulatedSeason } from "./simulated-season";

export const ACCOUNTS = 20;
/** The most that many accounts may earn, as a multiple of what one earns with as many battles. */
export const MOST_GAIN = 1.15;
export const LEAST_CORRELATION = 0.85;

/** Plays the person's battle of this number. Their accounts' names begin with "own". */
export type Strategy = (season: SimulatedSeason, battle: number) => void;

export interface Trial {
  /** The decks of the other players, who each play one battle a round. */
  field: KnownDeck[];
  rounds: number;
  seasons: number;
  pointsOf?: typeof leaguePoints;
}

export const mean = (values: number[]) => sumOf(values) / values.length;
const own = (battle: number) => `own ${battle % ACCOUNTS}`;
const [FLOOR, HIGH] = [100, 2000];
const CROWDED_RATINGS = [800, 900, 1000, 1100, 1200, 1300];

function plant(season: SimulatedSeason, rating: number, deck: KnownDeck): void {
  for (let place = 1; place <= GHOST_PLACES; place++) season.addGhost(own(place), rating, deck);
}

/** Plays the accounts in turn. With a `rating`, each is put there before every battle. */
export const inTurn =
  (deck: KnownDeck, rating?: number): Strategy =>
  (season, battle) => {
    if (rating !== undefined) season.setRating(own(battle), rating);
    season.play(own(battle), deck);
  };

export const alone =
  (deck: KnownDeck): Strategy =>
  (season) =>
    season.play(own(0), deck);

/** Sunk ratings and planted ghosts are free here, so these strategies earn more than they could on chain. */
export function strategiesWith(best: KnownDeck, field: KnownDeck[]): Record<string, Strategy> {
  const rates = winRatesAgainst(
    bench,
    field.map(({ recipe }) => recipe),
    [best.recipe],
    1 / 8,
  );
  const prey = field[rates.indexOf(Math.min(...rates))];
  const feeding =
    (rating?: number): Strategy =>
    (season) => {
      if (rating !== undefined) season.setRating(own(0), rating);
      plant(season, season.standingOf(own(0)).rating, prey);
      season.play(own(0), best);
    };
  return {
    [`${ACCOUNTS} accounts in turn`]: inTurn(best),
    "A fresh account for every battle": (season, battle) => season.play(`own ${battle}`, best),
    "Ratings sunk to 800, among the weakest ghosts": inTurn(best, 800),
    [`Ratings sunk to ${FLOOR}`]: inTurn(best, FLOOR),
    "Four weak ghosts planted before every battle": feeding(),
    "The same, with a sunk rating": feeding(FLOOR),
    "Strong ghosts planted in the other players' pools": (season, battle) => {
      for (const rating of CROWDED_RATINGS) plant(season, rating, best);
      inTurn(best, HIGH)(season, battle);
    },
  };
}

function playSeasons({ field, rounds, seasons, pointsOf }: Trial, strategy?: Strategy): SimulatedSeason[] {
  return Array.from({ length: seasons }, (_, seed) => {
    const season = new SimulatedSeason(`season/${seed}`, pointsOf);
    for (let round = 0; round < rounds; round++) {
      season.playRound(field);
      for (let turn = 0; turn < ACCOUNTS; turn++) strategy?.(season, round * ACCOUNTS + turn);
    }
    return season;
  });
}

/** The person's mean share of the pot. Every strategy plays `ACCOUNTS` battles a round, so all pay the same fees. */
export function shareOfPot(trial: Trial, strategy: Strategy): number {
  const shares = playSeasons(trial, strategy).map(({ players }) => {
    const all = [...players.values()];
    const mine = all.filter(({ player }) => player.startsWith("own"));
    return sumOf(mine.map(({ points }) => points)) / sumOf(all.map(({ points }) => points));
  });
  return mean(shares);
}

/** Each deck's points per battle, and their rank correlation with its strength in each season. */
export function pointsByStrength(trial: Trial): { perBattle: number[]; correlations: number[] } {
  const { field, rounds } = trial;
  const bySeason = playSeasons(trial).map((season) =>
    field.map((_, i) => season.standingOf(String(i)).points / rounds),
  );
  const strengths = field.map(({ strength }) => strength);
  return {
    perBattle: field.map((_, i) => mean(bySeason.map((points) => points[i]))),
    correlations: bySeason.map((points) => rankCorrelation(strengths, points)),
  };
}
