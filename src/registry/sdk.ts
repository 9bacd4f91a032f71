import type { ModeName } from "../core/formats/modes";
import type { ProofKind } from "../core/formats/proof";
import type { CardSource, Inspector } from "../core/sdk";
import type { Belongings } from "../core/sdk/accounts/belongings";
import type { NeedsReader } from "../core/sdk/needs";
import { battleChecker } from "../modes/arena/sdk/battle-proof";
import { arenaBelongings } from "../modes/arena/sdk/belongings";
import { arenaInspector } from "../modes/arena/sdk/inspect";
import { readArenaNeeds } from "../modes/arena/sdk/needs";
import { demmortalBelongings } from "../modes/demmortal/sdk/belongings";
import { drawChecker } from "../modes/demmortal/sdk/check-draw";
import { seasonChecker } from "../modes/demmortal/sdk/check-season";
import { demmortalInspector } from "../modes/demmortal/sdk/inspect";
import { readLotteryNeeds } from "../modes/demmortal/sdk/needs";
import { voidDrawChecker } from "../modes/demmortal/sdk/void-draw";
import { leagueChecker } from "../modes/league/sdk/battle-proof";
import { leagueBelongings } from "../modes/league/sdk/belongings";
import { leagueInspector } from "../modes/league/sdk/inspect";
import { readLeagueNeeds } from "../modes/league/sdk/needs";
import { leagueSeasonChecker } from "../modes/league/sdk/season-proof";
import { listingSource } from "../modes/market/sdk/card-source";
import { marketInspector } from "../modes/market/sdk/inspect";
import { pepemonBelongings } from "../modes/pepemon/sdk/belongings";
import { pepemonInspector } from "../modes/pepemon/sdk/inspect";
import { shopBelongings } from "../modes/shop/sdk/belongings";
import { craftSource, kitSource } from "../modes/shop/sdk/card-sources";
import { shopInspector } from "../modes/shop/sdk/inspect";
import { readShopNeeds } from "../modes/shop/sdk/needs";
import { packChecker } from "../modes/shop/sdk/pack-proof";
import { tournamentBelongings } from "../modes/tournaments/sdk/belongings";
import { tournamentsInspector } from "../modes/tournaments/sdk/inspect";
import { readTournamentNeeds } from "../modes/tournaments/sdk/needs";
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

/** What each mode has waiting for an account, with the section of the record that says whether it is deployed. */
export const NEEDS: [ModeName, NeedsReader][] = [
  ["demmortal", readLotteryNeeds],
  ["pepemon", readShopNeeds],
  ["pepemon", readArenaNeeds],
  ["tournaments", readTournamentNeeds],
  ["league", readLeagueNeeds],
];

/** Where a deck's missing cards can come from, with the same section. Their purchases are made in this order. */
export const CARD_SOURCES: [ModeName, CardSource][] = [
  // First, since a listing may be gone, and the plan is then made anew before anything else is paid for.
  ["market", listingSource],
  ["pepemon", kitSource],
  ["pepemon", craftSource],
];

/** What checks each mode's contracts and tells its terms, with the same section. */
export const INSPECTORS: [ModeName, Inspector][] = [
  ["demmortal", demmortalInspector],
  ["pepemon", pepemonInspector],
  ["pepemon", shopInspector],
  ["pepemon", arenaInspector],
  ["league", leagueInspector],
  ["tournaments", tournamentsInspector],
  ["market", marketInspector],
];

/** What each mode holds for an account, with the same section. */
export const BELONGINGS: [ModeName, Belongings][] = [
  ["demmortal", demmortalBelongings],
  ["pepemon", pepemonBelongings],
  ["pepemon", shopBelongings],
  ["pepemon", arenaBelongings],
  ["league", leagueBelongings],
  ["tournaments", tournamentBelongings],
];
