import type { ComponentChildren, ComponentType } from "preact";
import { useSession } from "../../chain/session";
import type { Mode } from "../../mode";
import { NeedsChain } from "../../ui/guards";
import { Page } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { Empty } from "../../ui/status";
import { demmortal } from "../demmortal/game";
import { pepemon } from "../pepemon/game";

const DemmortalMarketPage = lazy(() => import("./demmortal-page"), "DemmortalMarketPage");
const DesignPage = lazy(() => import("./design-page"), "DesignPage");
const NewSwapPage = lazy(() => import("./new-swap-page"), "NewSwapPage");
const PepemonMarketPage = lazy(() => import("./pepemon-page"), "PepemonMarketPage");
const SwapPage = lazy(() => import("./swap-page"), "SwapPage");

function NeedsMarket({ children }: { children: ComponentChildren }) {
  if (useSession().network.deployment?.market) return <>{children}</>;
  return (
    <Page title="Market">
      <Empty>This deployment has no market. Its operator can add one.</Empty>
    </Page>
  );
}

/** A swap may hold the cards of either game, so either will do. */
function NeedsAGame({ children }: { children: ComponentChildren }) {
  const game = useSession().network.deployment?.pepemon ? pepemon : demmortal;
  return (
    <NeedsChain game={game}>
      <NeedsMarket>{children}</NeedsMarket>
    </NeedsChain>
  );
}

/** Another mode's screen loads none of the market's code on a deployment that has no market. */
function filling<Props extends object>(Filling: ComponentType<Props>) {
  return (props: Props) => (useSession().network.deployment?.market ? <Filling {...props} /> : null);
}

export const demmortalMarket: Mode = {
  id: "demmortal-market",
  game: demmortal,
  tabs: { "demmortal-market": "Market" },
  screens: {
    "/demmortal-market": {
      tab: "demmortal-market",
      view: () => (
        <NeedsMarket>
          <DemmortalMarketPage />
        </NeedsMarket>
      ),
    },
  },
  slots: { card: filling(lazy(() => import("./fillings"), "CardTrade")) },
  loadAccount: async () => ({ useNotices: (await import("./account")).useNoticesWithoutPepemon }),
};

export const pepemonMarket: Mode = {
  id: "market",
  game: pepemon,
  tabs: { market: "Market" },
  screens: {
    "/market": {
      tab: "market",
      view: () => (
        <NeedsMarket>
          <PepemonMarketPage />
        </NeedsMarket>
      ),
    },
    "/market/:id": {
      tab: "market",
      view: (_, id) => (
        <NeedsMarket>
          <DesignPage id={id} />
        </NeedsMarket>
      ),
    },
    "/swap": {
      tab: "market",
      worksOffline: true,
      view: () => (
        <NeedsAGame>
          <NewSwapPage />
        </NeedsAGame>
      ),
    },
    "/swap/:text": {
      tab: "market",
      worksOffline: true,
      view: ([code]) => (
        <NeedsAGame>
          <SwapPage code={code} />
        </NeedsAGame>
      ),
    },
  },
  slots: {
    collection: filling(lazy(() => import("./fillings"), "SellSpares")),
    design: filling(lazy(() => import("./fillings"), "DesignTrade")),
  },
  loadAccount: () => import("./account"),
};
