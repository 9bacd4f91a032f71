import { CsvError, type Info, parse } from "csv-parse/sync";
import { ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import { addressSchema, type FileFormat, MIB, showValue, validate } from "../../../core/formats";
import { showNumber } from "../../../core/sdk";

const MAX_ADDRESSES = 200_000;
// The most that a spreadsheet has.
const [SHEET_ROWS, SHEET_COLUMNS] = [1_048_576, 16_384];
/** Room for titles and a header. */
const MAX_HEAD = 1000;
const SEPARATORS = ["\t", ";", ",", "|"];
const SNIFFED_CHARACTERS = 16_384;
/** Other cells may hold any of the separators, but the one beside an address is the file's own. */
const AROUND_ADDRESS = /([\t;,|])?[ "']{0,9}0x[0-9a-f]{40}[ "]{0,9}([\t;,|])?/i;
/** What is meant as an address, even if it is cut short, a name of ENS, or was turned into a number. */
const ADDRESS_LIKE = /^(0x|[0-9a-f]{30}|\d[.,]\d+e\+\d+$)|\.eth$/i;
const HEX = /^0x[0-9a-f]{20}/i;
const ADDRESS_TITLE = /address|wallet/i;
const PLAIN_TITLE = /^((eth|ethereum|evm|wallet)[ _]?)?(address(es)?|wallets?)$/i;

/** An address with something before it, such as a letter O for its zero. */
const HOLDS_HEX = /[0-9a-f]{30}/i;
/** `tidy` takes this invisible mark out of every cell. */
const BETWEEN_CELLS = "\u2063";

interface Row {
  /** As a spreadsheet counts, from 1. */
  number: number;
  /** Its cells as one text, which takes a fraction of the memory. */
  joined: string;
}

const cellsOf = ({ joined }: Row) => joined.split(BETWEEN_CELLS);
const tooMany = (limit: number, what: string) =>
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

function rowsOf(file: string): Row[] {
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

function columnsWhere(row: Row, pattern: RegExp): number[] {
  const cells = cellsOf(row);
  return cells.map((_, i) => i).filter((i) => cells[i] && pattern.test(cells[i]));
}

/** A header may have titles above it only if it plainly is one. Otherwise a bad first address could pass for it. */
function rowsOfHead(rows: Row[]): number {
  const firstAddress = rows.findIndex((row) => columnsWhere(row, ADDRESS_LIKE).length > 0);
  const above = firstAddress < 0 ? rows : rows.slice(0, firstAddress);
  const header = above.findIndex((row) => columnsWhere(row, PLAIN_TITLE).length > 0);
  if (header >= 0) return header + 1;
  return above.length > 0 && !HOLDS_HEX.test(above[0].joined) ? 1 : 0;
}

/** The one column that holds addresses. Of several, it is the one that the header names. */
function addressColumn(header: Row | undefined, rows: Row[]): number {
  const filled = new Set(rows.flatMap((row) => columnsWhere(row, HEX)));
  const titled = header ? columnsWhere(header, ADDRESS_TITLE).filter((column) => filled.has(column)) : [];
  const [column = 0, other] = titled.length === 1 ? titled : filled;
  if (other === undefined) return column;
  throw new InputError(
    `columns ${column + 1} and ${other + 1} both hold addresses; put one on each row, or give just one column the heading "address"`,
  );
}

function addressIn(row: Row, column: number): string {
  const { number } = row;
  const cell = cellsOf(row)[column] ?? "";
  if (cell === "") throw new InputError(`row ${number} has no address in column ${column + 1}`);
  // What is far longer than an address may be a key, and is not repeated.
  const isNamed = cell.length < 64 && !/^0x[0-9a-f]{40}$/i.test(cell);
  const subject = isNamed ? `row ${number}, ${showValue(cell)},` : `row ${number}`;
  const isOneCase = /^0x([0-9a-f]{40}|[0-9A-F]{40})$/.test(cell);
  const address = (isOneCase ? cell : validate(addressSchema, cell, subject)).toLowerCase();
  if (address === ZeroAddress) throw new InputError(`row ${number} is the zero address, which cannot buy`);
  return address;
}

/** An allowlist as a spreadsheet saves it. It gives each address once, in lower case. */
export const addressListFormat: FileFormat<string[]> = {
  name: "allowlist",
  maxBytes: 32 * MIB,
  saveAs: "CSV UTF-8",
  parse(text) {
    const rows = rowsOf(text);
    const header = rows.splice(0, rowsOfHead(rows)).at(-1);
    if (rows.length === 0) throw new InputError("the allowlist has no address");
    if (rows.length > MAX_ADDRESSES) throw tooMany(MAX_ADDRESSES, "rows");
    const column = addressColumn(header, rows);
    return [...new Set(rows.map((row) => addressIn(row, column)))];
  },
};
