import type { Call } from "../../sdk";
import type { EventFields, KeeperJob } from "./log";
import { type Outcome, type Pass, perform } from "./perform";
import { keepSeed, type Seeds } from "./seeds";

/** The most items in one transaction. The chain's limits may allow fewer. */
export interface BatchSizes {
  /** Cards dealt. */
  revealBatch: number;
  /** Packs opened. */
  packBatch: number;
}

/** The work that is due in one part of a game: the tickets that it waits on, and how to do it once they are secured. */
export interface Due {
  tickets: number[];
  work(seeds: Seeds): Promise<unknown>;
}

/** Looks for the jobs that are due in one part of a game. */
export type JobFinder = (pass: Pass, sizes: BatchSizes) => Promise<Due>;

/** What a mode needs of the keeper. */
export interface ModeJobs {
  /** By the `part` that the log gives them, in the order in which they run. */
  finders: Record<string, JobFinder>;
  /** For work that loses nothing by being late, and is dear to look for. */
  occasionalFinders?: Record<string, JobFinder>;
  /** Its reverts that say only that someone else came first. */
  overtakenErrors: readonly string[];
}

export const withoutTickets = (work: Due["work"]): Due => ({ tickets: [], work });

/** A game that cannot be played now must not lose its seed as well. */
export async function play(
  pass: Pass,
  job: KeeperJob,
  fields: EventFields,
  call: Promise<Call>,
  tickets: number[],
): Promise<Outcome> {
  const outcome = await perform(pass, job, fields, call);
  if (outcome === "failed") for (const ticket of new Set(tickets)) await keepSeed(pass, ticket);
  return outcome;
}
