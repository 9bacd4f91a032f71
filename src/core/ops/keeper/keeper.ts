import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../engine";
import {
  accountOf,
  chanceOf,
  type Connection,
  explainError,
  forEachSource,
  type Header,
  pause,
  readHeader,
} from "../../sdk";
import { readModeHealth } from "../status";
import { batchSizesOf, KEEPER_DEFAULTS, type KeeperLoopOptions, type KeeperOptions, loggerOf } from "./options";
import { partsOf } from "./parts";
import { inOrder } from "./plan";
import { search, Searches } from "./search";
import { JobSender } from "./sender";
import { Standby } from "./standby";
import { winnerAnnouncer } from "./winners";

/** How many jobs of a pass ended in each way. */
export type PassSummary = Record<"done" | "overtaken" | "deferred" | "failed", number>;

const LOOKS_PER_OCCASIONAL_SEARCH = 25;
/** How long a block's jobs wait for the search of another part. */
const SEARCH_PATIENCE_MS = 3000;
/** A chain that makes blocks only on demand is looked at this often all the same. */
const LONGEST_REST_MS = 12_000;

function byChain(kept: Connection | Connection[]): Connection[][] {
  const connections = [kept].flat();
  const chainIds = new Set(connections.map(({ deployment }) => deployment.chainId));
  return [...chainIds].map((chainId) => connections.filter(({ deployment }) => deployment.chainId === chainId));
}

function equip(connections: Connection[], options: KeeperLoopOptions) {
  const parts = connections.flatMap((connection) => partsOf(connection, loggerOf(connection, options)));
  const log = loggerOf(connections[0], options);
  return {
    parts,
    log,
    sizes: batchSizesOf(options),
    announceWinners: winnerAnnouncer(connections, options),
    reportFailure: (thrown: unknown): void => {
      options.signal?.throwIfAborted();
      log("failed", { part: "pass", reason: explainError(thrown).message });
    },
  };
}

async function passOnChain(connections: Connection[], options: KeeperOptions): Promise<void> {
  const { parts, sizes, announceWinners, reportFailure } = equip(connections, options);
  const sender = new JobSender(connections, [], options);
  // Each job gets one try, and only seeds that had come by this block count, so the pass ends.
  const tried = new Map(connections.map((connection) => [connection, new Set<string>()]));
  const triedCount = () => [...tried.values()].reduce((count, keys) => count + keys.size, 0);
  try {
    const head = await readHeader(connections[0], "latest");
    await announceWinners();
    let [balance, before] = [0n, -1];
    while (triedCount() > before) {
      options.signal?.throwIfAborted();
      before = triedCount();
      const found = await Promise.all(parts.map((part) => search(part, head, sizes, tried.get(part.kept))));
      const jobs = inOrder(found.flat());
      balance = await sender.look(head.number, jobs);
      if (jobs.length === 0) continue;
      const performed = await sender.send(jobs, balance);
      for (const { job } of performed) tried.get(job.part.kept)?.add(job.key);
      // A wait that was cut short leaves its jobs for another try.
      if (performed.length === 0) before = -1;
    }
    await sender.warnOfLowBalance(balance);
    await announceWinners();
  } catch (thrown) {
    reportFailure(thrown);
  }
}

/** Does all that is due now, in one deployment or several. A job that fails is logged and counted, and stops no other. */
export async function keeperPass(kept: Connection | Connection[], options: KeeperOptions = {}): Promise<PassSummary> {
  const summary = { done: 0, overtaken: 0, deferred: 0, failed: 0 };
  const onEvent: KeeperOptions["onEvent"] = (event, deployment) => {
    if (event.event in summary) summary[event.event as keyof PassSummary]++;
    options.onEvent?.(event, deployment);
  };
  await Promise.all(byChain(kept).map((connections) => passOnChain(connections, { ...options, onEvent })));
  return summary;
}

