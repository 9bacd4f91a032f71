import { formatUnits, getAddress, isAddress, MaxUint256, parseUnits } from "ethers";
import { z } from "zod";
import { InputError } from "../engine";
import { showValue } from "./validate";

/** Hex of an exact length, in any letter case. The value is never shown: a key pasted by mistake looks like one. */
function hexOfLength(bytes: number, what: string, hintFor?: (text: string) => string | undefined) {
  return z
    .string()
    .trim()
    .regex(new RegExp(`^0x[0-9a-f]{${2 * bytes}}$`, "i"), {
      abort: true,
      error: ({ input }) =>
        [`must be ${what}: 0x and ${2 * bytes} hex digits`, hintFor?.(String(input)) ?? []].flat().join(", "),
    })
    .overwrite((hex) => `0x${hex.slice(2)}`);
}

/** Hex of an exact length. It parses to lower case. */
export const hexSchema = (bytes: number) => hexOfLength(bytes, `${bytes} bytes`).toLowerCase();

export const hashSchema = hexOfLength(32, "a hash").toLowerCase();

/** How other tools print an address. A prefix is not just dropped, since a contract on another chain is another account. */
const OTHER_SPELLINGS: [RegExp, string][] = [
  [/^https?:\S*0x[0-9a-f]{40}/i, "without the link around it"],
  [/^\S+:0x[0-9a-f]{40}/i, "without the chain's prefix; see first that the account exists on this chain"],
  [/^0x0{24}[0-9a-f]{40}$/i, "without the 24 zeros that pad it"],
  [/^(\\x)?[0-9a-f]{40}$/i, "and this lacks the 0x"],
  [/^0x[0-9a-f]+(…|\.\.)/i, "and this is shortened"],
  [/^[^\s.]+(\.[\w-]+)*\.[a-z]{2,12}$/i, "since names such as ENS's are not looked up"],
];
const hintForAddress = (text: string) => OTHER_SPELLINGS.find(([pattern]) => pattern.test(text.slice(0, 256)))?.[1];

/** An address. It parses to the checksummed form. */
export const addressSchema = hexOfLength(20, "an address", hintForAddress)
  .refine((address) => isAddress(address), {
    error: ({ input }) =>
      `has a bad checksum: look for a typing error in ${showValue(input)}; if it is right, write it in lower case`,
  })
  .transform((address) => getAddress(address));

/** An amount in a token's smallest unit, as stored formats hold it. */
export const weiSchema = z.string().regex(/^(0|[1-9]\d{0,77})$/, { error: "must be a whole number in quotes" });

export const GWEI_DECIMALS = 9;

const DECIMAL = /^(\d+(\.\d+)?|\.\d+)$/;

/** An amount as people write it. It stays text until `parseAmount` knows the token's decimals. */
export const decimalSchema = z
  .string({
    error: ({ input }) => (typeof input === "number" ? `must be in quotes, such as "0.5", to stay exact` : undefined),
  })
  .trim()
  .regex(DECIMAL, { error: ({ input }) => `must be a decimal amount such as 0.5, not ${showValue(input)}` });

/** A whole number typed as text, as on a command line. */
export function wholeNumberText(min: number, max = Number.MAX_SAFE_INTEGER) {
  return z
    .string()
    .trim()
    .regex(/^\d+$/, { error: ({ input }) => `must be a whole number, not ${showValue(input)}` })
    .transform(Number)
    .pipe(z.number().min(min).max(max));
}

/** Reads a decimal such as "0.5" exactly, in the token's smallest unit. Its `InputError` names `field`. */
export function parseAmount(text: string, field: string, decimals = 18): bigint {
  const amount = text.trim();
  if (!DECIMAL.test(amount))
    throw new InputError(`${field} must be a decimal amount such as 0.5, not ${showValue(text)}`);
  const [whole, fraction = ""] = amount.split(".");
  if (fraction.replace(/0+$/, "").length > decimals) {
    throw new InputError(`${field} has more than ${decimals} decimal places: ${showValue(text)}`);
  }
  if ((BigInt(whole) + 1n) * 10n ** BigInt(decimals) > MaxUint256) throw new InputError(`${field} is too large`);
  return parseUnits(amount, decimals);
}

/** Prints an amount that is in a token's smallest unit as an exact decimal, with no trailing zeros. */
export function formatAmount(amount: bigint, decimals = 18): string {
  return formatUnits(amount, decimals).replace(/\.0$/, "");
}

/** Keeps four decimals, or the first three digits that are not zero. From 100 on it keeps two decimals. */
export function roundAmount(amount: bigint, direction: "down" | "up", decimals = 18): bigint {
  const [whole, fraction = ""] = formatAmount(amount, decimals).split(".");
  const places = whole === "0" ? Math.max(4, fraction.search(/[1-9]/) + 3) : whole.length > 2 ? 2 : 4;
  const unit = 10n ** BigInt(Math.max(0, decimals - places));
  return ((direction === "up" ? amount + unit - 1n : amount) / unit) * unit;
}

export const sumOf = (amounts: bigint[]) => amounts.reduce((sum, amount) => sum + amount, 0n);
