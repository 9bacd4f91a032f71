import {
  avoidLaggingUrls,
  chanceOf,
  type Connection,
  countOf,
  forEachSource,
  readDrandNotice,
  readHeader,
  showDrandNotice,
  showTicket,
  showTime,
} from "../sdk";
import { readTicketTime } from "../sdk/chance/ticket-times";
import { checkDeployment } from "../sdk/verify-deployment";
import type { Due, Finding, ModeJobs, Pass } from "./keeper/jobs";
import { KEEPER_DEFAULTS } from "./keeper/options";
import { type Part, partsOf } from "./keeper/parts";
import { type Runway, readRunway } from "./keeper/runway";
import { agingSeeds, readSeeds } from "./keeper/seeds";
import { findStall } from "./keeper/stall";
import { modesIn } from "./modes";

/** How long due work may wait before it is called overdue. */
export const OVERDUE_SECONDS = 600;

/** A deployment's health at one block. */
export interface Status {
  network: string;
  chainId: number;
  block: number;
  /** The block's Unix time. */
  time: number;
  /** Whether no finding is a problem. */
  isHealthy: boolean;
  /** Sentences on where the games stand. */
  facts: string[];
  /** How many games wait on a seed or a keeper, by part. */
  waiting: Record<string, number>;
  findings: Finding[];
  /** How long the keeper's balance lasts, if its address was given. */
  keeper?: Runway;
}

const silent = () => undefined;

async function readModeHealth(pass: Pass, modes: { jobs: ModeJobs }[], overdueSeconds: number) {
  const health = await Promise.all(modes.map(async ({ jobs }) => jobs.readHealth?.(pass, overdueSeconds)));
  return {
    facts: health.flatMap((mode) => mode?.facts ?? []),
    findings: health.flatMap((mode) => mode?.findings ?? []),
  };
}

/** The periods that have had no draw since the last one. Only a mode with urgent jobs has a schedule to miss. */
export async function readMissedPeriods(connection: Connection): Promise<Finding[]> {
  const pass = { connection, head: await readHeader(connection, "latest"), log: silent };
  const scheduled = modesIn(connection.deployment).filter(({ jobs }) => "urgentFinders" in jobs);
  const { findings } = await readModeHealth(pass, scheduled, OVERDUE_SECONDS);
  return findings.filter(({ kind, isProblem }) => kind === "missed" && isProblem);
}

async function findTrouble(pass: Pass, part: string, tickets: number[], overdueSeconds: number): Promise<Finding[]> {
  if (tickets.length === 0) return [];
  const { connection, head } = pass;
  const findings: Finding[] = [];
  const add = (kind: Finding["kind"], text: string) =>
    findings.push({ kind, isProblem: true, text: `${part}: ${text}` });
  const seeds = await readSeeds(connection, tickets);
  const since = await readTicketTime(connection, seeds[0].ticket, head.number);
  if (head.timestamp - since > overdueSeconds)
    add("overdue", `the oldest game has been ready to settle since ${showTime(since)}`);
  const expired = seeds.filter(({ status }) => status === "expired");
  if (expired.length > 0) add("expired", `${countOf(expired.length, "seed")} expired, with games still to be released`);
  for (const { ticket, blocksLeft } of (await agingSeeds(pass, seeds)).slice(0, 1)) {
    add("nearExpiry", `the hash of ${showTicket(connection, ticket)} is lost in ${countOf(blocksLeft, "block")}`);
  }
  return findings;
}

/** The longest wait among the jobs that need no seed, such as opening an entry or closing a season. */
async function findLateJob({ head }: Pass, part: string, due: Due, overdueSeconds: number): Promise<Finding[]> {
  return (await due.jobs(new Map()))
    .flatMap(({ job, fields, dueSince = Infinity }) =>
      head.timestamp - dueSince > overdueSeconds ? { name: `${job} ${fields.id}`, dueSince } : [],
    )
    .sort((a, b) => a.dueSince - b.dueSince)
    .slice(0, 1)
    .map(({ name, dueSince }) => ({
      kind: "overdue",
      isProblem: true,
      text: `${part}: the job ${name} has been due since ${showTime(dueSince)}`,
    }));
}

/**
 * Checks a deployment's health: unknown code, missed periods, overdue games, seeds near expiry and a stalled RPC. It
 * needs no account.
 * @example
 * const { isHealthy, findings } = await readStatus(connection);
 */
export async function readStatus(
  connection: Connection,
  { overdueSeconds = OVERDUE_SECONDS, keeper }: { overdueSeconds?: number; keeper?: string } = {},
): Promise<Status> {
  const lagging = await avoidLaggingUrls(connection.provider);
  const check = await checkDeployment(connection);
  const head = await readHeader(connection, "latest");
  const unchecked = new Set<string>();
  const log: Pass["log"] = (event, { id, reason }) => {
    if (event === "noBeacon") unchecked.add(`The entries of tournament ${id} were not checked: ${reason}.`);
  };
  // A copy, since finders remember for each connection what they have logged, and a keeper may share this one.
  const pass = { connection: { ...connection }, head, log };
  const { facts, findings } = await readModeHealth(pass, modesIn(connection.deployment), overdueSeconds);
  findings.unshift(...check.problems.map((text) => ({ kind: "unverified", isProblem: true, text }) as const));
  facts.push(...check.notes);
  const stall = await findStall(connection, head);
  if (stall !== undefined) findings.unshift({ kind: "stalled", isProblem: true, text: stall });
  const waiting: Record<Part["name"], number> = {};
  for (const { name, find, pace, connection: view } of partsOf(pass.connection, silent)) {
    const due = await find({ ...pass, connection: view }, KEEPER_DEFAULTS);
    const { tickets } = due;
    if (tickets.length > 0) waiting[name] = tickets.length;
    findings.push(...(await findTrouble({ ...pass, connection: view }, name, tickets, overdueSeconds)));
    // Occasional jobs take many requests to list, and may be late without harm.
    if (pace !== "occasional") findings.push(...(await findLateJob(pass, name, due, overdueSeconds)));
  }
  for (const source of forEachSource(connection).filter(({ deployment }) => chanceOf(deployment).usesRelays)) {
    const notice = await readDrandNotice(source);
    if (notice !== null) facts.push(showDrandNotice(notice, head.timestamp));
  }
  facts.push(...unchecked, ...lagging.map((sentence) => `${sentence}.`));
  const { network, chainId } = connection.deployment;
  const isHealthy = !findings.some(({ isProblem }) => isProblem);
  return {
    network,
    chainId,
    block: head.number,
    time: head.timestamp,
    isHealthy,
    facts,
    waiting,
    findings,
    ...(keeper && { keeper: await readRunway(pass, keeper) }),
  };
}
