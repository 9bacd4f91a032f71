import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../../sdk";
import type { Clock } from "./clock";
import type { BatchSizes, Head, Moment } from "./jobs";
import { BUSY_INTERVAL_MS } from "./options";
import type { Part } from "./parts";
import { inOrder } from "./plan";
import { poll, type Poll } from "./poll";
import type { SimulatedJob } from "./search";
import { Watch } from "./watch";

/** How long found jobs wait for other parts' searches, so that a relay that hangs cannot delay a draw. */
const SEARCH_TIMEOUT_MS = 3000;
/**
 * Every part is searched at least once in this time, and once in this many searches, even if no poll shows a change.
 */
const FULL_SEARCH = { ms: 600_000, looks: 25 };
/** Unfinished work is retried in each new block this many times, and then with exponential backoff. */
const QUICK_RETRIES = 8;
const LONGEST_RETRY_IN_POLLS = 60;
/** Without a new block, a retry comes after this long, since some chains mine only on demand. */
const RETRY_WITHOUT_A_BLOCK_MS = 12_000;
/** After this long without a block, the keeper stops polling quickly for work that seemed about to be due. */
const STANDSTILL_MS = 120_000;

/** Decides which parts of a chain's games to search, and when. While nothing happens it costs one request a poll. */
export class SearchScheduler {
  private readonly watches: Watch[];
  /** The watches that each poll checks: all but the occasional ones. */
  private readonly polled: Watch[];
  private readonly busyMs: number;
  private newest = { number: 0, timestamp: 0, seenAt: 0 };
  private last = { lookedAt: -Infinity, fullSearchAt: -Infinity, hasNewBlock: true };
  private jobs: SimulatedJob[] = [];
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

  /** Polls the chain with one request. `changed` is undefined if no search is needed. */
  async poll(chain: Connection): Promise<Poll & { changed?: Watch[] }> {
    const reads = this.polled.flatMap((watch) => (watch.isSearching ? [] : watch.reads));
    const seen = await poll(chain, reads);
    if (seen.head.number !== this.newest.number || seen.head.timestamp !== this.newest.timestamp) {
      [this.newest, this.last.hasNewBlock] = [{ ...seen.head, seenAt: this.clock.now() }, true];
    }
    const changed = this.polled.filter((watch) => watch.hasChanged(seen, new Set(reads)));
    const isDue =
      changed.length > 0 || this.isRetryDue || this.isFullSearchDue || this.watches.some(({ hasJobs }) => hasJobs);
    return { ...seen, changed: isDue ? changed : undefined };
  }

  private get isFullSearchDue(): boolean {
    return this.clock.now() >= this.last.fullSearchAt + FULL_SEARCH.ms;
  }

  private get isRetryDue(): boolean {
    if (!this.polled.some(({ isUnfinished }) => isUnfinished)) return false;
    const polls =
      this.retries < QUICK_RETRIES ? 0 : Math.min(2 ** (this.retries - QUICK_RETRIES), LONGEST_RETRY_IN_POLLS);
    const waitMs = Math.max(polls * this.busyMs, this.last.hasNewBlock ? 0 : RETRY_WITHOUT_A_BLOCK_MS);
    return this.clock.now() >= this.last.lookedAt + waitMs;
  }

  /** Searches, in parallel, the parts that changed or have work left. Returns their jobs, the most urgent first. */
  async look(head: Head, changed: Watch[]): Promise<SimulatedJob[]> {
    const isFullSearch = this.isFullSearchDue || ++this.looks >= FULL_SEARCH.looks;
    if (isFullSearch) [this.looks, this.last.fullSearchAt] = [0, this.clock.now()];
    this.retries = changed.length > 0 ? 0 : this.retries + 1;
    [this.last.lookedAt, this.last.hasNewBlock] = [this.clock.now(), false];
    for (const watch of this.watches)
      if (isFullSearch && !this.polled.includes(watch)) void watch.search(head, this.sizes);
    const searches = this.polled
      .filter((watch) => isFullSearch || watch.isUnfinished || changed.includes(watch))
      .map((watch) => watch.search(head, this.sizes));
    await Promise.race([Promise.all(searches), sleep(SEARCH_TIMEOUT_MS, undefined, { ref: false })]);
    return (this.jobs = inOrder(this.watches.flatMap((watch) => watch.takeJobs())));
  }

  /** The work that is left is tried again in the next block, or with `atOnce` at the next poll. */
  retrySoon(atOnce = false): void {
    this.retries = 0;
    this.last.hasNewBlock ||= atOnce;
  }

  /** How many jobs the last search found. */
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
