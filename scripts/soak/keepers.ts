import { execFileSync } from "node:child_process";
import type { KeeperEvent } from "../../src/entries/ops";
import { type Running, startNode } from "../../test/support/processes";
import { WITH_STEPPING_CLOCK } from "./clock-step";

const COMMAND = [...WITH_STEPPING_CLOCK, "dist/src/cli/main.js", "keeper", "--json", "--resend-after", "10"];

function eventsOf(keeper: Running): KeeperEvent[] {
  const lines = keeper.output().split("\n");
  return lines.filter((line) => /^\{.*\}$/.test(line)).map((line) => JSON.parse(line) as KeeperEvent);
}

const jobOf = ({ job, id, ids, player, players, ticket, stepsLeft, dealt }: KeeperEvent) =>
  JSON.stringify([job, id, ids, player, players, ticket, stepsLeft, dealt]);

/** Keepers as operators run them, each in a process of its own. */
export class Keepers {
  peakMegabytes = 0;
  private readonly ever: Running[] = [];
  private readonly running: Running[];
  private readonly sampler = setInterval(() => this.sampleMemory(), 2000);

  constructor(private readonly environments: Record<string, string>[]) {
    this.running = environments.map((_, place) => this.start(place));
  }

  private start(place: number, log?: string): Running {
    this.ever.push(startNode(COMMAND, this.environments[place], log));
    return this.ever[this.ever.length - 1];
  }

  private sampleMemory(): void {
    const sizes = execFileSync("ps", ["-A", "-o", "pid=,rss="], { encoding: "utf8" }).split("\n");
    for (const [pid, kilobytes] of sizes.map((line) => line.trim().split(/\s+/).map(Number))) {
      const isKeeper = this.running.some((keeper) => keeper.pid === pid);
      if (isKeeper) this.peakMegabytes = Math.max(this.peakMegabytes, Math.round(kilobytes / 1024));
    }
  }

  async killAndRestart(place: number): Promise<void> {
    await this.running[place].kill("SIGKILL");
    this.running[place] = this.start(place);
  }

  stepClocksBack(): void {
    for (const keeper of this.running) void keeper.kill("SIGUSR2");
  }

  /** Has only the first keeper run during `work`, with its log going to a file. */
  async loggingTo(log: string, work: () => Promise<void>): Promise<void> {
    for (const keeper of this.running) await keeper.kill("SIGTERM");
    this.running[0] = this.start(0, log);
    await work();
    await this.running[0].kill("SIGTERM");
    for (const place of this.running.keys()) this.running[place] = this.start(place);
  }

  get events(): KeeperEvent[] {
    return this.ever.flatMap(eventsOf);
  }

  /** The jobs that a keeper sent, and the other one did first. */
  get wastedJobs(): number {
    return this.ever.map(eventsOf).flatMap((events) => {
      const sent = new Set(events.filter(({ event }) => event === "sent").map(jobOf));
      return events.filter((event) => event.event === "overtaken" && sent.delete(jobOf(event)));
    }).length;
  }

  async stop(): Promise<void> {
    clearInterval(this.sampler);
    for (const keeper of this.running) await keeper.kill("SIGTERM");
  }
}
