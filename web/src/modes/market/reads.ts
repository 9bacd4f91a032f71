import type { CollectionName } from "../../../../src/core/formats";
import { atLatestBlock, type Connection } from "../../../../src/core/sdk";
import type { ListingTerms } from "../../../../src/modes/market/formats/listing";
import { readBoard, readDesignPrices, readOpenListings } from "../../../../src/modes/market/sdk/browse";
import { readMarketTokens, readTradedCollections } from "../../../../src/modes/market/sdk/contracts";
import { type Listing, lookAt } from "../../../../src/modes/market/sdk/look";
import { readDecksOnSale, readListingsOf, readSales } from "../../../../src/modes/market/sdk/seller";
import { type ContractName, defineRead } from "../../chain/read";

/** The contracts whose events can end a listing, or change its card. A draw gives POTL, and a drop gives pieces. */
export const CARD_EVENTS: Record<CollectionName, ContractName[]> = {
  demmortal: ["demmortal.cards", "demmortal.lottery", "demmortal.drops"],
  pepemon: ["pepemon.cards"],
  pieces: ["demmortal.drops", "demmortal.cards"],
};

const eventsOf = (collection: CollectionName): ContractName[] => ["market.market", ...CARD_EVENTS[collection]];

function firstEnd(listings: readonly ListingTerms[]): number | undefined {
  return listings.length > 0 ? Math.min(...listings.map(({ endTime }) => endTime)) : undefined;
}

export const TRADED = defineRead({ key: ["traded collections"], read: readTradedCollections });
export const MARKET_TOKENS = defineRead({ key: ["market tokens"], read: readMarketTokens });

export const DESIGN_PRICES = defineRead<ListingTerms[]>({
  key: ["design prices"],
  read: readDesignPrices,
  follows: eventsOf("pepemon"),
  staleAt: firstEnd,
});

/** Which listings a screen shows. It is a read's key, so it is plain JSON. */
export interface Search {
  collection: CollectionName;
  kind?: number;
  cardId?: number;
  /** In wei. */
  maxPrice?: string;
  dearestFirst?: boolean;
}

async function search(
  connection: Connection,
  { collection, kind, cardId, maxPrice, dearestFirst }: Search,
  count: number,
) {
  const chain = await atLatestBlock(connection);
  const matching = (await readBoard(chain, collection, collection === "pepemon" ? kind : undefined)).filter(
    (terms) =>
      terms.kind === (kind ?? terms.kind) &&
      terms.cardId === (cardId ?? terms.cardId) &&
      terms.price <= BigInt(maxPrice ?? terms.price),
  );
  return readOpenListings(chain, dearestFirst ? matching.reverse() : matching, count);
}

export const listingsFor = (wanted: Search, count: number) =>
  defineRead<Listing[]>({
    key: ["listings", wanted, count],
    read: (chain) => search(chain, wanted, count),
    follows: eventsOf(wanted.collection),
    staleAt: firstEnd,
  });

export const listingOf = (collection: CollectionName, id: number) =>
  defineRead({
    key: ["listing", collection, id],
    read: async (chain) => (await lookAt(chain, collection, [id]))[0].listing,
    follows: eventsOf(collection),
  });

export const ownListings = (collection: CollectionName, account: string) =>
  defineRead({
    key: ["listings of", collection, account],
    read: (chain) => readListingsOf(chain, collection, account),
    followsOwn: { account, contracts: eventsOf(collection) },
    // A draw, a reveal or a new royalty names no account.
    alsoFollows: (listings) => (listings.length > 0 && collection !== "pepemon" ? CARD_EVENTS[collection] : []),
    staleAt: (listings) => firstEnd(listings.filter(({ obstacle }) => obstacle === "none")),
  });

export const salesOf = (account: string) =>
  defineRead({
    key: ["sales of", account],
    read: (chain) => readSales(chain, account),
    followsOwn: { account, contracts: ["market.market"] },
  });

export const decksOnSale = (account: string) =>
  defineRead({
    key: ["decks on sale", account],
    read: (chain) => readDecksOnSale(chain, account),
    followsOwn: { account, contracts: ["market.market", "pepemon.cards", "pepemon.decks"] },
  });
