import type { Mode } from "../../mode";
import { lazy } from "../../ui/lazy";
import { pepemon } from "../pepemon/game";
import "./shop.css";

const PackPage = lazy(() => import("./pack-page"), "PackPage");
const ShopPage = lazy(() => import("./shop-page"), "ShopPage");

export const shop: Mode = {
  id: "shop",
  game: pepemon,
  tabs: { shop: "Shop" },
  screens: {
    "/shop": { tab: "shop", view: () => <ShopPage /> },
    "/packs/:id": { tab: "shop", view: (_, id) => <PackPage id={id} /> },
  },
  slots: {
    collection: lazy(() => import("./workshop"), "CollectionWorkshop"),
    design: lazy(() => import("./workshop"), "DesignWorkshop"),
    missingCards: lazy(() => import("./complete-deck"), "CompleteDeck"),
  },
  loadAccount: () => import("./claims"),
  loadProofs: () => import("./proofs"),
};
