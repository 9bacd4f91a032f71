import { z } from "zod";
import { InputError } from "../../engine";
import { decimalSchema, formatAmount, parseAmount, toJson, wholeNumberText } from "../../formats";
import { KeeperError } from "../../ops/errors";
import { announceKeeper, keeperPass, runKeeper } from "../../ops/keeper/keeper";
import type { KeeperEvent } from "../../ops/keeper/log";
import { KEEPER_DEFAULTS, type KeeperLoopOptions, labelOf } from "../../ops/keeper/options";
import { Metrics, serveMetrics } from "../../ops/monitor/metrics";
import { Webhook, WEBHOOK_FORMATS, type WebhookFormat } from "../../ops/monitor/webhook";
import { type Connection, forEachSource, lacksRelays } from "../../sdk";
import { type Cli, flag, SENDS } from "../command";
import type { Context } from "../context";
import { countOf, listOf } from "../layout";
import { untilSignalled } from "../signals";
import { countOption, SENDING_OPTIONS, sendingOptionsOf } from "./options";

/** The logfmt form, which people and log collectors both read. */
function toKeyValues(fields: Record<string, string | number>): string {
  const shown = (value: string | number) => (/^[\w.,:-]+$/.test(String(value)) ? value : JSON.stringify(value));
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${shown(value)}`)
    .join(" ");
}

function print(context: Context, event: KeeperEvent): void {
  const line = { time: new Date().toISOString(), ...event };
  context.print(context.json ? toJson(line, 0) : toKeyValues(line));
}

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

function openWebhook(context: Context, format?: WebhookFormat): Webhook | undefined {
  const url = context.env.FAIRDECK_WEBHOOK_URL?.trim();
  if (!url && format !== undefined) throw new InputError("--webhook-format needs FAIRDECK_WEBHOOK_URL");
  if (!url) return undefined;
  const onFailure = (reason: string) => print(context, { level: "warn", event: "webhookFailed", reason });
  return new Webhook({ url, format, conceal: (line) => context.conceal(line), onFailure });
}

async function openMetrics(context: Context, connections: Connection[], host: string, port: number) {
  const metrics = new Metrics(connections.map(labelOf));
  const server = await serveMetrics(metrics, host, port);
  print(context, { level: "info", event: "serving", url: server.url });
  return { metrics, server };
}

async function passOnce(context: Context, connections: Connection[], options: KeeperLoopOptions): Promise<undefined> {
  for (const connection of connections) await announceKeeper(connection, options);
  let waitsForBeacon = false;
  const summary = await keeperPass(connections, {
    ...options,
    onEvent(event, deployment) {
      waitsForBeacon ||= event.event === "noBeacon";
      options.onEvent?.(event, deployment);
    },
  });
  print(context, { level: "info", event: "stopped", ...summary });
  const left = [
    ...(summary.failed > 0 ? [`${countOf(summary.failed, "job")} failed`] : []),
    ...(summary.deferred > 0 || waitsForBeacon ? ["work that is due was put off"] : []),
  ];
  if (left.length > 0) throw new KeeperError(`${listOf(left)}; the log says why`);
}

const etherOption = (fallback: bigint, help: string) => decimalSchema.prefault(formatAmount(fallback)).describe(help);

export function registerKeeperCommand(cli: Cli): void {
  cli.command("keeper", {
    args: { records: z.array(z.string()).default([]).describe("several deployment records, in place of --deployment") },
    options: {
      once: flag("do what is due and exit, for cron; exits 2 if a job failed or was put off"),
      interval: countOption(KEEPER_DEFAULTS.intervalMs / 1000, 86_400, "seconds between looks for a new block"),
      ...SENDING_OPTIONS,
      lowBalance: etherOption(KEEPER_DEFAULTS.lowBalance, "warn below this many ETH"),
      unpaidBudget: etherOption(KEEPER_DEFAULTS.unpaidBudget, "ETH an hour for jobs that pay nothing"),
      revealBatch: countOption(KEEPER_DEFAULTS.revealBatch, 10_000, "the most cards dealt in one job"),
      packBatch: countOption(KEEPER_DEFAULTS.packBatch, 200, "the most packs opened in one job"),
      metricsPort: wholeNumberText(0, 65_535).optional().describe("serve /metrics and /health on this port"),
      metricsHost: z.string().min(1).default("127.0.0.1").describe("the address to serve them on"),
      webhookFormat: z.enum(WEBHOOK_FORMATS).optional().describe("the shape of posts to $FAIRDECK_WEBHOOK_URL"),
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
      const webhook = openWebhook(context, input.webhookFormat);
      const connections = await connectAll(context, input.records);
      const { metricsHost, metricsPort } = input;
      const served =
        metricsPort === undefined ? undefined : await openMetrics(context, connections, metricsHost, metricsPort);
      const options: KeeperLoopOptions = {
        ...limits,
        announcesWinners: webhook !== undefined,
        onLook: (look) => served?.metrics.see(look),
        onEvent(event, deployment) {
          print(context, connections.length > 1 ? { ...event, deployment } : event);
          served?.metrics.hear(event, deployment);
          webhook?.hear(event, deployment);
        },
      };
      try {
        if (input.once) return await passOnce(context, connections, options);
        return await untilSignalled((signal) => runKeeper(connections, { ...options, signal }));
      } finally {
        served?.server.close();
        await webhook?.close();
      }
    },
  });
}
