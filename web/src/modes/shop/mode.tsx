import type { Mode } from "../../mode";
import { pepemon } from "../pepemon/game";
import { useShopClaims, useShopNotices } from "./claims";
import { PackPage } from "./pack-page";
import { ShopPage } from "./shop-page";

export const shop: Mode = {
  id: "shop",
  game: pepemon,
  tabs: { shop: "Shop" },
  screens: {
    "/shop": { tab: "shop", view: () => <ShopPage /> },
    "/packs/:id": { tab: "shop", view: (_, id) => <PackPage id={id} /> },
  },
  useNotices: useShopNotices,
  useClaims: useShopClaims,
  proofs: { pack: { numbered: { label: "Pack", route: "packs" } } },
};
