import { type Cli, flag, type Report, SENDS } from "../../../core/cli/command";
import { countOf, showTime } from "../../../core/cli/layout";
import { InputError } from "../../../core/engine";
import { type CollectionName, formatAmount, wholeNumberText } from "../../../core/formats";
import { atLatestBlock, type Connection, showAmount } from "../../../core/sdk";
import { z } from "zod";
import { MARKET_CURRENCIES } from "../formats/listing";
import { OBSTACLE_TEXTS } from "../formats/obstacles";
import {
  cardTitle,
  collectionTitle,
  type Listing,
  type ListingQuery,
  readDecksOnSale,
  readListings,
  readListingsOf,
  readSales,
  readTradedCollections,
  requireTraded,
  showDeckAtRisk,
} from "../sdk";
import { collectionArgument, designOption, findDesign, readShowing } from "./shared";

const MAX_LIMIT = 1000;
const ENDS = { Ends: ({ endTime }: Listing) => showTime(endTime) };

function byCollection(
  chain: Connection,
  collections: CollectionName[],
  listings: Listing[],
  show: (some: Listing[]) => string[],
): string[] {
  return collections.flatMap((collection) => {
    const some = listings.filter((listing) => listing.collection === collection);
    return some.length === 0 ? [] : [`Listed ${collectionTitle(chain.deployment, collection)}:`, ...show(some), ""];
  });
}

async function reportMarket(
  chain: Connection,
  collections: CollectionName[],
  query: Omit<ListingQuery, "collection">,
): Promise<Report> {
  const listings: Listing[] = [];
  for (const collection of collections) listings.push(...(await readListings(chain, { ...query, collection })));
  const show = await readShowing(chain, listings);
  const tables = byCollection(chain, collections, listings, (some) => show.table(some, ENDS));
  return {
    json: { listings: show.json(listings) },
    lines:
      listings.length === 0
        ? ["Nothing is for sale."]
        : [...tables, "Buy with: fairdeck market buy COLLECTION CARD-IDS"],
  };
}

async function reportSeller(chain: Connection, collections: CollectionName[], seller: string): Promise<Report> {
  const listings: Listing[] = [];
  for (const collection of collections) listings.push(...(await readListingsOf(chain, collection, seller)));
  const decksAtRisk = collections.includes("pepemon") ? await readDecksOnSale(chain, seller) : [];
  const [show, { count, latest }] = [await readShowing(chain, listings), await readSales(chain, seller)];
  const blocked = listings.filter(({ obstacle }) => obstacle !== "none");
  return {
    json: {
      seller,
      listings: show.json(listings),
      decksAtRisk,
      salesCount: count,
      sales: latest.map(({ collection, cardId, currency, price, buyer, blockNumber }) => {
        return {
          collection,
          cardId,
          currency,
          price: formatAmount(price, show.tokens[currency].decimals),
          buyer,
          blockNumber,
        };
      }),
    },
    lines: [
      ...(listings.length === 0
        ? ["You have no listing."]
        : byCollection(chain, collections, listings, (some) => show.table(some, ENDS))),
      ...blocked.map(({ card, obstacle }) => `Your ${cardTitle(chain.deployment, card)} ${OBSTACLE_TEXTS[obstacle]}.`),
      ...decksAtRisk.map(showDeckAtRisk),
      `You have sold ${countOf(count, "card")}${latest.length > 0 ? ". The latest:" : "."}`,
      ...latest.map(({ collection, cardId: id, price, currency, buyer }) => {
        return `  ${cardTitle(chain.deployment, { collection, id })}, for ${showAmount(price, show.tokens[currency])}, to ${buyer}`;
      }),
    ],
  };
}

export function registerListCommand(cli: Cli): void {
  cli.command("market list", {
    summary: "Show the cheapest cards for sale, or your own listings and sales",
    args: { collection: collectionArgument.optional() },
    options: {
      design: designOption,
      currency: z.enum(MARKET_CURRENCIES).optional().describe("only prices in this currency"),
      limit: wholeNumberText(1, MAX_LIMIT).prefault("20").describe("the most listings of each collection"),
      mine: flag("show your own listings and sales instead"),
    },
    uses: SENDS,
    async run({ collection: named, design, currency, limit, mine }, context) {
      if (mine && (design ?? currency) !== undefined)
        throw new InputError("--mine takes neither --design nor --currency");
      const collection = named ?? (design === undefined ? undefined : "pepemon");
      const chain = await atLatestBlock(await context.connect());
      if (collection !== undefined) await requireTraded(chain, [collection]);
      const collections = collection === undefined ? await readTradedCollections(chain) : [collection];
      if (mine) return reportSeller(chain, collections, await context.addressOr(undefined));
      const designId = design === undefined ? undefined : (await findDesign(chain, collections[0], design)).id;
      return reportMarket(chain, collections, { designId, currency, limit });
    },
  });
}
