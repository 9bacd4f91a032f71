import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../../sdk";
import type { Clock } from "./clock";
import type { BatchSizes, Head, Moment } from "./jobs";
import { BUSY_INTERVAL_MS } from "./options";
import type { Part } from "./parts";
import { inOrder } from "./plan";
import { poll, type Poll } from "./poll";
import type { Rehearsed } from "./search";
import { Watch } from "./watch";

/** How long a block's jobs wait for the search of another part, so that a relay that hangs holds up no draw. */
const SEARCH_PATIENCE_MS = 3000;
/** Every part is searched this often, and at every so many looks, whatever the polls say. */
const THOROUGH = { ms: 600_000, looks: 25 };
/** Work that is left over is tried again in each new block this many times, and then ever more slowly. */
const QUICK_RETRIES = 8;
const LONGEST_RETRY_IN_POLLS = 60;
/** A chain that makes blocks only on demand gets its retry all the same. */
const RETRY_WITHOUT_A_BLOCK_MS = 12_000;
/** Nothing is about to fall due on a chain that has stood still for so long. */
const STANDSTILL_MS = 120_000;

/** Decides which parts of a chain's games to search, and when. While nothing happens it costs one request a poll. */
export class Lookout {
  private readonly watches: Watch[];
  /** Those that are not occasional. */
  private readonly polled: Watch[];
  private readonly busyMs: number;
  private newest = { number: 0, timestamp: 0, seenAt: 0 };
  private last = { lookedAt: -Infinity, thoroughAt: -Infinity, hasNewBlock: true };
  private jobs: Rehearsed[] = [];
  private looks = 0;
  private retries = 0;

  constructor(
    parts: Part[],
    private readonly sizes: BatchSizes,
    private readonly idleMs: number,
    private readonly clock: Clock,
  ) {
    this.watches = parts.map((part) => new Watch(part));
    this.polled = this.watches.filter(({ part }) => part.pace !== "occasional");
    this.busyMs = Math.min(idleMs, BUSY_INTERVAL_MS);
  }

  /** Makes the one request. `changed` is undefined if there is no reason to look. */
  async poll(chain: Connection): Promise<Poll & { changed?: Watch[] }> {
    const reads = this.polled.flatMap((watch) => (watch.isSearching ? [] : watch.reads));
    const seen = await poll(chain, reads);
    if (seen.head.number !== this.newest.number || seen.head.timestamp !== this.newest.timestamp) {
      [this.newest, this.last.hasNewBlock] = [{ ...seen.head, seenAt: this.clock.now() }, true];
    }
    const changed = this.polled.filter((watch) => watch.hasChanged(seen, new Set(reads)));
    const isDue =
      changed.length > 0 || this.isRetryDue || this.isThoroughDue || this.watches.some(({ hasJobs }) => hasJobs);
    return { ...seen, changed: isDue ? changed : undefined };
  }

  private get isThoroughDue(): boolean {
    return this.clock.now() >= this.last.thoroughAt + THOROUGH.ms;
  }

  private get isRetryDue(): boolean {
    if (!this.polled.some(({ isUnfinished }) => isUnfinished)) return false;
    const polls =
      this.retries < QUICK_RETRIES ? 0 : Math.min(2 ** (this.retries - QUICK_RETRIES), LONGEST_RETRY_IN_POLLS);
    const waitMs = Math.max(polls * this.busyMs, this.last.hasNewBlock ? 0 : RETRY_WITHOUT_A_BLOCK_MS);
    return this.clock.now() >= this.last.lookedAt + waitMs;
  }

  /** Searches the parts that changed or have work left, side by side, and gives the jobs, the most urgent first. */
  async look(head: Head, changed: Watch[]): Promise<Rehearsed[]> {
    const isThorough = this.isThoroughDue || ++this.looks >= THOROUGH.looks;
    if (isThorough) [this.looks, this.last.thoroughAt] = [0, this.clock.now()];
    this.retries = changed.length > 0 ? 0 : this.retries + 1;
    [this.last.lookedAt, this.last.hasNewBlock] = [this.clock.now(), false];
    for (const watch of this.watches)
      if (isThorough && !this.polled.includes(watch)) void watch.search(head, this.sizes);
    const searches = this.polled
      .filter((watch) => isThorough || watch.isUnfinished || changed.includes(watch))
      .map((watch) => watch.search(head, this.sizes));
    await Promise.race([Promise.all(searches), sleep(SEARCH_PATIENCE_MS, undefined, { ref: false })]);
    return (this.jobs = inOrder(this.watches.flatMap((watch) => watch.takeJobs())));
  }

  /** The work that is left is tried again in the next block, or with `atOnce` at the next poll. */
  retrySoon(atOnce = false): void {
    this.retries = 0;
    this.last.hasNewBlock ||= atOnce;
  }

  /** As of the last look. */
  jobsDue(deployment: Connection): number {
    return this.jobs.filter(({ part }) => part.kept === deployment).length;
  }

  isFailing(deployment: Connection): boolean {
    return this.polled.some(({ part, isFailing }) => isFailing && part.kept === deployment);
  }

  /** The pause before the next poll. It is short while work is under way, or about to fall due. */
  get pauseMs(): number {
    const stillMs = this.clock.now() - this.newest.seenAt;
    // The newest block may be one pause older than it seems, and the next poll is another pause away.
    const horizon = this.newest.timestamp + (stillMs + 2 * this.idleMs) / 1000;
    const isNear = (moment: Moment) => stillMs < STANDSTILL_MS && ("number" in moment || moment.timestamp <= horizon);
    const isBusy =
      this.polled.some(({ isSearching, hasJobs }) => isSearching || hasJobs) ||
      this.polled.some(
        ({ isUnfinished, moments }) => (isUnfinished && this.retries < QUICK_RETRIES) || moments.some(isNear),
      );
    return isBusy ? this.busyMs : this.idleMs;
  }
}
