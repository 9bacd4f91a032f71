// The kinds of value that settings are made of.
import { ZeroAddress } from "ethers";
import { z } from "zod";
import { showValue } from "./validate";
import { addressSchema, decimalSchema } from "./values";

export const DAY = 86_400;
const YEAR = 365 * DAY;
/** Keeps an amount of 18 decimals within the 96 bits that the contracts store. */
const MAX_WHOLE_DIGITS = 10;

export const seconds = (min: number, max = YEAR) => z.int().min(min).max(max);
export const basisPoints = (min: number, max: number) => z.int().min(min).max(max);

/** Stays text, since the decimals of a token that already exists are known only on its chain. */
export const amount = decimalSchema
  .refine((text) => text.replace(/^0+|\..*/g, "").length <= MAX_WHOLE_DIGITS, {
    error: `must have at most ${MAX_WHOLE_DIGITS} digits before the point`,
  })
  .refine((text) => !/\.\d{18}0*[1-9]/.test(text), { error: "must have at most 18 decimal places" });
export const positiveAmount = amount.refine((text) => /[1-9]/.test(text), { error: "must be more than 0" });

const notATime = ({ input }: { input?: unknown }) =>
  input === undefined
    ? undefined
    : `must be a time with its zone, such as "2027-03-01T18:00Z", not ${showValue(input)}`;
const zoned = (precision?: number) => z.iso.datetime({ offset: true, precision, error: notATime });

/** The ISO form of a time as Fairdeck, explorers and `cast` print it. Ten digits are a Unix time from 2001 on. */
function asIsoTime(time: unknown): unknown {
  if (/^[1-9]\d{9}$/.test(String(time))) return new Date(Number(time) * 1000).toISOString().replace(".000", "");
  if (typeof time !== "string") return time;
  return time
    .trim()
    .replace(/^(\d{4}-\d\d-\d\d) /, "$1T")
    .replace(/ ?\+?(UTC|GMT)$/i, "Z")
    .replace(/ ?(?:UTC|GMT)?([+-]\d\d):?(\d\d)$/i, "$1:$2");
}

/** With or without seconds. Without its zone, a time would depend on where the deployment is run. */
export const timeSchema = z.preprocess(
  asIsoTime,
  z.union([zoned(), zoned(z.TimePrecision.Minute)], { error: notATime }),
);
export const unixTimeOf = (time: string) => Math.floor(Date.parse(time) / 1000);

export const accountSchema = addressSchema.refine((address) => address !== ZeroAddress, {
  error: "must not be the zero address",
});
