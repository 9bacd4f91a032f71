import type { Query } from "@tanstack/preact-query";
import { atBlock, type Connection, explainError, type Header, readHeader, RpcError } from "../../../src/core/sdk";
import { limitConcurrency } from "../lib/concurrency";
import { queryClient, taskQuery, type TaskTools } from "../lib/use-task";
import { affectedBy, type ChainEvent, type ChangeTest, readEvents } from "./events";
import { ANY_TIME, type Read } from "./read";

export interface Head extends Header {
  /** When the page first saw this block, by `performance.now()`. */
  seenAt: number;
}

/** A poll is two requests. That leaves six of the twelve requests a minute for results that change with time alone. */
export const POLL_MS = 20_000;
const MAX_SLOWDOWN = 8;
const MAX_POLLS_BETWEEN_RETRIES = 32;
const ANY_TIME_REFRESH_SECONDS = 60;
/** A future block's time is an estimate, so reads that wait for one are refreshed a little early. */
const EARLY_SECONDS = 10;
/** Each log search overlaps the previous one by this much, in case of a lagging node or a reorg. */
const OVERLAP_SECONDS = 12;
const MIN_OVERLAP_BLOCKS = 2;
const MAX_SEARCH_BLOCKS = 1000;
/** How often every read is refreshed when the RPC refuses `eth_getLogs`. */
const NO_LOGS_REFRESH_MS = 4 * 60_000;

export const isRateLimit = (error: unknown) => error instanceof RpcError && error.rateLimited;

const readOf = ({ meta }: Query) => meta?.read as Read<unknown>;
const isLive = (read: Read<unknown>) => Boolean(read.follows ?? read.followsOwn ?? read.staleAt);

let links = 0;

/**
 * A connection to one deployment through one RPC. It polls for new blocks, and refreshes the reads that they may have changed.
 * Each link has its own cache, so choosing another RPC discards everything that the last one said.
 */
export class ChainLink {
  readonly id = ++links;
  head: Head;
  private polls = 0;
  private slowdown = 1;
  private wasLimited = false;
  private readonly firstBlock: number;
  private recentEvents: ChainEvent[] = [];
  /** The block at which `recentEvents` begin. */
  private recentFrom: number;
  private failedSearches = 0;
  private refreshedAt = performance.now();
  /** The chain's time at which each read was first and last made, by its key. */
  private readonly readAt = new Map<string, { first: number; last: number }>();
  /** The block at which each stale read is refreshed, so that a lagging node cannot return the old result. */
  private readonly pins = new Map<string, number>();
  /** Resolves once every read that a poll found stale has been refreshed. */
  private rereading: Promise<unknown> = Promise.resolve();
  private readonly enqueue = limitConcurrency(1);

  /** `poller` gives up on a request sooner than `connection`, since the next poll is its retry. */
  constructor(
    readonly connection: Connection,
    private readonly poller: Connection,
    header: Header,
  ) {
    this.head = { ...header, seenAt: performance.now() };
    this.firstBlock = this.recentFrom = header.number;
  }

  get pollMs(): number {
    return POLL_MS * this.slowdown;
  }

  get isSlowed(): boolean {
    return this.slowdown > 1;
  }

  keyOf(read: Read<unknown>): unknown[] {
    return ["read", this.id, ...read.key];
  }

  async ask<T>(read: Read<T>, { report }: TaskTools): Promise<T> {
    const key = JSON.stringify(read.key);
    const pin = this.pins.get(key);
    this.pins.delete(key);
    const now = this.head.timestamp;
    if (isLive(read)) this.readAt.set(key, { first: this.readAt.get(key)?.first ?? now, last: now });
    const chain = { ...this.connection, onProgress: (step: string) => report({ step }) };
    try {
      return await read.read(pin === undefined ? chain : atBlock(chain, pin), (part) => this.cached(part));
    } catch (error) {
      this.wasLimited ||= isRateLimit(error);
      throw error;
    }
  }

  private cached<T>(read: Read<T>): Promise<T> {
    return queryClient.fetchQuery({ ...taskQuery(this.keyOf(read), (tools) => this.ask(read, tools)), meta: { read } });
  }

  poll(): Promise<Head> {
    return this.enqueue(async () => {
      try {
        const rereading = this.reread(await this.findStale());
        this.rereading = this.rereading.then(() => rereading);
        return this.head;
      } catch (error) {
        this.wasLimited ||= isRateLimit(explainError(error));
        throw error;
      } finally {
        this.slowdown = this.wasLimited ? Math.min(MAX_SLOWDOWN, 2 * this.slowdown) : Math.max(1, this.slowdown / 2);
        this.wasLimited = false;
      }
    });
  }

