import { ELO_K, eloGain, RATING_FLOOR } from "../../pepemon/engine";

export const withinRatings = (rating: number) => Math.min(4000, Math.max(RATING_FLOOR, rating));

/** How an entry ends. It is "expired", a loss, if its block hash was lost, and "refunded" if drand stopped. */
export type LeagueResult = "won" | "lost" | "expired" | "refunded";

/** A player's rating and record in one season. An expired entry is a loss. */
export interface LeagueStanding {
  player: string;
  rating: number;
  wins: number;
  losses: number;
  /** Left out on a league of release 0.3.0, which has none. */
  points?: number;
}

/** Orders the players who have a win or a loss: by rating, with ties in the given order. */
export function rankLeague<T extends LeagueStanding>(byFirstEntry: readonly T[]): T[] {
  return byFirstEntry.filter(({ wins, losses }) => wins + losses > 0).sort((a, b) => b.rating - a.rating);
}

/** The entrant's rating afterwards. An expired entry has no foe, and costs as much as any loss can. */
export function leagueRatingAfter(rating: number, result: LeagueResult, foeRating = rating): number {
  const gain = eloGain(rating, foeRating);
  const change = { won: gain, lost: gain - ELO_K, expired: -ELO_K, refunded: 0 }[result];
  return withinRatings(rating + change);
}
