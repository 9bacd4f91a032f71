import { z } from "zod";
import { InputError } from "../engine";
import { type FileFormat, printable } from "./text";

const SHOWN_CHARACTERS = 70;

export function showValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function showPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return steps.join("").replace(/^\./, "");
}

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
};

function describeLimit(issue: z.core.$ZodRawIssue, bound: string): string {
  if (issue.origin === "array") return `must have ${bound} entries, not ${(issue.input as unknown[]).length}`;
  if (issue.origin === "string") return `must have ${bound} characters`;
  return `must be ${bound}, not ${showValue(issue.input)}`;
}

/** What follows the field's name, for a schema that has no message of its own. */
function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing";
  const given = showValue(issue.input);
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, not ${given}`;
    case "too_small":
      return describeLimit(issue, `${issue.inclusive === false ? "more than" : "at least"} ${issue.minimum}`);
    case "too_big":
      return describeLimit(issue, `${issue.inclusive === false ? "less than" : "at most"} ${issue.maximum}`);
    case "invalid_value":
      return `must be ${issue.values.map(showValue).join(" or ")}, not ${given}`;
    case "unrecognized_keys":
      return `has an unknown field ${showValue(issue.keys[0])}`;
    case "invalid_union": {
      if (issue.discriminator === undefined) return `cannot be ${given}`;
      const tag = (issue.input as Record<string, unknown>)[issue.discriminator];
      const known = Array.isArray(issue.options) ? `be ${issue.options.map(showValue).join(" or ")}` : "be a known one";
      return tag === undefined ? "is missing" : `must ${known}, not ${showValue(tag)}`;
    }
    default:
      return undefined;
  }
}

/** Checks a value. The error is one line that starts with the field's path, or with `subject` for the whole. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field is also a missing one, and its spelling is the more useful news.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  throw new InputError(`${showPath(issue.path) || subject} ${issue.message}`, { cause: result.error });
}

const STRING_OR_MARK = /"(?:[^"\\]+|\\.)*"|[{}:]/g;

/** `JSON.parse` keeps the last of two equal names without a word, and so would lose what the user typed. */
function refuseRepeatedFields(text: string, subject: string): void {
  const openObjects: Set<string>[] = [];
  let previous = "";
  for (const [token] of text.matchAll(STRING_OR_MARK)) {
    if (token === "{") openObjects.push(new Set());
    if (token === "}") openObjects.pop();
    if (token === ":") {
      const names = openObjects[openObjects.length - 1];
      const name = JSON.parse(previous) as string;
      if (names.has(name)) throw new InputError(`${subject} has the field ${showValue(name)} twice in one object`);
      names.add(name);
    }
    previous = token;
  }
}

export function parseJson(text: string, subject: string): unknown {
  if (text.trim() === "") throw new InputError(`${subject} is empty`);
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

export function jsonFormat<T>(name: string, maxBytes: number, schema: z.ZodType<T>): FileFormat<T> {
  const subject = `the ${name}`;
  return { name, maxBytes, parse: (text) => validate(schema, parseJson(text, subject), subject) };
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
