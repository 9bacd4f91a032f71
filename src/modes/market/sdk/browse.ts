// Finds listings in two steps. The board gives the terms of all that may be alive, and the lens then checks in full only
// those that are about to be shown. So dead listings cost little, and junk can delay a true listing but never hide it.
import type { CollectionName } from "../../../core/formats";
import { atLatestBlock, type Connection, RpcError } from "../../../core/sdk";
import {
  cheapestFirst,
  collectionNumber,
  type ListingTerms,
  type MarketCurrency,
  unpackListing,
} from "../formats/listing";
import { marketContract } from "./contracts";
import { type Listing, lookAt, readObstacles } from "./look";

/** How many listings a search checks at first, for each that it wants. It checks four times as many in each later round. */
const FIRST_DEPTH = 2;
const LEAST_CHECKED = 64;

/** The listings that may be alive, cheapest first. `designId` narrows Pepemon's. */
export async function readBoard(
  connection: Connection,
  collection: CollectionName,
  designId = 0,
): Promise<ListingTerms[]> {
  const market = marketContract(connection);
  const words: bigint[] = [];
  for (let from = 0n; ;) {
    const { listings, next } = await market.getListings(collectionNumber(collection), designId, from);
    words.push(...listings);
    if (next === 0n) return words.map(unpackListing).sort(cheapestFirst);
    if (next <= from) throw new RpcError("the RPC allows a call too little gas to read the listings");
    from = next;
  }
}

/** The first `wanted` of each queue that can be bought. All the queues are of one collection. */
async function sift(connection: Connection, queues: readonly (readonly ListingTerms[])[], wanted: number) {
  const open: ListingTerms[][] = queues.map(() => []);
  let depth = Math.max(FIRST_DEPTH * wanted, Math.ceil(LEAST_CHECKED / queues.length));
  for (let done = 0; ; done += depth, depth *= 4) {
    const round = queues.flatMap((queue, index) =>
      open[index].length < wanted ? queue.slice(done, done + depth).map((terms) => ({ terms, index })) : [],
    );
    if (round.length === 0) return open.map((found) => found.slice(0, wanted));
    const ids = round.map(({ terms }) => terms.cardId);
    const obstacles = await readObstacles(connection, round[0].terms.collection, ids);
    round.forEach(({ terms, index }, place) => obstacles[place] === "none" && open[index].push(terms));
  }
}

/** The first `wanted` of these that can be bought, in their order, with their cards. */
export async function readOpenListings(connection: Connection, candidates: readonly ListingTerms[], wanted: number) {
  const [open] = await sift(connection, [candidates], wanted);
  if (open.length === 0) return [];
  const looks = await lookAt(
    connection,
    open[0].collection,
    open.map(({ cardId }) => cardId),
  );
  return looks.flatMap(({ listing }) => (listing?.obstacle === "none" ? [listing] : []));
}

/** Of these Pepemon listings, which come cheapest first, the first `wanted` of each design and currency that can be bought. */
export async function readCheapestOfEach(connection: Connection, candidates: readonly ListingTerms[], wanted = 1) {
  const queues = new Map<string, ListingTerms[]>();
  for (const terms of candidates) {
    const key = `${terms.kind} ${terms.currency}`;
    if (!queues.has(key)) queues.set(key, []);
    queues.get(key)?.push(terms);
  }
  return (await sift(connection, [...queues.values()], wanted)).flat().sort(cheapestFirst);
}

/** Which listings to read. */
export interface ListingQuery {
  collection: CollectionName;
  /** Only copies of this Pepemon design. */
  designId?: number;
  currency?: MarketCurrency;
  /** 20 if left out. */
  limit?: number;
}

/**
 * The cheapest listings that can be bought now. Prices in ETH come before prices in PPDEX. It reads only contract state.
 * @example
 * const [cheapest] = await readListings(connection, { collection: "pepemon", designId: 7, limit: 1 });
 */
export async function readListings(connection: Connection, query: ListingQuery): Promise<Listing[]> {
  const { collection, designId, currency, limit = 20 } = query;
  const chain = await atLatestBlock(connection);
  const board = await readBoard(chain, collection, designId);
  return readOpenListings(
    chain,
    board.filter((terms) => (currency ?? terms.currency) === terms.currency),
    limit,
  );
}

/** The cheapest listing of each Pepemon design in each currency, cheapest first. Its `kind` is the design's id. */
export async function readDesignPrices(connection: Connection): Promise<ListingTerms[]> {
  const chain = await atLatestBlock(connection);
  return readCheapestOfEach(chain, await readBoard(chain, "pepemon"));
}
