import { type Call, readBatchGas } from "../../sdk";
import { simulateCalls } from "./job-batch";
import type { BatchSizes, Job, Pass } from "./jobs";
import type { EventFields } from "./log";
import { type Part, reportError } from "./parts";
import { secureSeeds } from "./seeds";

/** The most urgent first. The first two are done whatever they pay. */
export const URGENCIES = ["now", "seed", "deadline", "game", "idle"] as const;

/** A job whose simulation on the latest block succeeded. */
export interface SimulatedJob {
  part: Part;
  /** Identifies the job within its deployment. */
  key: string;
  subject: EventFields;
  urgency: (typeof URGENCIES)[number];
  ticket?: number;
  commitsSeed?: boolean;
  /** A beacon, or a game that waits for one. They share a transaction, so that the game's fee pays for the beacon. */
  isWithBeacon?: boolean;
  call: Call;
  gas: bigint;
  /** In wei. */
  earns: bigint;
}

/** This is more jobs than one block has gas for. */
const JOBS_PER_SIMULATION = 200;

function describe(part: Part, job: Job, urgency: SimulatedJob["urgency"]) {
  const subject = { job: job.job, ...job.fields };
  const key = `${part.connection.deployment.entropy.address} ${JSON.stringify(subject)}`;
  return { part, key, subject, urgency, ticket: job.ticket, commitsSeed: job.commitsSeed, makeCall: () => job.call() };
}

async function listJobs(part: Part, pass: Pass, sizes: BatchSizes) {
  const due = await part.find(pass, sizes);
  for (const ticket of part.failedTickets) if (!due.tickets.includes(ticket)) part.failedTickets.delete(ticket);
  const secured = await secureSeeds(pass, due.tickets, part.failedTickets);
  if (part.pace === "urgent") {
    return [...secured.jobs, ...(await due.jobs(secured.seeds))].map((job) => describe(part, job, "now"));
  }
  const brought = new Set(
    secured.jobs.flatMap(({ job, fields }) => (job === "submitBeacon" ? [Number(fields.ticket)] : [])),
  );
  const seeds = new Map([...secured.seeds].map(([ticket, status]) => [ticket, brought.has(ticket) ? "ready" : status]));
  return [
    ...secured.jobs.map((job) => ({ ...describe(part, job, "seed"), isWithBeacon: job.job === "submitBeacon" })),
    ...(await due.jobs(seeds)).map((job) => ({
      ...describe(part, job, job.urgency ?? "game"),
      isWithBeacon: brought.has(job.ticket as number),
    })),
  ];
}

/**
 * The jobs of one part that can be done now, as many as one transaction has gas for. What fails is logged.
 * @param tried The keys of jobs to leave out. Those that fail here are added, as is a mark if the search is cut short.
 */
export async function search(
  part: Part,
  head: Pass["head"],
  sizes: BatchSizes,
  tried = new Set<string>(),
): Promise<SimulatedJob[]> {
  try {
    if (tried.has(part.name)) return [];
    const onCutShort = () => (tried.add(`cut short ${tried.size}`), part.onCutShort?.());
    const listed = await listJobs(part, { ...part, head, onCutShort }, sizes);
    const jobs = listed.filter(({ key }) => !tried.has(key)).slice(0, JOBS_PER_SIMULATION);
    if (jobs.length === 0) return [];
    const { provider } = part.connection;
    const calls = await Promise.all(jobs.map(({ makeCall }) => makeCall()));
    const endings = await simulateCalls(provider, calls, await readBatchGas(provider));
    return endings.flatMap(({ error, gasUsed, earned }, i) => {
      if (error === undefined) return [{ ...jobs[i], call: calls[i], gas: gasUsed, earns: earned }];
      tried.add(jobs[i].key);
      reportError(part, jobs[i].subject, error, jobs[i].ticket);
      return [];
    });
  } catch (thrown) {
    tried.add(part.name);
    reportError(part, { part: part.name }, thrown);
    return [];
  }
}
