import type { CollectionName } from "../../../../src/core/formats";
import type { ListingTerms } from "../../../../src/modes/market/formats/listing";
import type { CardRef } from "../../../../src/modes/market/formats/swap-link";
import { showListingsTotal } from "../../../../src/modes/market/sdk/buy";
import type { MarketTokens } from "../../../../src/modes/market/sdk/contracts";
import { cardTitle } from "../../../../src/modes/market/sdk/names";
import type { Sale } from "../../../../src/modes/market/sdk/seller";
import { useSession } from "../../chain/session";
import { showCost } from "../../lib/format";
import { href } from "../../lib/route";

export const marketHref = (collection: CollectionName) =>
  href(collection === "pepemon" ? "market" : "demmortal-market");

export const showPrice = ({ price, currency }: ListingTerms, tokens: MarketTokens) => showCost(price, tokens[currency]);

export const showPrices = (listings: readonly ListingTerms[], tokens: MarketTokens) =>
  showListingsTotal(listings, tokens, showCost);

/** Names a card, such as "Pepemon card 17", with the operator's name for its game. */
export function useCardTitle(): (card: CardRef) => string {
  const { deployment = {} } = useSession().network;
  return (card) => cardTitle(deployment, card);
}

export function useDescribeSale(): (sale: Sale, tokens: MarketTokens) => string {
  const titleOf = useCardTitle();
  return (sale, tokens) =>
    `Your ${titleOf({ collection: sale.collection, id: sale.cardId })} was sold for ${showPrice(sale, tokens)}.`;
}
