import { formatAmount } from "../../../core/formats";
import { bySeed, type Job, type JobFinder, type ModeJobs, withoutTickets } from "../../../core/ops/keeper/jobs";
import { countOf } from "../../../core/sdk";
import { leagueContract, readLeagueSeason, readOpenLeagueSeasons, readUnsettledLeagueBattles } from "../sdk";

declare module "../../../core/ops/keeper/log" {
  interface KeeperJobs {
    settleLeagueBattle: true;
    forfeitLeagueBattle: true;
    closeSeason: true;
    renewSeason: true;
  }
}

const leagueBattles: JobFinder = async ({ connection }) => {
  const unsettled = await readUnsettledLeagueBattles(connection);
  const { settle, forfeit } = leagueContract(connection);
  return {
    tickets: unsettled.map(({ ticket }) => ticket),
    jobs: (seeds) =>
      unsettled.flatMap(({ id, ticket }) =>
        bySeed(seeds, ticket, {
          ready: { job: "settleLeagueBattle", fields: { id }, call: () => settle.populateTransaction(id) },
          expired: { job: "forfeitLeagueBattle", fields: { id }, call: () => forfeit.populateTransaction(id) },
        }),
      ),
  };
};

const leagueSeasons: JobFinder = async ({ connection, head }) => {
  const { closeSeason, renewSeason } = leagueContract(connection);
  const open = await readOpenLeagueSeasons(connection);
  const ended = open.filter(({ end }) => end <= head.timestamp);
  const jobs: Job[] = [];
  if (ended.length === open.length)
    jobs.push({
      job: "renewSeason",
      fields: { after: Number(await leagueContract(connection).seasonCount()) },
      call: () => renewSeason.populateTransaction(),
    });
  if (ended.at(0)?.unsettled === 0) {
    const [{ id, end }] = ended;
    jobs.push({ job: "closeSeason", fields: { id }, dueSince: end, call: () => closeSeason.populateTransaction(id) });
  }
  return withoutTickets(() => jobs);
};

export const leagueJobs: ModeJobs = {
  finders: { leagueBattles, leagueSeasons },
  overtakenErrors: ["LeagueBattleAlreadySettled", "NotNextToClose", "SeasonHasNotEnded"],
  async readWinners(connection) {
    const id = Number(await leagueContract(connection).closedSeasons());
    if (id === 0) return [];
    const { winners, playerCount } = await readLeagueSeason(connection, id);
    return winners.slice(0, 1).map(({ player, prize }) => ({
      key: `league-season-${id}`,
      text: `${player} won season ${id} of the league, among ${countOf(playerCount, "player")}, and ${formatAmount(prize)} ETH.`,
    }));
  },
};
