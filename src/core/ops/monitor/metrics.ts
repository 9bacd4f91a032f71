import { formatEther } from "ethers";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Counter, Gauge, Registry } from "prom-client";
import { InputError } from "../../engine";
import type { KeeperEvent } from "../keeper/log";
import type { KeeperLook } from "../keeper/options";

/** Ten blocks of Ethereum. */
const UNHEALTHY_AFTER_MS = 120_000;
const LISTEN_AGAIN_MS = 60_000;

/** What a keeper has done and seen, for Prometheus and for a health check. */
export class Metrics {
  readonly registry = new Registry();
  private readonly events = this.counter("events_total", "Events that the keeper has logged", ["event", "job"]);
  private readonly earned = this.counter("earned_eth_total", "ETH earned from finished jobs", ["job"]);
  private readonly spent = this.counter("spent_eth_total", "ETH spent on finished jobs", ["job"]);
  private readonly balance = this.gauge("balance_eth", "The keeper's balance");
  private readonly block = this.gauge("block", "The newest block that the keeper has polled");
  private readonly jobsDue = this.gauge(
    "jobs_due",
    "Jobs that were due at that block, up to one block's worth of each kind",
  );
  private readonly lookedAt = this.gauge("last_look_timestamp_seconds", "The Unix time of the last poll");
  private readonly health = new Map<string, { healthyAt: number; hasFailed: boolean }>();

  constructor(deployments: string[]) {
    for (const deployment of deployments) this.health.set(deployment, { healthyAt: -Infinity, hasFailed: false });
  }

  private named(name: string, help: string, labels: string[] = []) {
    return { name: `fairdeck_keeper_${name}`, help, labelNames: ["deployment", ...labels], registers: [this.registry] };
  }

  private counter(name: string, help: string, labels: string[]) {
    return new Counter(this.named(name, help, labels));
  }

  private gauge(name: string, help: string) {
    return new Gauge(this.named(name, help));
  }

  hear({ event, job = "", earnedEth, costEth }: KeeperEvent, deployment: string): void {
    this.events.inc({ deployment, event, job });
    const health = this.health.get(deployment);
    if (event === "failed" && health) health.hasFailed = true;
    if (event === "stalled" && health) health.healthyAt = -Infinity;
    if (event !== "done") return;
    this.earned.inc({ deployment, job }, Number(earnedEth));
    this.spent.inc({ deployment, job }, Number(costEth));
  }

  see({ deployment, block, balance, jobs, isStalled, isFailing }: KeeperLook, now = performance.now()): void {
    this.balance.set({ deployment }, Number(formatEther(balance)));
    this.block.set({ deployment }, block);
    this.jobsDue.set({ deployment }, jobs);
    this.lookedAt.set({ deployment }, Date.now() / 1000);
    const health = this.health.get(deployment);
    const healthyAt = health && (health.hasFailed || isFailing) ? health.healthyAt : now;
    this.health.set(deployment, { healthyAt: isStalled ? -Infinity : healthyAt, hasFailed: false });
  }

  /** The deployments whose RPC has stalled, or that have had no successful poll for two minutes. */
  ailing(now = performance.now()): string[] {
    return [...this.health].filter(([, { healthyAt }]) => now - healthyAt > UNHEALTHY_AFTER_MS).map(([name]) => name);
  }
}

/** Serves `/metrics` and `/health`. */
export async function serveMetrics(metrics: Metrics, host: string, port: number) {
  const server = createServer(({ url = "" }, response) => {
    const path = url.split("?")[0];
    if (path === "/metrics") {
      const { registry } = metrics;
      void registry
        .metrics()
        .then((text) => response.writeHead(200, { "content-type": registry.contentType }).end(text))
        .catch(() => response.destroy());
    } else if (path === "/health") {
      const ailing = metrics.ailing();
      const isHealthy = ailing.length === 0;
      response.writeHead(isHealthy ? 200 : 503, { "content-type": "application/json" });
      response.end(JSON.stringify({ isHealthy, ailing }));
    } else response.writeHead(404).end();
  });
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === "EADDRINUSE" ? "the port is in use" : cause.message;
    throw new InputError(`cannot serve metrics on ${host}:${port}: ${why}`, { cause });
  });
  // Ignores errors such as a connection that fails for lack of file descriptors. The server goes on listening.
  server.on("error", () => undefined);
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Like `serveMetrics`, but a port that cannot be had is reported, and tried again every minute. */
export async function keepServing(
  metrics: Metrics,
  host: string,
  port: number,
  { onServing, onFailure }: Record<"onServing" | "onFailure", (text: string) => void>,
): Promise<{ close(): void }> {
  let [isClosed, stop] = [false, (): void => undefined];
  async function listen(): Promise<void> {
    try {
      const server = await serveMetrics(metrics, host, port);
      stop = () => server.close();
      onServing(server.url);
    } catch (error) {
      const timer = setTimeout(() => void listen(), LISTEN_AGAIN_MS);
      stop = () => clearTimeout(timer);
      onFailure((error as Error).message);
    }
    if (isClosed) stop();
  }
  await listen();
  return { close: () => ((isClosed = true), stop()) };
}
