// Seaport's orders, as IMarket.sol describes them. MarketLens.sol builds a listing's order in the same way.
import { AbiCoder, keccak256, ZeroAddress, ZeroHash } from "ethers";
import { collectionAddress } from "../../../core/formats";
import type { Connection } from "../../../core/sdk";
import { type MarketCurrency, packListing } from "../formats/listing";
import type { CardRef } from "../formats/swap-link";
import { marketAddresses, tokenAddress } from "./contracts";
import type { Listing } from "./look";

const [ETHER, ERC20, ERC721] = [0, 1, 2];
const FULL_RESTRICTED = 2;

export interface Item {
  itemType: number;
  token: string;
  identifierOrCriteria: number;
  startAmount: bigint;
  endAmount: bigint;
}

/** What differs from one of the market's orders to the next. */
interface OrderTerms {
  offerer: string;
  offer: Item[];
  consideration: (Item & { recipient: string })[];
  endTime: number;
  zoneHash: string;
  salt: bigint;
  counter: bigint;
}

export function cardItem({ deployment }: Connection, { collection, id }: CardRef): Item {
  const token = collectionAddress(deployment, collection);
  return { itemType: ERC721, token, identifierOrCriteria: id, startAmount: 1n, endAmount: 1n };
}

export function moneyItem(connection: Connection, currency: MarketCurrency, amount: bigint): Item {
  const token = tokenAddress(connection, currency);
  const itemType = token === ZeroAddress ? ETHER : ERC20;
  return { itemType, token, identifierOrCriteria: 0, startAmount: amount, endAmount: amount };
}

/** Seaport refuses a payment of nothing, so those are left out. */
export function paymentItems(
  connection: Connection,
  currency: MarketCurrency,
  payments: { receiver: string; amount: bigint }[],
) {
  return payments
    .filter(({ amount }) => amount > 0n)
    .map(({ receiver, amount }) => ({ ...moneyItem(connection, currency, amount), recipient: receiver }));
}

/** It has the fields of both `OrderComponents` and `OrderParameters`. */
export function orderOf(connection: Connection, terms: OrderTerms) {
  return {
    ...terms,
    zone: marketAddresses(connection).market,
    orderType: FULL_RESTRICTED,
    startTime: 0,
    conduitKey: ZeroHash,
    totalOriginalConsiderationItems: terms.consideration.length,
  };
}

export type Order = ReturnType<typeof orderOf>;

export const encoded = (types: string[], values: unknown[]) => AbiCoder.defaultAbiCoder().encode(types, values);

export function listingOrder(connection: Connection, listing: Listing): Order {
  const { seller, card, currency, price, royalty, endTime, counter } = listing;
  const word = packListing(listing);
  return orderOf(connection, {
    offerer: seller,
    offer: [cardItem(connection, card)],
    consideration: paymentItems(connection, currency, [{ receiver: seller, amount: price - royalty.amount }, royalty]),
    endTime,
    zoneHash: keccak256(encoded(["uint256", "address", "uint256"], [word, royalty.receiver, royalty.amount])),
    salt: 0n,
    counter,
  });
}

export const toFill = (parameters: Order, signature: string, extraData: string) => ({
  parameters,
  numerator: 1,
  denominator: 1,
  signature,
  extraData,
});

const fields = (types: Record<string, string>) => Object.entries(types).map(([name, type]) => ({ name, type }));
const ITEM_FIELDS = {
  itemType: "uint8",
  token: "address",
  identifierOrCriteria: "uint256",
  startAmount: "uint256",
  endAmount: "uint256",
};

/** For EIP-712. */
export const ORDER_TYPES = {
  OrderComponents: fields({
    offerer: "address",
    zone: "address",
    offer: "OfferItem[]",
    consideration: "ConsiderationItem[]",
    orderType: "uint8",
    startTime: "uint256",
    endTime: "uint256",
    zoneHash: "bytes32",
    salt: "uint256",
    conduitKey: "bytes32",
    counter: "uint256",
  }),
  OfferItem: fields(ITEM_FIELDS),
  ConsiderationItem: fields({ ...ITEM_FIELDS, recipient: "address" }),
};

export const seaportDomain = (chainId: number | bigint, seaport: string) => ({
  name: "Seaport",
  version: "1.6",
  chainId,
  verifyingContract: seaport,
});
