import { useRead } from "../../chain/use-read";
import { showCost } from "../../lib/format";
import { allOf, type Task } from "../../lib/use-task";
import type { CatalogueDesign } from "../pepemon/contenders";
import { CARD_PRICES, TOKENS } from "../pepemon/reads";
import { DESIGN_PRICES, MARKET_TOKENS } from "./reads";
import { showPrice } from "./wording";

/** A design's cheapest listing and its craft price, in words. Either is undefined if there is none. */
export type DesignPrices = (design: CatalogueDesign) => { cheapest?: string; craft?: string };

export function useDesignPrices(): Task<DesignPrices> {
  const tasks = [useRead(DESIGN_PRICES), useRead(MARKET_TOKENS), useRead(CARD_PRICES), useRead(TOKENS)] as const;
  return allOf(tasks, (listings, tokens, shop, { coin }) => ({ id, rarity }) => {
    const prices = listings.filter(({ kind }) => kind === id).map((listing) => showPrice(listing, tokens));
    return {
      cheapest: prices.length > 0 ? prices.join(" or ") : undefined,
      craft: shop ? showCost(shop.craft[rarity], coin) : undefined,
    };
  });
}

export function describePrices({ cheapest, craft }: ReturnType<DesignPrices>): string {
  return `${cheapest ? `The cheapest listing is ${cheapest}.` : "No copy is for sale."}${craft ? ` Crafting one costs ${craft}.` : ""}`;
}
