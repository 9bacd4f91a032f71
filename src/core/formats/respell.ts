import { z } from "zod";

const keyOf = (keyword: string) =>
  keyword
    .normalize("NFKC")
    .replace(/[\s_-]/g, "")
    .toLowerCase();
const LONGEST_WORD = 40;

function respellText(schema: z.core.$ZodType, text: string): unknown {
  if (text.length > LONGEST_WORD) return text;
  // "1.000" is left as it is, since it may mean a thousand.
  if (schema instanceof z.ZodNumber) return /^-?\d{1,15}(\.\d\d?)?$/.test(text) ? Number(text) : text;
  const allowed: unknown[] =
    schema instanceof z.ZodEnum
      ? schema.options
      : schema instanceof z.ZodLiteral
        ? [...schema.values]
        : schema instanceof z.ZodBoolean
          ? [true, false]
          : [];
  return allowed.find((word) => keyOf(String(word)) === keyOf(text)) ?? text;
}

function schemaOfField(schema: z.core.$ZodType, field: string | number): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (typeof field === "string") return schema instanceof z.ZodObject ? schema.shape[field] : undefined;
  if (schema instanceof z.ZodArray) return schema.element;
  return schema instanceof z.ZodTuple ? schema.def.items[field] : undefined;
}

/**
 * Converts unambiguous variants to what the schema expects: a number in quotes, or a keyword such as "Beast Rider".
 * Lists and objects are changed in place.
 */
export function respell(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return respell(schema.unwrap(), value);
  if (typeof value === "string") return respellText(schema, value);
  if (typeof value !== "object" || value === null) return value;
  if (schema instanceof z.ZodPipe) return respell(schema.out, respell(schema.in, value));
  if (schema instanceof z.ZodUnion) return schema.options.reduce<unknown>((all, one) => respell(one, all), value);
  const values = value as Record<string | number, unknown>;
  for (const field of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const inner = schemaOfField(schema, field);
    if (inner instanceof z.ZodType) values[field] = respell(inner, values[field]);
  }
  return value;
}
