// The shop's owner can move the start of a sale until it has begun. That keeps an expansion's kits and pack in step with its season.
import { type Connection, listOf, readHeader, send, type Sent, toSent } from "../../../core/sdk";
import { earlierShop } from "../../../earlier/shop";
import { WITHHELD } from "../formats/withheld";
import { shopContract } from "./contracts";
import { readFormats } from "./formats";
import { isLegalKit, readAllKits } from "./kits";

/** A kit or a pack that is not on sale yet. */
export interface ComingSale {
  kind: "kit" | "pack";
  /** The kit's id, or the id of the pack's format. */
  id: number;
  /** The kit's name, or the name of the pack's format. */
  name: string;
  /** A Unix time, or null while the owner withholds it. */
  saleStart: number | null;
  /** The formats that it is for: a pack's own, or all in which a kit is legal. */
  formatIds: number[];
}

/** The packs and kits whose sale has not begun, withheld ones included. */
export async function readComingSales(connection: Connection): Promise<ComingSale[]> {
  if (await earlierShop(connection)) return [];
  const [formats, kits] = await Promise.all([readFormats(connection), readAllKits(connection)]);
  const offers = await Promise.all(formats.map(({ id }) => shopContract(connection).packOffer(id)));
  const { timestamp } = await readHeader(connection, "latest");
  const packSales = formats.map(({ id, name }, index) => {
    return { kind: "pack" as const, id, name, saleStart: Number(offers[index].saleStart), formatIds: [id] };
  });
  const kitSales = kits.map((kit) => {
    const formatIds = formats.filter((format) => isLegalKit(kit, format)).map(({ id }) => id);
    return { kind: "kit" as const, id: kit.id, name: kit.name, saleStart: kit.saleStart, formatIds };
  });
  return [...packSales, ...kitSales]
    .filter(({ saleStart }) => saleStart > timestamp)
    .map((sale) => ({ ...sale, saleStart: sale.saleStart === WITHHELD ? null : sale.saleStart }));
}

/** "the Thaw pack and the Drips kit". */
export const showSales = (sales: readonly ComingSale[]) => listOf(sales.map(({ name, kind }) => `the ${name} ${kind}`));

/**
 * Moves the start of these sales to a Unix time, as the shop's owner, in one transaction for each. Null withholds them.
 * @example
 * await rescheduleSales(connection, await readComingSales(connection), null);
 */
export async function rescheduleSales(
  connection: Connection,
  sales: readonly ComingSale[],
  saleStart: number | null,
): Promise<Sent[]> {
  const { rescheduleKit, reschedulePack } = shopContract(connection);
  const transactions: Sent[] = [];
  for (const sale of sales) {
    const call = (sale.kind === "kit" ? rescheduleKit : reschedulePack).populateTransaction(
      sale.id,
      saleStart ?? WITHHELD,
    );
    const step = `${saleStart === null ? "Withholding" : "Scheduling the sale of"} ${showSales([sale])}`;
    transactions.push(toSent(await send(connection, step, call)));
  }
  return transactions;
}
