import { keccak256, type TransactionRequest } from "ethers";
import { type BatchSizes, hasReached, type Head, type Moment } from "./jobs";
import type { KeeperEventName } from "./log";
import type { Part } from "./parts";
import type { Poll, Read } from "./poll";
import { type SimulatedJob, search } from "./search";

/** After one of these events, the part has work left that no change on chain will signal. */
const LEAVES_WORK: KeeperEventName[] = ["failed", "overtaken", "deferred", "noBeacon"];
const ENDS_A_FAILURE: KeeperEventName[] = ["done", "overtaken", "deferred"];

/**
 * One part of a game, with what its last search depended on: the views that its finder read, and the blocks or times that
 * it waits for. A search that found nothing need not be repeated until one of those changes.
 */
export class Watch {
  readonly part: Part;
  reads: Read[] = [];
  moments: Moment[] = [];
  /** Whether its last search found work or met trouble. It is then searched again though nothing has changed. */
  isUnfinished = true;
  /** Whether its last search or job failed. */
  isFailing = false;
  private isRecording = false;
  private running?: Promise<void>;
  private found: SimulatedJob[] = [];

  constructor({ connection, find, log, ...part }: Part) {
    const call = async (request: TransactionRequest) => {
      const answer = (await connection.runner.call?.(request)) as string;
      if (this.isRecording)
        this.reads.push({ to: request.to as string, data: request.data as string, hash: keccak256(answer) });
      return answer;
    };
    this.part = {
      ...part,
      connection: { ...connection, runner: { ...connection.runner, call } },
      find: (pass, sizes) => {
        this.isRecording = true;
        return find(pass, sizes).finally(() => (this.isRecording = false));
      },
      log: (event, fields) => {
        this.isUnfinished ||= LEAVES_WORK.includes(event);
        this.isFailing = event === "failed" || (this.isFailing && !ENDS_A_FAILURE.includes(event));
        log(event, fields);
      },
      wakeAt: (moment) => this.moments.push(moment),
      onCutShort: () => (this.isUnfinished = true),
    };
  }

  get isSearching(): boolean {
    return this.running !== undefined;
  }

  get hasJobs(): boolean {
    return this.found.length > 0;
  }

  /** @param polled The reads that the poll repeated. A search may have ended since. */
  hasChanged({ head, unchanged }: Poll, polled: ReadonlySet<Read>): boolean {
    if (this.isSearching) return false;
    return (
      this.reads.some((read) => polled.has(read) && !unchanged.has(read)) ||
      this.moments.some((moment) => hasReached(head, moment))
    );
  }

  /**
   * Resolves when the search ends. It starts none while one is running, or while the last one's jobs are not yet taken.
   */
  async search(head: Head, sizes: BatchSizes): Promise<void> {
    if (this.isSearching || this.hasJobs) return this.running;
    [this.reads, this.moments, this.isUnfinished] = [[], [], false];
    this.running = search(this.part, head, sizes).then((jobs) => {
      [this.running, this.found] = [undefined, jobs];
      this.isUnfinished ||= jobs.length > 0;
      this.isFailing &&= this.isUnfinished;
    });
    return this.running;
  }

  takeJobs(): SimulatedJob[] {
    return this.found.splice(0);
  }
}
