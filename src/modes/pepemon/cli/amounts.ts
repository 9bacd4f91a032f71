import { z } from "zod";
import { formatAmount } from "../../../core/formats";
import type { TokenInfo } from "../../../core/sdk";
import { CURRENCIES, type EconomyTokens, type ShopPrice } from "../../shop/sdk";

export const payOption = z.enum(CURRENCIES).default("ppdex").describe("the token to pay with");

/** An exact decimal, as JSON holds amounts. */
export function decimalOf(amount: bigint, { decimals }: TokenInfo): string {
  return formatAmount(amount, decimals);
}

export function showAmount(amount: bigint, token: TokenInfo): string {
  return `${decimalOf(amount, token)} ${token.symbol}`;
}

export function priceJson({ ppdex, coin }: ShopPrice, tokens: EconomyTokens) {
  return { ppdex: decimalOf(ppdex, tokens.ppdex), coin: decimalOf(coin, tokens.coin) };
}

export function showPrice({ ppdex, coin }: ShopPrice, tokens: EconomyTokens): string {
  return `${showAmount(ppdex, tokens.ppdex)} or ${showAmount(coin, tokens.coin)}`;
}
