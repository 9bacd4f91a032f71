/** Every player's rating when a season begins. */
export const START_RATING = 1200;

const K = 32;

export const withinRatings = (rating: number) => Math.min(4000, Math.max(100, rating));

/** How an entry ends. One whose seed expired is a loss that was never fought. */
export type LeagueResult = "won" | "lost" | "expired";

/** The entrant's rating afterwards. An expired entry has no foe, and costs as much as any loss can. */
export function leagueRatingAfter(rating: number, result: LeagueResult, foeRating = rating): number {
  const gain = Math.round(K / (1 + 10 ** ((rating - foeRating) / 400)));
  const change = { won: gain, lost: gain - K, expired: -K }[result];
  return withinRatings(rating + change);
}
