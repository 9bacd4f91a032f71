import { InputError } from "../../engine";
import { accountOf, avoidLaggingUrls, chanceOf, type Connection, forEachSource } from "../../sdk";
import { readMissedPeriods } from "../status";
import { REAL_CLOCK } from "./clock";
import { keepChain } from "./loop";
import { type KeeperLoopOptions, type KeeperOptions, loggerOf } from "./options";
import { passOnChain } from "./pass";

/** How many jobs of a pass ended in each way. */
export type PassSummary = Record<"done" | "overtaken" | "deferred" | "failed", number>;

function byChain(kept: Connection | Connection[]): Connection[][] {
  const connections = [kept].flat();
  const chainIds = new Set(connections.map(({ deployment }) => deployment.chainId));
  return [...chainIds].map((chainId) => connections.filter(({ deployment }) => deployment.chainId === chainId));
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

/**
 * Logs the start, and any periods that were missed while no keeper ran. It throws if the deployment is not on the
 * chain.
 */
export async function announceKeeper(connection: Connection, options: KeeperOptions): Promise<void> {
  const { network, chainId, entropy } = connection.deployment;
  // A node that stalled before the deployment does not know it.
  await avoidLaggingUrls(connection.provider);
  if ((await connection.provider.getCode(entropy.address)) === "0x") {
    throw new InputError(`the deployment is not on this chain: there is no contract at ${entropy.address}`);
  }
  const log = loggerOf(connection, options);
  log("started", { network, chainId, account: await accountOf(connection), entropy: entropy.kind });
  for (const source of forEachSource(connection)) {
    const warnings = await chanceOf(source.deployment).findProblems(source);
    for (const reason of warnings) log("notEvmnet", { reason });
  }
  // An error is ignored here, since the first search will meet it too and report it.
  for (const { text } of await readMissedPeriods(connection).catch(() => [])) log("missed", { reason: text });
}

/**
 * Runs a keeper for one or more deployments, until `signal` aborts. It stores nothing, so it is safe to kill.
 * @example
 * const stop = new AbortController();
 * await runKeeper(connection, { signal: stop.signal, onEvent: console.log });
 */
export async function runKeeper(kept: Connection | Connection[], options: KeeperLoopOptions = {}): Promise<void> {
  for (const connection of [kept].flat()) await announceKeeper(connection, options);
  const ends = byChain(kept).map((connections) =>
    keepChain(connections, options, REAL_CLOCK).catch((error: unknown) => {
      if (!options.signal?.aborted) throw error;
      loggerOf(connections[0], options)("stopped", {});
    }),
  );
  await Promise.all(ends);
}
