import { including } from "../core/formats/section";
import { arenaFormats } from "../modes/arena/formats/mode";
import { demmortalFormats } from "../modes/demmortal/formats/mode";
import { leagueFormats } from "../modes/league/formats/mode";
import { marketFormats } from "../modes/market/formats/mode";
import { pepemonFormats } from "../modes/pepemon/formats/mode";
import { shopFormats } from "../modes/shop/formats/mode";
import { tournamentFormats } from "../modes/tournaments/formats/mode";

/** The sections of the settings and of the deployment record, each with its kinds of proof and its revert messages. */
export const SECTIONS = {
  demmortal: demmortalFormats,
  pepemon: including(including(pepemonFormats, shopFormats), arenaFormats),
  league: leagueFormats,
  tournaments: tournamentFormats,
  market: marketFormats,
};
