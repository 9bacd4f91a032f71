import { CsvError, parse } from "csv-parse/sync";
import { ZeroAddress } from "ethers";
import { InputError } from "../../engine";
import { addressSchema, type FileFormat, MIB, showValue, validate } from "../../formats";
import { showNumber } from "../../sdk/display";

const MAX_ADDRESSES = 200_000;
const SEPARATORS = ["\t", ";", ",", "|"];
const SNIFFED_CHARACTERS = 16_384;
/** Other cells may hold any of the separators, but the one beside an address is the file's own. */
const AROUND_ADDRESS = /([\t;,|])?[ "']{0,9}0x[0-9a-f]{40}[ "]{0,9}([\t;,|])?/i;
/** What is meant as an address, even if it is cut short, a name of ENS, or was turned into a number. */
const ADDRESS_LIKE = /^(0x|[0-9a-f]{30}|\d[.,]\d+e\+\d+$)|\.eth$/i;
const HEX = /^0x[0-9a-f]{20}/i;
const ADDRESS_TITLE = /address|wallet/i;
const PLAIN_TITLE = /^((eth|ethereum|evm|wallet)[ _]?)?(address(es)?|wallets?)$/i;

interface Row {
  /** As a spreadsheet counts, from 1. */
  number: number;
  cells: string[];
}

/** A leading apostrophe is how a spreadsheet keeps a cell as text. Invisible marks come with what is pasted from a chat. */
const tidy = (cell: string) =>
  cell
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^'/, "");

function rowsOf(file: string): Row[] {
  const [hint = "", hinted] = /^"?sep=(.)"?\n/i.exec(file) ?? [];
  const text = file.slice(hint.length);
  const [, before, after] = AROUND_ADDRESS.exec(text.slice(0, SNIFFED_CHARACTERS)) ?? [];
  const delimiter = hinted ?? before ?? after ?? SEPARATORS;
  try {
    const records = parse(text, { delimiter, relax_column_count: true, relax_quotes: true });
    const rows = records.map((cells, index) => ({ number: index + 1, cells: cells.map(tidy) }));
    return rows.filter(({ cells }) => cells.some((cell) => cell !== ""));
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    throw new InputError(`row ${Number(cause.records) + 1} has a quotation mark that is not closed`, { cause });
  }
}

const columnsWhere = ({ cells }: Row, pattern: RegExp) => cells.flatMap((cell, i) => (pattern.test(cell) ? [i] : []));

/** A header may have titles above it only if it plainly is one. Otherwise a bad first address could pass for it. */
function rowsOfHead(rows: Row[]): number {
  const firstAddress = rows.findIndex((row) => columnsWhere(row, ADDRESS_LIKE).length > 0);
  const above = firstAddress < 0 ? rows : rows.slice(0, firstAddress);
  return above.findIndex((row) => columnsWhere(row, PLAIN_TITLE).length > 0) + 1 || Math.min(1, above.length);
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

function addressIn({ number, cells }: Row, column: number): string {
  const cell = cells[column] ?? "";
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
  takesAnyCodePage: true,
  parse(text) {
    if (text.startsWith("PK\u0003\u0004")) throw new InputError("this is a workbook; save the allowlist as CSV");
    const rows = rowsOf(text);
    const header = rows.splice(0, rowsOfHead(rows)).at(-1);
    if (rows.length === 0) throw new InputError("the allowlist has no address");
    if (rows.length > MAX_ADDRESSES) {
      throw new InputError(`the allowlist has more than the limit of ${showNumber(MAX_ADDRESSES)} rows`);
    }
    const column = addressColumn(header, rows);
    return [...new Set(rows.map((row) => addressIn(row, column)))];
  },
};
