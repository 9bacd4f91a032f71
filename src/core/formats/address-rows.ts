// An allowlist's rows, as a spreadsheet or a script saves them.
import { InputError } from "../engine";
import { parseJson } from "./json-text";
import { readRows } from "./rows";
import { type Row, rowOf, SEPARATORS, type Sheet, sheetRows, withoutMarks } from "./sheet";

const SNIFFED_CHARACTERS = 16_384;
/** Other cells may contain any separator, so the file's delimiter is taken from beside its first address. */
const AROUND_ADDRESS = /([\t;,|])?[ "']{0,9}0x[0-9a-f]{40}[ "]{0,9}([\t;,|])?/i;

export function separatorBesideAddress(text: string): string | string[] {
  const [, before, after] = AROUND_ADDRESS.exec(text.slice(0, SNIFFED_CHARACTERS)) ?? [];
  return before ?? after ?? SEPARATORS;
}

export const ALLOWLIST: Sheet = {
  subject: "the allowlist",
  maxRows: 200_000,
  separatorIn: separatorBesideAddress,
  tidy: withoutMarks,
};

/** A JSON list, as Merkle tools take it: each item is a row, and is an address or a list of cells. */
function rowsOfJson(text: string): Row[] {
  const items = parseJson(text, ALLOWLIST.subject) as unknown[];
  return readRows(items.entries(), ([index, item]) => {
    const cells = [item].flat();
    if (cells.some((cell) => typeof cell === "object"))
      throw new InputError(`item ${index + 1} must be an address in quotes`);
    return rowOf(index + 1, cells.map(String).map(withoutMarks));
  });
}

/** Comment lines may stand before a JSON list, and before its first item. */
const JSON_LIST = /^(\s*\/\/.*\n)*\s*\[(\s*\/\/.*\n)*\s*["[{\]]/;

/** The rows that are not empty. */
export function rowsOf(file: string): Row[] {
  return JSON_LIST.test(file.slice(0, SNIFFED_CHARACTERS)) ? rowsOfJson(file) : sheetRows(file, ALLOWLIST);
}
