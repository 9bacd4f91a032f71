import type { Connection } from "./connection";
import { obtainSeed, waitForSeed } from "./entropy";
import { ContractError, TransactionError } from "./errors";
import { pause } from "./pause";
import { type Call, send, type Sent, toSent } from "./sending";

const SETTLING_TRIES = 300;

/** A game that waits on one seed, and that anyone may then end in one transaction. */
export interface Settleable<Game extends { ticket: number }> {
  /** Such as "battle 3". */
  name: string;
  read(): Promise<Game>;
  isSettled(game: Game): boolean;
  settle(): Promise<Call>;
  /** For a seed that has expired. */
  release(): Promise<Call>;
  /** The contract's error for a game that has ended already. */
  alreadySettled: string;
}

/** With `wait`, a settlement returns only once the game has ended. */
export interface SettleOptions {
  wait?: boolean;
  pollingMs?: number;
}

async function trySettling<Game extends { ticket: number }>(
  connection: Connection,
  settleable: Settleable<Game>,
  { wait, pollingMs }: Required<SettleOptions>,
): Promise<{ game: Game; transaction: Sent | null }> {
  const game = await settleable.read();
  if (settleable.isSettled(game)) return { game, transaction: null };
  const { ticket } = game;
  const seed = wait ? await waitForSeed(connection, ticket, { pollingMs }) : await obtainSeed(connection, ticket);
  if (seed === "pending") return { game, transaction: null };

  const [verb, call] = seed === "ready" ? ["Settling", settleable.settle()] : ["Ending", settleable.release()];
  let transaction = null;
  try {
    transaction = toSent(await send(connection, `${verb} ${settleable.name}`, call));
  } catch (error) {
    // A keeper that came first has done the same.
    if (!(error instanceof ContractError) || error.reason !== settleable.alreadySettled) throw error;
  }
  return { game: await settleable.read(), transaction };
}

/**
 * Settles or releases a game. `transaction` is null if someone else has ended it or is doing so, or if its seed is
 * pending.
 */
export async function settleGame<Game extends { ticket: number }>(
  connection: Connection,
  settleable: Settleable<Game>,
  { wait = false, pollingMs = 1000 }: SettleOptions,
): Promise<{ game: Game; transaction: Sent | null }> {
  // A node may call a game settled because of a keeper's transaction that is not mined yet, and may never be.
  for (let tries = 1; tries <= SETTLING_TRIES; tries++) {
    const settlement = await trySettling(connection, settleable, { wait, pollingMs });
    if (!wait || settleable.isSettled(settlement.game)) return settlement;
    await pause(pollingMs, connection.signal);
  }
  throw new TransactionError(`the transaction that settles ${settleable.name} is not mined yet; try again later`);
}
