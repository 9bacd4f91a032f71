import { printable } from "../formats";

export { countOf, listOf, showNumber, showTime } from "../sdk";

type Cell = string | number | bigint;

/** Lines of a table. A column of figures is aligned to the right. */
export function table(header: string[], rows: Cell[][]): string[] {
  const body = rows.map((row) => row.map((cell) => printable(String(cell))));
  const all = [header, ...body];
  const columns = header.map((_, i) => ({
    width: all.reduce((widest, row) => Math.max(widest, row[i].length), 0),
    isFigures: body.every((row) => /^[-+]?[\d.,]*%?$/.test(row[i])),
  }));
  return all.map((row) =>
    columns
      .map(({ width, isFigures }, i) => (isFigures ? row[i].padStart(width) : row[i].padEnd(width)))
      .join("  ")
      .trimEnd(),
  );
}
