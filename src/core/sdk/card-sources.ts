import type { Connection } from "./connection";
import type { Sent } from "./sending";

/** What an offer can be paid in: a token, by its field in a deployment record, or ETH. */
export type OfferToken = "ppdex" | "coin" | "eth";

/** Pepemon cards that are on sale together: a kit, a card to craft, a listing. */
export interface CardOffer {
  /** What its source calls it, such as a kit's id. */
  id: number | string;
  /** Such as "Wildfire kit". */
  name: string;
  /** One for each card. */
  designIds: number[];
  /** The buyer pays one of these. */
  prices: Partial<Record<OfferToken, bigint>>;
  /** How many times it can be bought. Left out if there is no limit. */
  stock?: number;
}

/** An offer that is to be bought `count` times, for `total` in all. */
export interface CardPurchase {
  offer: CardOffer;
  count: number;
  currency: OfferToken;
  total: bigint;
}

/** One way to get Pepemon cards. Modes list theirs in the registry, and `planDeckCompletion` compares them. */
export interface CardSource {
  /** What a player does with an offer, such as "buy" or "craft". */
  verb: string;
  /** What `buyer` can get now that holds any of these designs. It may give other offers too. */
  readOffers(connection: Connection, designIds: readonly number[], buyer: string): Promise<CardOffer[]>;
  /** Those of these cards that their holder has put up for sale here, if players can sell through it. */
  readOnSale?(connection: Connection, cardIds: readonly number[]): Promise<number[]>;
  /** Pays no more than the purchases' totals. */
  buy(connection: Connection, purchases: readonly CardPurchase[]): Promise<Sent[]>;
}
