import { ZeroAddress } from "ethers";
import { InputError } from "../../../core/engine";
import { COLLECTION_NAMES, collectionAddress, type CollectionName } from "../../../core/formats";
import { addressesOf, bind, bindLens, type Connection, ETHER, readToken, type TokenInfo } from "../../../core/sdk";
import {
  type ICraftDrops,
  ICraftDrops__factory,
  type ISeaport,
  ISeaport__factory,
  type Market,
  Market__factory,
  MarketLens__factory,
} from "../../../core/sdk/generated";
import { MarketLens } from "../../../core/sdk/generated/lens-code";
import { collectionNumber, type MarketCurrency } from "../formats/listing";

export function marketAddresses({ deployment }: Connection) {
  if (deployment.market !== undefined) return deployment.market;
  throw new InputError("this deployment has no market: anyone can add one with `fairdeck deploy --add-to`");
}

/** The deployment's `Market`, as an ethers contract. */
export function marketContract(connection: Connection): Market {
  return bind(Market__factory, marketAddresses(connection).market, connection.runner);
}

/** The Seaport that settles the market's trades, as an ethers contract. */
export function seaportContract(connection: Connection): ISeaport {
  return bind(ISeaport__factory, marketAddresses(connection).seaport, connection.runner);
}

export const marketLens = (connection: Connection) => bindLens(MarketLens__factory, MarketLens, connection);

/** What all three collections have. */
export type AnyCards = Pick<ICraftDrops, "isApprovedForAll" | "setApprovalForAll" | "royaltyInfo">;

export function collectionContract(connection: Connection, collection: CollectionName): AnyCards {
  return bind(ICraftDrops__factory, collectionAddress(connection.deployment, collection), connection.runner);
}

/** The collections that the market trades. It leaves out Demmortal's if an earlier release deployed them. */
export async function readTradedCollections(connection: Connection): Promise<CollectionName[]> {
  const market = marketContract(connection);
  const addresses = await Promise.all(COLLECTION_NAMES.map((name) => market.cardsOf(collectionNumber(name))));
  return COLLECTION_NAMES.filter((_, index) => addresses[index] !== ZeroAddress);
}

/** How amounts are shown in each currency. */
export type MarketTokens = Record<MarketCurrency, TokenInfo>;

/** The symbols and decimals of ETH and PPDEX. */
export async function readMarketTokens(connection: Connection): Promise<MarketTokens> {
  const ppdex = connection.deployment.pepemon?.ppdex;
  return { eth: ETHER, ppdex: ppdex ? await readToken(connection, ppdex) : { ...ETHER, symbol: "PPDEX" } };
}

export const tokenAddress = (connection: Connection, currency: MarketCurrency) =>
  currency === "eth" ? ZeroAddress : addressesOf(connection, "pepemon").ppdex;
