// The league of release 0.3.0 has no points. It offers the house decks near a rating, and pays the best rated players.
import { type HouseRating, type LeagueStanding, rankLeague } from "../../modes/league/engine";

const HOUSE_PLACES = 8;

/** The terms of a season of release 0.3.0. */
export interface RankPrizes {
  /** How many battles a player needs for a prize. */
  minBattles: number;
  sharesBps: readonly number[];
}

/** The house decks in a battle's pool. A record without `points` is of release 0.3.0. */
export function houseMetIn({ rating, points }: { rating: number; points?: number }, house: readonly HouseRating[]) {
  const met = [...house];
  while (points === undefined && met.length > HOUSE_PLACES) {
    if (rating - met[0].rating > met[met.length - 1].rating - rating) met.shift();
    else met.pop();
  }
  return met;
}

/** The standings, in which players with enough battles come first, and the prize of each place. */
export function rankForPrizes(byFirstEntry: LeagueStanding[], pot: bigint, { minBattles, sharesBps }: RankPrizes) {
  const hasEnough = ({ wins, losses }: LeagueStanding) => wins + losses >= minBattles;
  const standings = rankLeague(byFirstEntry).sort((a, b) => Number(hasEnough(b)) - Number(hasEnough(a)));
  const winners = standings
    .filter(hasEnough)
    .slice(0, sharesBps.length)
    .map(({ player }, place) => ({ player, prize: String((pot * BigInt(sharesBps[place])) / 10_000n) }));
  return { standings, winners };
}
