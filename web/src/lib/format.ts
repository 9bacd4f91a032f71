import { formatAmount, printable } from "../../../src/core/formats";
import { explainError } from "../../../src/core/sdk";

export { countOf, listOf, showNumber } from "../../../src/core/sdk";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message can quote an RPC, a wallet or a token, so it is made printable. */
export function sentenceOf(error: unknown): string {
  return capitalised(printable(explainError(error).message)).replace(/[^.!?]$/, "$&.");
}

export function showPercent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Cut, never rounded up, to four decimals or to the first three digits that are not zero. */
export function showAmount(amount: bigint, decimals = 18): string {
  const [whole, fraction = ""] = formatAmount(amount, decimals).split(".");
  const places = whole === "0" ? Math.max(4, fraction.search(/[1-9]/) + 3) : whole.length > 2 ? 2 : 4;
  const kept = fraction.slice(0, places).replace(/0+$/, "");
  return BigInt(whole).toLocaleString("en-US") + (kept && `.${kept}`);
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
