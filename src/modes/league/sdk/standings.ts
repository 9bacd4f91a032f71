import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import type { ILeague } from "../../../core/sdk/generated/League";
import type { LeagueStanding } from "../engine";
import { leagueContract } from "./contracts";

/** The most players that `readLeagueStandings` gives. More would not fit in one call to a node. */
export const MAX_LEAGUE_STANDINGS = 500;

function toStanding({ player, rating, wins, losses }: ILeague.StandingStructOutput): LeagueStanding {
  return { player, rating: Number(rating), wins: Number(wins), losses: Number(losses) };
}

/** A season's best players: those with enough battles for a prize first, then by rating, then by first entry. */
export async function readLeagueStandings(
  connection: Connection,
  seasonId: number,
  count = 20,
): Promise<LeagueStanding[]> {
  if (count > MAX_LEAGUE_STANDINGS)
    throw new InputError(`the standings show at most ${MAX_LEAGUE_STANDINGS} players, not ${count}`);
  return Array.from(await leagueContract(connection).leaders(seasonId, count), toStanding);
}

/** One account's standing in a season, and its newest entry there, which may be unsettled. */
export async function readLeagueStanding(
  connection: Connection,
  seasonId: number,
  player: string,
): Promise<LeagueStanding & { lastBattleId: number | null }> {
  const standing = await leagueContract(connection).standingOf(seasonId, player);
  return { ...toStanding(standing), lastBattleId: Number(standing.lastBattleId) || null };
}
