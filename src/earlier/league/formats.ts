// The settings and errors that only release 0.3.0 has, for its prizes by rank.
import { z } from "zod";
import type { RevertMessages } from "../../core/formats/revert-messages";
import { basisPoints } from "../../core/formats/terms";

const IGNORED = "Ignored: the pot is shared by points";

export const rankPrizeSettings = {
  minBattles: z.int().min(1).max(65_535).optional().describe(IGNORED),
  prizeSharesBps: z.array(basisPoints(1, 10_000)).max(10).optional().describe(IGNORED),
};

export function notesOnRankPrizes(league: Record<string, unknown> = {}): string[] {
  return Object.keys(rankPrizeSettings)
    .filter((field) => league[field] !== undefined)
    .map((field) => `league.${field} is ignored, because a season's pot is now shared by points. You can remove it.`);
}

export const EARLIER_LEAGUE_ERRORS = ["error NotNextToClose(uint256 seasonId, uint256 nextToClose)"];

export const earlierLeagueReverts: RevertMessages = {
  NotNextToClose: ({ seasonId, nextToClose }) => `season ${seasonId} cannot be closed: season ${nextToClose} is next`,
};
