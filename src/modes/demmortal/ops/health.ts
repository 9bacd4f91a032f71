import { DAY } from "../../../core/formats";
import type { Finding, ModeJobs, ResultReader } from "../../../core/ops/keeper/jobs";
import { type Connection, countOf, listOf, showEther, showNumber, showTime } from "../../../core/sdk";
import { drawPrize, isWeeklyPeriod, keeperRewards } from "../engine";
import { type DrawRecord, type LotteryState, readDemmortalCollection, readDraw, readDraws, readLottery } from "../sdk";

const RECENT_DRAWS = 7;

const readRecentDraws = (connection: Connection, { drawCount }: LotteryState) =>
  readDraws(connection, { offset: Math.max(0, drawCount - RECENT_DRAWS) });

const startOf = ({ startTime, periodSeconds }: LotteryState, period: number) => startTime + period * periodSeconds;

/** A finding for the periods from `first` up to but not including `end`, which had no draw. */
function missed(lottery: LotteryState, first: number, end: number, isProblem: boolean): Finding[] {
  if (end <= first) return [];
  const firstWeek = Array.from({ length: Math.min(end - first, 7) }, (_, i) => first + i);
  const weekly = firstWeek.some(isWeeklyPeriod) ? (end - first === 1 ? ", a weekly one," : ", with a weekly one,") : "";
  const span = `from ${showTime(startOf(lottery, first))} to ${showTime(startOf(lottery, end))}`;
  return [{ kind: "missed", isProblem, text: `${countOf(end - first, "period")}${weekly} had no draw, ${span}` }];
}

function pastFindings(lottery: LotteryState, draws: DrawRecord[]): Finding[] {
  return draws.flatMap(({ id, period, status }, i): Finding[] => [
    ...(i === 0 ? [] : missed(lottery, draws[i - 1].period + 1, period, false)),
    ...(status === "void"
      ? [{ kind: "expired", isProblem: false, text: `draw ${id} lost its seed, and is void` } as const]
      : []),
  ]);
}

export const readLotteryHealth: ModeJobs["readHealth"] = async ({ connection, head }, overdueSeconds) => {
  const [lottery, cards] = [await readLottery(connection), await readDemmortalCollection(connection)];
  const { step, next, startTime, periodSeconds } = lottery;
  const draws = await readRecentDraws(connection, lottery);
  const findings = pastFindings(lottery, draws);
  // With no prize or no deck no draw can be made, so none is missed.
  if (cards.minted > 0 && step !== "awaitFunds" && step !== "deckEmpty") {
    const firstAfterSale = Math.max(0, Math.floor((cards.deadline - startTime) / periodSeconds) + 1);
    findings.push(
      ...missed(lottery, draws.length > 0 ? draws[draws.length - 1].period + 1 : firstAfterSale, next.period, true),
    );
  }
  const overdue = (what: string, since: number) => {
    if (head.timestamp - since <= overdueSeconds) return;
    findings.push({ kind: "overdue", isProblem: true, text: `${what} has been due since ${showTime(since)}` });
  };
  if (cards.phase === "closed" && cards.minted > 0) overdue("the reveal", cards.deadline);
  if (step === "commit") overdue(`draw ${next.id}`, next.dueTime);
  const facts = [
    `Demmortal: ${showNumber(cards.minted)} cards sold (${cards.phase}), ${countOf(lottery.drawCount, "draw")}, ` +
      `${showEther(lottery.freeTreasury)} in the treasury.`,
    `The next draw is ${next.weekly ? "weekly" : "daily"}, and due at ${showTime(next.dueTime)}.`,
  ];
  return { facts, findings };
};

/** The gas for both steps of a draw under Amsterdam, the most expensive fork rules. */
const DRAW_GAS = 550_000;

export const readLotteryUpkeep: ModeJobs["readUpkeep"] = async ({ connection }) => {
  const lottery = await readLottery(connection);
  const { step, periodSeconds, freeTreasury, dailyPrizeBps } = lottery;
  if (step === "awaitFunds" || step === "deckEmpty") return { gas: 0, rewards: 0n };
  const forBothSteps = keeperRewards(drawPrize(freeTreasury, dailyPrizeBps, 0), lottery);
  return { gas: (DRAW_GAS * DAY) / periodSeconds, rewards: (forBothSteps * BigInt(DAY)) / BigInt(periodSeconds) };
};

export const drawResults: ResultReader = {
  readCount: async (connection) => (await readLottery(connection)).drawCount,
  async readEnded(connection, ids) {
    const { pending } = await readLottery(connection);
    return ids.filter((id) => id !== pending?.id);
  },
  async readWinners(connection, id) {
    const { status, weekly, shares } = await readDraw(connection, id);
    const wins = shares.map(({ cardId, holder, amount }) => `card ${cardId} of ${holder} wins ${showEther(amount)}`);
    const text = `${weekly ? "Weekly" : "Daily"} draw ${id}: ${listOf(wins)}`;
    return status === "settled" ? [{ key: `draw ${id}`, text }] : [];
  },
};
