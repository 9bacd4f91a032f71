import { InputError } from "../../../core/engine";
import type { CollectionName } from "../../../core/formats";
import {
  accountOf,
  type Connection,
  countOf,
  doubtIf,
  lastOf,
  listOf,
  sendInBatches,
  type SentInBatches,
  showAmount,
  showWhen,
  type Terms,
} from "../../../core/sdk";
import { readDesigns } from "../../pepemon/sdk";
import { type MarketCurrency, packListing } from "../formats/listing";
import { collectionContract, marketContract, readMarketTokens, seaportContract } from "./contracts";
import { isHoldersListing, type Listing, type Look, lookAt, readObstacles } from "./look";
import { cardTitle } from "./names";
import { listingOrder } from "./orders";
import {
  acceptsEther,
  approveSeaport,
  checkPrice,
  readSpan,
  readUnapproved,
  removeListings,
  requireTraded,
  showApproval,
  showDeckAtRisk,
  whyNotTradable,
} from "./offering";
import { readDecksNeeding, readHeldIds } from "./seller";

export const DEFAULT_LISTING_DAYS = 30;
/** An order takes 1.1 KB, and nodes refuse a transaction of more than 128 KB. */
const ORDERS_PER_TRANSACTION = 75;

/** Cards to list, all at one price. */
export interface SaleRequest {
  collection: CollectionName;
  cardIds: readonly number[];
  /** For each card, royalty included, in the currency's smallest unit. */
  price: bigint;
  /** ETH if left out. */
  currency?: MarketCurrency;
  /** How long the listings last: 30 if left out, and 365 at most. */
  days?: number;
}

/** The listings that `listCards` will make, and their terms in plain words. */
export interface SalePlan extends Terms {
  listings: Listing[];
}

async function doubtsAboutPepemon(connection: Connection, seller: string, looks: Look[]): Promise<string[]> {
  const decks = await readDecksNeeding(
    connection,
    seller,
    looks.map(({ card }) => card.id),
  );
  const designs = await readDesigns(
    connection,
    looks.map(({ card }) => card.kind),
  );
  const rarities = [...new Set(Object.values(designs).map(({ rarity }) => rarity))];
  return [
    ...decks.map(showDeckAtRisk),
    ...doubtIf(rarities.length > 1, `These are ${listOf(rarities)} cards, and all get the same price.`),
  ];
}

async function describeSale(
  connection: Connection,
  listings: Listing[],
  replaced: number,
  now: number,
): Promise<string[]> {
  const [{ collection, seller, currency, price, royalty, endTime }] = listings;
  const token = (await readMarketTokens(connection))[currency];
  const [each, one] = listings.length === 1 ? ["", "The card"] : [" each", "A card"];
  const countsByAccount = collection === "pepemon" && (await marketContract(connection).COUNTS_BY_ACCOUNT());
  return [
    `You list ${countOf(listings.length, "card")} for ${showAmount(price, token)}${each}, until ${showWhen(endTime, now)}.`,
    `A sale pays you ${showAmount(price - royalty.amount, token)}, after a royalty of ${showAmount(royalty.amount, token)}.`,
    `${one} stays in your wallet until it is bought. Its listing ends for good if it leaves.`,
    ...(replaced > 0 ? [`This replaces ${countOf(replaced, "earlier listing")}.`] : []),
    ...(countsByAccount
      ? ["On this deployment, all of your listings end when any one of your cards leaves you, even by a sale."]
      : []),
    ...(await readUnapproved(connection, [collection], seller)).map((unapproved) =>
      showApproval(connection, unapproved),
    ),
  ];
}

/**
 * Checks that the signer can list these cards, and says what the terms are. It sends nothing.
 * @example
 * await listCards(connection, await planSale(connection, { collection: "pepemon", cardIds: [41], price: 10n ** 15n }));
 */
