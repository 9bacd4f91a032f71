import { formatAmount } from "../../../core/formats";
import {
  bySeed,
  type Job,
  type JobFinder,
  type ModeJobs,
  type Pass,
  type Winner,
  withoutTickets,
} from "../../../core/ops/keeper/jobs";
import { type Connection, countOf } from "../../../core/sdk";
import { earlierLeague } from "../../../earlier/league/contract";
import {
  leagueContract,
  readLeagueSchedule,
  readLeagueSeason,
  readLeagueStandings,
  readOpenLeagueSeasons,
  readUnsettledLeagueBattles,
} from "../sdk";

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

/** Only a league of release 0.3.0 needs a call to close a season. */
async function closingJobs({ connection, head }: Pass): Promise<Job[]> {
  const league = await earlierLeague(connection);
  const oldest = league && (await readOpenLeagueSeasons(connection)).at(0);
  if (!league || !oldest || oldest.end > head.timestamp || oldest.unsettled > 0) return [];
  const { id, end } = oldest;
  return [
    { job: "closeSeason", fields: { id }, dueSince: end, call: () => league.closeSeason.populateTransaction(id) },
  ];
}

async function renewalJobs({ connection, head }: Pass): Promise<Job[]> {
  const { currentId, renews } = await readLeagueSchedule(connection);
  if (!renews || currentId === null || (await readLeagueSeason(connection, currentId)).end > head.timestamp) return [];
  const call = () => leagueContract(connection).renewSeason.populateTransaction();
  return [{ job: "renewSeason", fields: { after: currentId }, call }];
}

const leagueSeasons: JobFinder = async (pass) => {
  const jobs = [...(await renewalJobs(pass)), ...(await closingJobs(pass))];
  return withoutTickets(() => jobs);
};

async function announcementOf(connection: Connection, id: number): Promise<Winner[]> {
  const { closed, playerCount, pot } = await readLeagueSeason(connection, id);
  const best = closed ? await readLeagueStandings(connection, id, 1) : [];
  return best.map(({ player }) => ({
    key: `league-season-${id}`,
    text: `${player} won season ${id} of the league, among ${countOf(playerCount, "player")}. Its pot is ${formatAmount(pot)} ETH.`,
  }));
}

export const leagueJobs: ModeJobs = {
  finders: { leagueBattles, leagueSeasons },
  overtakenErrors: ["LeagueBattleAlreadySettled", "NotNextToClose", "RenewalIsStopped", "SeasonHasNotEnded"],
  async readWinners(connection) {
    const { previousId, currentId } = await readLeagueSchedule(connection);
    const ids = [previousId, currentId].filter((id) => id !== null);
    return (await Promise.all(ids.map((id) => announcementOf(connection, id)))).flat();
  },
};
