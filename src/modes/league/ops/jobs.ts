import {
  bySeed,
  type Job,
  type JobFinder,
  type ModeJobs,
  type Pass,
  type ResultReader,
  wakeAtTime,
  withoutTickets,
} from "../../../core/ops/keeper/jobs";
import { countOf, showEther } from "../../../core/sdk";
import { earlierLeague } from "../../../earlier/league/contract";
import {
  leagueContract,
  readLeagueSchedule,
  readLeagueSeason,
  readLeagueSeasonCount,
  readLeagueStandings,
  readOpenLeagueSeasons,
  readUnsettledLeagueBattles,
} from "../sdk";
import { readLeagueHealth, readLeagueUpkeep } from "./health";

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
async function closingJobs(pass: Pass): Promise<Job[]> {
  const { connection, head } = pass;
  const league = await earlierLeague(connection);
  const oldest = league && (await readOpenLeagueSeasons(connection)).at(0);
  if (oldest) wakeAtTime(pass, oldest.end);
  if (!league || !oldest || oldest.end > head.timestamp || oldest.unsettled > 0) return [];
  const { id, end } = oldest;
  return [
    { job: "closeSeason", fields: { id }, dueSince: end, call: () => league.closeSeason.populateTransaction(id) },
  ];
}

async function renewalJobs(pass: Pass): Promise<Job[]> {
  const { connection, head } = pass;
  const { currentId, renews } = await readLeagueSchedule(connection);
  if (currentId === null) return [];
  const { end } = await readLeagueSeason(connection, currentId);
  wakeAtTime(pass, end);
  if (!renews || end > head.timestamp) return [];
  const call = () => leagueContract(connection).renewSeason.populateTransaction();
  return [{ job: "renewSeason", fields: { after: currentId }, call }];
}

const leagueSeasons: JobFinder = async (pass) => {
  const jobs = [...(await renewalJobs(pass)), ...(await closingJobs(pass))];
  return withoutTickets(() => jobs);
};

const results: ResultReader = {
  readCount: readLeagueSeasonCount,
  async readEnded(connection, ids) {
    const ended = [];
    for (const id of ids) {
      const { closed, cancelled } = await readLeagueSeason(connection, id);
      if (closed || cancelled) ended.push(id);
    }
    return ended;
  },
  async readWinners(connection, id) {
    const { playerCount, pot } = await readLeagueSeason(connection, id);
    return (await readLeagueStandings(connection, id, 1)).map(({ player }) => ({
      key: `league-season-${id}`,
      text: `${player} won season ${id} of the league, among ${countOf(playerCount, "player")}. Its pot is ${showEther(pot)}.`,
    }));
  },
};

export const leagueJobs: ModeJobs = {
  finders: { leagueBattles, leagueSeasons },
  overtakenErrors: ["LeagueBattleAlreadySettled", "NotNextToClose", "RenewalIsStopped", "SeasonHasNotEnded"],
  results,
  readHealth: readLeagueHealth,
  readUpkeep: readLeagueUpkeep,
};
