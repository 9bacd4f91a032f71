const BASIS_POINTS = 10_000n;

/** A player's rating and record in one season. An expired entry is a loss. */
export interface LeagueStanding {
  player: string;
  rating: number;
  wins: number;
  losses: number;
}

export const hasEnoughBattles = ({ wins, losses }: LeagueStanding, minBattles: number) => wins + losses >= minBattles;

/** Orders the players who have a settled battle: those with enough for a prize first, then by rating, then as given. */
export function rankLeague<T extends LeagueStanding>(byFirstEntry: readonly T[], minBattles: number): T[] {
  const enough = (standing: T) => Number(hasEnoughBattles(standing, minBattles));
  return byFirstEntry
    .filter((standing) => hasEnoughBattles(standing, 1))
    .sort((a, b) => enough(b) - enough(a) || b.rating - a.rating);
}

/** Who wins what of a pot, given the standings in their order. The rest goes back to those who gave it. */
export function leaguePrizes(
  ranked: readonly LeagueStanding[],
  { pot, sharesBps, minBattles }: { pot: bigint; sharesBps: readonly number[]; minBattles: number },
): { player: string; prize: bigint }[] {
  return ranked
    .filter((standing) => hasEnoughBattles(standing, minBattles))
    .slice(0, sharesBps.length)
    .map(({ player }, place) => ({ player, prize: (pot * BigInt(sharesBps[place])) / BASIS_POINTS }));
}
