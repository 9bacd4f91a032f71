import type { TransactionReceipt } from "ethers";
import type { Connection } from "./connection";
import { TransactionError } from "./errors";
import { type IEntropy, IEntropy__factory } from "./generated";
import { send } from "./transactions";

const SEED_STATUSES = ["pending", "ready", "expired"] as const;
export type SeedStatus = (typeof SEED_STATUSES)[number];

export function entropyContract({ deployment, runner }: Connection): IEntropy {
  return IEntropy__factory.connect(deployment.entropy.address, runner);
}

export async function readSeedStatus(connection: Connection, ticket: number): Promise<SeedStatus> {
  return SEED_STATUSES[Number(await entropyContract(connection).status(ticket))];
}

/** About when a pending ticket's seed comes to exist, as a Unix time. */
export async function readSeedTime(connection: Connection, ticket: number): Promise<number> {
  return Number(await entropyContract(connection).expectedTime(ticket));
}

/** Stores a ready seed, so that it can no longer expire. */
export function keepSeed(connection: Connection, ticket: number): Promise<TransactionReceipt> {
  return send(connection, `Keeping the seed of ticket ${ticket}`, () => entropyContract(connection).keep(ticket));
}

/** Waits until a ticket is ready or expired. */
export async function waitForSeed(
  connection: Connection,
  ticket: number,
  { pollingMs = 1000, timeoutMs = 30 * 60_000 } = {},
): Promise<Exclude<SeedStatus, "pending">> {
  const awaited = `${connection.deployment.entropy.kind === "drand" ? "drand round" : "block"} ${ticket}`;
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const status = await readSeedStatus(connection, ticket);
    if (status !== "pending") return status;
    if (Date.now() > deadline) throw new TransactionError(`${awaited} has not come yet; try again later`);
    connection.onProgress(`Waiting for ${awaited}`);
    await new Promise((resolve) => setTimeout(resolve, pollingMs));
  }
}
