import { z } from "zod";
import { showTime } from "../../../core/sdk";
import { decimalOf } from "../../pepemon/cli/amounts";
import { CURRENCIES, type EconomyTokens, type ShopPrice } from "../../pepemon/sdk";

export const payOption = z.enum(CURRENCIES).default("ppdex").describe("the token to pay with");

export function priceJson({ ppdex, coin }: ShopPrice, tokens: EconomyTokens) {
  return { ppdex: decimalOf(ppdex, tokens.ppdex), coin: decimalOf(coin, tokens.coin) };
}

/** Ends a sentence on a sale that does not begin at once. */
export function showSaleStart(saleStart: number, now = 0): string {
  return saleStart > now ? `, from ${showTime(saleStart)}` : "";
}
