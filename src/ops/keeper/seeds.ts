import { ZeroHash } from "ethers";
import { chanceOf, entropyContract, readSeedStatus, type SeedStatus } from "../../sdk";
import { type Pass, perform, report } from "./perform";

/** What the keeper may do with the games on each ticket. "pending" also stands for "leave them alone". */
export type Seeds = ReadonlyMap<number, SeedStatus>;

async function isKept({ connection }: Pass, ticket: number): Promise<boolean> {
  return (await entropyContract(connection).keptSeed(ticket)) !== ZeroHash;
}

/** Stores a ready seed, so that its games can wait for as long as it takes. */
export async function keepSeed(pass: Pass, ticket: number): Promise<void> {
  if (await isKept(pass, ticket)) return;
  await perform(pass, "keepSeed", { ticket }, entropyContract(pass.connection).keep.populateTransaction(ticket));
}

/** Keeps a ready seed that is halfway to being lost. */
async function keepIfAging(pass: Pass, ticket: number): Promise<void> {
  const { blockLife } = chanceOf(pass.connection.deployment);
  const age = pass.head.number - ticket;
  if (blockLife === undefined || age < blockLife.shortest / 2) return;
  const life = await blockLife.read(pass.connection, ticket);
  if (age < life / 2 || (await isKept(pass, ticket))) return;
  const expiry = await chanceOf(pass.connection.deployment).readExpiry(pass.connection, ticket);
  pass.log("nearExpiry", { ticket, blocksLeft: life - age, secondsLeft: Math.max(0, expiry - pass.head.timestamp) });
  await keepSeed(pass, ticket);
}

/** Brings a seed on chain, where the relays have it. */
async function fetchIfDue(pass: Pass, ticket: number, status: SeedStatus): Promise<SeedStatus> {
  const { connection, head, log } = pass;
  const { relays, readExpiry } = chanceOf(connection.deployment);
  if (relays === undefined || head.timestamp < (await relays.readDueTime(connection, ticket))) return status;

  const { submission, isUnsigned, problems } = await relays.fetch(connection, ticket);
  if (submission !== null) {
    return (await perform(pass, "submitBeacon", { ticket }, submission)) === "done" ? "ready" : "pending";
  }
  const reason = isUnsigned ? "no relay has this round yet" : problems.join("; ") || "no drand URL is set";
  log("noBeacon", {
    ticket,
    secondsLeft: Math.max(0, (await readExpiry(connection, ticket)) - head.timestamp),
    reason,
  });
  // A relay that is down shows nothing about the beacon, and a release cannot be undone.
  return isUnsigned ? status : "pending";
}

async function secure(pass: Pass, ticket: number): Promise<SeedStatus> {
  const status = await readSeedStatus(pass.connection, ticket);
  if (status !== "ready") return fetchIfDue(pass, ticket, status);
  await keepIfAging(pass, ticket);
  return status;
}

/** Gets each ticket out of danger, oldest first, before any time is spent on playing. */
export async function secureSeeds(pass: Pass, tickets: number[]): Promise<Seeds> {
  const seeds = new Map<number, SeedStatus>();
  for (const ticket of [...new Set(tickets)].sort((a, b) => a - b)) {
    try {
      seeds.set(ticket, await secure(pass, ticket));
    } catch (thrown) {
      report(pass, { ticket }, thrown);
    }
  }
  return seeds;
}
