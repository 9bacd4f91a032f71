import { coinOf, printable } from "../../../../src/core/formats";
import type { TokenInfo } from "../../../../src/core/sdk";
import { useBrand } from "../../chain/brand";
import { showAmount } from "../../lib/format";

export const useCoin = () => coinOf(useBrand("pepemon")?.coin);

export function showTokens(amount: bigint, { symbol, decimals }: Omit<TokenInfo, "address">): string {
  return `${showAmount(amount, decimals)} ${printable(symbol)}`;
}
