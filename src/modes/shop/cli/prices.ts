import { z } from "zod";
import { decimalOf } from "../../pepemon/cli/amounts";
import { CURRENCIES, type EconomyTokens, type ShopPrice } from "../../pepemon/sdk";

export const payOption = z.enum(CURRENCIES).default("ppdex").describe("the token to pay with");

export function priceJson({ ppdex, coin }: ShopPrice, tokens: EconomyTokens) {
  return { ppdex: decimalOf(ppdex, tokens.ppdex), coin: decimalOf(coin, tokens.coin) };
}
