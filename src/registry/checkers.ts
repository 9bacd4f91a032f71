import type { ProofKind } from "../core/formats/proof";
import { battleChecker } from "../modes/arena/sdk/battle-proof";
import { drawChecker } from "../modes/demmortal/sdk/check-draw";
import { seasonChecker } from "../modes/demmortal/sdk/check-season";
import { voidDrawChecker } from "../modes/demmortal/sdk/void-draw";
import { leagueChecker } from "../modes/league/sdk/battle-proof";
import { leagueSeasonChecker } from "../modes/league/sdk/season-proof";
import { packChecker } from "../modes/shop/sdk/pack-proof";
import { tournamentChecker } from "../modes/tournaments/sdk/proof";

/** The checker of each mode's kinds of proof. */
export const CHECKERS = {
  draw: drawChecker,
  "void-draw": voidDrawChecker,
  season: seasonChecker,
  battle: battleChecker,
  pack: packChecker,
  league: leagueChecker,
  "league-season": leagueSeasonChecker,
  tournament: tournamentChecker,
} satisfies Record<ProofKind, unknown>;
