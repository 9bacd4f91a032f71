import { printable } from "../../../../src/core/formats";
import type { TokenInfo } from "../../../../src/core/sdk";
import { showAmount } from "../../lib/format";

export function showTokens(amount: bigint, { symbol, decimals }: TokenInfo): string {
  return `${showAmount(amount, decimals)} ${printable(symbol)}`;
}
