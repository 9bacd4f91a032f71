import { ELO_K, eloGain, RATING_FLOOR } from "../../pepemon/engine";

export const withinRatings = (rating: number) => Math.min(4000, Math.max(RATING_FLOOR, rating));

/** How an entry ends. One whose seed expired is a loss that was never fought. */
export type LeagueResult = "won" | "lost" | "expired";

/** The entrant's rating afterwards. An expired entry has no foe, and costs as much as any loss can. */
export function leagueRatingAfter(rating: number, result: LeagueResult, foeRating = rating): number {
  const gain = eloGain(rating, foeRating);
  const change = { won: gain, lost: gain - ELO_K, expired: -ELO_K }[result];
  return withinRatings(rating + change);
}
