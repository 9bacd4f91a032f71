import type { CollectionName } from "../../../../src/core/formats";
import type { ListingTerms } from "../../../../src/modes/market/formats/listing";
import { showListingsTotal } from "../../../../src/modes/market/sdk/buy";
import type { MarketTokens } from "../../../../src/modes/market/sdk/contracts";
import { cardLabel } from "../../../../src/modes/market/sdk/names";
import type { Sale } from "../../../../src/modes/market/sdk/seller";
import { showCost } from "../../lib/format";
import { href } from "../../lib/route";

export const marketHref = (collection: CollectionName) =>
  href(collection === "pepemon" ? "market" : "demmortal-market");

export const showPrice = ({ price, currency }: ListingTerms, tokens: MarketTokens) => showCost(price, tokens[currency]);

export const showPrices = (listings: readonly ListingTerms[], tokens: MarketTokens) =>
  showListingsTotal(listings, tokens, showCost);

export const tellSale = (sale: Sale, tokens: MarketTokens) =>
  `Your ${cardLabel({ collection: sale.collection, id: sale.cardId })} was sold for ${showPrice(sale, tokens)}.`;
