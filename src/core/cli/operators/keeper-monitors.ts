// The keeper's log, metrics and webhook. If one of them fails, the failure is reported through the others.
import { InputError } from "../../engine";
import { toJson } from "../../formats";
import { fileProblem } from "../../ops/files";
import { EVENT_LEVELS, type KeeperEvent, type KeeperEventName } from "../../ops/keeper/log";
import { labelOf, type RunOptions } from "../../ops/keeper/options";
import { type KeeperState, openState } from "../../ops/keeper/state";
import { keepServing, Metrics } from "../../ops/monitor/metrics";
import { checkWebhookUrl, Webhook, type WebhookFormat } from "../../ops/monitor/webhook";
import type { Connection } from "../../sdk";
import type { Context } from "../context";

export interface MonitorSettings {
  webhookUrl?: string;
  webhookFormat?: WebhookFormat;
  stateFile: string;
  metricsHost: string;
  metricsPort?: number;
}

/** The logfmt form, which people and log collectors both read. */
function toKeyValues(fields: Record<string, string | number>): string {
  const shown = (value: string | number) => (/^[\w.,:-]+$/.test(String(value)) ? value : JSON.stringify(value));
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${shown(value)}`)
    .join(" ");
}

export function printEvent(context: Context, event: KeeperEvent): void {
  const line = { time: new Date().toISOString(), ...event };
  context.print(context.json ? toJson(line, 0) : toKeyValues(line));
}

export function webhookUrlOf({ env }: Context, format?: WebhookFormat): string | undefined {
  const url = env.FAIRDECK_WEBHOOK_URL?.trim() || undefined;
  if (url !== undefined) checkWebhookUrl(url);
  else if (format !== undefined) throw new InputError("--webhook-format needs FAIRDECK_WEBHOOK_URL");
  return url;
}

/** Opens the monitors. Returns the keeper options that feed them, and a function that closes them. */
export async function openMonitors(context: Context, connections: Connection[], settings: MonitorSettings) {
  const { webhookUrl: url, webhookFormat: format, stateFile, metricsHost, metricsPort } = settings;
  const labels = connections.map(labelOf);
  const metrics = new Metrics(labels);
  let state: KeeperState | undefined;
  let webhook: Webhook | undefined;
  const notYetPosted = new Map<KeeperEventName, KeeperEvent>();

  function logMonitorEvent(name: KeeperEventName, fields: Record<string, string>): void {
    const event = { level: EVENT_LEVELS[name], event: name, ...fields };
    metrics.hear(event, labels[0]);
    if (name !== "logFailed") printEvent(context, event);
    if (webhook === undefined) notYetPosted.set(name, event);
    else if (name !== "webhookFailed") webhook.hear(event, labels[0]);
  }

  context.onOutputError((error) => logMonitorEvent("logFailed", { reason: fileProblem(error) }));
  if (url !== undefined) {
    state = await openState(stateFile, (reason) => logMonitorEvent("stateFailed", { reason }));
    const onFailure = (reason: string) => logMonitorEvent("webhookFailed", { reason });
    webhook = new Webhook({ url, format, state, conceal: (line) => context.conceal(line), onFailure });
    for (const event of notYetPosted.values()) webhook.hear(event, labels[0]);
  }
  const server =
    metricsPort === undefined
      ? undefined
      : await keepServing(metrics, metricsHost, metricsPort, {
          onServing: (address) => logMonitorEvent("serving", { url: address }),
          onFailure: (reason) => logMonitorEvent("metricsFailed", { reason }),
        });

  const options: RunOptions = {
    state,
    announcesWinners: webhook !== undefined,
    onLook: (look) => metrics.see(look),
    onEvent(event, deployment) {
      webhook?.hear(event, deployment);
      metrics.hear(event, deployment);
      printEvent(context, connections.length > 1 ? { ...event, deployment } : event);
    },
  };
  async function close(): Promise<void> {
    server?.close();
    await webhook?.close();
  }
  return { options, close };
}
