import { countOf, table } from "../../../core/cli/layout";
import { wholeNumberText } from "../../../core/formats";
import type { LeagueStanding } from "../engine";
import type { LeagueBattle } from "../sdk";

export const seasonOption = wholeNumberText(1).optional().describe("which season (default: the current one)");

export function showResult({ result, turns }: LeagueBattle): string {
  if (result === "pending") return "not settled";
  return result === "expired" ? "lost, as its seed expired" : `${result} in ${countOf(turns, "turn")}`;
}

/** The league's record of a battle in one sentence. */
export function tellLeagueRecord(battle: LeagueBattle): string {
  const { id, player, result, rating, ratingAfter } = battle;
  if (result === "pending") return `League battle ${id} waits for its seed.`;
  return `League battle ${id}: ${player} ${showResult(battle)}, and went from ${rating} to ${ratingAfter}.`;
}

export function standingsTable(standings: LeagueStanding[], minBattles: number): string[] {
  const rows = standings.map(({ player, rating, wins, losses }, i) => {
    const missing = minBattles - wins - losses;
    return [
      i + 1,
      player,
      rating,
      wins,
      losses,
      missing > 0 ? `needs ${countOf(missing, "more battle")}` : "qualified",
    ];
  });
  return rows.length > 0
    ? table(["Place", "Player", "Rating", "Wins", "Losses", "For a prize"], rows)
    : ["No battle is settled yet."];
}
