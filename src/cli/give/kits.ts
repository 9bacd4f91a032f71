// Gives kits by buying them: the shop mints each one straight to its receiver.
import { agreeTo } from "../../core/cli/agree";
import type { Report } from "../../core/cli/command";
import { InputError } from "../../core/engine";
import { countOf, formatAmount, listOf, showNumber, sumOf } from "../../core/formats";
import { type Connection, eventsIn, type Sent, showAmount } from "../../core/sdk";
import { requireNamed } from "../../modes/pepemon/formats/names";
import { type Currency, type Kit, readEconomyTokens, readKits, shopContract } from "../../modes/pepemon/sdk";
import { buyKitsFor, comesBack, readKitOnSale } from "../../modes/shop/sdk";
import { type Giving, readGifts, showReceivers } from "./giving";

const MAX_KITS = 10_000;

/** Each kit that is still to be bought, with one receiver for each copy. */
async function readOrders({ connection, gifts, journal }: Giving): Promise<{ kit: Kit; receivers: string[] }[]> {
  if (journal.isComplete) return [];
  if (journal.unknownHash !== undefined) {
    throw new InputError(
      `the RPC has no receipt for ${journal.unknownHash}, so it is unknown whether its kits were bought. ` +
        "Use an RPC that keeps old receipts, or put the kits that are still missing in a new file",
    );
  }
  if (gifts.reduce((sum, { count }) => sum + count, 0) > MAX_KITS)
    throw new InputError(`one list can buy up to ${showNumber(MAX_KITS)} kits`);
  const kits = await readKits(connection);
  const wanted = readGifts(gifts, (gift) => ({ ...gift, kit: requireNamed(kits, gift.cards, "kit") }));
  const bought = journal.receipts.flatMap((receipt) => eventsIn(receipt, shopContract(connection), "KitBought"));
  const orders = kits.map((kit) => {
    const receivers = wanted.flatMap((gift) => (gift.kit === kit ? Array<string>(gift.count).fill(gift.to) : []));
    // A kit's receivers are served in the order of the list.
    return { kit, receivers: receivers.slice(bought.filter(({ kitId }) => Number(kitId) === kit.id).length) };
  });
  return orders.filter(({ receivers }) => receivers.length > 0);
}

export async function giveBoughtKits(giving: Giving, currency: Currency): Promise<Report> {
  const { connection, context, journal, list } = giving;
  const orders = await readOrders(giving);
  for (const { kit } of orders) await readKitOnSale(connection, kit.id);
  const token = (await readEconomyTokens(connection))[currency];
  const price = sumOf(orders.map(({ kit, receivers }) => BigInt(receivers.length) * kit.price[currency]));
  const kits = listOf(orders.map(({ kit, receivers }) => countOf(receivers.length, `${kit.name} kit`)));
  const what = `${kits} for ${showReceivers(orders.flatMap(({ receivers }) => receivers))}`;
  if (orders.length > 0) {
    const isFree = await comesBack(connection, currency);
    const terms = isFree ? ["You are the shop's treasury, so the price comes back to you."] : [];
    await agreeTo(context, { terms }, `Buy ${what}, for ${showAmount(price, token)}?`);
  }

  const transactions: Sent[] = [];
  await journal.recording([], async (recording: Connection) => {
    for (const { kit, receivers } of orders)
      transactions.push(...(await buyKitsFor(recording, kit.id, receivers, currency)).transactions);
  });
  return {
    json: {
      kits: orders.map(({ kit: { id, name }, receivers }) => ({ id, name, receivers })),
      currency,
      paid: formatAmount(price, token.decimals),
      transactions,
    },
    lines: [
      orders.length > 0
        ? `Bought ${what}, in ${countOf(transactions.length, "transaction")}.`
        : `All the gifts of ${list} have been sent before.`,
    ],
  };
}