/** Logs whose keeper this is, and what was missed without one. It fails if the deployment is not on the chain. */
export async function announceKeeper(connection: Connection, options: KeeperOptions): Promise<void> {
  const { network, chainId, entropy } = connection.deployment;
  if ((await connection.provider.getCode(entropy.address)) === "0x") {
    throw new InputError(`the deployment is not on this chain: there is no contract at ${entropy.address}`);
  }
  const log = loggerOf(connection, options);
  log("started", { network, chainId, account: await accountOf(connection), entropy: entropy.kind });
  for (const source of forEachSource(connection)) {
    const warnings = await chanceOf(source.deployment).findProblems(source);
    for (const reason of warnings) log("notEvmnet", { reason });
  }
  // The first look meets the same trouble, and reports it.
  const health = await readModeHealth(connection).catch(() => undefined);
  for (const { kind, text, isProblem } of health?.findings ?? []) {
    if (kind === "missed" && isProblem) log("missed", { reason: text });
  }
}

async function keepChain(connections: Connection[], options: KeeperLoopOptions): Promise<never> {
  const { signal, intervalMs = KEEPER_DEFAULTS.intervalMs } = options;
  const { parts, log, sizes, announceWinners, reportFailure } = equip(connections, options);
  const sender = new JobSender(
    connections,
    parts.filter(({ pace }) => pace === "urgent"),
    options,
  );
  const [searches, standby] = [new Searches(sizes), new Standby()];
  let [looks, lookedAt, lastHash, checkedAt] = [0, 0, "", 0];

  /** Says whether to look again at once. */
  async function work(head: Header): Promise<boolean> {
    const isThorough = looks++ % LOOKS_PER_OCCASIONAL_SEARCH === 0;
    for (const part of parts) if (isThorough && part.pace === "occasional") void searches.begin(part, head);
    const begun = parts.filter(({ pace }) => pace !== "occasional").map((part) => searches.begin(part, head));
    await Promise.race([Promise.all(begun), sleep(SEARCH_PATIENCE_MS, undefined, { ref: false })]);
    const jobs = inOrder(searches.take(parts));
    const balance = await sender.look(head.number, jobs);
    if (Date.now() >= checkedAt + LONGEST_REST_MS) {
      checkedAt = Date.now();
      await sender.warnOfLowBalance(balance);
      void announceWinners();
    }
    if (jobs.length === 0 || standby.holdsBack(jobs[0], head.number)) return false;
    const sentAt = Date.now();
    const performed = await sender.send(jobs, balance);
    if (standby.learn(performed, Date.now() - sentAt))
      log("standingBy", { reason: "another keeper is doing the same jobs" });
    return performed.length === 0 || performed.some(({ outcome }) => outcome === "done");
  }

  for (let isEager = true; ;) {
    try {
      const head = await readHeader(connections[0], "latest");
      if (isEager || head.hash !== lastHash || searches.haveJobs || Date.now() >= lookedAt + LONGEST_REST_MS) {
        [lastHash, lookedAt] = [head.hash, Date.now()];
        isEager = await work(head);
      }
    } catch (thrown) {
      [isEager, lastHash] = [false, ""];
      reportFailure(thrown);
    }
    await pause(isEager ? 0 : intervalMs, signal);
  }
}

/**
 * Looks at each new block of one deployment or several, until `signal` aborts. It stores nothing, so it may be killed at
 * any moment.
 * @example
 * const stop = new AbortController();
 * await runKeeper(connection, { signal: stop.signal, onEvent: console.log });
 */
export async function runKeeper(kept: Connection | Connection[], options: KeeperLoopOptions = {}): Promise<void> {
  for (const connection of [kept].flat()) await announceKeeper(connection, options);
  const ends = byChain(kept).map((connections) =>
    keepChain(connections, options).catch((error: unknown) => {
      if (!options.signal?.aborted) throw error;
      loggerOf(connections[0], options)("stopped", {});
    }),
  );
  await Promise.all(ends);
}
