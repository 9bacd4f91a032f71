import { toBeHex, ZeroHash } from "ethers";
import {
  drandContract,
  drandRoundTime,
  entropyContract,
  fetchBeacon,
  readDrandTerms,
  readSeedStatus,
  RpcError,
  type SeedStatus,
} from "../../sdk";
import { toWords } from "../../sdk/drand/bls";
import { type Pass, perform, report } from "./jobs";

/** What the keeper may do with the games on each ticket. "pending" also stands for "leave them alone". */
export type Seeds = ReadonlyMap<number, SeedStatus>;

const HISTORY_CONTRACT = "0x0000F90827F1C53a10cb7A02335B175320002935";
const [BLOCKHASH_WINDOW, HISTORY_WINDOW] = [256, 8191];

/** For how many blocks the chain serves a hash. EIP-2935's contract, where it has this one, serves it longer. */
async function hashLifetime({ connection }: Pass, ticket: number): Promise<number> {
  const hash = await connection.provider
    .call({ to: HISTORY_CONTRACT, data: toBeHex(ticket, 32) })
    .catch((error: unknown) => (error instanceof RpcError ? Promise.reject(error) : "0x"));
  return hash.length === ZeroHash.length && hash !== ZeroHash ? HISTORY_WINDOW : BLOCKHASH_WINDOW;
}

async function isKept({ connection }: Pass, ticket: number): Promise<boolean> {
  return (await entropyContract(connection).keptSeed(ticket)) !== ZeroHash;
}

/** Stores a ready hash, so that its games can wait for as long as it takes. */
export async function keepHash(pass: Pass, ticket: number): Promise<void> {
  if (await isKept(pass, ticket)) return;
  await perform(pass, "keepSeed", { ticket }, entropyContract(pass.connection).keep.populateTransaction(ticket));
}

async function secureHash(pass: Pass, ticket: number): Promise<SeedStatus> {
  const status = await readSeedStatus(pass.connection, ticket);
  const age = pass.head.number - ticket;
  if (status !== "ready" || age < BLOCKHASH_WINDOW / 2) return status;
  const lifetime = await hashLifetime(pass, ticket);
  if (age < lifetime / 2 || (await isKept(pass, ticket))) return status;
  pass.log("nearExpiry", { ticket, blocksLeft: lifetime - age });
  await keepHash(pass, ticket);
  return status;
}

async function secureBeacon(pass: Pass, round: number): Promise<SeedStatus> {
  const { connection, head, log } = pass;
  const status = await readSeedStatus(connection, round);
  const terms = await readDrandTerms(connection);
  const late = head.timestamp - drandRoundTime(terms, round);
  if (status === "ready" || late < 0) return status;

  const { beacon, isUnsigned, problems } = await fetchBeacon(connection.drandUrls, terms.publicKey, round);
  if (beacon !== null) {
    const [x, y] = toWords(beacon.signature);
    const submit = drandContract(connection).submitBeacon.populateTransaction(round, [x, y]);
    return (await perform(pass, "submitBeacon", { ticket: round }, submit)) === "done" ? "ready" : "pending";
  }
  const reason = isUnsigned ? "no relay has this round yet" : problems.join("; ") || "no drand URL is set";
  log("noBeacon", { ticket: round, secondsLeft: Math.max(0, terms.waitSeconds - late), reason });
  // A relay that is down shows nothing about the beacon, and a release cannot be undone.
  return isUnsigned ? status : "pending";
}

/** Gets each ticket out of danger, oldest first, before any time is spent on playing. */
export async function secureSeeds(pass: Pass, tickets: number[]): Promise<Seeds> {
  const secure = pass.connection.deployment.entropy.kind === "drand" ? secureBeacon : secureHash;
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
