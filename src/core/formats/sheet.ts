// The rows and cells of a table, as a spreadsheet saves them.
import { CsvError, type Info, parse } from "csv-parse/sync";
import { InputError } from "../engine";
import { showNumber } from "./display";
import { MIB } from "./text";

// The size limits of a spreadsheet.
const [SHEET_ROWS, SHEET_COLUMNS] = [1_048_576, 16_384];
/** Room for titles and a header. */
const MAX_HEAD = 1000;
const MAX_TITLES = 10;
export const SEPARATORS = ["\t", ";", ",", "|"];
/** Joins a row's cells. It is an invisible character, and is removed from every cell first. */
const BETWEEN_CELLS = "\u2063";

export interface Row {
  /** As a spreadsheet counts, from 1. */
  number: number;
  /** The cells joined into one string, which takes far less memory than an array. */
  joined: string;
}

/** One kind of table. */
export interface Sheet {
  /** Such as "the allowlist". */
  subject: string;
  maxRows: number;
  /** Detects the delimiter. It is not called if the file begins with a `sep=` line. */
  separatorIn?(text: string): string | string[];
  tidy?(cell: string): string;
}

export const cellsOf = ({ joined }: Row) => joined.split(BETWEEN_CELLS);
export const rowOf = (number: number, cells: string[]): Row => ({ number, joined: cells.join(BETWEEN_CELLS) });
export const tooMany = ({ subject }: Sheet, limit: number, what: string) =>
  new InputError(`${subject} has more than the limit of ${showNumber(limit)} ${what}`);

/** A leading apostrophe is how a spreadsheet keeps a cell as text. Before a letter it may be part of a name. */
const tidyCell = (cell: string) =>
  cell
    .replaceAll(BETWEEN_CELLS, "")
    .trim()
    .replace(/^'(?!\p{L})/u, "");
/** Removes any leading apostrophe, and the invisible formatting characters that come with text pasted from a chat. */
export const withoutMarks = (cell: string) =>
  cell
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^'/, "");

/** Detects the delimiter from the headings, since other cells may contain any separator. A title line may have none. */
function separatorOfHeadings(text: string): string {
  const lines = text.trimStart().split("\n", MAX_TITLES + 1);
  // A single word heads a table of one column, whose cells may hold commas.
  const heads = /^"?\p{L}+"?$/u.test(lines[0].trim())
    ? []
    : lines.map((line) => line.trimEnd().replace(/"[^"]*"/g, ""));
  return heads.flatMap((line) => SEPARATORS.filter((separator) => line.includes(separator)))[0] ?? "\t";
}

/** Leaves out the titles above the header, which is the first wider row that has one of these headings. */
export function withoutTitles(rows: Row[], isHeading: (cell: string) => boolean): Row[] {
  const filled = rows.slice(0, MAX_TITLES + 1).map((row) => cellsOf(row).filter(Boolean));
  const header = filled.findIndex((cells) => cells.length > 1);
  return header > 0 && filled[header].some(isHeading) ? rows.slice(header) : rows;
}

/** A spreadsheet may save all of its empty rows. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && "\n \t;,|".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** The rows that are not empty. */
export function sheetRows(file: string, sheet: Sheet): Row[] {
  const { maxRows, separatorIn = separatorOfHeadings, tidy = tidyCell } = sheet;
  const [hint = "", hinted] = /^"?sep=(.)"?\n/i.exec(file) ?? [];
  const text = withoutEmptyEnd(file.slice(hint.length));
  if (text.split("\n", SHEET_ROWS + 1).length > SHEET_ROWS)
    throw tooMany(sheet, SHEET_ROWS, "lines, with the empty ones");
  const rows: Row[] = [];
  // These limits are checked as the rows come, before they fill the memory.
  function keep(record: string[], { records, empty_lines }: Info): null {
    if (record.length > SHEET_COLUMNS) throw tooMany(sheet, SHEET_COLUMNS, "columns");
    const cells = record.map((cell) => cell && tidy(cell));
    if (cells.some(Boolean)) rows.push(rowOf(records + empty_lines, cells));
    if (rows.length > maxRows + MAX_HEAD) throw tooMany(sheet, maxRows, "rows");
    return null;
  }
  try {
    parse(text, {
      delimiter: hinted ?? separatorIn(text),
      record_delimiter: "\n",
      max_record_size: MIB,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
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
