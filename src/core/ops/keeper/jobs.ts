import type { Call, Connection, SeedStatus } from "../../sdk";
import type { EventFields, KeeperEventName, KeeperJob } from "./log";

/** The most items in one job. The chain's limits may allow fewer. */
export interface BatchSizes {
  /** Cards dealt. */
  revealBatch: number;
  /** Packs opened. */
  packBatch: number;
}

export interface Head {
  number: number;
  timestamp: number;
}

/** A block number, or a time by the chain's clock. */
export type Moment = Pick<Head, "number"> | Pick<Head, "timestamp">;

export const hasReached = (head: Head, moment: Moment) =>
  "number" in moment ? head.number >= moment.number : head.timestamp >= moment.timestamp;

/** What a job finder is given: one deployment, at one block. */
export interface Pass {
  connection: Connection;
  /** The newest block when the search began. */
  head: Head;
  log(event: KeeperEventName, fields: EventFields): void;
  /** A finder calls this when it leaves some of its search for later, so that the keeper searches again. */
  onCutShort?(): void;
  /** A finder calls this with the moment at which work will be due, so that the keeper searches again right then. */
  wakeAt?(moment: Moment): void;
}

/** Asks for another search at a Unix time, unless the chain is already past it. */
export function wakeAtTime(pass: Pass, timestamp: number): void {
  if (timestamp > pass.head.timestamp) pass.wakeAt?.({ timestamp });
}

/** One call that is due. It counts as done only if it emits an event, and as paid if it sends its caller ETH. */
export interface Job {
  job: KeeperJob;
  /** The job's fields in the log. Together with `job`, they identify it. */
  fields: EventFields;
  call(): Promise<Call>;
  /**
   * The ticket of the seed that the job uses. If the job fails, the keeper stores that seed so that it cannot expire.
   */
  ticket?: number;
  /** Whether the job commits to a seed that `keeper --once` should wait for. */
  commitsSeed?: boolean;
  /** The chain's time from which it could be done, if it waits for a time and not for a seed. */
  dueSince?: number;
  /**
   * "seed" if it protects every game, and so is done whatever it pays. "deadline" if something is lost by being late, and
   * "idle" if nobody is waiting. The default is "game".
   */
  urgency?: "seed" | "deadline" | "game" | "idle";
}

/** The status of each ticket's seed. A ticket whose games must be left alone is also given as "pending". */
export type Seeds = ReadonlyMap<number, SeedStatus>;

/** The work in one part of a game: the ticket of each game that waits, and the jobs that their seeds allow. */
export interface Due {
  tickets: number[];
  jobs(seeds: Seeds): Job[] | Promise<Job[]>;
}

/**
 * Finds the due work in one part of a game, such as its draws. It needs no account. An idle keeper calls it again only
 * when a view that it read through `connection.runner` returns something new, or at a time that it gave to
 * `wakeAtTime`. Reads inside `Due.jobs` are not watched.
 */
export type JobFinder = (pass: Pass, sizes: BatchSizes) => Promise<Due>;

/** A result to announce. */
export interface Winner {
  /** A permanent identifier, such as "draw 7". */
  key: string;
  text: string;
}

/** The results of a kind of game whose ids count from 1. Each function gets a connection that is pinned to one block. */
export interface ResultReader {
  readCount(connection: Connection): Promise<number>;
  /** Those of the ids whose games are over, with or without a winner. */
  readEnded(connection: Connection, ids: number[]): Promise<number[]>;
  /** What to announce of a game that is over. */
  readWinners(connection: Connection, id: number): Promise<Winner[]>;
}

/** Something that an operator should know. */
export interface Finding {
  kind: "missed" | "overdue" | "nearExpiry" | "expired" | "unverified" | "stalled";
  text: string;
  /** False for what is over and cannot be mended. */
  isProblem: boolean;
}

/** A mode's jobs for the keeper. Each finder's key is the `part` field of the log. */
export interface ModeJobs {
  /**
   * Jobs that go before all others, and are done whatever they pay. Players must not be able to create more of them.
   */
  urgentFinders?: Record<string, JobFinder>;
  finders: Record<string, JobFinder>;
  /** Jobs that can be a few minutes late, and that take many requests to find. */
  occasionalFinders?: Record<string, JobFinder>;
  /** The mode's contract errors which only mean that someone else did the job first. */
  overtakenErrors: readonly string[];
  results?: ResultReader;
  /** What `status` shows of it, beyond the games that wait on a seed. */
  readHealth?(pass: Pass, overdueSeconds: number): Promise<{ facts: string[]; findings: Finding[] }>;
  /** The gas that its regular jobs use in a day at the present pace, and the wei that they pay the keeper. */
  readUpkeep?(pass: Pass): Promise<{ gas: number; rewards: bigint }>;
}

export const withoutTickets = (jobs: Due["jobs"]): Due => ({ tickets: [], jobs });

/** Chooses the job that matches the status of a game's seed. There is none while the seed is pending. */
export function bySeed(seeds: Seeds, ticket: number, jobs: Record<"ready" | "expired", Job>): Job[] {
  const status = seeds.get(ticket);
  return status === "ready" ? [{ ...jobs.ready, ticket }] : status === "expired" ? [jobs.expired] : [];
}