export async function planSale(connection: Connection, request: SaleRequest): Promise<SalePlan> {
  const { collection, price, currency = "eth", days = DEFAULT_LISTING_DAYS } = request;
  const cardIds = [...new Set(request.cardIds)];
  if (cardIds.length === 0) throw new InputError("there is no card to list");
  checkPrice(connection, price, currency, [collection]);
  await requireTraded(connection, [collection]);
  const [seller, { now, endTime }] = [await accountOf(connection), await readSpan(connection, days)];
  // A mistyped range is refused here, before each of its cards is read.
  const held = new Set(await readHeldIds(connection, collection, seller));
  const stranger = cardIds.find((id) => !held.has(id));
  const looks = await lookAt(connection, collection, stranger === undefined ? cardIds : [stranger]);
  const objection = await whyNotTradable(
    connection,
    looks.map(({ card }) => card),
    seller,
    now,
  );
  if (objection !== undefined) throw new InputError(objection);
  if (currency === "eth" && !(await acceptsEther(connection, seller))) {
    throw new InputError(`${seller} refuses payments in ETH, so nobody could buy from it`);
  }

  // Every card of a collection has the same royalty.
  const [receiver, amount] = await collectionContract(connection, collection).royaltyInfo(cardIds[0], price);
  const counter = await seaportContract(connection).getCounter(seller);
  const sellerHasCode = (await connection.provider.getCode(seller)) !== "0x";
  const shared = {
    collection,
    currency,
    endTime,
    price,
    seller,
    royalty: { receiver, amount },
    counter,
    sellerHasCode,
  };
  const listings = looks.map(({ card }): Listing => {
    return { ...shared, cardId: card.id, transfers: card.transfers, kind: card.kind, card, obstacle: "none" };
  });
  const replaced = looks.filter(({ obstacle }) => obstacle === "none").length;
  return {
    listings,
    terms: await describeSale(connection, listings, replaced, now),
    doubts: collection === "pepemon" ? await doubtsAboutPepemon(connection, seller, looks) : [],
  };
}

/**
 * Approves Seaport if need be, validates the orders there, and posts them on the board. An order that is validated and
 * not posted cannot be filled, so stopping halfway is safe.
 */
export async function listCards(connection: Connection, { listings }: SalePlan): Promise<SentInBatches> {
  await approveSeaport(connection, [listings[0].collection]);
  const toValidate = (listing: Listing) => ({ parameters: listingOrder(connection, listing), signature: "0x" });
  const validations = await sendInBatches(connection, listings, {
    batchSize: ORDERS_PER_TRANSACTION,
    step: (batch) => `Giving Seaport ${countOf(batch.length, "order")}`,
    call: (batch) => seaportContract(connection).validate.populateTransaction(batch.map(toValidate)),
  });
  const postings = await sendInBatches(connection, listings, {
    batchSize: ORDERS_PER_TRANSACTION,
    step: (batch) => `Listing ${countOf(batch.length, "card")}`,
    call: (batch) => marketContract(connection).list.populateTransaction(batch.map(packListing)),
  });
  return lastOf([...validations, ...postings]);
}

/** Ends the signer's listings of these cards for good. It sends nothing unless the signer has listed them all. */
export async function cancelListings(
  connection: Connection,
  collection: CollectionName,
  cardIds: readonly number[],
): Promise<SentInBatches> {
  const ids = [...new Set(cardIds)];
  if (ids.length === 0) throw new InputError("there is no listing to cancel");
  await requireTraded(connection, [collection]);
  const held = new Set(await readHeldIds(connection, collection, await accountOf(connection)));
  const obstacles = await readObstacles(
    connection,
    collection,
    ids.filter((id) => held.has(id)),
  );
  const id = ids.find((one) => !held.has(one)) ?? ids.find((_, index) => !isHoldersListing(obstacles[index]));
  if (id !== undefined) {
    const why = held.has(id) ? "" : ": you do not hold it, so it may have been sold";
    throw new InputError(`you have no listing of ${cardTitle(connection.deployment, { collection, id })}${why}`);
  }
  return lastOf(await removeListings(connection, collection, ids));
}
