import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import {
  accountOf,
  addressesOf,
  approveTokens,
  type Batched,
  type Connection,
  countOf,
  eventsIn,
  lastOf,
  readHeader,
  requireTokens,
  sendBatchesWithPayment,
  sendInBatches,
  sendWithPayment,
  type Sent,
  type SentInBatches,
  showWhen,
  toSent,
} from "../../../core/sdk";
import { requireReceiver } from "../../../core/sdk/accounts/send-cards";
import { unlessMissing } from "../../../earlier/missing-functions";
import { earlierPackPurchase, earlierShop } from "../../../earlier/shop";
import { nameKey } from "../../pepemon/engine";
import { CURRENCIES, type Currency, type Kit, readKits, shopContract } from "../../pepemon/sdk";
import { readPackTerms } from "./pack-terms";

/** A kit that was bought, and the cards that it gave. */
export interface KitPurchase extends Sent {
  kit: Kit;
  paid: bigint;
  /** In the order of the kit's designs. */
  cardIds: number[];
}

/** Sealed packs that were bought. */
export interface PackPurchase extends SentInBatches {
  formatId: number;
  formatName: string;
  paid: bigint;
  /** In wei, for all of them. Whoever opens a pack gets its part. */
  fee: bigint;
  packIds: number[];
  /** Of the last pack. */
  ticket: number;
}

/** The most packs that one call of `buyPacks` buys. */
export const MAX_PACKS_PER_PURCHASE = 100;
const MOST_KITS_PER_TRANSACTION = 100;

/** Of kits with the same name, in any letter case, the oldest is meant, so a new kit cannot take a name over. */
function chooseKit(kits: Kit[], wanted: number | string): Kit {
  const kit = kits.find(({ id, name }) =>
    typeof wanted === "number" ? id === wanted : nameKey(name) === nameKey(wanted),
  );
  if (kit !== undefined) return kit;
  const onSale = kits.length === 0 ? "none" : kits.map(({ name }) => name).join(", ");
  throw new InputError(`the shop has no kit ${showValue(wanted)}; it sells ${onSale}`);
}

/** A currency's number in the shop, and its token. */
function currencyOf(connection: Connection, currency: Currency): { code: number; token: string } {
  if (!CURRENCIES.includes(currency)) {
    throw new InputError(`the currency must be ${CURRENCIES.join(" or ")}, not ${showValue(currency)}`);
  }
  return { code: CURRENCIES.indexOf(currency), token: addressesOf(connection, "pepemon")[currency] };
}

/** The shop would refuse too, but only after the approval has been paid for. */
async function requireOnSale(connection: Connection, what: string, saleStart: number): Promise<void> {
  if (saleStart === 0) return;
  const { timestamp } = await readHeader(connection, "latest");
  if (timestamp < saleStart) throw new InputError(`${what} is not on sale until ${showWhen(saleStart, timestamp)}`);
}

/** A kit by its id or its name. It refuses one that is not on sale yet. */
export async function readKitOnSale(connection: Connection, wanted: number | string): Promise<Kit> {
  const kit = chooseKit(await readKits(connection), wanted);
  await requireOnSale(connection, `the ${kit.name} kit`, kit.saleStart);
  return kit;
}

/** Buys a starter kit by its id or its name. */
export async function buyKit(
  connection: Connection,
  wanted: number | string,
  currency: Currency = "ppdex",
): Promise<KitPurchase> {
  const shop = shopContract(connection);
  const kit = await readKitOnSale(connection, wanted);
  const { code, token } = currencyOf(connection, currency);
  const buy = shop.buyKit.populateTransaction(kit.id, code);
  const receipt = await sendWithPayment(connection, `Buying the ${kit.name} kit`, buy, {
    token,
    amount: kit.price[currency],
  });
  const [{ paid, firstCardId }] = eventsIn(receipt, shop, "KitBought");
  return { ...toSent(receipt), kit, paid, cardIds: kit.designIds.map((_, index) => Number(firstCardId) + index) };
}

