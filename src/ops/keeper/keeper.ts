import { parseEther } from "ethers";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../engine";
import {
  accountOf,
  chanceOf,
  type Connection,
  formatAmount,
  readHeader,
  REVEAL_BATCH_SIZE,
  type SendingOptions,
  signerOf,
} from "../../sdk";
import { modesIn } from "../modes";
import type { BatchSizes, Due, JobFinder } from "./jobs";
import { EVENT_LEVELS, type KeeperEvent } from "./log";
import { type Pass, report } from "./perform";
import { secureSeeds } from "./seeds";

/** A keeper's limits, and where its log goes. */
export interface KeeperOptions extends SendingOptions, Partial<BatchSizes> {
  /** The balance, in wei, below which it warns. */
  lowBalance?: bigint;
  onEvent?: (event: KeeperEvent) => void;
}

/** The options of a keeper that goes on until its signal comes. */
export interface KeeperLoopOptions extends KeeperOptions {
  /** The pause between two passes. */
  intervalMs?: number;
}

/** How many jobs of a pass ended in each way. */
export type PassSummary = Record<"done" | "overtaken" | "deferred" | "failed", number>;

export const KEEPER_DEFAULTS = {
  revealBatch: REVEAL_BATCH_SIZE,
  packBatch: 25,
  lowBalance: parseEther("0.02"),
  intervalMs: 12_000,
};

const PASSES_PER_OCCASIONAL_SEARCH = 25;

function batchSizesOf({
  revealBatch = KEEPER_DEFAULTS.revealBatch,
  packBatch = KEEPER_DEFAULTS.packBatch,
}: KeeperOptions): BatchSizes {
  for (const [name, size] of Object.entries({ revealBatch, packBatch })) {
    if (!Number.isInteger(size) || size < 1) throw new InputError(`${name} must be a whole number from 1, not ${size}`);
  }
  return { revealBatch, packBatch };
}

async function warnOfLowBalance({ connection, log }: Pass, floor = KEEPER_DEFAULTS.lowBalance): Promise<void> {
  const account = await accountOf(connection);
  const balance = await connection.provider.getBalance(account);
  if (balance < floor) log("lowBalance", { account, eth: formatAmount(balance) });
}

async function doJobs(pass: Pass, finders: [string, JobFinder][], sizes: BatchSizes): Promise<void> {
  const due = new Map<string, Due>();
  for (const [part, find] of finders) {
    await find(pass, sizes).then(
      (found) => due.set(part, found),
      (thrown: unknown) => report(pass, { part }, thrown),
    );
  }
  const seeds = await secureSeeds(
    pass,
    [...due.values()].flatMap(({ tickets }) => tickets),
  );
  for (const [part, { work }] of due) await work(seeds).catch((thrown: unknown) => report(pass, { part }, thrown));
}

function loggerOf({ onEvent }: KeeperOptions): Pass["log"] {
  return (event, fields) => onEvent?.({ level: EVENT_LEVELS[event], event, ...fields });
}

async function runPass(connection: Connection, options: KeeperOptions, isThorough: boolean): Promise<PassSummary> {
  const { provider, deployment } = connection;
  const feeCeiling = options.feeCeiling ?? connection.feeCeiling;
  const sender = { ...options, feeCeiling, provider, signer: signerOf(connection), chainId: deployment.chainId };
  const modes = modesIn(deployment).map(({ jobs }) => jobs);
  const finders = modes.flatMap((jobs) =>
    Object.entries({ ...jobs.finders, ...(isThorough && jobs.occasionalFinders) }),
  );
  const overtakenErrors = ["SeedPending", ...modes.flatMap((jobs) => jobs.overtakenErrors)];
  const sizes = batchSizesOf(options);
  const summary = { done: 0, overtaken: 0, deferred: 0, failed: 0 };
  const log: Pass["log"] = (event, fields) => {
    if (event in summary) summary[event as keyof PassSummary]++;
    loggerOf(options)(event, fields);
  };
  const base = { connection, sender, overtakenErrors, log };
  try {
    const pass = { ...base, head: await readHeader(connection, "latest") };
    await doJobs(pass, finders, sizes);
    await warnOfLowBalance(pass, options.lowBalance);
  } catch (thrown) {
    report(base, { part: "pass" }, thrown);
  }
  return summary;
}

/** Does all that is due now, one transaction at a time. A job that fails is logged and counted, and stops no other. */
export function keeperPass(connection: Connection, options: KeeperOptions = {}): Promise<PassSummary> {
  return runPass(connection, options, true);
}

/** Logs whose keeper this is. It fails if the record's source of chance is not on the chain. */
export async function announceKeeper(connection: Connection, options: KeeperOptions): Promise<void> {
  const { network, chainId, entropy } = connection.deployment;
  if ((await connection.provider.getCode(entropy.address)) === "0x") {
    throw new InputError(`the deployment is not on this chain: there is no contract at ${entropy.address}`);
  }
  const log = loggerOf(options);
  log("started", { network, chainId, account: await accountOf(connection), entropy: entropy.kind });
  const warnings = await chanceOf(connection.deployment).warnOfDeployment?.(connection);
  for (const reason of warnings ?? []) log("notEvmnet", { reason });
}

/**
 * Makes pass after pass until `signal` aborts. It remembers nothing, so it may be killed at any moment.
 * @example
 * const stop = new AbortController();
 * await runKeeper(connection, { signal: stop.signal, onEvent: console.log });
 */
export async function runKeeper(connection: Connection, options: KeeperLoopOptions = {}): Promise<void> {
  const { signal, intervalMs = KEEPER_DEFAULTS.intervalMs } = options;
  await announceKeeper(connection, options);
  try {
    for (let passes = 0; ; passes++) {
      await runPass(connection, options, passes % PASSES_PER_OCCASIONAL_SEARCH === 0);
      await sleep(intervalMs, undefined, { signal });
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  loggerOf(options)("stopped", {});
}
