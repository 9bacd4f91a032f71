import type { ProofKind } from "../formats";
import { drawChecker, seasonChecker, voidDrawChecker } from "./demmortal";
import { packChecker } from "./economy";
import { leagueChecker, leagueSeasonChecker } from "./league";
import { battleChecker } from "./pepemon";
import { tournamentChecker } from "./tournaments";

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
