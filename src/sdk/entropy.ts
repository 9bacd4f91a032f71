import type { TransactionReceipt } from "ethers";
import { bind } from "./bind";
import type { Connection } from "./connection";
import { fetchBeacon, readDrandTerms, submitBeacon } from "./drand";
import { nameOf } from "./enums";
import { RpcError, TransactionError } from "./errors";
import { type IEntropy, IEntropy__factory } from "./generated";
import { send } from "./transactions";
import { showTicket } from "./display";

const SEED_STATUSES = ["pending", "ready", "expired"] as const;
export type SeedStatus = (typeof SEED_STATUSES)[number];

export function entropyContract({ deployment, runner }: Connection): IEntropy {
  return bind(IEntropy__factory, deployment.entropy.address, runner);
}

export async function readSeedStatus(connection: Connection, ticket: number): Promise<SeedStatus> {
  return nameOf(SEED_STATUSES, await entropyContract(connection).status(ticket));
}

/** About when a pending ticket's seed comes to exist, as a Unix time. */
export async function readSeedTime(connection: Connection, ticket: number): Promise<number> {
  return Number(await entropyContract(connection).expectedTime(ticket));
}

/** Stores a ready seed, so that it can no longer expire. */
export function keepSeed(connection: Connection, ticket: number): Promise<TransactionReceipt> {
  return send(connection, `Keeping the seed of ticket ${ticket}`, () => entropyContract(connection).keep(ticket));
}

/**
 * The status to act on. Under drand it first submits the round's beacon if a relay has it, however late, so that a
 * game which can be played is not released. Nor does it say "expired" while one of the relays is failing.
 */
export async function obtainSeed(connection: Connection, ticket: number): Promise<SeedStatus> {
  const { deployment, drandUrls, signer } = connection;
  const status = await readSeedStatus(connection, ticket);
  if (status === "ready" || deployment.entropy.kind !== "drand" || signer === undefined) return status;
  const { beacon, problems } = await fetchBeacon(drandUrls, (await readDrandTerms(connection)).publicKey, ticket);
  if (beacon === null && status === "expired" && problems.length > 0) {
    const advice = "the game may still be playable, so try again later, or name no relay to release it for good";
    throw new RpcError(`${problems.join("; ")}: ${advice}`);
  }
  if (beacon === null) return status;
  await submitBeacon(connection, beacon);
  return "ready";
}

/** Waits until a ticket is ready or expired. */
export async function waitForSeed(
  connection: Connection,
  ticket: number,
  { pollingMs = 1000, timeoutMs = 30 * 60_000 } = {},
): Promise<Exclude<SeedStatus, "pending">> {
  const needsKeeper = connection.deployment.entropy.kind === "drand" && connection.drandUrls.length === 0;
  const awaited = `${needsKeeper ? "a keeper's beacon of " : ""}${showTicket(connection, ticket)}`;
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const status = await obtainSeed(connection, ticket);
    if (status !== "pending") return status;
    if (Date.now() > deadline) throw new TransactionError(`${awaited} has not come yet; try again later`);
    connection.onProgress(`Waiting for ${awaited}`);
    await new Promise((resolve) => setTimeout(resolve, pollingMs));
  }
}
