import { League__factory } from "../../../../src/core/sdk/generated";
import {
  type LeagueSeason,
  readHouseDecks,
  readLeagueDues,
  readLeagueFee,
  readLeagueHistory,
  readLeagueSeason,
  readLeagueSeasonCount,
} from "../../../../src/modes/league/sdk";
import { defineRead, eventsNamed } from "../../chain/read";

const leagueEvents = (...names: string[]) => eventsNamed("league.league", League__factory.createInterface(), ...names);

export const FEE = defineRead({ key: ["league fee"], read: readLeagueFee });

export const SEASON_COUNT = defineRead({
  key: ["league seasons"],
  read: readLeagueSeasonCount,
  follows: [leagueEvents("SeasonAdded")],
});

/** Which season is the current one, apart from its figures, which change with everyone's battles. */
export const CURRENT_SEASON = defineRead({
  key: ["current season"],
  async read(chain, cached) {
    const { id, end } = await readLeagueSeason(chain);
    return { id, followedAt: id < (await cached(SEASON_COUNT)) ? end : undefined };
  },
  follows: [leagueEvents("SeasonAdded")],
  staleAt: ({ followedAt }) => followedAt,
});

export const seasonOf = (id: number) =>
  defineRead<LeagueSeason>({
    key: ["league season", id],
    read: (chain) => readLeagueSeason(chain, id),
    follows: ["league.league"],
    isFinal: ({ closed }) => closed,
  });

export const houseOf = (season: LeagueSeason) =>
  defineRead({ key: ["house", season.id], read: (chain) => readHouseDecks(chain, season) });

/** Newest first. The event that ends a battle does not name its player. */
export const battlesOf = (seasonId: number, account: string, limit?: number) =>
  defineRead({
    key: ["league history", seasonId, account, limit],
    read: (chain) => readLeagueHistory(chain, seasonId, account, limit),
    followsOwn: { account, contracts: ["league.league"] },
    alsoFollows: (battles) => (battles.at(0)?.result === "pending" ? [leagueEvents("LeagueBattleSettled")] : []),
  });

export const duesOf = (account: string) =>
  defineRead({
    key: ["league dues", account],
    read: (chain) => readLeagueDues(chain, account),
    follows: [leagueEvents("SeasonClosed")],
    followsOwn: { account, contracts: ["league.league"] },
  });
