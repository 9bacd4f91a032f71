import type { ModeName } from "../core/formats/modes";
import type { Belongings } from "../core/sdk/accounts/belongings";
import { arenaBelongings } from "../modes/arena/sdk/belongings";
import { demmortalBelongings } from "../modes/demmortal/sdk/belongings";
import { leagueBelongings } from "../modes/league/sdk/belongings";
import { pepemonBelongings } from "../modes/pepemon/sdk/belongings";
import { shopBelongings } from "../modes/shop/sdk/belongings";
import { tournamentBelongings } from "../modes/tournaments/sdk/belongings";

/** What each mode holds for an account, with the same section. */
export const BELONGINGS: [ModeName, Belongings][] = [
  ["demmortal", demmortalBelongings],
  ["pepemon", pepemonBelongings],
  ["pepemon", shopBelongings],
  ["pepemon", arenaBelongings],
  ["league", leagueBelongings],
  ["tournaments", tournamentBelongings],
];