/** Whether a payment comes straight back to the signer, as PPDEX does if the signer is the shop's treasury. */
export async function comesBack(connection: Connection, currency: Currency): Promise<boolean> {
  return currency === "ppdex" && (await shopContract(connection).TREASURY()) === (await accountOf(connection));
}

/**
 * Buys one kit for each receiver, dozens in each transaction, and has the shop mint the cards straight to them. The shop's
 * treasury needs the PPDEX for only one kit, since each payment comes back to it.
 * @example
 * await buyKitsFor(connection, "Stampede", members);
 */
export async function buyKitsFor(
  connection: Connection,
  wanted: number | string,
  receivers: readonly string[],
  currency: Currency = "ppdex",
): Promise<SentInBatches & { kit: Kit; paid: bigint }> {
  if (receivers.length === 0) throw new InputError("there is nobody to buy a kit for");
  if (await earlierShop(connection))
    throw new InputError("this shop is of an earlier release, and sells a kit only to its buyer");
  const [shop, payer] = [shopContract(connection), await accountOf(connection)];
  for (const to of receivers) requireReceiver(connection, payer, to);
  const kit = await readKitOnSale(connection, wanted);
  const { code, token } = currencyOf(connection, currency);
  const paid = BigInt(receivers.length) * kit.price[currency];
  await requireTokens(connection, { token, amount: (await comesBack(connection, currency)) ? kit.price.ppdex : paid });
  await approveTokens(connection, { token, amount: paid }, await shop.getAddress());
  const receipts = await sendInBatches(connection, receivers, {
    batchSize: MOST_KITS_PER_TRANSACTION,
    step: ({ length }) => `Buying ${countOf(length, `${kit.name} kit`)}`,
    call: (batch) => shop.buyKitsFor.populateTransaction(kit.id, code, batch),
  });
  return { ...lastOf(receipts), kit, paid };
}

/**
 * Buys sealed packs. `openPacks`, or any keeper, opens them once their seed exists, and earns their fee.
 * @param format Whose pack to buy, by id or name. `readPackTerms` says which one is meant without it.
 * @example
 * const { packIds } = await buyPacks(connection, 3);
 * const { packs } = await openPacks(connection, packIds, { wait: true });
 */
export async function buyPacks(
  connection: Connection,
  count: number,
  currency: Currency = "ppdex",
  format?: number | string,
): Promise<PackPurchase> {
  if (!Number.isInteger(count) || count < 1 || count > MAX_PACKS_PER_PURCHASE) {
    throw new InputError(`the number of packs must be from 1 to ${MAX_PACKS_PER_PURCHASE}, not ${count}`);
  }
  const shop = shopContract(connection);
  const { code, token } = currencyOf(connection, currency);
  const { formatId, formatName, price, saleStart } = await readPackTerms(connection, format);
  await requireOnSale(connection, `the ${formatName} pack`, saleStart);
  const paid = BigInt(count) * price[currency];
  const earlier = await earlierShop(connection);
  const fee = await unlessMissing(shop.PACK_FEE());
  const batched: Batched<null> = {
    batchSize: count,
    step: ({ length }) => (length === 1 ? "Buying a pack" : `Buying ${length} packs`),
    call: ({ length }) =>
      earlier
        ? earlierPackPurchase(earlier, length, code, fee)
        : shop.buyPacks.populateTransaction(formatId, length, code, { value: BigInt(length) * (fee ?? 0n) }),
  };
  const receipts = await sendBatchesWithPayment(connection, Array(count).fill(null), batched, { token, amount: paid });
  const bought = receipts.flatMap((receipt) => eventsIn(receipt, shop, "PackBought"));
  const packIds = bought.map(({ packId }) => Number(packId));
  return {
    ...lastOf(receipts),
    formatId,
    formatName,
    paid,
    fee: BigInt(count) * (fee ?? 0n),
    packIds,
    ticket: Number(bought[bought.length - 1].ticket),
  };
}
