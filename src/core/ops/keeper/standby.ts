import type { JobResult } from "./perform";
import type { SimulatedJob } from "./search";

/** How many new blocks the first job must stay undone before a standby acts. A healthy keeper needs one. */
const TAKEOVER_BLOCKS = { urgent: 1, other: 2 };
/** A standby acts after this long even without new blocks, since some chains mine only on demand. */
const MAX_TAKEOVER_MS = 30_000;
const LONGEST_RACE_MS = 10_000;
/**
 * How many idle intervals it must stay undone, too. The other keeper may see a job one interval later, and resend it.
 */
const TAKEOVER_INTERVALS = { urgent: 2, other: 4 };
const WATCH_IN_INTERVALS = 2;

/**
 * Stops two keepers from paying for the same jobs, without any communication between them. Both sort jobs in the same
 * order. The one that loses a race stands by: it acts again only when the first job stays undone, and leads once it
 * wins.
 */
export class Standby {
  private isOn = false;
  /** How long this keeper's last transactions took. The other keeper is given at least as long. */
  private raceMs = 0;
  private first = { key: "", since: 0, block: 0, blocksSeen: 0 };

  /** The first job that this keeper saw at its start, and left alone to see whether another keeper does it. */
  private watched?: string;

  constructor(
    private readonly intervalMs: number,
    private readonly startedAt: number,
  ) {}

  /** A keeper that has just started leaves all but draws alone for a moment, to see whether another is at work. */
  isWatching(jobs: SimulatedJob[], now: number): boolean {
    if (this.isOn || jobs[0].urgency === "now" || now >= this.startedAt + WATCH_IN_INTERVALS * this.intervalMs)
      return false;
    this.watched ??= jobs[0].key;
    return true;
  }

  /** Call this with each search's jobs. Returns true if the watched job is gone, so that this keeper now stands by. */
  see(jobs: SimulatedJob[]): boolean {
    if (this.watched === undefined || jobs.some(({ key }) => key === this.watched)) return false;
    [this.watched, this.isOn] = [undefined, true];
    return true;
  }

  /** Whether to leave `first`, and all the jobs after it, to the other keeper for now. */
  holdsBack({ key, urgency }: SimulatedJob, block: number, now: number): boolean {
    if (!this.isOn) return false;
    if (key !== this.first.key) this.first = { key, since: now, block, blocksSeen: 0 };
    if (block !== this.first.block) Object.assign(this.first, { block, blocksSeen: this.first.blocksSeen + 1 });
    const kind = urgency === "now" ? "urgent" : "other";
    const isSoon = this.first.blocksSeen < TAKEOVER_BLOCKS[kind];
    const takeoverMs = Math.max(this.raceMs, TAKEOVER_INTERVALS[kind] * this.intervalMs);
    return now - this.first.since < Math.min(isSoon ? Infinity : takeoverMs, MAX_TAKEOVER_MS);
  }

  /** Call this with the results of a block's jobs. Returns true if this keeper lost the race, and now stands by. */
  learn(performed: JobResult[], tookMs: number): boolean {
    const count = (outcome: string) => performed.filter((one) => one.isMined && one.outcome === outcome).length;
    this.raceMs = Math.min(tookMs, LONGEST_RACE_MS);
    this.watched = undefined;
    const wasOn = this.isOn;
    if (count("overtaken") + count("done") > 0) this.isOn = count("overtaken") >= count("done");
    return this.isOn && !wasOn;
  }
}
