import { z } from "zod";
import { parseJson } from "./json-text";
import { respell } from "./respell";
import { type FileFormat, printable } from "./text";
import { showValue, validate } from "./validate";

export { parseJson };

/** Trims text values, in place. A `name` is left alone, since a name from the chain may have spaces at its ends. */
function trimValues(parent: unknown): unknown {
  if (typeof parent !== "object" || parent === null) return parent;
  const values = parent as Record<string | number, unknown>;
  for (const field of Array.isArray(parent) ? parent.keys() : Object.keys(parent)) {
    const value = values[field];
    if (typeof value !== "string") trimValues(value);
    else if (field !== "name") values[field] = value.trim();
  }
  return parent;
}

export function jsonFormat<T>(name: string, maxBytes: number, schema: z.ZodType<T>, maxValues?: number): FileFormat<T> {
  const subject = `the ${name}`;
  const parse = (text: string) =>
    validate(schema, respell(schema, trimValues(parseJson(text, subject, maxValues))), subject);
  return { name, maxBytes, parse };
}

/** A stored format's version field. */
export function versionUpTo(newest: number) {
  const tooNew = ({ input }: { input?: unknown }) =>
    `is ${showValue(input)}, but this Fairdeck reads up to ${newest}; install a newer one`;
  return z.int().min(1).max(newest, { error: tooNew });
}

/** Checks `format` and `version` before all else, so that a newer file is not blamed for its new fields. */
export function versioned<T>(format: string, newest: number, schema: z.ZodType<T>): z.ZodType<T> {
  const header: z.ZodType = z.looseObject({ format: z.literal(format), version: versionUpTo(newest) });
  return header.pipe(schema);
}

/** JSON that is safe on a terminal. A bigint becomes a decimal string. */
export function toJson(value: unknown, indent = 2): string {
  const text = JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? item.toString() : item), indent);
  return text.split("\n").map(printable).join("\n");
}
