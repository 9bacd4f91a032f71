import { stringify } from "csv-stringify/sync";

/** A cell is quoted wherever any spreadsheet might split it, and none can start a formula. */
export function toCsv(rows: readonly unknown[][]): string {
  return stringify([...rows], { escape_formulas: true, quoted_match: /[;|\t]/ });
}
