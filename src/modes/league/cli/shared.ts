import { countOf, table } from "../../../core/cli/layout";
import { wholeNumberText } from "../../../core/formats";
import type { LeagueStanding } from "../engine";
import type { LeagueBattle } from "../sdk";

export const seasonOption = wholeNumberText(1).optional().describe("which season (default: the current one)");

export function showResult({ result, turns }: LeagueBattle): string {
  const unfought = {
    pending: "not settled",
    expired: "lost, as its seed expired",
    refunded: "was refunded, as drand stopped",
  };
  return result === "won" || result === "lost" ? `${result} in ${countOf(turns, "turn")}` : unfought[result];
}

/** The league's record of a battle in a sentence or two. */
export function tellLeagueRecord(battle: LeagueBattle): string {
  const { id, player, result, rating, ratingAfter, points } = battle;
  if (result === "pending") return `League battle ${id} waits for its seed.`;
  const moved = result === "refunded" ? `stays at ${rating}` : `went from ${rating} to ${ratingAfter}`;
  const earned = points ? ` The win earned ${countOf(points, "point")}.` : "";
  return `League battle ${id}: ${player} ${showResult(battle)}, and ${moved}.${earned}`;
}

/** Only a season of release 0.3.0 has `minBattles`, and it has no points. */
export function standingsTable(standings: LeagueStanding[], minBattles?: number): string[] {
  const rows = standings.map(({ player, rating, wins, losses, points }, i) => {
    const missing = (minBattles ?? 0) - wins - losses;
    return [
      i + 1,
      player,
      rating,
      wins,
      losses,
      points ?? (missing > 0 ? `needs ${countOf(missing, "more battle")}` : "qualified"),
    ];
  });
  return rows.length > 0
    ? table(["Place", "Player", "Rating", "Wins", "Losses", minBattles === undefined ? "Points" : "For a prize"], rows)
    : ["No battle is settled yet."];
}
