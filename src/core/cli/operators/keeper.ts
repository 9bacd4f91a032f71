import { z } from "zod";
import { InputError } from "../../engine";
import { decimalSchema, formatAmount, parseAmount, wholeNumberText } from "../../formats";
import { KeeperError } from "../../ops/errors";
import { announceKeeper, keeperPass, runKeeper } from "../../ops/keeper/keeper";
import { KEEPER_DEFAULTS, type RunOptions } from "../../ops/keeper/options";
import { stateFileOf } from "../../ops/keeper/state";
import { WEBHOOK_FORMATS } from "../../ops/monitor/webhook";
import { type Connection, forEachSource, lacksRelays } from "../../sdk";
import { type Cli, flag, SENDS } from "../command";
import type { Context } from "../context";
import { countOf, listOf } from "../layout";
import { untilSignalled } from "../signals";
import { openMonitors, printEvent, webhookUrlOf } from "./keeper-monitors";
import { countOption, SENDING_OPTIONS, sendingOptionsOf } from "./options";

async function connectAll(context: Context, records: string[]): Promise<Connection[]> {
  const connections = new Map<string, Connection>();
  for (const record of records.length === 0 ? [undefined] : records) {
    const connection = await context.connectToSend(record);
    if (forEachSource(connection).some(lacksRelays)) {
      throw new InputError(
        "this deployment uses drand, and its record names no relay: set FAIRDECK_DRAND_URLS to one or more relays",
      );
    }
    connections.set(`${connection.deployment.chainId} ${connection.deployment.entropy.address}`, connection);
  }
  return [...connections.values()];
}

async function passOnce(context: Context, connections: Connection[], options: RunOptions): Promise<undefined> {
  for (const connection of connections) await announceKeeper(connection, options);
  const heard = new Set<string>();
  const summary = await keeperPass(connections, {
    ...options,
    onEvent(event, deployment) {
      heard.add(event.event);
      options.onEvent?.(event, deployment);
    },
  });
  printEvent(context, { level: "info", event: "stopped", ...summary });
  const left = [
    ...(summary.failed > 0 ? [`${countOf(summary.failed, "job")} failed`] : []),
    ...(summary.deferred > 0 || heard.has("noBeacon") ? ["work that is due was put off"] : []),
    ...(heard.has("stalled") ? ["the RPC has stalled"] : []),
  ];
  if (left.length > 0) throw new KeeperError(`${listOf(left)}; the log says why`);
}

const etherOption = (fallback: bigint, help: string) => decimalSchema.prefault(formatAmount(fallback)).describe(help);

export function registerKeeperCommand(cli: Cli): void {
  cli.command("keeper", {
    args: { records: z.array(z.string()).default([]).describe("several deployment records, in place of --deployment") },
    options: {
      once: flag(
        "do the jobs that are due and exit, after settling any draw that it commits; exits 2 if a job failed or was deferred",
      ),
      interval: countOption(KEEPER_DEFAULTS.intervalMs / 1000, 86_400, "seconds between polls while nothing is due"),
      ...SENDING_OPTIONS,
      lowBalance: etherOption(KEEPER_DEFAULTS.lowBalance, "warn below this many ETH"),
      unpaidBudget: etherOption(KEEPER_DEFAULTS.unpaidBudget, "ETH an hour for jobs that pay nothing"),
      revealBatch: countOption(KEEPER_DEFAULTS.revealBatch, 10_000, "the most cards dealt in one job"),
      packBatch: countOption(KEEPER_DEFAULTS.packBatch, 200, "the most packs opened in one job"),
      metricsPort: wholeNumberText(0, 65_535).optional().describe("serve /metrics and /health on this port"),
      metricsHost: z.string().min(1).default("127.0.0.1").describe("the address to serve them on"),
      webhookFormat: z.enum(WEBHOOK_FORMATS).optional().describe("the shape of posts to $FAIRDECK_WEBHOOK_URL"),
      state: z
        .string()
        .min(1)
        .optional()
        .describe("where to note what the webhook has posted (default: RECORD.keeper.json, beside the record)"),
    },
    uses: SENDS,
    async run(input, context) {
      const limits = {
        ...sendingOptionsOf(input),
        lowBalance: parseAmount(input.lowBalance, "--low-balance"),
        unpaidBudget: parseAmount(input.unpaidBudget, "--unpaid-budget"),
        intervalMs: input.interval * 1000,
        revealBatch: input.revealBatch,
        packBatch: input.packBatch,
      };
      const webhookUrl = webhookUrlOf(context, input.webhookFormat);
      const connections = await connectAll(context, input.records);
      const stateFile = input.state ?? stateFileOf(input.records.at(0) ?? context.recordFile());
      const monitors = await openMonitors(context, connections, { ...input, webhookUrl, stateFile });
      const options: RunOptions = { ...limits, ...monitors.options };
      try {
        if (input.once) return await passOnce(context, connections, { ...options, waitsForSeeds: true });
        return await untilSignalled((signal) => runKeeper(connections, { ...options, signal }));
      } finally {
        await monitors.close();
      }
    },
  });
}
