import { printable } from "../../../../src/core/formats";
import type { TokenInfo } from "../../../../src/core/sdk";
import { showAmount } from "../../lib/format";

/** The game coin is the same in every deployment. */
export const COIN = { symbol: "COIN", decimals: 18 };

export function showTokens(amount: bigint, { symbol, decimals }: Omit<TokenInfo, "address">): string {
  return `${showAmount(amount, decimals)} ${printable(symbol)}`;
}
