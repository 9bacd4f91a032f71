import { DAY } from "../../../../src/core/formats";
import { readHeader } from "../../../../src/core/sdk";
import { League__factory } from "../../../../src/core/sdk/generated";
import {
  type LeagueSeason,
  readEarningTerms,
  readHouseDecks,
  readLeagueBattleNeeds,
  readLeagueDues,
  readLeagueEarnings,
  readLeagueFees,
  readLeagueHistory,
  readLeagueSchedule,
  readLeagueSeason,
  readLeagueSeasonCount,
} from "../../../../src/modes/league/sdk";
import { defineRead, eventsNamed } from "../../chain/read";

const leagueEvents = (...names: string[]) => eventsNamed("league.league", League__factory.createInterface(), ...names);

export const FEES = defineRead({ key: ["league fees"], read: readLeagueFees });

export const EARNING_TERMS = defineRead({ key: ["earning terms"], read: readEarningTerms });

export const SEASON_COUNT = defineRead({
  key: ["league seasons"],
  read: readLeagueSeasonCount,
  follows: [leagueEvents("SeasonAdded")],
});

const CHANGES_OF_SEASONS = leagueEvents("SeasonAdded", "SeasonCancelled", "RenewalSet");

/** Which season is the current one, apart from its figures, which change with everyone's battles. */
export const CURRENT_SEASON = defineRead({
  key: ["current season"],
  async read(chain) {
    const { id, formatId, house, start, end, cancelled } = await readLeagueSeason(chain);
    const { nextId, renews } = await readLeagueSchedule(chain);
    const { timestamp } = await readHeader(chain, "latest");
    const nextStart = nextId === null ? undefined : (await readLeagueSeason(chain, nextId)).start;
    const changesAt = [start, end, nextStart].find((time) => time !== undefined && time > timestamp);
    return { id, formatId, house, start, end, cancelled, renews, hasNext: nextId !== null, changesAt };
  },
  follows: [CHANGES_OF_SEASONS],
  staleAt: ({ changesAt }) => changesAt,
});

/** An entry after the current season's end begins the next, unless renewal was stopped. */
export function canEnter(
  current: Pick<LeagueSeason, "start" | "end" | "cancelled"> & { renews: boolean },
  now: number,
) {
  return !current.cancelled && now >= current.start && (now < current.end || current.renews);
}

/** Whether no season can be entered, and none is planned. */
export function isLeagueOver(current: Parameters<typeof canEnter>[0] & { hasNext: boolean }, now: number) {
  return !current.hasNext && !current.renews && (current.cancelled || now >= current.end);
}

export const seasonOf = (id: number) =>
  defineRead<LeagueSeason & { isOver: boolean }>({
    key: ["league season", id],
    async read(chain) {
      const { timestamp } = await readHeader(chain, "latest");
      const season = await readLeagueSeason(chain, id);
      return { ...season, isOver: season.closed || timestamp >= season.end };
    },
    follows: ["league.league"],
    // A season closes by itself, with no event.
    staleAt: ({ isOver, end }) => (isOver ? undefined : end),
    isFinal: ({ closed }) => closed,
  });

export const houseOf = (season: Pick<LeagueSeason, "id" | "house">) =>
  defineRead({ key: ["house", season.id], read: (chain) => readHouseDecks(chain, season) });

/** Newest first. The event that ends a battle does not name its player. */
export const battlesOf = (seasonId: number, account: string, limit?: number) =>
  defineRead({
    key: ["league history", seasonId, account, limit],
    read: (chain) => readLeagueHistory(chain, seasonId, account, limit),
    followsOwn: { account, contracts: ["league.league"] },
    alsoFollows: (battles) => (battles.at(0)?.result === "pending" ? [leagueEvents("LeagueBattleSettled")] : []),
  });

export const battleNeedsOf = (account: string) =>
  defineRead({
    key: ["league battle needs", account],
    read: (chain) => readLeagueBattleNeeds(chain, account),
    followsOwn: { account, contracts: ["league.league"] },
    alsoFollows: (needs) => (needs.length > 0 ? [leagueEvents("LeagueBattleSettled"), "sources.pepemon"] : []),
  });

export const duesOf = (account: string) =>
  defineRead({
    key: ["league dues", account],
    async read(chain, cached) {
      const [{ end }, { timestamp }] = [await cached(CURRENT_SEASON), await readHeader(chain, "latest")];
      // Today's points become coins at midnight.
      const midnight = (Math.floor(timestamp / DAY) + 1) * DAY;
      return {
        ...(await readLeagueDues(chain, account)),
        changesAt: end > timestamp ? Math.min(end, midnight) : midnight,
      };
    },
    follows: [CHANGES_OF_SEASONS],
    followsOwn: { account, contracts: ["league.league", "league.earnings"] },
    alsoFollows: ({ unclosedSeasons }) => (unclosedSeasons.length > 0 ? ["league.league"] : []),
    staleAt: ({ changesAt }) => changesAt,
  });

/** Every player's win changes what today's points earn. */
export const earningsOf = (account: string) =>
  defineRead({
    key: ["league earnings", account],
    read: (chain) => readLeagueEarnings(chain, account),
    followsOwn: { account, contracts: ["league.earnings"] },
    alsoFollows: (earnings) => (earnings?.today.points ? ["league.earnings"] : []),
    staleAt: (earnings) => earnings?.today.end,
  });
