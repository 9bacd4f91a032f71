import type { LeagueFoe } from "./pool";

export const HOUSE_WIN_POINTS = 100;
export const GHOST_WIN_POINTS = 1;

/**
 * The points for beating the foe at index `place` of the pool. Players can plant weak ghosts, so beating a ghost earns
 * only one point. Beating a house deck earns more when ghosts make house decks less likely to be drawn. A battle's
 * expected points therefore hardly depend on its pool.
 */
export function leaguePoints(pool: readonly LeagueFoe[], place: number): number {
  const houseCount = pool.filter(({ ghostOf }) => ghostOf === null).length;
  return place < houseCount ? Math.floor((HOUSE_WIN_POINTS * pool.length) / houseCount) : GHOST_WIN_POINTS;
}

/** The coins that all of a day's points share, and the most that one point earns, in the coin's smallest unit. */
export interface EarningTerms {
  coinsPerDay: bigint;
  maxCoinsPerPoint: bigint;
}

/** The coins that `points` earn on a day on which all players won `dayPoints`, rounded down. */
export function leagueCoins(
  { coinsPerDay, maxCoinsPerPoint }: EarningTerms,
  points: number,
  dayPoints: number,
): bigint {
  const [share, most] = [leagueShare(coinsPerDay, points, dayPoints), maxCoinsPerPoint * BigInt(points)];
  return share < most ? share : most;
}

/** The part of a pot that `points` earn of a season's `totalPoints`, in wei and rounded down. A claim may pay one wei more. */
export function leagueShare(pot: bigint, points: number, totalPoints: number): bigint {
  return totalPoints === 0 ? 0n : (pot * BigInt(points)) / BigInt(totalPoints);
}
