import { addressSchema, formatAmount, roundAmount } from "../../formats";
import type { Runway } from "../../ops/keeper/runway";
import { OVERDUE_SECONDS, readStatus } from "../../ops/status";
import { type Cli, READS } from "../command";
import { countOf, listOf, showNumber, showTime } from "../layout";
import { countOption } from "./options";

function describeRunway({ balance, spendsPerDay, earnsPerDay, days }: Runway): string[] {
  const about = (wei: bigint) => `${formatAmount(roundAmount(wei, "down"))} ETH`;
  return [
    `The keeper has ${about(balance)}. Each day, it spends about ${about(spendsPerDay)} on gas and earns about ${about(earnsPerDay)}.`,
    days === null
      ? "At today's gas price and pace of play, its balance does not run out."
      : `At today's gas price and pace of play, its balance lasts about ${countOf(days, "day")}.`,
  ];
}

const inEther = (runway: Runway) => ({
  ...runway,
  balance: formatAmount(runway.balance),
  spendsPerDay: formatAmount(runway.spendsPerDay),
  earnsPerDay: formatAmount(runway.earnsPerDay),
});

/** The keeper's log calls a part "leagueBattles". */
const inWords = (part: string) => part.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export function registerStatusCommand(cli: Cli): void {
  cli.command("status", {
    options: {
      overdueAfter: countOption(OVERDUE_SECONDS, 31 * 86_400, "seconds after which due work is overdue"),
      keeper: addressSchema.optional().describe("your keeper's address, to see how many days its balance will last"),
    },
    uses: READS,
    async run({ overdueAfter, keeper }, context) {
      const status = await readStatus(await context.connect(), { overdueSeconds: overdueAfter, keeper });
      const { network, chainId, block, time, isHealthy, facts, waiting, findings } = status;
      const counts = Object.entries(waiting).map(([part, count]) => `${inWords(part)} (${showNumber(count)})`);
      const problems = findings.filter(({ isProblem }) => isProblem);
      const advice = problems.some(({ kind }) => kind === "stalled")
        ? "Try another RPC URL."
        : problems.some(({ kind }) => kind === "unverified")
          ? "Do not pay into this deployment: see `fairdeck verify deployment`."
          : "Is `fairdeck keeper` running, and funded?";
      return {
        json: { ...status, keeper: status.keeper && inEther(status.keeper) },
        lines: [
          `${network} (chain ${chainId}) at block ${showNumber(block)}, ${showTime(time)}`,
          ...facts,
          ...(status.keeper ? describeRunway(status.keeper) : []),
          counts.length === 0 ? "No game is waiting." : `Waiting to be settled: ${listOf(counts)}.`,
          ...findings.map(({ isProblem, text }) => `${isProblem ? "PROBLEM" : "Earlier"}  ${text}`),
          isHealthy ? "Healthy." : `${countOf(problems.length, "problem")}. ${advice}`,
        ],
        exitCode: isHealthy ? 0 : 1,
      };
    },
  });
}
