import { type Connection, estimateNetworkFee, readBalanceNeeded } from "../../../core/sdk";
import { entryCall, type LeagueEntry } from "./battles";
import { readLeagueFee } from "./contracts";
import { readLeagueSeason } from "./seasons";

/** What one league battle costs its entrant at today's prices, in wei. A keeper pays for settling it, out of the fee. */
export interface EntryCost {
  entryFee: bigint;
  networkFee: bigint;
  /** The lowest balance at which a node accepts the entry's transaction. Most of it is not spent. */
  balanceNeeded: bigint;
}

/** Estimates an entry by `account`, which must be able to enter now. A first entry in a season costs the most. */
export async function readEntryCost(
  connection: Connection,
  account: string,
  entry: LeagueEntry = {},
): Promise<EntryCost> {
  const [season, entryFee] = await Promise.all([readLeagueSeason(connection), readLeagueFee(connection)]);
  const call = await entryCall(connection, season, entry, entryFee);
  const fee = await estimateNetworkFee(connection.provider, account, call);
  const balanceNeeded = await readBalanceNeeded(connection.provider, account, call, fee);
  return { entryFee, networkFee: fee.expected, balanceNeeded };
}

/** How many such battles a balance pays for. */
export function battlesFor(balance: bigint, { entryFee, networkFee, balanceNeeded }: EntryCost): number {
  const each = entryFee + networkFee;
  return balance < balanceNeeded ? 0 : Number((balance - balanceNeeded) / (each > 0n ? each : 1n)) + 1;
}
