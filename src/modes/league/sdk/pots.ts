import { accountOf, type Connection, readPages, send, type Sent, toSent } from "../../../core/sdk";
import { leagueContract } from "./contracts";
import { readLeagueSeasonCount } from "./seasons";

const SEASONS_PER_PAGE = 500;

/** What the league owes an account, in wei. */
export interface LeagueDues {
  /** Earned by settling, and not accepted then. */
  fees: bigint;
  /** Of closed seasons. A refund is the account's part of what nobody won. */
  pots: { seasonId: number; prize: bigint; refund: bigint }[];
  total: bigint;
}

/** Adds to the pot of a season that has not ended. What nobody wins can be claimed back. */
export async function fundLeague(connection: Connection, seasonId: number, wei: bigint): Promise<Sent> {
  const call = leagueContract(connection).fund.populateTransaction(seasonId, { value: wei });
  return toSent(await send(connection, `Adding to the pot of season ${seasonId}`, call));
}

/** An account's prizes, refunds and undelivered fees. */
export async function readLeagueDues(connection: Connection, account: string): Promise<LeagueDues> {
  const league = leagueContract(connection);
  const [fees, seasons] = await Promise.all([league.owedFees(account), readLeagueSeasonCount(connection)]);
  const all = await readPages(seasons, SEASONS_PER_PAGE, async (offset, count) => [
    ...(await league.duesOf(account, offset + 1, count)),
  ]);
  const pots = all
    .map(({ seasonId, prize, refund }) => ({ seasonId: Number(seasonId), prize, refund }))
    .filter(({ prize, refund }) => prize + refund > 0n);
  return { fees, pots, total: pots.reduce((sum, { prize, refund }) => sum + prize + refund, fees) };
}

/** Collects all that the league owes the signer, to `to` or else to the signer. */
export async function claimLeagueDues(
  connection: Connection,
  to?: string,
): Promise<LeagueDues & { transactions: Sent[] }> {
  const { claim, claimFees } = leagueContract(connection);
  const account = await accountOf(connection);
  const dues = await readLeagueDues(connection, account);
  const receipts = [];
  for (const { seasonId } of dues.pots) {
    receipts.push(
      await send(connection, `Claiming from season ${seasonId}`, claim.populateTransaction(seasonId, to ?? account)),
    );
  }
  if (dues.fees > 0n)
    receipts.push(await send(connection, "Claiming fees", claimFees.populateTransaction(to ?? account)));
  return { ...dues, transactions: receipts.map(toSent) };
}
