import { printable, type TokenInfo } from "../../../src/sdk";
import { showAmount } from "../lib/format";

export function showTokens(amount: bigint, { symbol, decimals }: TokenInfo): string {
  return `${showAmount(amount, decimals)} ${printable(symbol)}`;
}
