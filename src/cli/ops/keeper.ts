import { InputError } from "../../engine";
import { decimalSchema, formatAmount, parseAmount, toJson } from "../../formats";
import { KeeperError, type KeeperEvent, keeperPass, runKeeper } from "../../ops";
import { announceKeeper, KEEPER_DEFAULTS } from "../../ops/keeper/keeper";
import { chanceOf, lacksRelays } from "../../sdk";
import { type Cli, flag, SENDS } from "../command";
import { countOf } from "../layout";
import { untilSignalled } from "../signals";
import { countOption, SENDING_OPTIONS, sendingOptionsOf } from "./options";

/** The logfmt form, which people and log collectors both read. */
function toKeyValues(fields: Record<string, string | number>): string {
  const shown = (value: string | number) => (/^[\w.,:-]+$/.test(String(value)) ? value : JSON.stringify(value));
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${shown(value)}`)
    .join(" ");
}

export function registerKeeperCommand(cli: Cli): void {
  cli.command("keeper", {
    summary: "Do all that anyone may do when it is due: reveal, draw, match, settle and open packs",
    options: {
      once: flag("make one pass and exit, for cron; exits 2 if a job failed"),
      interval: countOption(KEEPER_DEFAULTS.intervalMs / 1000, 86_400, "seconds between passes"),
      ...SENDING_OPTIONS,
      lowBalance: decimalSchema.prefault(formatAmount(KEEPER_DEFAULTS.lowBalance)).describe("warn below this many ETH"),
      revealBatch: countOption(KEEPER_DEFAULTS.revealBatch, 7777, "the most cards dealt in one transaction"),
      packBatch: countOption(KEEPER_DEFAULTS.packBatch, 200, "the most packs opened in one transaction"),
    },
    uses: SENDS,
    async run({ once, interval, lowBalance, revealBatch, packBatch, ...sending }, context) {
      const options = {
        ...sendingOptionsOf(sending),
        lowBalance: parseAmount(lowBalance, "--low-balance"),
        intervalMs: interval * 1000,
        revealBatch,
        packBatch,
        onEvent(event: KeeperEvent) {
          const line = { time: new Date().toISOString(), ...event };
          context.print(context.json ? toJson(line, 0) : toKeyValues(line));
        },
      };
      const connection = await context.connectToSend();
      if (lacksRelays(connection)) {
        throw new InputError(
          `this deployment uses ${chanceOf(connection.deployment).title}: set FAIRDECK_DRAND_URLS to one or more relays`,
        );
      }
      if (!once) return untilSignalled((signal) => runKeeper(connection, { ...options, signal }));

      await announceKeeper(connection, options);
      const summary = await keeperPass(connection, options);
      options.onEvent({ level: "info", event: "stopped", ...summary });
      if (summary.failed > 0) throw new KeeperError(`${countOf(summary.failed, "job")} failed; the log says why`);
      return undefined;
    },
  });
}
