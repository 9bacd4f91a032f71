// An allowlist's rows and cells, as a spreadsheet or a script saves them.
import { CsvError, type Info, parse } from "csv-parse/sync";
import { InputError } from "../engine";
import { showNumber } from "./display";
import { parseJson } from "./json-text";
import { readRows } from "./rows";
import { MIB } from "./text";

export const MAX_ADDRESSES = 200_000;
// The most that a spreadsheet has.
const [SHEET_ROWS, SHEET_COLUMNS] = [1_048_576, 16_384];
/** Room for titles and a header. */
const MAX_HEAD = 1000;
const SEPARATORS = ["\t", ";", ",", "|"];
const SNIFFED_CHARACTERS = 16_384;
/** Other cells may hold any of the separators, but the one beside an address is the file's own. */
const AROUND_ADDRESS = /([\t;,|])?[ "']{0,9}0x[0-9a-f]{40}[ "]{0,9}([\t;,|])?/i;
/** `tidy` takes this invisible mark out of every cell. */
const BETWEEN_CELLS = "\u2063";

export interface Row {
  /** As a spreadsheet counts, from 1. */
  number: number;
  /** Its cells as one text, which takes a fraction of the memory. */
  joined: string;
}

export const cellsOf = ({ joined }: Row) => joined.split(BETWEEN_CELLS);
export const tooMany = (limit: number, what: string) =>
  new InputError(`the allowlist has more than the limit of ${showNumber(limit)} ${what}`);

/** A leading apostrophe is how a spreadsheet keeps a cell as text. Invisible marks come with what is pasted from a chat. */
const tidy = (cell: string) =>
  cell
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^'/, "");

/** A spreadsheet may save all of its empty rows. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && "\n \t;,|".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** A JSON list, as Merkle tools take it: each item is a row, and is an address or a list of cells. */
function rowsOfJson(text: string): Row[] {
  const items = parseJson(text, "the allowlist") as unknown[];
  return readRows(items.entries(), ([index, item]) => {
    const cells = [item].flat();
    if (cells.some((cell) => typeof cell === "object"))
      throw new InputError(`item ${index + 1} must be an address in quotes`);
    return { number: index + 1, joined: cells.map((cell) => tidy(String(cell))).join(BETWEEN_CELLS) };
  });
}

/** The rows that are not empty. */
export function rowsOf(file: string): Row[] {
  if (/^\s*\[\s*["[{\]]/.test(file)) return rowsOfJson(file);
  const [hint = "", hinted] = /^"?sep=(.)"?\n/i.exec(file) ?? [];
  const text = withoutEmptyEnd(file.slice(hint.length));
  if (text.split("\n", SHEET_ROWS + 1).length > SHEET_ROWS) throw tooMany(SHEET_ROWS, "lines, with the empty ones");
  const [, before, after] = AROUND_ADDRESS.exec(text.slice(0, SNIFFED_CHARACTERS)) ?? [];
  const rows: Row[] = [];
  // These limits are checked as the rows come, before they fill the memory.
  function keep(record: string[], { records, empty_lines }: Info): null {
    const number = records + empty_lines;
    if (record.length > SHEET_COLUMNS) throw tooMany(SHEET_COLUMNS, "columns");
    const cells = record.map((cell) => cell && tidy(cell));
    if (cells.some(Boolean)) rows.push({ number, joined: cells.join(BETWEEN_CELLS) });
    if (rows.length > MAX_ADDRESSES + MAX_HEAD) throw tooMany(MAX_ADDRESSES, "rows");
    return null;
  }
  try {
    parse(text, {
      delimiter: hinted ?? before ?? after ?? SEPARATORS,
      record_delimiter: "\n",
      max_record_size: MIB,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ignore_last_delimiters: SHEET_COLUMNS + 1,
      on_record: keep,
    });
    return rows;
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const number = Number(cause.records) + Number(cause.empty_lines) + 1;
    const orLong = cause.code === "CSV_MAX_RECORD_SIZE" ? ", or is longer than the limit of 1 MiB" : "";
    throw new InputError(`row ${number} has a quotation mark that is not closed${orLong}`, { cause });
  }
}
