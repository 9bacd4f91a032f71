// What a seller has on the market: listings, sales, and the decks that a sale would break.
import { zeroPadValue } from "ethers";
import type { CollectionName } from "../../../core/formats";
import { atLatestBlock, type Connection } from "../../../core/sdk";
import { readDemmortalCardsOf } from "../../demmortal/sdk/cards";
import { readCraftPieces } from "../../demmortal/sdk/pieces";
import { readDecksOf, readPepemonCardsOf, readVersionCards } from "../../pepemon/sdk";
import { type ListingTerms, unpackListing } from "../formats/listing";
import { marketContract } from "./contracts";
import { isHoldersListing, type Listing, lookAt, readObstacles } from "./look";

const HOLDINGS = { demmortal: readDemmortalCardsOf, pepemon: readPepemonCardsOf, pieces: readCraftPieces };

export async function readHeldIds(
  connection: Connection,
  collection: CollectionName,
  holder: string,
): Promise<number[]> {
  return (await HOLDINGS[collection](connection, holder)).map(({ id }) => id);
}

/** An account's listings in one collection, by ascending id. They include those with an `obstacle`, such as expired ones. */
export async function readListingsOf(
  connection: Connection,
  collection: CollectionName,
  seller: string,
): Promise<Listing[]> {
  const chain = await atLatestBlock(connection);
  const held = await readHeldIds(chain, collection, seller);
  const obstacles = await readObstacles(chain, collection, held);
  const listed = held.filter((_, index) => isHoldersListing(obstacles[index]));
  return (await lookAt(chain, collection, listed)).flatMap(({ listing }) => listing ?? []);
}

/** Those of these Pepemon cards that can be bought now. */
export async function readOnSale(connection: Connection, cardIds: readonly number[]): Promise<number[]> {
  const obstacles = await readObstacles(connection, "pepemon", cardIds);
  return cardIds.filter((_, index) => obstacles[index] === "none");
}

/** A saved deck, and some of its cards. */
export interface DeckAtRisk {
  id: number;
  name: string;
  cardIds: number[];
}

async function readWholeDecks(connection: Connection, owner: string): Promise<DeckAtRisk[]> {
  const whole = (await readDecksOf(connection, owner)).filter(({ missingCardId }) => missingCardId === null);
  return Promise.all(
    whole.map(async ({ id, name, versionId }) => {
      const { pepemon, cards } = await readVersionCards(connection, versionId);
      return { id, name, cardIds: [pepemon, ...cards].map((card) => card.id) };
    }),
  );
}

function decksWith(decks: DeckAtRisk[], cardIds: readonly number[]): DeckAtRisk[] {
  return decks
    .map((deck) => ({ ...deck, cardIds: deck.cardIds.filter((id) => cardIds.includes(id)) }))
    .filter((deck) => deck.cardIds.length > 0);
}

/** The owner's playable decks that hold any of these Pepemon cards, each with just those cards. */
export async function readDecksNeeding(connection: Connection, owner: string, cardIds: readonly number[]) {
  return cardIds.length === 0 ? [] : decksWith(await readWholeDecks(connection, owner), cardIds);
}

/** The owner's playable decks that a buyer could break now, each with its cards that are for sale. */
export async function readDecksOnSale(connection: Connection, owner: string): Promise<DeckAtRisk[]> {
  const decks = await readWholeDecks(connection, owner);
  const ids = [...new Set(decks.flatMap(({ cardIds }) => cardIds))];
  return decksWith(decks, await readOnSale(connection, ids));
}

/** A listing that was bought. */
export interface Sale extends ListingTerms {
  buyer: string;
  blockNumber: number;
}

/**
 * How many of a seller's listings have been bought, and the latest of those sales, newest first. The count comes from
 * contract state. Each sale's event names the block of the one before, so no range of blocks is searched. `latest` stops
 * short where the RPC no longer has the events.
 */
export async function readSales(
  connection: Connection,
  seller: string,
  most = 10,
): Promise<{ count: number; latest: Sale[] }> {
  const market = marketContract(connection);
  const { count, lastBlock } = await market.salesOf(seller);
  const sold = market.interface.getEvent("Sold");
  const filter = { address: market.target, topics: [sold.topicHash, zeroPadValue(seller, 32)] };
  const latest: Sale[] = [];
  for (let block = Number(lastBlock); block > 0 && latest.length < most;) {
    const blockNumber = block;
    const logs = await connection.provider.getLogs({ ...filter, fromBlock: block, toBlock: block }).catch(() => []);
    const events = logs.map(({ data, topics }) => market.interface.decodeEventLog(sold, data, topics));
    latest.push(...events.map(({ buyer, listing }) => ({ ...unpackListing(listing), buyer, blockNumber })).reverse());
    block = events.length > 0 && events[0].previousBlock < block ? Number(events[0].previousBlock) : 0;
  }
  return { count: Number(count), latest: latest.slice(0, most) };
}
