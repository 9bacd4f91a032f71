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

/** One look at one deployment. */
export interface Pass {
  connection: Connection;
  /** The newest block when the look began. */
  head: Head;
  log(event: KeeperEventName, fields: EventFields): void;
  /** Told when a finder leaves a part of its search to the next look, which must then come. */
  onCutShort?(): void;
  /** Told when work will fall due, so that the keeper looks again then, and without delay. */
  wakeAt?(moment: Moment): void;
}

/** Asks for a look at a Unix time, unless the chain is already past it. */
export function wakeAtTime(pass: Pass, timestamp: number): void {
  if (timestamp > pass.head.timestamp) pass.wakeAt?.({ timestamp });
}

/** One call that is due. It counts as done only if it emits an event, and as paid if it sends its caller ETH. */
export interface Job {
  job: KeeperJob;
  /** What the log says of it. With `job`, they tell it from every other. */
  fields: EventFields;
  call(): Promise<Call>;
  /** The seed that it plays on. If the job fails, the seed is kept. */
  ticket?: number;
  /** Whether it commits to a seed that a single run of the keeper should stay for. */
  commitsSeed?: boolean;
  /** The chain's time from which it could be done, if it waits for a time and not for a seed. */
  dueSince?: number;
  /**
   * "seed" if it protects every game, and so is done whatever it pays. "deadline" if something is lost by being late, and
   * "idle" if nobody is waiting. The default is "game".
   */
  urgency?: "seed" | "deadline" | "game" | "idle";
}

/** What the keeper may do with the games on each ticket. "pending" also stands for "leave them alone". */
export type Seeds = ReadonlyMap<number, SeedStatus>;

/** The work in one part of a game: the ticket of each game that waits, and the jobs that their seeds allow. */
export interface Due {
  tickets: number[];
  jobs(seeds: Seeds): Job[] | Promise<Job[]>;
}

/**
 * Looks at one part of a game. It needs no account. An idle keeper calls it again only when a view that it read through
 * `connection.runner` gives another answer, or at a time that it named with `wakeAtTime`. Reads in `Due.jobs` do not count.
 */
export type JobFinder = (pass: Pass, sizes: BatchSizes) => Promise<Due>;

/** A result to announce. */
export interface Winner {
  /** Names it for good, such as "draw 7". */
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

/** What a mode needs of the keeper. Finders go by the `part` that the log gives them. */
export interface ModeJobs {
  /** For the few jobs that go before all others, and are done whatever they pay. No player can multiply them. */
  urgentFinders?: Record<string, JobFinder>;
  finders: Record<string, JobFinder>;
  /** For work that loses nothing by being a few minutes late, and is dear to look for. */
  occasionalFinders?: Record<string, JobFinder>;
  /** Its reverts that say only that someone else came first. */
  overtakenErrors: readonly string[];
  results?: ResultReader;
  /** What `status` shows of it, beyond the games that wait on a seed. */
  readHealth?(pass: Pass, overdueSeconds: number): Promise<{ facts: string[]; findings: Finding[] }>;
  /** The gas that its regular jobs use in a day at the present pace, and the wei that they pay the keeper. */
  readUpkeep?(pass: Pass): Promise<{ gas: number; rewards: bigint }>;
}

export const withoutTickets = (jobs: Due["jobs"]): Due => ({ tickets: [], jobs });

/** The job for a game's seed as it now is, if there is one. */
export function bySeed(seeds: Seeds, ticket: number, jobs: Record<"ready" | "expired", Job>): Job[] {
  const status = seeds.get(ticket);
  return status === "ready" ? [{ ...jobs.ready, ticket }] : status === "expired" ? [jobs.expired] : [];
}
