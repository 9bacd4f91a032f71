import { InputError } from "../../../core/engine";
import {
  accountOf,
  addressesOf,
  type Connection,
  countOf,
  eventsIn,
  lastOf,
  sendInBatches,
  sendWithPayment,
  type Sent,
  type SentInBatches,
  toSent,
} from "../../../core/sdk";
import { priceOfCards } from "../../pepemon/engine";
import {
  type CardPrices,
  type PepemonCard,
  readCardPrices,
  readDesigns,
  readPepemonCardsOf,
  shopContract,
} from "../../pepemon/sdk";

/** The most cards that one call of `craftCards` makes. They fit in one transaction under any rules. */
export const MAX_CARDS_PER_CRAFT = 120;
const CARDS_PER_SCRAP = 250;

/** Like `readCardPrices`, but it refuses a shop that neither crafts nor scraps. */
export async function requireCardPrices(connection: Connection): Promise<CardPrices> {
  const prices = await readCardPrices(connection);
  if (prices === null) throw new InputError("this shop is of an earlier release, and cannot scrap or craft cards");
  return prices;
}

export async function readHeld(
  connection: Connection,
  holder: string,
  cardIds: readonly number[],
): Promise<PepemonCard[]> {
  const held = new Map((await readPepemonCardsOf(connection, holder)).map((card) => [card.id, card]));
  return [...new Set(cardIds)].map((id) => {
    const card = held.get(id);
    if (card === undefined) throw new InputError(`${holder} does not hold card ${id}`);
    return card;
  });
}

/**
 * Burns cards of the signer's for coins. It sends nothing unless the signer holds them all.
 * @example
 * const { cards } = await quoteScrap(connection, account, "spares");
 * const { coins } = await scrapCards(connection, cards.map(({ id }) => id));
 */
export async function scrapCards(
  connection: Connection,
  cardIds: readonly number[],
): Promise<SentInBatches & { coins: bigint }> {
  if (cardIds.length === 0) throw new InputError("there is no card to scrap");
  await requireCardPrices(connection);
  const shop = shopContract(connection);
  // The cards are what the signer pays.
  await connection.beforePaying?.(connection, await shop.getAddress());
  const ids = (await readHeld(connection, await accountOf(connection), cardIds)).map(({ id }) => id);
  const receipts = await sendInBatches(connection, ids, {
    batchSize: CARDS_PER_SCRAP,
    step: ({ length }) => `Scrapping ${countOf(length, "card")}`,
    call: (batch) => shop.scrap.populateTransaction(batch),
  });
  const scrapped = receipts.flatMap((receipt) => eventsIn(receipt, shop, "CardsScrapped"));
  return { ...lastOf(receipts), coins: scrapped.reduce((sum, { coins }) => sum + coins, 0n) };
}

/** What crafting one card for each of these design ids costs, in the coin's smallest unit. */
export async function quoteCraft(connection: Connection, designIds: readonly number[]): Promise<bigint> {
  if (designIds.length < 1 || designIds.length > MAX_CARDS_PER_CRAFT) {
    throw new InputError(
      `the number of cards to craft must be from 1 to ${MAX_CARDS_PER_CRAFT}, not ${designIds.length}`,
    );
  }
  const [{ craft }, designs] = await Promise.all([requireCardPrices(connection), readDesigns(connection, designIds)]);
  return priceOfCards(
    designIds.map((id) => designs[id]),
    craft,
  );
}

/** Makes one card for each of these design ids, for coins. `cardIds` are in the same order. */
export async function craftCards(
  connection: Connection,
  designIds: readonly number[],
): Promise<Sent & { paid: bigint; cardIds: number[] }> {
  const shop = shopContract(connection);
  const payment = { token: addressesOf(connection, "pepemon").coin, amount: await quoteCraft(connection, designIds) };
  const call = shop.craft.populateTransaction([...designIds]);
  const receipt = await sendWithPayment(connection, `Crafting ${countOf(designIds.length, "card")}`, call, payment);
  const [{ coins, firstCardId }] = eventsIn(receipt, shop, "CardsCrafted");
  return { ...toSent(receipt), paid: coins, cardIds: designIds.map((_, index) => Number(firstCardId) + index) };
}
