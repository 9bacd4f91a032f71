import type { z } from "zod";
import { InputError } from "../engine";

const SHOWN_CHARACTERS = 70;

const cut = (text: string) => (text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);

export function showValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  return cut(typeof value === "string" ? JSON.stringify(cut(value)) : String(value));
}

function showPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${cut(String(step))}`));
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
  if (issue.origin === "string" && issue.input === "") return "must not be empty";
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

const MAX_VALUES_REVIEWED = 20_000;

function isSmall(root: unknown): boolean {
  const values = [root];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length + children.length > MAX_VALUES_REVIEWED) return false;
    values.push(...children);
  }
  return true;
}

/** Checks a value. The error is one line that starts with the field's path, or with `subject` for the whole. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  // zod describes every issue, at about a kilobyte each. `abortEarly` stops at the first, though zod's types omit it.
  const options = { error: describeIssue, abortEarly: !isSmall(value) };
  const result = schema.safeParse(value, options);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field is also reported as missing, but naming the misspelling helps more.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  throw new InputError(`${showPath(issue.path) || subject} ${issue.message}`, { cause: result.error });
}
