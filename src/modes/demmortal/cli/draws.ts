import { type Cli, READS, SENDS, SETTLES } from "../../../core/cli/command";
import { requireOneForm } from "../../../core/cli/csv";
import { countOf, showTime, table } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { formatAmount, wholeNumberText } from "../../../core/formats";
import { type Connection, showBps, showEther, showSpan } from "../../../core/sdk";
import {
  commitDraw,
  type DrawHistory,
  type DrawRecord,
  type LotteryState,
  type LotteryStep,
  readDraw,
  readDraws,
  readLottery,
  settleDraw,
  voidDraw,
} from "../sdk";
import { csvFlag, dated, drawsCsv } from "./accounts";
import { drawIdText, etherReport, showTicket, waitFlag } from "./shared";
import { showIds } from "./story";

const LISTED_DRAWS = 20;

const STEP_LINES: Record<LotteryStep, string> = {
  awaitReveal: "Nothing is drawn until the cards are revealed.",
  awaitPeriod: "It is not due yet.",
  awaitFunds: "The treasury is too small for a prize; anyone can add to it with `fairdeck lottery donate`.",
  deckEmpty: "The deck is empty, so there are no more draws.",
  commit: "It is due: anyone can commit it with `fairdeck lottery commit`.",
  awaitSeed: "Its seed has not come yet. Burns and upgrades wait until it has ended.",
  settle: "Its seed has come: anyone can settle it with `fairdeck lottery settle`.",
  void: "Its seed has expired: anyone can end it with `fairdeck lottery void`.",
};

const kindOf = ({ weekly }: { weekly: boolean }) => (weekly ? "weekly" : "daily");

async function describeNextDraw(connection: Connection, { pending, next }: LotteryState): Promise<string> {
  if (pending === null) {
    const prize = `with a prize of ${showEther(next.prize)} as the treasury stands`;
    return `Draw ${next.id} is a ${kindOf(next)} one, from ${showTime(next.dueTime)}, ${prize}.`;
  }
  const draw = await readDraw(connection, pending.id);
  const seed = showTicket(connection, pending.ticket);
  return `Draw ${draw.id}, a ${kindOf(draw)} one for ${showEther(draw.prize)}, is committed to ${seed}.`;
}

function drawRow(draw: DrawRecord & DrawHistory): (string | number)[] {
  const { id, period, status, prize, result, shares } = draw;
  const winners = shares.map(({ cardId, holder, claimed }) => `#${cardId} ${holder}${claimed ? "" : " (unclaimed)"}`);
  return [
    id,
    period,
    kindOf(draw),
    formatAmount(prize),
    result?.rounds ?? "",
    result?.ending ?? status,
    winners.join(", "),
    draw.time === null ? "" : showTime(draw.time),
    draw.endTransaction ?? draw.commitTransaction ?? "",
  ];
}

async function pendingDrawId(connection: Connection): Promise<number> {
  const { pending } = await readLottery(connection);
  if (pending === null) throw new InputError("no draw is pending");
  return pending.id;
}

export function registerDrawCommands(cli: Cli): void {
  cli.command("lottery next", {
    summary: "Show the next draw, its prize, and what it waits for",
    uses: READS,
    async run(_, context) {
      const connection = await context.connect();
      const state = await readLottery(connection);
      const { step, pending, rules, periodSeconds, dailyPrizeBps } = state;
      return etherReport(state, [
        await describeNextDraw(connection, state),
        ...(pending && step === "awaitSeed" ? [`That is at about ${showTime(pending.expectedTime)}.`] : []),
        STEP_LINES[step],
        `Rules: ${rules}. A period lasts ${showSpan(periodSeconds)}, and a daily prize is ${showBps(dailyPrizeBps)} of the free treasury.`,
      ]);
    },
  });

  cli.command("lottery draws", {
    summary: "List past draws and their winners",
    options: {
      last: wholeNumberText(1).optional().describe(`how many to list (default: ${LISTED_DRAWS}, or all with --csv)`),
      upTo: drawIdText.optional().describe("the last draw to list (default: the newest)"),
      csv: csvFlag,
    },
    uses: READS,
    async run({ csv, last = csv ? Infinity : LISTED_DRAWS, upTo = Infinity }, context) {
      requireOneForm(context, csv);
      const connection = await context.connect();
      const { drawCount } = await readLottery(connection);
      const end = Math.min(upTo, drawCount);
      const records = await readDraws(connection, { offset: Math.max(0, end - last), limit: Math.min(last, end) });
      const draws = await dated(context, connection, records);
      if (csv) return { json: {}, lines: drawsCsv(connection, draws) };
      const header = [
        "Draw",
        "Period",
        "Kind",
        "Prize (ETH)",
        "Rounds",
        "Ending",
        "Winning card and its holder",
        "Date",
        "Transaction",
      ];
      const lines = [...table(header, draws.map(drawRow)), `${draws.length} of ${countOf(drawCount, "draw")}.`];
      return etherReport({ drawCount, draws }, draws.length > 0 ? lines : ["There has been no draw yet."]);
    },
  });

  cli.command("lottery commit", {
    summary: "Commit the draw that is due, for a small reward",
    uses: SENDS,
    async run(_, context) {
      const connection = await context.connectToSend();
      const draw = await commitDraw(connection);
      const seed = `${showTicket(connection, draw.ticket)}, at about ${showTime(draw.expectedTime)}`;
      return etherReport(draw, [
        `Draw ${draw.id}, for ${showEther(draw.prize)}, will be decided by ${seed}.`,
        `Your reward is ${showEther(draw.reward)}. Next: \`fairdeck lottery settle --wait\`.`,
      ]);
    },
  });

  cli.command("lottery settle", {
    summary: "Play the pending draw on chain, for a small reward",
    options: { wait: waitFlag },
    uses: SENDS,
    releasedBy: ["lottery void"],
    async run({ wait }, context) {
      const connection = await context.connectToSend();
      const id = await pendingDrawId(connection);
      const settled = await settleDraw(connection, id, { wait });
      return etherReport(settled, [
        `Draw ${id} is won by ${showIds(settled.winners)}. Your reward is ${showEther(settled.reward)}.`,
        `\`fairdeck verify draw ${id}\` tells its story and checks it.`,
      ]);
    },
  });

  cli.command("lottery void", {
    summary: "End the pending draw if its seed has expired",
    uses: SETTLES,
    async run(_, context) {
      const connection = await context.connectToSend();
      const id = await pendingDrawId(connection);
      const sent = await voidDraw(connection, id);
      return etherReport({ id, ...sent }, [`Draw ${id} is void, and its prize stays in the treasury.`]);
    },
  });
}
