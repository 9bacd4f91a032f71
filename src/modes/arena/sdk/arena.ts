import type { Connection, Sent } from "../../../core/sdk";
import { earlierArena } from "../../../earlier/arena/contract";
import { type ArenaDues, claimDuesOf, type Payer, readDuesOf } from "../../pepemon/sdk";
import { arenaContract, arenaViews } from "./contracts";

/** The settings of the arena, which never change. */
export interface ArenaTerms {
  /** In wei. Each player pays it, and whoever settles the battle gets both. */
  entryFee: bigint;
  /** How long a challenge can be accepted. */
  challengeSeconds: number;
}

export type { ArenaDues };

/** The arena's entry fee, and how long its challenges last. */
export async function readArenaTerms(connection: Connection): Promise<ArenaTerms> {
  const { entryFee, challengeSeconds } = await (await arenaViews(connection)).settings();
  return { entryFee, challengeSeconds: Number(challengeSeconds) };
}

async function payerOf(connection: Connection): Promise<Payer> {
  return ((await earlierArena(connection)) as Payer | undefined) ?? arenaContract(connection);
}

/** What the arena could not deliver to an account. Only an arena of release 0.2.0 or 0.3.0 can owe stakes. */
export async function readArenaDues(connection: Connection, account: string): Promise<ArenaDues> {
  return readDuesOf(await payerOf(connection), account);
}

/** Collects all that the arena owes the signer, to `to` or else to the signer. */
export async function claimArenaDues(
  connection: Connection,
  to?: string,
): Promise<ArenaDues & { transactions: Sent[] }> {
  return claimDuesOf(connection, await payerOf(connection), to);
}
