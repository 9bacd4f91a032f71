import type { Mode } from "./mode";
import { arena } from "./modes/arena/mode";
import { lottery } from "./modes/demmortal/mode";
import { league } from "./modes/league/mode";
import { demmortalMarket, pepemonMarket } from "./modes/market/mode";
import { decks } from "./modes/pepemon/decks/mode";
import { practice } from "./modes/pepemon/practice/mode";
import { shop } from "./modes/shop/mode";
import { tournaments } from "./modes/tournaments/mode";

/** In the order of their tabs. */
export const MODES: readonly Mode[] = [
  lottery,
  demmortalMarket,
  practice,
  league,
  tournaments,
  shop,
  pepemonMarket,
  decks,
  arena,
];

export const GAMES = [...new Set(MODES.map(({ game }) => game))];
