import { accountOf, type Connection } from "../connection";
import { send, type Sent, toSent } from "../sending";
import { arenaContract } from "./contracts";

/** The settings of the arena, which never change. */
export interface ArenaTerms {
  /** In wei. Each player pays it, and whoever settles the battle gets both. */
  entryFee: bigint;
  /** The token of stakes. */
  ppdex: string;
  /** How long a challenge can be accepted. */
  challengeSeconds: number;
  /** A waiting player's range grows by one rating point in this time. */
  widenSeconds: number;
}

/** Payments that the arena could not deliver, and keeps for their receiver. */
export interface ArenaDues {
  /** In wei. */
  fees: bigint;
  /** In PPDEX's smallest unit. */
  stakes: bigint;
}

/** The arena's entry fee, stake token and time limits. */
export async function readArenaTerms(connection: Connection): Promise<ArenaTerms> {
  const { entryFee, ppdex, challengeSeconds, widenSeconds } = await arenaContract(connection).settings();
  return { entryFee, ppdex, challengeSeconds: Number(challengeSeconds), widenSeconds: Number(widenSeconds) };
}

/** The fees and stakes that the arena could not deliver to an account. */
export async function readArenaDues(connection: Connection, account: string): Promise<ArenaDues> {
  const arena = arenaContract(connection);
  return { fees: await arena.owedFees(account), stakes: await arena.owedStakes(account) };
}

/** Collects all that the arena owes the signer, to `to` or else to the signer. */
export async function claimArenaDues(
  connection: Connection,
  to?: string,
): Promise<ArenaDues & { transactions: Sent[] }> {
  const arena = arenaContract(connection);
  const account = await accountOf(connection);
  const dues = await readArenaDues(connection, account);
  const receipts = [];
  if (dues.fees > 0n)
    receipts.push(await send(connection, "Claiming fees", arena.claimFees.populateTransaction(to ?? account)));
  if (dues.stakes > 0n)
    receipts.push(await send(connection, "Claiming stakes", arena.claimStakes.populateTransaction(to ?? account)));
  return { ...dues, transactions: receipts.map(toSent) };
}
