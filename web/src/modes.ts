import { lottery } from "./demmortal/mode";
import type { Mode } from "./mode";
import { arena } from "./pepemon/arena/mode";
import { decks } from "./pepemon/decks/mode";
import { league } from "./pepemon/league/mode";
import { practice } from "./pepemon/practice/mode";
import { shop } from "./pepemon/shop/mode";
import { tournaments } from "./pepemon/tournaments/mode";

/** In the order of their tabs. */
export const MODES: readonly Mode[] = [lottery, practice, league, tournaments, shop, decks, arena];

export const GAMES = [...new Set(MODES.map(({ game }) => game))];
