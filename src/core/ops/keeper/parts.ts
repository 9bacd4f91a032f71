import {
  chanceOf,
  type Connection,
  ContractError,
  explainError,
  FeeCeilingError,
  forEachSource,
  forGame,
  TransactionCancelledError,
} from "../../sdk";
import { modesIn } from "../modes";
import type { JobFinder, ModeJobs, Pass } from "./jobs";
import type { EventFields } from "./log";
import { noticeJobs } from "./notices";

export type Outcome = "done" | "overtaken" | "deferred" | "failed";

/** One part of one deployment, such as its draws or its packs. */
export interface Part extends Omit<Pass, "head"> {
  /** The deployment's own connection. `connection` is the same, but with the source of chance of this part's game. */
  kept: Connection;
  name: string;
  pace: "urgent" | "ordinary" | "occasional";
  find: JobFinder;
  /** Reverts that say only that someone else came first, or that the node is a block behind. */
  overtakenErrors: readonly string[];
  /** The tickets of its jobs that have failed. */
  failedTickets: Set<number>;
}

export function partsOf(connection: Connection, log: Pass["log"]): Part[] {
  const sources = forEachSource(connection).filter(({ deployment }) => chanceOf(deployment).usesRelays);
  const owners = [
    ...modesIn(connection.deployment).map(({ name, jobs }) => ({ view: forGame(connection, name), jobs })),
    ...sources.map((view) => ({ view, jobs: noticeJobs })),
  ];
  return owners.flatMap(({ view, jobs }: { view: Connection; jobs: ModeJobs }) => {
    const overtakenErrors = ["SeedPending", "NoticeAlreadyPosted", ...jobs.overtakenErrors];
    const paces = { urgent: jobs.urgentFinders, ordinary: jobs.finders, occasional: jobs.occasionalFinders };
    return Object.entries(paces).flatMap(([pace, finders = {}]) =>
      Object.entries(finders).map(([name, find]) => ({
        connection: view,
        kept: connection,
        log,
        name,
        pace: pace as Part["pace"],
        find,
        overtakenErrors,
        failedTickets: new Set<number>(),
      })),
    );
  });
}

/** Logs a failure instead of throwing it, so that the remaining work still runs. */
export function reportError(part: Part, subject: EventFields, thrown: unknown, ticket?: number): Outcome {
  const error = explainError(thrown);
  const isOvertaken =
    error instanceof TransactionCancelledError ||
    (error instanceof ContractError && part.overtakenErrors.includes(error.reason));
  const outcome = isOvertaken ? "overtaken" : error instanceof FeeCeilingError ? "deferred" : "failed";
  if (outcome === "failed" && ticket !== undefined) part.failedTickets.add(ticket);
  part.log(outcome, { ...subject, reason: error.message });
  return outcome;
}
