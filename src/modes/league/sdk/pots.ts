import { getAddress } from "ethers";
import { accountOf, type Connection, readHeader, readPages, send, type Sent, toSent } from "../../../core/sdk";
import { earlierLeague, readUnclosedWins } from "../../../earlier/league/contract";
import { leagueContract } from "./contracts";
import { claimLeagueCoins, readWaitingCoins } from "./earnings";
import { readLeagueSeason, readLeagueSeasonCount } from "./seasons";
import { readLeagueStanding } from "./standings";
import { closeLeagueSeason } from "./unsettled";

const SEASONS_PER_PAGE = 500;

/** What the league owes an account. All but `coins` is in wei. */
export interface LeagueDues {
  /** Fees that the account earned by settling battles, and that could not be sent to it then. */
  fees: bigint;
  /**
   * What closed seasons owe the account. A prize is the account's share by points. A refund is what it put into a pot
   * that nobody won.
   */
  pots: { seasonId: number; prize: bigint; refund: bigint }[];
  total: bigint;
  /** The game coins that the points of a finished day have earned. */
  coins: bigint;
  /** Seasons that have ended and owe the account something, but are not closed. The amount is not fixed, and not in `total`. */
  unclosedSeasons: number[];
}

/** Adds to the pot of a season that has not ended. If nobody earns points, or the season is cancelled, it can be claimed back. */
export async function fundLeague(connection: Connection, seasonId: number, wei: bigint): Promise<Sent> {
  const call = leagueContract(connection).fund.populateTransaction(seasonId, { value: wei });
  return toSent(await send(connection, `Adding to the pot of season ${seasonId}`, call));
}

/** Of the seasons that an account has a part in, those that have ended and owe it something as they stand. */
async function readUnclosed(connection: Connection, account: string, listed: number[]): Promise<number[]> {
  const earlier = await earlierLeague(connection);
  const ids = new Set([...listed, ...(earlier ? await readUnclosedWins(earlier, getAddress(account)) : [])]);
  const owing = [];
  for (const id of [...ids].sort((a, b) => a - b)) {
    const { end, pot, points } = await readLeagueSeason(connection, id);
    if (pot === 0n || (await readHeader(connection, "latest")).timestamp < end) continue;
    if (!points || (await readLeagueStanding(connection, id, account)).points) owing.push(id);
  }
  return owing;
}

/** An account's prizes, refunds, coins and undelivered fees. */
export async function readLeagueDues(connection: Connection, account: string): Promise<LeagueDues> {
  const league = leagueContract(connection);
  const [fees, seasons] = await Promise.all([league.owedFees(account), readLeagueSeasonCount(connection)]);
  const all = await readPages(seasons, SEASONS_PER_PAGE, async (offset, count) => [
    ...(await league.duesOf(account, offset + 1, count)),
  ]);
  const pots = all
    .map(({ seasonId, prize, refund }) => ({ seasonId: Number(seasonId), prize, refund }))
    .filter(({ prize, refund }) => prize + refund > 0n);
  const notClosed = all.filter(({ prize, refund }) => prize + refund === 0n).map(({ seasonId }) => Number(seasonId));
  return {
    fees,
    pots,
    total: pots.reduce((sum, { prize, refund }) => sum + prize + refund, fees),
    coins: await readWaitingCoins(connection, account),
    unclosedSeasons: await readUnclosed(connection, account, notClosed),
  };
}

/**
 * Collects all that the league owes the signer, to `to` or else to the signer. If a season that owes them has ended with
 * battles unsettled, it settles those first.
 */
export async function claimLeagueDues(
  connection: Connection,
  to?: string,
): Promise<LeagueDues & { transactions: Sent[] }> {
  const { claim, claimFees } = leagueContract(connection);
  const account = await accountOf(connection);
  const closings = [];
  let dues = await readLeagueDues(connection, account);
  for (const id of dues.unclosedSeasons) closings.push(...(await closeLeagueSeason(connection, id)));
  if (dues.unclosedSeasons.length > 0) dues = await readLeagueDues(connection, account);
  const receipts = [];
  for (const { seasonId } of dues.pots) {
    receipts.push(
      await send(connection, `Claiming from season ${seasonId}`, claim.populateTransaction(seasonId, to ?? account)),
    );
  }
  if (dues.fees > 0n)
    receipts.push(await send(connection, "Claiming fees", claimFees.populateTransaction(to ?? account)));
  const transactions = [...closings, ...receipts.map(toSent)];
  if (dues.coins === 0n) return { ...dues, transactions };
  const { coins, ...collection } = await claimLeagueCoins(connection, to);
  return { ...dues, coins, transactions: [...transactions, collection] };
}
