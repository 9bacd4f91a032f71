import type { Belongings } from "../../../core/sdk/accounts/belongings";
import { readLeagueEarnings } from "./earnings";
import { claimLeagueDues } from "./pots";
import { readLeagueSeason } from "./seasons";
import { readLeagueStanding } from "./standings";
import { readUnsettledLeagueBattlesOf } from "./unsettled";

export const leagueBelongings: Belongings = {
  collect: (connection) => claimLeagueDues(connection),
  // Points stay with the account that won them, and pay when their day and their season end.
  async readAwaited(connection, account) {
    const { id, closed } = await readLeagueSeason(connection);
    const hasPoints = !closed && Boolean((await readLeagueStanding(connection, id, account)).points);
    const battles = await readUnsettledLeagueBattlesOf(connection, account);
    const hasWonToday = Boolean((await readLeagueEarnings(connection, account))?.today.points);
    return [
      ...battles.map((battle) => `league battle ${battle.id}`),
      ...(hasWonToday ? ["today's league points"] : []),
      ...(hasPoints ? [`league season ${id}`] : []),
    ];
  },
};
