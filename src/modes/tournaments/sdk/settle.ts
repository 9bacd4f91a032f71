import {
  type Call,
  checkBatchSize,
  type Connection,
  ContractError,
  fitBatch,
  forGame,
  obtainSeed,
  type SeedStatus,
  send,
  type Sent,
  toSent,
  waitForSeed,
} from "../../../core/sdk";
import { type ArenaDues, claimDuesOf, readDuesOf } from "../../pepemon/sdk";
import { tournamentsContract } from "./contract";
import { readTournament, type TournamentRecord } from "./records";

/** A tournament as far as one call of `settleTournament` took it. */
export interface TournamentSettlement {
  tournament: TournamentRecord;
  transactions: Sent[];
}

/** What `settleTournament` takes. */
export interface TournamentSettling {
  /** Waits for a seed that has not come. */
  wait?: boolean;
  /** The most games or refunds in one transaction. The chain's limits may allow fewer. */
  batchSize?: number;
  pollingMs?: number;
}

/** The transaction that takes a tournament one step on. */
export interface TournamentStep {
  name: "start" | "settle" | "release";
  call(): Promise<Call>;
}

/** The next step of a tournament, given the status of its seed. Undefined if nothing can be done now. */
export function nextTournamentStep(
  connection: Connection,
  { id, phase, entered, stepsLeft }: TournamentRecord,
  seed: SeedStatus | undefined,
  batchSize: number,
): TournamentStep | undefined {
  const contract = tournamentsContract(connection);
  function batched(name: "settle" | "release", steps: number): TournamentStep {
    const callFor = (count: number) => contract[name].populateTransaction(id, count);
    return { name, call: async () => callFor(await fitBatch(connection, Math.min(batchSize, steps), callFor)) };
  }
  if (phase === "due") return { name: "start", call: () => contract.start.populateTransaction(id) };
  if (phase === "refunding" || (phase === "playing" && seed === "ready")) return batched("settle", stepsLeft);
  return phase === "playing" && seed === "expired" ? batched("release", entered) : undefined;
}

const STEP_TITLES = { start: "Starting", settle: "Settling", release: "Calling off" };

/**
 * Takes a tournament whose opening is over as far as it can go now: it commits the seed, plays the games or sends the
 * stakes back. Anyone may, and earns a game fee for each step.
 */
export async function settleTournament(
  connection: Connection,
  id: number,
  { wait = false, batchSize = 64, pollingMs }: TournamentSettling = {},
): Promise<TournamentSettlement> {
  connection = forGame(connection, "pepemon");
  checkBatchSize(batchSize);
  const transactions: Sent[] = [];
  const seedOf = (ticket: number) =>
    wait ? waitForSeed(connection, ticket, { pollingMs }) : obtainSeed(connection, ticket);
  for (let before: TournamentRecord | undefined; ;) {
    const tournament = await readTournament(connection, id);
    const { phase, ticket, stepsLeft } = tournament;
    // Someone else's transaction is not mined yet, or the RPC is behind.
    const isStuck = before?.phase === phase && before.stepsLeft === stepsLeft;
    const seed = phase === "playing" ? await seedOf(ticket as number) : undefined;
    const step = isStuck ? undefined : nextTournamentStep(connection, tournament, seed, batchSize);
    if (step === undefined) return { tournament, transactions };
    try {
      transactions.push(toSent(await send(connection, `${STEP_TITLES[step.name]} tournament ${id}`, step.call())));
    } catch (error) {
      if (!(error instanceof ContractError && error.reason === "TournamentInWrongPhase")) throw error;
    }
    before = tournament;
  }
}

/** The fees and prizes that the tournaments could not deliver to an account. */
export function readTournamentDues(connection: Connection, account: string): Promise<ArenaDues> {
  return readDuesOf(tournamentsContract(connection), account);
}

/** Collects all that the tournaments owe the signer, to `to` or else to the signer. */
export function claimTournamentDues(
  connection: Connection,
  to?: string,
): Promise<ArenaDues & { transactions: Sent[] }> {
  return claimDuesOf(connection, tournamentsContract(connection), to);
}
