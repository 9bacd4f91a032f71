import { formatAmount } from "../../../core/formats";
import { type Connection, forGame, type Need, readSeedExpiry, showCoins, showEther } from "../../../core/sdk";
import { readLeagueDues } from "./pots";
import { readUnsettledLeagueBattlesOf } from "./unsettled";

/** An account's league battle that waits to be settled. */
export async function readLeagueBattleNeeds(connection: Connection, account: string): Promise<Need[]> {
  const needs: Need[] = [];
  for (const { id, ticket } of await readUnsettledLeagueBattlesOf(connection, account)) {
    needs.push({
      id: `league battle ${id}`,
      kind: "settle",
      text: `Settle league battle ${id}.`,
      deadline: (await readSeedExpiry(forGame(connection, "pepemon"), ticket)) ?? undefined,
      command: `league settle ${id} --wait`,
      route: `league/${id}`,
    });
  }
  return needs;
}

/** An account's unsettled league battle, and the money that the league owes it. */
export async function readLeagueNeeds(connection: Connection, account: string): Promise<Need[]> {
  const { fees, pots, coins, unclosedSeasons } = await readLeagueDues(connection, account);
  const collect = (id: string, text: string): Need => ({
    id,
    kind: "collect",
    text,
    command: "league claim",
    route: "claims",
  });
  const fromSeason = (id: number, what: string) =>
    collect(`league season ${id}`, `Collect ${what} from the pot of league season ${id}.`);
  return [
    ...(await readLeagueBattleNeeds(connection, account)),
    ...pots.map(({ seasonId, prize, refund }) => fromSeason(seasonId, `${formatAmount(prize + refund)} ETH`)),
    ...unclosedSeasons.map((id) => fromSeason(id, "your share")),
    ...(coins > 0n
      ? [
          collect(
            "league coins",
            `Collect ${showCoins(coins, connection.deployment)} that your league points have earned.`,
          ),
        ]
      : []),
    ...(fees > 0n
      ? [collect("league fees", `Collect ${showEther(fees)} that the league could not deliver to you.`)]
      : []),
  ];
}
