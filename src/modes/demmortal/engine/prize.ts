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

/** Splits a prize equally among the winners, by ascending id. The first gets any wei that is left over. */
export function sharePrize(prize: bigint, winners: readonly number[]): { cardId: number; amount: bigint }[] {
  const count = BigInt(winners.length);
  return winners.map((cardId, index) => ({ cardId, amount: prize / count + (index === 0 ? prize % count : 0n) }));
}

/** What the keepers of a draw get for its two steps together. */
export function keeperRewards(
  prize: bigint,
  { rewardBps, rewardCap }: { rewardBps: number; rewardCap: bigint },
): bigint {
  const reward = (prize * BigInt(rewardBps)) / BASIS_POINTS;
  return 2n * (reward < rewardCap ? reward : rewardCap);
}

/** The treasury and its daily prize after so many draws, one in each period, with no income and both keepers paid. */
export function forecastPrizes(
  start: bigint,
  terms: { dailyPrizeBps: number; rewardBps: number; rewardCap: bigint },
  firstPeriod: number,
  draws: number,
): { treasury: bigint; dailyPrize: bigint } {
  const { dailyPrizeBps } = terms;
  let treasury = start;
  for (let period = firstPeriod; period < firstPeriod + draws; period++) {
    const prize = drawPrize(treasury, dailyPrizeBps, period);
    const spent = prize + keeperRewards(prize, terms);
    treasury = spent < treasury ? treasury - spent : 0n;
  }
  return { treasury, dailyPrize: drawPrize(treasury, dailyPrizeBps, 0) };
}
