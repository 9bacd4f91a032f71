import { ZeroHash } from "ethers";
import {
  chanceOf,
  type Connection,
  entropyContract,
  nameOf,
  refundsOnExpiry,
  SEED_STATUSES,
  type SeedStatus,
} from "../../sdk";
import { readMany } from "./job-batch";
import type { Job, Moment, Pass, Seeds } from "./jobs";
import type { EventFields } from "./log";
import { postNoticeJobs } from "./notices";

/** Checking a beacon takes a tenth of a second, so a backlog of them is fetched over several blocks. */
const BEACONS_PER_SEARCH = 8;

export interface Seed {
  ticket: number;
  status: SeedStatus;
  isKept: boolean;
}

/** Reads the status of each distinct ticket, oldest first. */
export async function readSeeds(connection: Connection, tickets: number[]): Promise<Seed[]> {
  const distinct = [...new Set(tickets)].sort((a, b) => a - b);
  const { status, keptSeed } = entropyContract(connection);
  const views = distinct.flatMap((ticket) => [status, keptSeed].map((view) => view.populateTransaction(ticket)));
  const answers = await readMany(connection, await Promise.all(views));
  return distinct.map((ticket, i) => ({
    ticket,
    status: nameOf(SEED_STATUSES, BigInt(answers[2 * i])),
    isKept: answers[2 * i + 1] !== ZeroHash,
  }));
}

/** The block or the time from which a ticket's seed exists. */
export async function readSeedMoment(connection: Connection, ticket: number): Promise<Moment> {
  const { relays } = chanceOf(connection.deployment);
  return relays ? { timestamp: await relays.readDueTime(connection, ticket) } : { number: ticket + 1 };
}

/** The block hashes that are not stored and are over halfway to expiry, oldest first. */
export async function agingSeeds({ connection, head }: Pass, seeds: Seed[]) {
  const { blockLife } = chanceOf(connection.deployment);
  const loose = seeds.filter(({ status, isKept }) => status === "ready" && !isKept);
  if (blockLife === undefined || loose.length === 0 || head.number - loose[0].ticket < blockLife.shortest / 2)
    return [];
  const life = await blockLife.read(connection, loose[0].ticket);
  return loose
    .map(({ ticket }) => ({ ticket, blocksLeft: life - (head.number - ticket) }))
    .filter(({ blocksLeft }) => blocksLeft <= life / 2);
}

/** For the log: how long a ticket has until it expires, if it can. */
async function timeLeftOf({ connection, head }: Pass, ticket: number): Promise<EventFields> {
  const expiry = await chanceOf(connection.deployment).readExpiry(connection, ticket);
  return expiry === null ? {} : { secondsLeft: Math.max(0, expiry - head.timestamp) };
}

/** Jobs that store the block hashes which are near expiry, or whose games failed, so that those games can wait. */
async function storeSeedJobs(pass: Pass, seeds: Seed[], failedTickets: ReadonlySet<number>): Promise<Job[]> {
  const aging = await agingSeeds(pass, seeds);
  if (aging.length > 0) pass.log("nearExpiry", { ...aging[0], ...(await timeLeftOf(pass, aging[0].ticket)) });
  const failed = seeds.filter(
    ({ ticket, status, isKept }) => status === "ready" && !isKept && failedTickets.has(ticket),
  );
  const { keep } = entropyContract(pass.connection);
  return [...new Set([...aging, ...failed].map(({ ticket }) => ticket))].map((ticket) => ({
    job: "keepSeed",
    fields: { ticket },
    call: () => keep.populateTransaction(ticket),
  }));
}

/**
 * Jobs that submit the beacons which the relays have. In `statuses`, it marks tickets that must not be released as
 * pending.
 */
async function beaconJobs(pass: Pass, missing: Seed[], statuses: Map<number, SeedStatus>): Promise<Job[]> {
  const { connection, head, log } = pass;
  const { relays } = chanceOf(connection.deployment);
  if (relays === undefined) return [];
  const isExpiryFinal = missing.some(({ status }) => status === "expired") && (await refundsOnExpiry(connection));
  const awaited = missing.filter(({ status }) => !(isExpiryFinal && status === "expired"));
  // On older sources a late beacon still counts. A relay that is down proves nothing, and a release cannot be undone.
  for (const { ticket } of awaited) statuses.set(ticket, "pending");
  const jobs: Job[] = [];
  for (const { ticket, status } of awaited.slice(0, BEACONS_PER_SEARCH)) {
    const dueTime = await relays.readDueTime(connection, ticket);
    if (head.timestamp < dueTime) {
      pass.wakeAt?.({ timestamp: dueTime });
      break;
    }
    const { submission, isUnsigned, problems } = await relays.fetch(connection, ticket);
    if (submission !== null) {
      jobs.push({ job: "submitBeacon", fields: { ticket }, call: () => Promise.resolve(submission) });
      continue;
    }
    const reason = isUnsigned ? "no relay has this round yet" : problems.join("; ") || "no drand URL is set";
    log("noBeacon", { ticket, ...(await timeLeftOf(pass, ticket)), reason });
    if (isUnsigned) statuses.set(ticket, status);
    if (ticket === awaited[0].ticket) jobs.push(...(await postNoticeJobs(pass, dueTime)));
  }
  return jobs;
}

/** The status of each ticket, and the jobs that store or submit their seeds before they expire. */
export async function secureSeeds(
  pass: Pass,
  tickets: number[],
  failedTickets: ReadonlySet<number>,
): Promise<{ seeds: Seeds; jobs: Job[] }> {
  // A block hash newer than `head` is left for the next search, so that a pass ends even on a busy chain.
  const hasCome = (ticket: number) => !chanceOf(pass.connection.deployment).blockLife || ticket < pass.head.number;
  const seeds = await readSeeds(pass.connection, tickets.filter(hasCome));
  const statuses = new Map(tickets.map((ticket): [number, SeedStatus] => [ticket, "pending"]));
  for (const { ticket, status } of seeds) statuses.set(ticket, status);
  const [awaited] = tickets.filter((ticket) => statuses.get(ticket) === "pending").sort((a, b) => a - b);
  if (awaited !== undefined && chanceOf(pass.connection.deployment).blockLife) pass.wakeAt?.({ number: awaited + 1 });
  const missing = seeds.filter(({ status }) => status !== "ready");
  const jobs = [...(await storeSeedJobs(pass, seeds, failedTickets)), ...(await beaconJobs(pass, missing, statuses))];
  return { seeds: statuses, jobs };
}
