import type { Mode } from "../../mode";
import { lazy } from "../../ui/lazy";
import { pepemon } from "../pepemon/game";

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
  loadAccount: () => import("./claims"),
  loadProofs: () => import("./proofs"),
};
