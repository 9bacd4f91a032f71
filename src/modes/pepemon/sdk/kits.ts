// A deployment's starter decks are the kits that its shop sells.
import { InputError } from "../../../core/engine";
import { showValue } from "../../../core/formats";
import { type Connection, eventsIn, readPages, send, type Sent, toSent } from "../../../core/sdk";
import type { KitStructOutput } from "../../../core/sdk/generated/Shop";
import { type Design, nameKey } from "../engine";
import { shopContract } from "./contracts";
import type { Currency } from "./tokens";

/** The buyer pays one of the two. */
export type ShopPrice = Record<Currency, bigint>;

/** A deck's cards, sold together. */
export interface Kit {
  id: number;
  name: string;
  price: ShopPrice;
  designIds: number[];
}

const KITS_PER_PAGE = 50;

export const toPrice = ({ ppdex, coin }: ShopPrice): ShopPrice => ({ ppdex, coin });

function toKit({ name, price, designIds }: KitStructOutput, id: number): Kit {
  return { id, name, price: toPrice(price), designIds: Array.from(designIds, Number) };
}

/** Every kit on sale. */
export async function readKits(connection: Connection): Promise<Kit[]> {
  const shop = shopContract(connection);
  const kits = await readPages(Number(await shop.kitCount()), KITS_PER_PAGE, (start, count) => shop.kits(start, count));
  return kits.map((kit, index) => toKit(kit, index + 1));
}

/** How many commons a card of each rarity costs in a kit. */
const PRICE_IN_COMMONS = { common: 1n, rare: 3n, epic: 10n, legendary: 50n };

/** What a kit of these cards would cost. */
export async function readKitPrice(connection: Connection, cards: readonly Design[]): Promise<ShopPrice> {
  const { ppdex, coin } = await shopContract(connection).commonPrice();
  const commons = cards.reduce((sum, { rarity }) => sum + PRICE_IN_COMMONS[rarity], 0n);
  return { ppdex: commons * ppdex, coin: commons * coin };
}

/** Puts a kit on sale for good, as the shop's owner. It refuses a name that buyers could not tell from another. */
export async function addKit(
  connection: Connection,
  name: string,
  designIds: readonly number[],
): Promise<Sent & { kit: Kit }> {
  const key = nameKey(name);
  if (/^\d*$/.test(key))
    throw new InputError(`a kit's name must be more than digits and spaces, not ${showValue(name)}`);
  const namesake = (await readKits(connection)).find((kit) => nameKey(kit.name) === key);
  if (namesake !== undefined) throw new InputError(`kit ${namesake.id} is already named ${showValue(namesake.name)}`);

  const shop = shopContract(connection);
  const receipt = await send(
    connection,
    `Adding the ${name} kit`,
    shop.addKit.populateTransaction(name, [...designIds]),
  );
  const id = Number(eventsIn(receipt, shop, "KitAdded")[0].kitId);
  const [kit] = await shop.kits(id - 1, 1);
  return { ...toSent(receipt), kit: toKit(kit, id) };
}
