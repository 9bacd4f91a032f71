import { type TransactionReceipt, ZeroHash } from "ethers";
import { requireProvenExpiry } from "../../earlier/drand";
import { readHeader } from "./blocks";
import { chanceOf, lacksRelays, showTicket } from "./chance";
import { entropyContract, refundsOnExpiry, SEED_STATUSES } from "./chance/contract";
import type { Connection } from "./connection";
import { nameOf } from "./enums";
import { TransactionError } from "./errors";
import { pause } from "./pause";
import { send } from "./sending";

export { entropyContract };

/** Whether a ticket's seed is still to come, can be read, or is lost. */
export type SeedStatus = (typeof SEED_STATUSES)[number];

/** Whether a ticket's seed is yet to come, can be used, or was lost. */
export async function readSeedStatus(connection: Connection, ticket: number): Promise<SeedStatus> {
  return nameOf(SEED_STATUSES, await entropyContract(connection).status(ticket));
}

/** About when a pending ticket's seed comes to exist, as a Unix time. */
export async function readSeedTime(connection: Connection, ticket: number): Promise<number> {
  return Number(await entropyContract(connection).expectedTime(ticket));
}

/** About when a ticket expires, as a Unix time. Null if it can wait for ever: its seed is kept, or it is drand's and no notice stands. */
export async function readSeedExpiry(connection: Connection, ticket: number): Promise<number | null> {
  if ((await entropyContract(connection).keptSeed(ticket)) !== ZeroHash) return null;
  return chanceOf(connection.deployment).readExpiry(connection, ticket);
}

/** Stores a ready seed, so that it can no longer expire. */
export function keepSeed(connection: Connection, ticket: number): Promise<TransactionReceipt> {
  return send(
    connection,
    `Keeping the seed of ticket ${ticket}`,
    entropyContract(connection).keep.populateTransaction(ticket),
  );
}

/** A ticket's seed as soon as it exists, also before it is on chain. Null if it has not come yet, or is lost. */
export async function peekSeed(connection: Connection, ticket: number): Promise<string | null> {
  const kept = await entropyContract(connection).keptSeed(ticket);
  if (kept !== ZeroHash) return kept;
  const { relays } = chanceOf(connection.deployment);
  const status = await readSeedStatus(connection, ticket);
  if (relays === undefined) return status === "ready" ? (await readHeader(connection, ticket)).hash : null;
  if (status === "expired" && (await refundsOnExpiry(connection))) return null;
  return (await relays.fetch(connection, ticket)).seed ?? null;
}

/** Returns a seed's status. Under drand, it first submits the round's beacon if a relay has it and it still counts. */
export async function obtainSeed(connection: Connection, ticket: number): Promise<SeedStatus> {
  const { relays } = chanceOf(connection.deployment);
  const status = await readSeedStatus(connection, ticket);
  if (status === "ready" || relays === undefined || connection.signer === undefined) return status;
  if (status === "expired" && (await refundsOnExpiry(connection))) return status;
  const fetched = await relays.fetch(connection, ticket);
  if (fetched.submission === null) {
    if (status === "expired") await requireProvenExpiry(connection, fetched);
    return status;
  }
  await send(connection, `Submitting ${showTicket(connection, ticket)}`, fetched.submission);
  return "ready";
}

/** Waits until a ticket is ready or expired. */
export async function waitForSeed(
  connection: Connection,
  ticket: number,
  { pollingMs = 1000, timeoutMs = 30 * 60_000 } = {},
): Promise<Exclude<SeedStatus, "pending">> {
  const awaited = `${lacksRelays(connection) ? "a keeper's beacon of " : ""}${showTicket(connection, ticket)}`;
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const status = await obtainSeed(connection, ticket);
    if (status !== "pending") return status;
    if (performance.now() > deadline) throw new TransactionError(`${awaited} has not come yet; try again later`);
    connection.onProgress(`Waiting for ${awaited}`);
    await pause(pollingMs, connection.signal);
  }
}
