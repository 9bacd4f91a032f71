// A deployment's starter decks are the kits that its shop sells.
import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, eventsIn, readPages, send, type Sent, showAmount, toSent } from "../../../core/sdk";
import type { KitStructOutput } from "../../../core/sdk/generated/Shop";
import { earlierShop } from "../../../earlier/shop";
import { copiesAllowed, type Design, KIT_WEIGHTS, nameKey, priceOfCards } from "../engine";
import { WITHHELD } from "../formats/withheld";
import { shopContract, shopViews } from "./contracts";
import type { DeckFormat } from "./formats";
import { type Currency, type EconomyTokens } from "./tokens";

/** A price in PPDEX and in coins. The buyer pays one of the two. */
export type ShopPrice = Record<Currency, bigint>;

/** A deck's cards, sold together. */
export interface Kit {
  id: number;
  name: string;
  price: ShopPrice;
  designIds: number[];
  /** The Unix time from which it is sold, or 0 if it always was. */
  saleStart: number;
}

const KITS_PER_PAGE = 50;

export const toPrice = ({ ppdex, coin }: ShopPrice): ShopPrice => ({ ppdex, coin });

/** "15 PPDEX or 150 COIN". */
export function showPrice({ ppdex, coin }: ShopPrice, tokens: EconomyTokens): string {
  return `${showAmount(ppdex, tokens.ppdex)} or ${showAmount(coin, tokens.coin)}`;
}

function toKit({ name, price, designIds, saleStart = 0n }: KitStructOutput, id: number): Kit {
  return { id, name, price: toPrice(price), designIds: Array.from(designIds, Number), saleStart: Number(saleStart) };
}

/** Like `readKits`, with the withheld ones too. */
export async function readAllKits(connection: Connection): Promise<Kit[]> {
  const [total, views] = await Promise.all([shopContract(connection).kitCount(), shopViews(connection)]);
  const kits = await readPages(Number(total), KITS_PER_PAGE, (start, count) => views.kits(start, count));
  return kits.map((kit, index) => toKit(kit, index + 1));
}

/** The kits that are on sale, or will be from their `saleStart`. It leaves out those that the owner withholds. */
export async function readKits(connection: Connection): Promise<Kit[]> {
  return (await readAllKits(connection)).filter(({ saleStart }) => saleStart !== WITHHELD);
}

/** Whether one deck of a format could hold all of a kit's cards. */
export function isLegalKit({ designIds }: Kit, { designs }: Pick<DeckFormat, "designs">): boolean {
  const limits = new Map(designs.map((design) => [design.designId, copiesAllowed(design)]));
  return designIds.every((id) => designIds.filter((other) => other === id).length <= (limits.get(id) ?? 0));
}

/** What a kit of these cards would cost. */
export async function readKitPrice(connection: Connection, cards: readonly Design[]): Promise<ShopPrice> {
  const { ppdex, coin } = await shopContract(connection).commonPrice();
  const commons = priceOfCards(cards, KIT_WEIGHTS);
  return { ppdex: commons * ppdex, coin: commons * coin };
}

export function requireNewKitName(kits: readonly Kit[], name: string): void {
  const key = nameKey(name);
  if (/^\d*$/.test(key))
    throw new InputError(`a kit's name must be more than digits and spaces, not ${showValue(name)}`);
  const namesake = kits.find((kit) => nameKey(kit.name) === key);
  if (namesake !== undefined) throw new InputError(`kit ${namesake.id} is already named ${showValue(namesake.name)}`);
}

/**
 * Puts a kit on sale for good, as the shop's owner: at once, or from the Unix time `saleStart`. It refuses a name that
 * buyers could not tell from another.
 */
export async function addKit(
  connection: Connection,
  name: string,
  designIds: readonly number[],
  { saleStart = 0 }: { saleStart?: number } = {},
): Promise<Sent & { kit: Kit }> {
  requireNewKitName(await readAllKits(connection), name);

  const shop = shopContract(connection);
  const earlier = await earlierShop(connection);
  if (earlier && saleStart !== 0) throw new InputError("this shop is of an earlier release, and sells a kit at once");
  const call = earlier
    ? earlier.addKit.populateTransaction(name, designIds)
    : shop.addKit.populateTransaction(name, [...designIds], saleStart);
  const receipt = await send(connection, `Adding the ${name} kit`, call);
  const id = Number(eventsIn(receipt, shop, "KitAdded")[0].kitId);
  const [kit] = await (await shopViews(connection)).kits(id - 1, 1);
  return { ...toSent(receipt), kit: toKit(kit, id) };
}
