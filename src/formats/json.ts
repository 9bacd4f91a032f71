import { z } from "zod";
import { InputError } from "../engine";
import { type FileFormat, printable } from "./text";
import { showValue, validate } from "./validate";

// A pattern for a whole string would overflow the stack on a long one.
const ESCAPE_OR_MARK = /\\.|["{}:]/g;

/** `JSON.parse` keeps the last of two equal names without a word, and so would lose what the user typed. */
function refuseRepeatedFields(text: string, subject: string): void {
  const openObjects: Set<string>[] = [];
  let stringStart: number | undefined;
  let lastString = "";
  for (const { 0: mark, index } of text.matchAll(ESCAPE_OR_MARK)) {
    if (stringStart !== undefined) {
      if (mark === '"') [lastString, stringStart] = [text.slice(stringStart, index + 1), undefined];
    } else if (mark === '"') stringStart = index;
    else if (mark === "{") openObjects.push(new Set());
    else if (mark === "}") openObjects.pop();
    else {
      const names = openObjects[openObjects.length - 1];
      const name = JSON.parse(lastString) as string;
      if (names.has(name)) throw new InputError(`${subject} has the field ${showValue(name)} twice in one object`);
      names.add(name);
    }
  }
}

/** A value takes far more room in memory than its few characters, so a file's size alone bounds too little. */
const MOST_VALUES = 2_000_000;

function refuseTooManyValues(text: string, subject: string): void {
  const beforeAValue = /[,[{]/g;
  for (let count = 0; beforeAValue.test(text); count++) {
    if (count === MOST_VALUES) throw new InputError(`${subject} has more than the limit of 2,000,000 values`);
  }
}

export function parseJson(text: string, subject: string): unknown {
  if (text.trim() === "") throw new InputError(`${subject} is empty`);
  refuseTooManyValues(text, subject);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const reason = (cause as Error).message.replace(/at position (\d+).*/, (_, position: string) => {
      return `on line ${text.slice(0, Number(position)).split("\n").length}`;
    });
    throw new InputError(`${subject} is not valid JSON: ${reason.replace(/\s+/g, " ")}`, { cause });
  }
  refuseRepeatedFields(text, subject);
  return value;
}

/** Takes stray spaces off text values, in place. A `name` keeps them, as one from the chain may well have some. */
function trimValues(root: unknown): unknown {
  // A list of work and no recursion, however deeply a file is nested.
  const unvisited = [root];
  while (unvisited.length > 0) {
    const parent = unvisited.pop();
    if (typeof parent !== "object" || parent === null) continue;
    const values = parent as Record<string | number, unknown>;
    for (const field of Array.isArray(parent) ? parent.keys() : Object.keys(parent)) {
      const value = values[field];
      if (typeof value !== "string") unvisited.push(value);
      else if (field !== "name") values[field] = value.trim();
    }
  }
  return root;
}

export function jsonFormat<T>(name: string, maxBytes: number, schema: z.ZodType<T>): FileFormat<T> {
  const subject = `the ${name}`;
  return { name, maxBytes, parse: (text) => validate(schema, trimValues(parseJson(text, subject)), subject) };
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
