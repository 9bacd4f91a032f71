import { OVERDUE_SECONDS, readStatus } from "../../ops/status";
import { type Cli, READS } from "../command";
import { countOf, listOf, showNumber, showTime } from "../layout";
import { countOption } from "./options";

export function registerStatusCommand(cli: Cli): void {
  cli.command("status", {
    options: { overdueAfter: countOption(OVERDUE_SECONDS, 31 * 86_400, "seconds after which due work is overdue") },
    uses: READS,
    async run({ overdueAfter }, context) {
      const status = await readStatus(await context.connect(), { overdueSeconds: overdueAfter });
      const { network, chainId, block, time, isHealthy, facts, waiting, findings } = status;
      const counts = Object.entries(waiting).map(([part, count]) => `${part} ${showNumber(count)}`);
      const problems = findings.filter(({ isProblem }) => isProblem);
      const advice = problems.some(({ kind }) => kind === "stalled")
        ? "Try another RPC URL."
        : problems.some(({ kind }) => kind === "unverified")
          ? "Do not pay into this deployment: see `fairdeck verify deployment`."
          : "Is `fairdeck keeper` running, and funded?";
      return {
        json: status,
        lines: [
          `${network} (chain ${chainId}) at block ${showNumber(block)}, ${showTime(time)}`,
          ...facts,
          counts.length === 0 ? "No game is waiting." : `Waiting: ${listOf(counts)}.`,
          ...findings.map(({ isProblem, text }) => `${isProblem ? "PROBLEM" : "Earlier"}  ${text}`),
          isHealthy ? "Healthy." : `${countOf(problems.length, "problem")}. ${advice}`,
        ],
        exitCode: isHealthy ? 0 : 1,
      };
    },
  });
}
