// Phrases that the SDK's messages, the CLI and the page all use.
import { formatAmount } from "./values";

/** "7,777". */
export function showNumber(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 card", "7,777 cards". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${showNumber(count)} ${count === 1 ? noun : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

/** A Unix time, in UTC. */
export function showTime(seconds: number): string {
  return `${new Date(seconds * 1000).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

const UNITS = { year: 365 * 86_400, day: 86_400, hour: 3600, minute: 60, second: 1 };

/** "7 days", "36 hours". It rounds to the largest unit that fits exactly once, or at least twice. */
export function showSpan(seconds: number): string {
  const fits = ([, size]: [string, number]) => seconds >= 2 * size || seconds === size;
  const [unit, size] = Object.entries(UNITS).find(fits) ?? ["second", 1];
  return countOf(Math.round(seconds / size), unit);
}

/** "2027-03-01 18:00:00 UTC (in 60 days)". A date alone does not show a mistyped year. */
export function showWhen(time: number, now: number): string {
  const span = showSpan(Math.abs(time - now));
  return `${showTime(time)} (${time === now ? "now" : time > now ? `in ${span}` : `${span} ago`})`;
}

/** "0.01 ETH", exactly. */
export function showEther(wei: bigint): string {
  return `${formatAmount(wei)} ETH`;
}

const PEPEMON_COIN = { name: "Pepemon Coin", symbol: "COIN" };

/** The part of a deployment record that names the in-game coin. */
interface NamesCoin {
  brands?: { pepemon?: { coin?: typeof PEPEMON_COIN } };
}

/** The in-game coin, under its operator's name for it. It has 18 decimals in every deployment. */
export const coinOf = (own = PEPEMON_COIN) => ({ ...own, decimals: 18 });

/** "150 COIN", exactly. */
export function showCoins(amount: bigint, { brands }: NamesCoin): string {
  return `${formatAmount(amount)} ${coinOf(brands?.pepemon?.coin).symbol}`;
}

/** "2.5%". */
export function showBps(bps: number): string {
  return `${formatAmount(BigInt(bps), 2)}%`;
}
