// A deck as a table: MTGO's export, or a spreadsheet with the same columns.
import { InputError } from "../../../core/engine";
import { readRows } from "../../../core/formats/rows";
import { showValue } from "../../../core/formats/validate";

const SEPARATORS = [",", ";", "\t", "|"];
const NAME = /^(card[ _]?name|card|name)$/i;
const COUNT = /^(quantity|qty|count|copies)$/i;
const ASIDE = /^sideboard(ed)?$/i;
/** What a column such as "Zone" or "Board" says of a row that is no part of the deck. */
const ASIDE_ZONE = /^(side[ _-]?(board|deck)?|sb|maybe[ _-]?(board)?|companion|considering)$/i;
/** As a spreadsheet's cell may show it: "4", "4.00" or "4E+00". */
const WHOLE_NUMBER = /^\d+([.,]00?)?$|^\d(\.\d+)?e\+\d\d?$/i;

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}]*))[${separator}]`, "gy");
  const found = [...`${line}${separator}`.matchAll(cell)];
  return found.map(([, quoted, bare]) => (bare ?? quoted.replaceAll('""', '"')).trim());
}

function findHeader(lines: readonly string[]) {
  for (const [index, line] of lines.entries()) {
    for (const separator of SEPARATORS.filter((one) => line.includes(one))) {
      const cells = cellsOf(line, separator);
      const [name, count, aside] = [NAME, COUNT, ASIDE].map((title) => cells.findIndex((cell) => title.test(cell)));
      if (name < 0 || count < 0) continue;
      const counts = cells.filter((cell) => COUNT.test(cell)).map(showValue);
      if (counts.length > 1)
        throw new InputError(`line ${index + 1}: both ${counts.join(" and ")} could be the count; keep one`);
      return { index, separator, name, count, aside };
    }
  }
  return undefined;
}

/** Undefined unless a line has titles such as "Card Name" and "Quantity". Lines above that header are ignored. */
export function readDeckTable(lines: readonly string[], isCard: (text: string) => boolean) {
  const header = findHeader(lines);
  if (header === undefined) return undefined;
  return readRows(lines.entries(), ([index, line]) => {
    const cells = cellsOf(line, header.separator);
    const refuse = (cause: string) => new InputError(`line ${index + 1}: ${cause}`);
    if (index < header.index && cells.some((cell) => isCard(cell.replace(/^\d+x?\s/, "")))) {
      throw refuse(`a card stands above the table's titles, which are on line ${header.index + 1}`);
    }
    if (index <= header.index || cells.join("") === "") return [];
    const [name = "", count = "", aside = ""] = [header.name, header.count, header.aside].map((at) => cells[at]);
    if (!WHOLE_NUMBER.test(count)) throw refuse(`the count must be a whole number, not ${showValue(count)}`);
    const copies = Number(count.replace(",", "."));
    // A spreadsheet's total row may include the sideboard, so it is ignored.
    if (/^total:?$/i.test(name || cells[0]) && !isCard(name)) return [];
    if (!/^(yes|true|1|no|false|0|)$/i.test(aside)) {
      throw refuse(`the sideboard's column must say yes or no, not ${showValue(aside)}`);
    }
    const isAside = /^[yt1]/i.test(aside) || cells.some((cell, at) => at !== header.name && ASIDE_ZONE.test(cell));
    return [{ number: index + 1, text: `${copies} ${name}`, isAside, followsGap: false }];
  }).flat();
}
