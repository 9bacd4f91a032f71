import type { ComponentChildren } from "preact";
import { CardPage } from "../demmortal/card-page";
import { CardsPage } from "../demmortal/cards-page";
import { DrawPage } from "../demmortal/draw-page";
import { DrawsPage } from "../demmortal/draws-page";
import { OddsPage } from "../demmortal/odds-page";
import { href } from "../lib/route";
import { ArenaPage } from "../pepemon/arena/arena-page";
import { BattlePage } from "../pepemon/arena/battle-page";
import { BuilderPage } from "../pepemon/decks/builder-page";
import { DecksPage } from "../pepemon/decks/decks-page";
import { LeaderboardPage } from "../pepemon/arena/leaderboard-page";
import { PackPage } from "../pepemon/shop/pack-page";
import { PracticeBattlePage, PracticePage } from "../pepemon/practice/practice-page";
import { ShopPage } from "../pepemon/shop/shop-page";
import { NeedsChain } from "../ui/guards";
import { Page } from "../ui/layout";
import { VerifyPage } from "../verify/verify-page";
import { HomePage } from "./home-page";

export interface Screen {
  /** Which look the page takes on. */
  realm: "fairdeck" | "demmortal" | "pepemon";
  /** The tab that it belongs under. */
  tab: string;
  view: ComponentChildren;
}

const offChain = (realm: Screen["realm"], tab: string, view: ComponentChildren): Screen => ({ realm, tab, view });
const onChain = (game: "demmortal" | "pepemon", tab: string, view: ComponentChildren) =>
  offChain(game, tab, <NeedsChain game={game}>{view}</NeedsChain>);

/** By the shape of the route, in which `:id` is a number and `:text` is anything else. */
const SCREENS: Partial<Record<string, (parts: string[], id: number) => Screen>> = {
  "/": () => offChain("fairdeck", "", <HomePage />),
  "/verify": () => offChain("fairdeck", "verify", <VerifyPage />),
  "/draws": () => onChain("demmortal", "draws", <DrawsPage />),
  "/draws/:id": (_, id) => onChain("demmortal", "draws", <DrawPage id={id} />),
  "/cards": () => onChain("demmortal", "cards", <CardsPage />),
  "/cards/:id": (_, id) => onChain("demmortal", "cards", <CardPage id={id} />),
  "/odds": () => onChain("demmortal", "odds", <OddsPage />),
  "/practice": () => offChain("pepemon", "practice", <PracticePage />),
  "/practice/:text/:text/:text": ([mine, foe, seed]) =>
    offChain("pepemon", "practice", <PracticeBattlePage sides={[mine, foe]} seed={seed} />),
  "/shop": () => onChain("pepemon", "shop", <ShopPage />),
  "/packs/:id": (_, id) => onChain("pepemon", "shop", <PackPage id={id} />),
  "/decks": () => offChain("pepemon", "decks", <DecksPage />),
  "/builder": () => offChain("pepemon", "decks", <BuilderPage />),
  "/builder/:text": ([template]) => offChain("pepemon", "decks", <BuilderPage template={template} />),
  "/decks/:id": (_, id) => onChain("pepemon", "decks", <BuilderPage id={id} />),
  "/arena": () => onChain("pepemon", "arena", <ArenaPage />),
  "/arena/:text": ([rival]) => onChain("pepemon", "arena", <ArenaPage rival={rival} />),
  "/battles/:id": (_, id) => onChain("pepemon", "arena", <BattlePage id={id} />),
  "/leaderboard": () => onChain("pepemon", "leaderboard", <LeaderboardPage />),
};

const NOT_FOUND = <Page title="There is no such page" lead={<a href={href()}>Go to the start</a>} />;

export function screenOf([name = "", ...parts]: string[]): Screen {
  const isId = parts.length === 1 && /^[1-9]\d{0,8}$/.test(parts[0]);
  const shape = `/${name}${(isId ? "/:id" : "/:text").repeat(parts.length)}`;
  return SCREENS[shape]?.(parts, Number(parts[0])) ?? offChain("fairdeck", "", NOT_FOUND);
}
