import { formatAmount, printable, roundAmount } from "../../../src/core/formats";
import { explainError } from "../../../src/core/sdk";

export { countOf, listOf, showNumber } from "../../../src/core/sdk";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message can quote an RPC, a wallet or a token, so it is made printable. */
export function sentenceOf(error: unknown): string {
  // An amount with all of its 18 decimals cannot be read.
  const message = explainError(error).message.replace(/(\d\.0*\d{6})\d{4,}/g, "$1…");
  return capitalised(printable(message)).replace(/[^.!?]$/, "$&.");
}

export function showPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

const grouped = (decimal: string) => decimal.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en-US"));

/** For what the visitor has or gets, such as a balance. It is cut short, so it never promises too much. */
export function showAmount(amount: bigint, decimals = 18): string {
  return grouped(formatAmount(roundAmount(amount, "down", decimals), decimals));
}

/** For what the visitor pays: a price, a fee or a stake. It has every digit. */
export function showCost(amount: bigint, { symbol, decimals } = { symbol: "ETH", decimals: 18 }): string {
  return `${grouped(formatAmount(amount, decimals))} ${printable(symbol)}`;
}

export function showEth(wei: bigint | string): string {
  return `${showAmount(BigInt(wei))} ETH`;
}

export function shortHex(hex: string): string {
  return `${hex.slice(0, 6)}…${hex.slice(-4)}`;
}

export function showDuration(seconds: number): string {
  const left = Math.max(0, Math.ceil(seconds));
  const parts = [
    `${Math.floor(left / 86_400)}d`,
    `${Math.floor(left / 3600) % 24}h`,
    `${Math.floor(left / 60) % 60}m`,
    `${left % 60}s`,
  ];
  const first = parts.findIndex((part) => !part.startsWith("0"));
  return parts.slice(first).slice(0, 3).join(" ");
}

export function showDate(unixTime: number): string {
  return new Date(unixTime * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
