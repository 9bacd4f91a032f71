import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import type { ILeague } from "../../../core/sdk/generated/League";
import type { LeagueStanding } from "../engine";
import { leagueViews, pointsIn } from "./contracts";

/** The most players that `readLeagueStandings` gives. More would not fit in one call to a node. */
export const MAX_LEAGUE_STANDINGS = 500;

function toStanding(view: ILeague.StandingStructOutput): LeagueStanding {
  const { player, rating, wins, losses } = view;
  return { player, rating: Number(rating), wins: Number(wins), losses: Number(losses), ...pointsIn(view) };
}

/** A season's best players: by rating, and then by first entry. */
export async function readLeagueStandings(
  connection: Connection,
  seasonId: number,
  count = 20,
): Promise<LeagueStanding[]> {
  if (count > MAX_LEAGUE_STANDINGS)
    throw new InputError(`the standings show at most ${MAX_LEAGUE_STANDINGS} players, not ${count}`);
  return Array.from(await (await leagueViews(connection)).leaders(seasonId, count), toStanding);
}

/** One account's standing in a season, and its newest entry there, which may be unsettled. */
export async function readLeagueStanding(
  connection: Connection,
  seasonId: number,
  player: string,
): Promise<LeagueStanding & { lastBattleId: number | null }> {
  const standing = await (await leagueViews(connection)).standingOf(seasonId, player);
  return { ...toStanding(standing), lastBattleId: Number(standing.lastBattleId) || null };
}
