import { COLLECTION_NAMES, type CollectionName } from "../../../core/formats";

/** In the order of their numbers in a listing. */
export const MARKET_CURRENCIES = ["eth", "ppdex"] as const;
/** What a price is in. Only Pepemon cards can be sold for PPDEX. */
export type MarketCurrency = (typeof MARKET_CURRENCIES)[number];

export const MAX_PRICE = 2n ** 96n - 1n;

/** What the board stores of a listing. */
export interface ListingTerms {
  collection: CollectionName;
  cardId: number;
  /** How often the card had been transferred when it was listed. */
  transfers: number;
  /** What the card was then: a Pepemon card's design id, or a Demmortal card's place in `GUILDS`, 6 if it is unrevealed. */
  kind: number;
  currency: MarketCurrency;
  /** The Unix time at which it expires. */
  endTime: number;
  /** In the currency's smallest unit, royalty included. */
  price: bigint;
}

export const collectionNumber = (collection: CollectionName) => COLLECTION_NAMES.indexOf(collection);

/** The `Listing` word of MarketTypes.sol. */
export function packListing({ collection, cardId, transfers, kind, currency, endTime, price }: ListingTerms): bigint {
  return (
    (BigInt(collectionNumber(collection)) << 224n) |
    (BigInt(cardId) << 192n) |
    (BigInt(transfers) << 160n) |
    (BigInt(kind) << 144n) |
    (BigInt(MARKET_CURRENCIES.indexOf(currency)) << 136n) |
    (BigInt(endTime) << 96n) |
    price
  );
}

export function unpackListing(word: bigint): ListingTerms {
  const field = (shift: bigint, bits: number) => Number(BigInt.asUintN(bits, word >> shift));
  return {
    collection: COLLECTION_NAMES[field(224n, 8)],
    cardId: field(192n, 32),
    transfers: field(160n, 32),
    kind: field(144n, 16),
    currency: MARKET_CURRENCIES[field(136n, 8)],
    endTime: field(96n, 40),
    price: BigInt.asUintN(96, word),
  };
}

/** Prices in ETH first, then those in PPDEX, each from the lowest. The lower id wins a tie. */
export function cheapestFirst(a: ListingTerms, b: ListingTerms): number {
  const byCurrency = MARKET_CURRENCIES.indexOf(a.currency) - MARKET_CURRENCIES.indexOf(b.currency);
  return byCurrency || Number(a.price - b.price) || a.cardId - b.cardId;
}
