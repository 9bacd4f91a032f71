import type { Performed } from "./perform";
import type { Rehearsed } from "./search";

/** For how many new blocks the first job must stay undone. A keeper that is well gets it mined in one. */
const PATIENCE = { urgent: 1, other: 2 };
/** After this long it is undone whatever the blocks say, since some chains make them only on demand. */
const LONGEST_PATIENCE_MS = 30_000;
const LONGEST_RACE_MS = 10_000;
/** And for how many idle intervals. The other keeper may see a job one interval later, and have to send it twice. */
const PATIENCE_IN_INTERVALS = { urgent: 2, other: 4 };
const WATCH_IN_INTERVALS = 2;

/**
 * Keeps two keepers from paying for the same jobs, with no word between them. Both put jobs in one order, so the one that
 * loses a race stands by: it acts again only when the first job stays undone, and leads again once it has won.
 */
export class Standby {
  private isOn = false;
  /** On a fast chain the other keeper takes several blocks, and about as long as this one did. */
  private raceMs = 0;
  private first = { key: "", since: 0, block: 0, blocksSeen: 0 };

  /** The first job that it left alone as it started. */
  private watched?: string;

  constructor(
    private readonly intervalMs: number,
    private readonly startedAt: number,
  ) {}

  /** A keeper that has just started leaves all but draws alone for a moment, to see whether another is at work. */
  isWatching(jobs: Rehearsed[], now: number): boolean {
    if (this.isOn || jobs[0].urgency === "now" || now >= this.startedAt + WATCH_IN_INTERVALS * this.intervalMs)
      return false;
    this.watched ??= jobs[0].key;
    return true;
  }

  /** Takes in the jobs of each look, and says whether standing by has just begun because the watched one is gone. */
  see(jobs: Rehearsed[]): boolean {
    if (this.watched === undefined || jobs.some(({ key }) => key === this.watched)) return false;
    [this.watched, this.isOn] = [undefined, true];
    return true;
  }

  /** Whether to leave `first`, and all the jobs after it, to the other keeper for now. */
  holdsBack({ key, urgency }: Rehearsed, block: number, now: number): boolean {
    if (!this.isOn) return false;
    if (key !== this.first.key) this.first = { key, since: now, block, blocksSeen: 0 };
    if (block !== this.first.block) Object.assign(this.first, { block, blocksSeen: this.first.blocksSeen + 1 });
    const kind = urgency === "now" ? "urgent" : "other";
    const isSoon = this.first.blocksSeen < PATIENCE[kind];
    const patienceMs = Math.max(this.raceMs, PATIENCE_IN_INTERVALS[kind] * this.intervalMs);
    return now - this.first.since < Math.min(isSoon ? Infinity : patienceMs, LONGEST_PATIENCE_MS);
  }

  /** Takes in how a block's jobs ended, and says whether standing by has just begun. */
  learn(performed: Performed[], tookMs: number): boolean {
    const count = (outcome: string) => performed.filter((one) => one.isMined && one.outcome === outcome).length;
    this.raceMs = Math.min(tookMs, LONGEST_RACE_MS);
    this.watched = undefined;
    const wasOn = this.isOn;
    if (count("overtaken") + count("done") > 0) this.isOn = count("overtaken") >= count("done");
    return this.isOn && !wasOn;
  }
}
