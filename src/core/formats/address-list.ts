import { ZeroAddress } from "ethers";
import { InputError } from "../engine";
import { ALLOWLIST, rowsOf } from "./address-rows";
import { countOf } from "./display";
import { readRows } from "./rows";
import { cellsOf, type Row, tooMany } from "./sheet";
import { type FileFormat, MIB } from "./text";
import { showValue, validate } from "./validate";
import { addressSchema } from "./values";

/** Matches a cell that was meant as an address, even if it is truncated, an ENS name, or was converted to a number. */
const ADDRESS_LIKE = /^(0x|[0-9a-f]{30}|\d[.,]\d+e\+\d+$|@\w+$|[^\s.]+(\.[\w-]+)*\.[a-z]{2,12}$)/i;
const HEX = /^(\S*[:/])?0x[0-9a-f]{20}/i;
/** An address with something before it, such as a letter O for its zero. */
const HOLDS_HEX = /[0-9a-f]{30}/i;
/** A heading that can only mean the buyers. Explorers and NFT tools call them holders or owners. */
export const BUYERS =
  /^((your|eth|ethereum|evm|wallet|holder|owner|buyer)[ _]?)*(address(es)?|wallets?|holders?|owners?|owner_of)$/i;
const OTHERS = /token|contract|referr|invited|sponsor|sender/i;
const TOTAL = /^(grand )?(total|sum|count)\b/i;
/** Pairs of a column's heading and a cell in that column which marks its row as excluded. */
const EXCLUSION_MARKS: [heading: RegExp, cell: RegExp][] = [
  [/exclud|remov|bann|block|reject|ineligible|sybil/i, /^(y|yes|true|1|x)$/i],
  [
    /^(?!.*ineligible).*(eligib|approv|allow|includ|valid|verif|quantity|amount|allocation|balance)/i,
    /^(n|no|false|0)$/i,
  ],
  [/./, /^(rejected|denied|declined|removed|banned|excluded|ineligible)$/i],
];

/** An allowlist's addresses, with notes on the parts of the file that were skipped. */
export interface AddressList {
  /** Each once, in lower case, and in the file's order. */
  addresses: string[];
  /** Which rows were not counted, and which column was. Show these to whoever gave the list. */
  notes: string[];
}

function columnsWhere(row: Row, pattern: RegExp): number[] {
  const cells = cellsOf(row);
  return cells.map((_, i) => i).filter((i) => cells[i] && pattern.test(cells[i]));
}

/**
 * Counts the title and header rows. Titles are accepted only above a recognised header, so that a bad first address is
 * not skipped as one.
 */
function rowsOfHead(rows: Row[]): number {
  const firstAddress = rows.findIndex((row) => columnsWhere(row, ADDRESS_LIKE).length > 0);
  const above = firstAddress < 0 ? rows : rows.slice(0, firstAddress);
  const header = above.findIndex((row) => columnsWhere(row, BUYERS).length > 0);
  if (header >= 0) return header + 1;
  return above.length > 0 && !HOLDS_HEX.test(above[0].joined) ? 1 : 0;
}

/** The column of the buyers: the one that the header names, or else the only one with addresses. */
function buyersColumn(titles: string[], rows: Row[], notes: string[]): number {
  const filled = [...new Set(rows.flatMap((row) => columnsWhere(row, HEX)))].sort((a, b) => a - b);
  const titled = titles.flatMap((title, column) => (BUYERS.test(title) ? [column] : []));
  const advice = `give the buyers' column, and no other, the heading "address"`;
  if (titled.length === 1 && filled.includes(titled[0])) {
    if (filled.length > 1)
      notes.push(`Of the columns with addresses, only ${showValue(titles[titled[0]])} is counted.`);
    return titled[0];
  }
  const [column = 0, other] = filled;
  if (other !== undefined) {
    throw new InputError(
      `columns ${column + 1} and ${other + 1} both hold addresses; put one on each row, or ${advice}`,
    );
  }
  if (OTHERS.test(titles[column] ?? "")) {
    throw new InputError(
      `the addresses are under ${showValue(titles[column])}, which may not mean the buyers; ${advice}`,
    );
  }
  return column;
}

function refuseIfExcluded(row: Row, rules: { column: number; title: string; marks: RegExp }[]): void {
  const cells = cellsOf(row);
  const rule = rules.find(({ column, marks }) => marks.test(cells[column] ?? ""));
  if (rule === undefined) return;
  const mark = `${showValue(cells[rule.column])} under ${showValue(rule.title)}`;
  throw new InputError(`row ${row.number} has ${mark}: delete the row, or that column if it should count`);
}

export function addressIn(row: Row, column: number): string {
  const { number } = row;
  const cell = cellsOf(row)[column] ?? "";
  if (cell === "") throw new InputError(`row ${number} has no address in column ${column + 1}`);
  // A cell with this much hex may be a private key, so the message does not quote it.
  const isNamed = !/[0-9a-f]{60}/i.test(cell) && !/^0x[0-9a-f]{40}$/i.test(cell);
  const subject = isNamed ? `row ${number}, ${showValue(cell)},` : `row ${number}`;
  const isOneCase = /^0x([0-9a-f]{40}|[0-9A-F]{40})$/.test(cell);
  const address = (isOneCase ? cell : validate(addressSchema, cell, subject)).toLowerCase();
  if (address === ZeroAddress) throw new InputError(`row ${number} is the zero address, which belongs to nobody`);
  return address;
}

const showRow = (row: Row) => `Row ${row.number}, ${showValue(cellsOf(row).filter(Boolean).join(" "))},`;

function parseAddressList(text: string): AddressList {
  const rows = rowsOf(text);
  const head = rows.splice(0, rowsOfHead(rows));
  const titles = head.length > 0 ? cellsOf(head[head.length - 1]) : [];
  const unsure = head.filter((row) => columnsWhere(row, BUYERS).length === 0);
  const notes = unsure.map((row) => `${showRow(row)} is taken for a heading.`);
  const last = rows.at(-1);
  if (last && TOTAL.test(cellsOf(last).find(Boolean) ?? "") && columnsWhere(last, ADDRESS_LIKE).length === 0) {
    notes.push(`${showRow(rows.pop() as Row)} is taken for a total.`);
  }
  if (rows.length === 0) throw new InputError("the allowlist has no address");
  if (rows.length > ALLOWLIST.maxRows) throw tooMany(ALLOWLIST, ALLOWLIST.maxRows, "rows");

  const column = buyersColumn(titles, rows, notes);
  const rules = titles.flatMap((title, at) =>
    EXCLUSION_MARKS.filter(([heading]) => at !== column && heading.test(title)).map(([, marks]) => ({
      column: at,
      title,
      marks,
    })),
  );
  const listed = readRows(rows, (row) => {
    if (rules.length > 0) refuseIfExcluded(row, rules);
    return addressIn(row, column);
  });
  const addresses = [...new Set(listed)];
  const repeats = listed.length - addresses.length;
  if (repeats > 0) notes.push(`${countOf(repeats, "row repeats", "rows repeat")} an address, which counts once.`);
  return { addresses, notes };
}

/** An allowlist as a spreadsheet saves it, with notes on what was not counted. */
export const notedAddressListFormat: FileFormat<AddressList> = {
  name: "allowlist",
  maxBytes: 32 * MIB,
  saveAs: "CSV UTF-8",
  parse: parseAddressList,
};

/** The format of an allowlist, for `readFormat`. It parses to each address once, in lower case, without the notes. */
export const addressListFormat: FileFormat<string[]> = {
  ...notedAddressListFormat,
  parse: (text) => parseAddressList(text).addresses,
};
