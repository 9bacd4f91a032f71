// Reads cards and their listings through the lens, a page at a time.
import { dataLength, dataSlice, getAddress, getBytes, toBeHex } from "ethers";
import type { CollectionName } from "../../../core/formats";
import { type Connection, nameOf, readPages, RpcError } from "../../../core/sdk";
import { type DemmortalCard, GUILDS } from "../../demmortal/engine";
import { toDemmortalCard } from "../../demmortal/sdk/cards";
import { collectionNumber, type ListingTerms, unpackListing } from "../formats/listing";
import { type Obstacle, OBSTACLES } from "../formats/obstacles";
import type { CardRef } from "../formats/swap-link";
import { marketAddresses, marketLens } from "./contracts";

/** Under the Amsterdam rules such a call takes about 20 million gas, most of it for the lens and its answer. */
const LOOKS_PER_CALL = 45;
/** With the lens's own code, more would not fit in a creation's 49,152 bytes. */
const MOST_OBSTACLES_PER_CALL = 800;
/** The `kind` of a Demmortal card whose reveal is under way. */
export const REVEALING = GUILDS.length + 1;

/** A card of any collection, as the chain has it now. */
export interface MarketCard extends CardRef {
  /** Null if it is burned, or was never minted. */
  holder: string | null;
  transfers: number;
  /** As in `ListingTerms`. */
  kind: number;
  /** A revealed Demmortal card's guild and traits, and otherwise null. */
  traits: DemmortalCard | null;
  potl: number;
  unclaimedPieces: number;
}

/** What ERC-2981 asks of one payment. */
export interface Royalty {
  receiver: string;
  amount: bigint;
}

/** A listing with its card, as a buyer is shown it. `buyListings` buys exactly this, or pays nothing for it. */
export interface Listing extends ListingTerms {
  seller: string;
  card: MarketCard;
  /** A part of the price. */
  royalty: Royalty;
  /** Why it cannot be bought, or "none". */
  obstacle: Obstacle;
  /** The seller's counter on Seaport. */
  counter: bigint;
  sellerHasCode: boolean;
}

export interface Look {
  card: MarketCard;
  obstacle: Obstacle;
  /** Null unless the card's present holder has listed it. */
  listing: Listing | null;
}

/** The bytes of each field, in the order in which the lens packs them. */
const LOOK_FIELDS = {
  listing: 32,
  obstacle: 1,
  holder: 20,
  transfers: 4,
  kind: 2,
  potl: 2,
  unclaimedPieces: 4,
  ability: 1,
  power: 1,
  c: 1,
  m: 1,
  royaltyReceiver: 20,
  royalty: 12,
  counter: 32,
  sellerHasCode: 1,
};
const LOOK_BYTES = Object.values(LOOK_FIELDS).reduce((sum, bytes) => sum + bytes);

function unpackLook(answer: string, index: number) {
  let offset = index * LOOK_BYTES;
  const fields = Object.entries(LOOK_FIELDS).map(([name, bytes]) => [
    name,
    BigInt(dataSlice(answer, offset, (offset += bytes))),
  ]);
  return Object.fromEntries(fields) as Record<keyof typeof LOOK_FIELDS, bigint>;
}

const toAddress = (value: bigint) => getAddress(toBeHex(value, 20));

function toLook(collection: CollectionName, id: number, found: ReturnType<typeof unpackLook>): Look {
  const holder = found.holder === 0n ? null : toAddress(found.holder);
  const isRevealed = collection === "demmortal" && holder !== null && found.kind < GUILDS.length;
  const card: MarketCard = {
    collection,
    id,
    holder,
    transfers: Number(found.transfers),
    kind: Number(found.kind),
    traits: isRevealed ? toDemmortalCard(id, { ...found, guild: found.kind }) : null,
    potl: Number(found.potl),
    unclaimedPieces: Number(found.unclaimedPieces),
  };
  const obstacle = nameOf(OBSTACLES, found.obstacle);
  if (holder === null || !isHoldersListing(obstacle)) return { card, obstacle, listing: null };
  const royalty = { receiver: toAddress(found.royaltyReceiver), amount: found.royalty };
  const order = { royalty, counter: found.counter, sellerHasCode: found.sellerHasCode === 1n };
  return { card, obstacle, listing: { ...unpackListing(found.listing), seller: holder, card, obstacle, ...order } };
}

export const isHoldersListing = (obstacle: Obstacle) => obstacle !== "notListed" && obstacle !== "moved";

export function lookAt(connection: Connection, collection: CollectionName, ids: readonly number[]): Promise<Look[]> {
  const [lens, { market }] = [marketLens(connection), marketAddresses(connection)];
  return readPages(ids.length, LOOKS_PER_CALL, async (offset, count) => {
    const page = ids.slice(offset, offset + count);
    const found = await lens.look.staticCall(market, collectionNumber(collection), page);
    if (dataLength(found) !== count * LOOK_BYTES) throw new RpcError("the RPC's answer is not a list of cards");
    return page.map((id, index) => toLook(collection, id, unpackLook(found, index)));
  });
}

/** Reads each collection's cards together, and gives them in the order in which they were asked for. */
export async function lookAtEach(connection: Connection, cards: readonly CardRef[]): Promise<Look[]> {
  const looks: Look[] = [];
  for (const collection of new Set(cards.map((card) => card.collection))) {
    const places = cards.flatMap((card, place) => (card.collection === collection ? [place] : []));
    const found = await lookAt(
      connection,
      collection,
      places.map((place) => cards[place].id),
    );
    places.forEach((place, index) => (looks[place] = found[index]));
  }
  return looks;
}

/** Only the obstacle to each card's listing, which takes far fewer requests than `lookAt`. */
export async function readObstacles(connection: Connection, collection: CollectionName, ids: readonly number[]) {
  const [lens, { market }] = [marketLens(connection), marketAddresses(connection)];
  const obstacles: Obstacle[] = [];
  while (obstacles.length < ids.length) {
    const page = ids.slice(obstacles.length, obstacles.length + MOST_OBSTACLES_PER_CALL);
    const found = getBytes(await lens.obstaclesOf.staticCall(market, collectionNumber(collection), page));
    if (found.length === 0) throw new RpcError("the RPC allows a call too little gas to check a listing");
    obstacles.push(...Array.from(found, (obstacle) => nameOf(OBSTACLES, obstacle)));
  }
  return obstacles;
}