  /**
   * Refreshes reads after the visitor's own transaction. That includes the ETH balance, which changes without any
   * event.
   */
  async catchUp(): Promise<void> {
    const isStale = await this.enqueue(() => this.findStale());
    queryClient.setQueryData(["head", this.id], this.head);
    const lacksLogs = this.failedSearches > 0;
    await this.reread((query) => isStale(query) || (lacksLogs ? isLive(readOf(query)) : "staleAt" in readOf(query)));
    // A poll may have seen the transaction's block first.
    await this.rereading;
  }

  private async findStale(): Promise<(query: Query) => boolean> {
    const header = await readHeader(this.poller, "latest");
    const poll = ++this.polls;
    // A failed read is retried with exponential backoff.
    const hasFailed = ({ state: { error, errorUpdateCount } }: Query) =>
      error instanceof RpcError && poll % Math.min(2 ** (errorUpdateCount - 1), MAX_POLLS_BETWEEN_RETRIES) === 0;
    if (header.hash === this.head.hash) return hasFailed;
    const isAffected = await this.findChanges(header);
    this.head = { ...header, seenAt: performance.now() };
    return (query) => {
      const [read, { data }] = [readOf(query), query.state];
      if (data !== undefined && read.isFinal?.(data)) return false;
      return hasFailed(query) || isAffected(read, data) || (data !== undefined && this.isDue(read, data));
    };
  }

  private searchStart({ number, timestamp }: Header): number {
    const blocksPerSecond = (number - this.head.number) / Math.max(1, timestamp - this.head.timestamp);
    const firstNew = Math.min(this.head.number, number) + 1;
    // Never search before `recentFrom`, or old events would be mistaken for new ones.
    const inTime = Math.max(this.recentFrom, firstNew - Math.ceil(OVERLAP_SECONDS * blocksPerSecond));
    return Math.max(0, Math.min(inTime, firstNew - MIN_OVERLAP_BLOCKS));
  }

  private async findChanges(header: Header): Promise<ChangeTest> {
    const lacksLogs = this.failedSearches > 1 && performance.now() - this.refreshedAt < NO_LOGS_REFRESH_MS;
    if (lacksLogs) return (read) => "isFinal" in read;

    const [from, block] = [this.searchStart(header), header.number];
    const events = block - from > MAX_SEARCH_BLOCKS ? undefined : await this.search(from, block);
    if (events === undefined) {
      [this.refreshedAt, this.recentFrom] = [performance.now(), block];
      return isLive;
    }
    const known = this.recentEvents.filter((event) => event.block >= from && event.block <= block);
    const missingFrom = (list: ChainEvent[]) => (event: ChainEvent) => !list.some(({ id }) => id === event.id);
    [this.recentEvents, this.recentFrom] = [events, from];
    const added = events.filter(missingFrom(known)).filter((event) => event.block > this.firstBlock);
    return affectedBy([...added, ...known.filter(missingFrom(events))], this.connection.deployment);
  }

  /** Undefined if the RPC refuses the search, or would need too many requests for it. */
  private async search(from: number, to: number): Promise<ChainEvent[] | undefined> {
    try {
      const events = await readEvents(this.poller, from, to);
      this.failedSearches = 0;
      return events;
    } catch (error) {
      if (isRateLimit(explainError(error))) throw error;
      this.failedSearches++;
      return undefined;
    }
  }

  /**
   * Whether a read's `staleAt` calls for a refresh. An overdue result that does not change is refreshed less and less
   * often, down to once a minute.
   */
  private isDue(read: Read<unknown>, value: unknown): boolean {
    const staleAt = read.staleAt?.(value);
    if (staleAt === undefined) return false;
    const { first = 0, last = 0 } = this.readAt.get(JSON.stringify(read.key)) ?? {};
    if (last < staleAt) return this.head.timestamp >= staleAt - EARLY_SECONDS;
    // A first result that is already overdue may come from a lagging node, so it is refreshed without delay.
    const unchangedFor = staleAt === ANY_TIME ? ANY_TIME_REFRESH_SECONDS : last - Math.max(staleAt, first);
    return this.head.timestamp >= last + Math.min(unchangedFor, ANY_TIME_REFRESH_SECONDS);
  }

  /** A read that no screen is using is only marked stale. It is refreshed when a screen next uses it. */
  private async reread(isStale: (query: Query) => boolean): Promise<void> {
    const stale = queryClient.getQueryCache().findAll({ queryKey: ["read", this.id], predicate: isStale });
    const rereadOne = async (query: Query) => {
      // A request in flight may predate the change, so wait for it and then read again.
      if (query.state.fetchStatus === "fetching") await query.promise?.catch(() => undefined);
      const key = JSON.stringify(readOf(query).key);
      this.pins.set(key, this.head.number);
      const done = queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true }, { cancelRefetch: false });
      this.pins.delete(key);
      await done;
    };
    await Promise.all(stale.map(rereadOne));
  }
}
