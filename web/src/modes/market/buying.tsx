import type { Connection } from "../../../../src/core/sdk";
import { buyListings, cancelListings, type Listing, type MarketTokens } from "../../../../src/modes/market/sdk";
import { useAddress } from "../../chain/session";
import { capitalised, countOf } from "../../lib/format";
import { SendButton } from "../../ui/send-button";
import { CardRow } from "./card";
import { type Proposal, ReviewButton } from "./review";
import { showPrices, useCardTitle } from "./wording";

/** Buys exactly these listings, as they were when the visitor chose them. */
export function purchaseOf(listings: readonly Listing[], tokens: MarketTokens): Proposal {
  async function action(chain: Connection) {
    const { bought, skipped } = await buyListings(chain, listings);
    const passed = skipped.map(({ reason }) => ` ${capitalised(reason)}, so you did not pay for it.`);
    return `You bought ${countOf(bought.length, "card")} for ${showPrices(bought, tokens)}.${passed.join("")}`;
  }
  const hasDemmortal = listings.some(({ collection }) => collection === "demmortal");
  return {
    cards: <CardRow label="You get" cards={listings.map(({ card }) => card)} />,
    terms: [
      `You pay ${showPrices(listings, tokens)}, royalties included. You do not pay for a card that is sold or changes before your purchase goes through.`,
      ...(hasDemmortal ? ["A prize from a draw that has already begun goes to the seller."] : []),
    ],
    answer: `Pay ${showPrices(listings, tokens)}`,
    action,
  };
}

export function CancelButton({ listing: { collection, cardId, card } }: { listing: Listing }) {
  const title = useCardTitle()(card);
  const cancel = (chain: Connection) =>
    cancelListings(chain, collection, [cardId]).then(() => `Your ${title} is no longer for sale.`);
  return (
    <SendButton id={`unlist ${collection} ${cardId}`} look="plain" label={`Cancel listing of ${title}`} action={cancel}>
      Cancel listing
    </SendButton>
  );
}

/** Buy, or Cancel for the seller. */
export function ListingButton({ listing, tokens }: { listing: Listing; tokens: MarketTokens }) {
  const label = useCardTitle()(listing.card);
  if (useAddress() === listing.seller) return <CancelButton listing={listing} />;
  return (
    <ReviewButton
      id={`buy ${label}`}
      title={`Buy ${label}?`}
      label={`Buy ${label}`}
      propose={() => purchaseOf([listing], tokens)}
    >
      Buy
    </ReviewButton>
  );
}
