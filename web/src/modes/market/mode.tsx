import type { ComponentChildren, ComponentType } from "preact";
import { useSession } from "../../chain/session";
import type { Mode, Screen } from "../../mode";
import { NeedsChain, screenOf } from "../../ui/guards";
import { lazy } from "../../ui/lazy";
import { demmortal } from "../demmortal/game";
import { pepemon } from "../pepemon/game";

const DemmortalMarketPage = lazy(() => import("./demmortal-page"), "DemmortalMarketPage");
const DesignPage = lazy(() => import("./design-page"), "DesignPage");
const NewSwapPage = lazy(() => import("./new-swap-page"), "NewSwapPage");
const PepemonMarketPage = lazy(() => import("./pepemon-page"), "PepemonMarketPage");
const SwapPage = lazy(() => import("./swap-page"), "SwapPage");

const screen = (tab: string, view: Screen["view"]) => screenOf("market", "Market", view, tab);

function NeedsEitherGame({ children }: { children: ComponentChildren }) {
  return <NeedsChain game={useSession().network.deployment?.pepemon ? pepemon : demmortal}>{children}</NeedsChain>;
}

/** A swap may hold the cards of either game, so its screens must not insist on Pepemon. */
function swapScreen(view: Screen["view"]): Screen {
  const inMarket = screen("market", view);
  return {
    ...inMarket,
    worksOffline: true,
    view: (...route) => <NeedsEitherGame>{inMarket.view(...route)}</NeedsEitherGame>,
  };
}

/** On a deployment that has no market, another mode's screen loads none of the market's code. */
function ifDeployed<Props extends object>(View: ComponentType<Props>) {
  return (props: Props) => (useSession().network.deployment?.market ? <View {...props} /> : null);
}

export const demmortalMarket: Mode = {
  id: "demmortal-market",
  game: demmortal,
  tabs: { "demmortal-market": "Market" },
  screens: { "/demmortal-market": screen("demmortal-market", () => <DemmortalMarketPage />) },
  slots: { card: ifDeployed(lazy(() => import("./slot-views"), "CardTrade")) },
  loadAccount: async () => ({ useNotices: (await import("./account")).useNoticesWithoutPepemon }),
};

export const pepemonMarket: Mode = {
  id: "market",
  game: pepemon,
  tabs: { market: "Market" },
  screens: {
    "/market": screen("market", () => <PepemonMarketPage />),
    "/market/:id": screen("market", (_, id) => <DesignPage id={id} />),
    "/swap": swapScreen(() => <NewSwapPage />),
    "/swap/:text": swapScreen(([code]) => <SwapPage code={code} />),
  },
  slots: {
    collection: ifDeployed(lazy(() => import("./slot-views"), "SellSpares")),
    design: ifDeployed(lazy(() => import("./slot-views"), "DesignTrade")),
  },
  loadAccount: () => import("./account"),
};
