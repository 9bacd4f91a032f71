// From the text of a JSON file, as people edit it, to its value.
import { InputError } from "../engine";
import { showValue } from "./validate";

// A value takes far more room in memory than its few characters, so a file's size alone bounds too little.
const MOST_VALUES = 2_000_000;
const MOST_FIELDS = 100_000;
const MOST_LEVELS = 100;

type Span = [start: number, end: number];

/** A pattern for a whole string would overflow the stack on a long one. */
function endOfString(text: string, start: number): number {
  for (let i = start + 1; i < text.length; i++) {
    if (text[i] === '"') return i + 1;
    if (text[i] === "\\") i++;
  }
  return text.length;
}

/** Where each string, comment, mark and bare word is. */
function* tokensOf(text: string): Generator<Span> {
  const token = /\/[/*]|[^\s"{}[\],:/]+|\S/g;
  for (let found = token.exec(text); found !== null; found = token.exec(text)) {
    const { 0: opening, index } = found;
    const after = (closing: string) => {
      const at = text.indexOf(closing, index + 2);
      return at < 0 ? text.length : at + closing.length;
    };
    if (opening === '"') token.lastIndex = endOfString(text, index);
    else if (opening === "//") token.lastIndex = after("\n");
    else if (opening === "/*") token.lastIndex = after("*/");
    yield [index, token.lastIndex];
  }
}

/** Checks the limits, and gives the comments and the commas before a closing bracket, which JSON itself has not. */
function survey(text: string, subject: string): Span[] {
  const refuse = (limit: number, what: string) =>
    new InputError(`${subject} has more than the limit of ${limit.toLocaleString("en")} ${what}`);
  const extras: Span[] = [];
  const fieldCounts: number[] = [];
  let [values, comma] = [0, undefined as Span | undefined];
  for (const token of tokensOf(text)) {
    const mark = text[token[0]];
    const isComment = mark === "/" && token[1] > token[0] + 1;
    if ((isComment || ",[{".includes(mark)) && ++values > MOST_VALUES) throw refuse(MOST_VALUES, "values");
    if (isComment) {
      extras.push(token);
      continue;
    }
    if ("[{".includes(mark) && fieldCounts.push(0) > MOST_LEVELS) throw refuse(MOST_LEVELS, "levels of nesting");
    if (mark === ":" && ++fieldCounts[fieldCounts.length - 1] > MOST_FIELDS) {
      throw refuse(MOST_FIELDS, "fields in one object");
    }
    if ("]}".includes(mark)) {
      fieldCounts.pop();
      if (comma) extras.push(comma);
    }
    comma = mark === "," ? token : undefined;
  }
  return extras.sort(([a], [b]) => a - b);
}

/** With spaces, so that a fault's position stays what it is in the file. */
function blankOut(text: string, spans: readonly Span[]): string {
  const parts = spans.map(([start, end], i) => text.slice(spans[i - 1]?.[1], start) + " ".repeat(end - start));
  return parts.join("") + text.slice(spans.at(-1)?.[1]);
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let i = 0; i < position; i++) if (text[i] === "\n") line++;
  return line;
}

/** `JSON.parse` keeps the last of two equal names without a word, and so would lose what the user typed. */
function refuseRepeatedFields(json: string, subject: string): void {
  const openObjects: Set<string>[] = [];
  let previous: Span = [0, 0];
  for (const token of tokensOf(json)) {
    const mark = json[token[0]];
    if (mark === "{") openObjects.push(new Set());
    else if (mark === "}") openObjects.pop();
    else if (mark === ":") {
      const names = openObjects[openObjects.length - 1];
      const name = JSON.parse(json.slice(...previous)) as string;
      if (names.has(name)) throw new InputError(`${subject} has the field ${showValue(name)} twice in one object`);
      names.add(name);
    }
    previous = token;
  }
}

/** Reads JSON that may have comments and trailing commas. Its `InputError` begins with `subject`. */
export function parseJson(text: string, subject: string): unknown {
  const json = blankOut(text, survey(text, subject));
  if (json.trim() === "") throw new InputError(`${subject} is empty`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    const reason = (cause as Error).message.replace(
      /at position (\d+).*/,
      (_, position: string) => `on line ${lineAt(text, Number(position))}`,
    );
    throw new InputError(`${subject} is not valid JSON: ${reason.replace(/\s+/g, " ")}`, { cause });
  }
  refuseRepeatedFields(json, subject);
  return value;
}
