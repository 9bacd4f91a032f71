// Parses JSON files as people edit them, with limits and helpful error messages.
import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../engine";
import { showValue } from "./validate";

// Each of these uses far more memory than its few characters, so a limit on the file's size is not enough.
const MAX_VALUES = 2_000_000;
const MAX_FIELDS = 100_000;
const MAX_LEVELS = 100;
const MAX_BACKSLASHES = 1_000_000;
const MAX_SPACES = 10_000;

const TOO_MANY_SPACES = new RegExp(`(?<![ \\t])[ \\t]{${MAX_SPACES + 1}}`);

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a field's name in quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after its end",
  UnexpectedEndOfComment: "a comment is not closed",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash in quotes must be doubled",
  InvalidUnicode: "a backslash in quotes must be doubled",
  InvalidCharacter: "there is a tab or a control character in quotes",
};

function causeOf(code: Parameters<typeof printParseErrorCode>[0], found: string): string {
  const name = printParseErrorCode(code);
  const isBare = name === "InvalidSymbol";
  if (isBare ? /[“”„‘’']/.test(found) : name === "UnexpectedEndOfString" && /[“”]/.test(found)) {
    return 'curly or single quotes must be straight double ones (")';
  }
  if (isBare && /^\s/.test(found)) return "a special space, such as a no-break space, must be a plain one";
  return CAUSES[name] ?? `${showValue(found)} is neither a number nor in quotes`;
}

function hasTooManyBackslashes(text: string): boolean {
  let count = 0;
  for (let at = text.indexOf("\\"); at >= 0; at = text.indexOf("\\", at + 1)) {
    if (++count > MAX_BACKSLASHES) return true;
  }
  return false;
}

/** Reads JSON that may have comments and trailing commas. Its `InputError` begins with `subject`. */
export function parseJson(text: string, subject: string, maxValues = MAX_VALUES): unknown {
  const tooMany = (limit: number, what: string) =>
    new InputError(`${subject} has more than the limit of ${limit.toLocaleString("en")} ${what}`);
  // The parser accumulates these one by one before it calls any visitor, so they are counted first.
  if (hasTooManyBackslashes(text)) throw tooMany(MAX_BACKSLASHES, "backslashes");
  if (TOO_MANY_SPACES.test(text)) throw tooMany(MAX_SPACES, "spaces in a row");

  // The value is built here, since the library's own `parse` has no limits and keeps the last of two equal fields.
  const top: unknown[] = [];
  const open: (unknown[] | Map<string, unknown>)[] = [top];
  const names: string[] = [];
  let values = 0;

  function add(value: unknown): void {
    const parent = open[open.length - 1];
    if (parent !== top && ++values > maxValues) throw tooMany(maxValues, "values");
    if (Array.isArray(parent)) parent.push(value);
    else parent.set(names.pop() as string, value);
  }

  function begin(container: (typeof open)[number]): void {
    if (open.length > MAX_LEVELS) throw tooMany(MAX_LEVELS, "levels of nesting");
    open.push(container);
  }

  visit(
    text,
    {
      onLiteralValue: add,
      onArrayBegin: () => begin([]),
      // Copying frees the spare capacity of an array that has grown.
      onArrayEnd: () => add((open.pop() as unknown[]).slice()),
      onObjectBegin: () => begin(new Map()),
      onObjectEnd: () => add(Object.fromEntries(open.pop() as Map<string, unknown>)),
      onObjectProperty(name, _offset, _length, line) {
        const fields = open[open.length - 1] as Map<string, unknown>;
        if (fields.has(name)) {
          throw new InputError(`${subject} has the field ${showValue(name)} twice in one object, on line ${line + 1}`);
        }
        if (fields.size === MAX_FIELDS) throw tooMany(MAX_FIELDS, "fields in one object");
        names.push(name);
      },
      onError(code, offset, length, line) {
        const cause = causeOf(code, text.slice(offset, offset + Math.min(length, 200)));
        throw new InputError(`${subject} is not valid JSON: on line ${line + 1}, ${cause}`);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  if (top.length === 0) throw new InputError(`${subject} is empty`);
  return top[0];
}
