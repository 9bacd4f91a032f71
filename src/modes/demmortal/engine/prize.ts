const BASIS_POINTS = 10_000n;
const PERIODS_PER_WEEK = 7;
const WEEKLY_MULTIPLE = 8n;

/** Periods count from 0, and every seventh has the weekly draw. */
export function isWeeklyPeriod(period: number): boolean {
  return period % PERIODS_PER_WEEK === PERIODS_PER_WEEK - 1;
}

/** A draw's prize, from the free treasury at its commitment, rounded down to a wei. */
export function drawPrize(treasury: bigint, dailyPrizeBps: number, period: number): bigint {
  return (treasury * BigInt(dailyPrizeBps) * (isWeeklyPeriod(period) ? WEEKLY_MULTIPLE : 1n)) / BASIS_POINTS;
}

/** Equal shares for the winners by ascending id. The first gets an odd wei. */
export function sharePrize(prize: bigint, winners: readonly number[]): { cardId: number; amount: bigint }[] {
  const count = BigInt(winners.length);
  return winners.map((cardId, index) => ({ cardId, amount: prize / count + (index === 0 ? prize % count : 0n) }));
}
