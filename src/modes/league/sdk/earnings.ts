import type { TransactionReceipt } from "ethers";
import { InputError } from "../../../core/engine";
import { DAY } from "../../../core/formats";
import { accountOf, bind, type Connection, eventsIn, send, type Sent, toSent } from "../../../core/sdk";
import { type Earnings, Earnings__factory } from "../../../core/sdk/generated";
import type { EarningTerms } from "../engine";
import { leagueAddresses } from "./contracts";

/** What an account's league points earn. Amounts are in the coin's smallest unit. */
export interface LeagueEarnings extends EarningTerms {
  today: {
    /** The account's points since midnight UTC. */
    points: number;
    /** All players' points since midnight UTC. */
    allPoints: number;
    /** What the account's points earn if nobody wins any more today. */
    coins: bigint;
    /** The Unix time from which those coins can be collected. */
    end: number;
  };
  /**
   * The uncollected coins of a finished day. The account's next entry collects them, and so does a claim. They never
   * lapse.
   */
  waiting: bigint;
}

/** The deployment's `Earnings`. A league of release 0.3.0 has none. */
function earningsContract(connection: Connection): Earnings | undefined {
  const { earnings } = leagueAddresses(connection);
  return earnings === undefined ? undefined : bind(Earnings__factory, earnings, connection.runner);
}

/** The coins that each day's points share, and the most for one point. Null for a league of release 0.3.0. */
export async function readEarningTerms(connection: Connection): Promise<EarningTerms | null> {
  const earnings = earningsContract(connection);
  if (earnings === undefined) return null;
  const [coinsPerDay, maxCoinsPerPoint] = await Promise.all([earnings.COINS_PER_DAY(), earnings.MAX_COINS_PER_POINT()]);
  return { coinsPerDay, maxCoinsPerPoint };
}

/** The points that an account has won today, and the coins that it can collect. Null for a league of release 0.3.0. */
export async function readLeagueEarnings(connection: Connection, account: string): Promise<LeagueEarnings | null> {
  const [earnings, terms] = [earningsContract(connection), await readEarningTerms(connection)];
  if (earnings === undefined || terms === null) return null;
  const { day, points, coins } = await earnings.earningsOf(account);
  const today = await earnings.today();
  const isFinished = day < today;
  return {
    ...terms,
    today: {
      points: isFinished ? 0 : Number(points),
      allPoints: Number(await earnings.pointsOfDay(today)),
      coins: isFinished ? 0n : coins,
      end: (Number(today) + 1) * DAY,
    },
    waiting: isFinished ? coins : 0n,
  };
}

/** Just the `waiting` of `readLeagueEarnings`, in fewer requests. */
export async function readWaitingCoins(connection: Connection, account: string): Promise<bigint> {
  const earnings = earningsContract(connection);
  if (earnings === undefined) return 0n;
  const { day, coins } = await earnings.earningsOf(account);
  return coins > 0n && day < (await earnings.today()) ? coins : 0n;
}

/** Collects the coins of the signer's finished day, to `to` or else to the signer. `claimLeagueDues` does this too. */
export async function claimLeagueCoins(connection: Connection, to?: string): Promise<Sent & { coins: bigint }> {
  const earnings = earningsContract(connection);
  if (earnings === undefined) throw new InputError("this league is of an earlier release, and pays no coins");
  const call = earnings.claimCoins.populateTransaction(to ?? (await accountOf(connection)));
  const receipt = await send(connection, "Collecting your coins", call);
  return { ...toSent(receipt), coins: eventsIn(receipt, earnings, "CoinsCollected")[0].coins };
}

/** The coins of an earlier day that an entry's transaction paid out. */
export function coinsCollectedIn(connection: Connection, receipt: TransactionReceipt): bigint {
  const earnings = earningsContract(connection);
  return (earnings && eventsIn(receipt, earnings, "CoinsCollected").at(0)?.coins) ?? 0n;
}
