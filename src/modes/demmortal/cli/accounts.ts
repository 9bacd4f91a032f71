// The lottery's books as CSV, for a spreadsheet.
import { flag } from "../../../core/cli/command";
import type { Context } from "../../../core/cli/context";
import { toCsv } from "../../../core/cli/csv";
import { countOf } from "../../../core/cli/layout";
import { formatAmount, printable } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { type DrawHistory, type DrawRecord, withDrawHistory } from "../sdk";

export const csvFlag = flag("print CSV, with a row for each winner");

type DatedDraw = DrawRecord & DrawHistory;

export async function dated(context: Context, connection: Connection, draws: DrawRecord[]): Promise<DatedDraw[]> {
  const found = await withDrawHistory(connection, draws);
  const undated = found.filter(({ time }) => time === null).length;
  if (undated > 0) context.warn(`This RPC does not show the date and transactions of ${countOf(undated, "draw")}.`);
  return found;
}

/** The winners' shares add up to the prizes. A draw with no winner has one row, with no amount. */
export function drawsCsv({ deployment }: Connection, draws: DatedDraw[]): string[] {
  const rows = draws.flatMap((draw) =>
    (draw.shares.length > 0 ? draw.shares : [undefined]).map((share) => [
      printable(deployment.names?.demmortal ?? "Demmortal Treasure"),
      printable(deployment.network),
      draw.id,
      draw.time === null ? "" : new Date(draw.time * 1000).toISOString().replace(".000", ""),
      draw.weekly ? "weekly" : "daily",
      draw.status,
      share?.cardId,
      share?.holder,
      share && formatAmount(share.amount),
      share && (share.claimed ? "yes" : "no"),
      draw.commitTransaction,
      draw.endTransaction,
    ]),
  );
  const header =
    "collection network draw date kind status card holder amount_eth claimed commit_transaction end_transaction";
  return toCsv([header.split(" "), ...rows])
    .trimEnd()
    .split("\n");
}
