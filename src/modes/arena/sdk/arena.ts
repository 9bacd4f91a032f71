import type { Connection, Sent } from "../../../core/sdk";
import { type ArenaDues, claimDuesOf, readDuesOf } from "../../pepemon/sdk";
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

export type { ArenaDues };

/** The arena's entry fee, stake token and time limits. */
export async function readArenaTerms(connection: Connection): Promise<ArenaTerms> {
  const { entryFee, ppdex, challengeSeconds, widenSeconds } = await arenaContract(connection).settings();
  return { entryFee, ppdex, challengeSeconds: Number(challengeSeconds), widenSeconds: Number(widenSeconds) };
}

/** The fees and stakes that the arena could not deliver to an account. */
export async function readArenaDues(connection: Connection, account: string): Promise<ArenaDues> {
  return readDuesOf(arenaContract(connection), account);
}

/** Collects all that the arena owes the signer, to `to` or else to the signer. */
export async function claimArenaDues(
  connection: Connection,
  to?: string,
): Promise<ArenaDues & { transactions: Sent[] }> {
  return claimDuesOf(connection, arenaContract(connection), to);
}
