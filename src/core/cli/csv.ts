import { stringify } from "csv-stringify/sync";
import { InputError } from "../engine";

/** Quotes each cell that a spreadsheet might split, and escapes those that it would run as a formula. */
export function toCsv(rows: readonly unknown[][]): string {
  return stringify([...rows], { escape_formulas: true, quoted_match: /[;|\t]/ });
}

export function requireOneForm(context: { json: boolean }, csv: boolean): void {
  if (csv && context.json) throw new InputError("give --csv or --json, not both");
}
