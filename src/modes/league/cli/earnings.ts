import { type Cli, SENDS } from "../../../core/cli/command";
import { accountArgument } from "../../../core/cli/context";
import { InputError } from "../../../core/engine";
import { formatAmount, roundAmount } from "../../../core/formats";
import { type Connection, countOf, showCoins, showNumber, showTime } from "../../../core/sdk";
import { type LeagueBattle, type LeagueEarnings, readEarningTerms, readLeagueEarnings } from "../sdk";

/** Describes what an account's points earn today, and the coins that it can collect. */
export function tellEarnings({ today, waiting }: LeagueEarnings, { deployment }: Connection): string[] {
  const earned = showCoins(roundAmount(today.coins, "down"), deployment);
  return [
    today.points === 0
      ? "No points today yet."
      : `Today: ${countOf(today.points, "point")} of all players' ${showNumber(today.allPoints)}. As things stand, they pay ${earned} at ${showTime(today.end)}.`,
    ...(waiting > 0n
      ? [`${showCoins(waiting, deployment)} is waiting. The next entry collects it, and so does: fairdeck league claim`]
      : []),
  ];
}

/** The league does not record the day on which a battle was settled, so this gives the most that its points can pay. */
export async function tellCoinsOfWin(connection: Connection, { points }: LeagueBattle): Promise<string[]> {
  const terms = points ? await readEarningTerms(connection) : null;
  if (!points || terms === null) return [];
  return [
    `That pays up to ${showCoins(BigInt(points) * terms.maxCoinsPerPoint, connection.deployment)} at the end of its day.`,
  ];
}

export function registerEarningsCommand(cli: Cli): void {
  cli.command("league earnings", {
    summary:
      "Show the points that an account has won today, the coins that they earn, and the coins that it can collect",
    args: { address: accountArgument },
    uses: SENDS,
    async run({ address }, context) {
      const account = await context.addressOr(address);
      const connection = await context.connect();
      const earnings = await readLeagueEarnings(connection, account);
      if (earnings === null) throw new InputError("this league is of an earlier release, and pays no coins");
      const { coinsPerDay, maxCoinsPerPoint, today, waiting } = earnings;
      return {
        json: {
          account,
          coinsPerDay: formatAmount(coinsPerDay),
          maxCoinsPerPoint: formatAmount(maxCoinsPerPoint),
          today: { ...today, coins: formatAmount(today.coins) },
          waiting: formatAmount(waiting),
        },
        lines: [
          `Each day's points share ${showCoins(coinsPerDay, connection.deployment)}, up to ${showCoins(maxCoinsPerPoint, connection.deployment)} for each point.`,
          ...tellEarnings(earnings, connection),
        ],
      };
    },
  });
}
