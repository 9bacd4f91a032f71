import type { CollectionName } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { OBSTACLE_TEXTS } from "../../../../src/modes/market/formats/obstacles";
import { cancelListings, collectionTitle, type Listing, type MarketTokens } from "../../../../src/modes/market/sdk";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, showDate } from "../../lib/format";
import { Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Batched } from "../../ui/pager";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { CancelButton } from "./buying";
import { CardTile } from "./card";
import { decksOnSale, ownListings, salesOf } from "./reads";
import { SellButton } from "./selling";
import { showPrice, useCardTitle, useDescribeSale } from "./wording";

interface Props {
  address: string;
  tokens: MarketTokens;
}

function OwnTile({ listing, tokens, isInDeck }: { listing: Listing; tokens: MarketTokens; isInDeck: boolean }) {
  const { card, obstacle, endTime } = listing;
  const title = useCardTitle()(card);
  const isOpen = obstacle === "none";
  return (
    <CardTile card={card}>
      <b>{showPrice(listing, tokens)}</b>
      <span class={isOpen ? "note" : "bad"}>
        {isOpen ? `Until ${showDate(endTime)}` : `It ${OBSTACLE_TEXTS[obstacle]}.`}
      </span>
      {isInDeck && <span class="bad">A saved deck of yours needs this card.</span>}
      <div class="trade">
        <SellButton
          collection={card.collection}
          name={title}
          text={isOpen ? "Reprice" : "Relist"}
          choices={[["", [card.id]]]}
        />
        <CancelButton listing={listing} />
      </div>
    </CardTile>
  );
}

/** It shows nothing while the account has no listing. */
export function OwnListings({ collection, address, tokens }: Props & { collection: CollectionName }) {
  const { deployment } = useSession().network;
  const task = useRead(ownListings(collection, address));
  const decks = useRead(collection === "pepemon" ? decksOnSale(address) : undefined).value ?? [];
  const ids = task.value?.map(({ cardId }) => cardId) ?? [];
  if (ids.length === 0 && !task.problem) return null;
  const cancelAll = (chain: Connection) =>
    cancelListings(chain, collection, ids).then(() => `You cancelled ${countOf(ids.length, "listing")}.`);
  const aside = ids.length > 1 && (
    <SendButton id={`unlist all ${collection}`} look="plain" action={cancelAll}>
      Cancel all {ids.length}
    </SendButton>
  );
  return (
    <Panel title={`Your listed ${collectionTitle(deployment ?? {}, collection)}`} aside={aside}>
      <Loaded task={task}>
        {(listings) => (
          <Batched name={`own ${collection}`} items={listings} size={12}>
            {(shown) => (
              <ul class="cards">
                {shown.map((listing) => (
                  <OwnTile
                    key={listing.cardId}
                    {...{ listing, tokens }}
                    isInDeck={decks.some(({ cardIds }) => cardIds.includes(listing.cardId))}
                  />
                ))}
              </ul>
            )}
          </Batched>
        )}
      </Loaded>
    </Panel>
  );
}

export function OwnSales({ address, tokens }: Props) {
  const describeSale = useDescribeSale();
  const sales = useRead(salesOf(address)).value;
  if (!sales?.count) return null;
  return (
    <Panel title="Your sales" aside={<span class="note">{countOf(sales.count, "card")} in all</span>}>
      {sales.latest.length === 0 && (
        <p class="note">
          The RPC no longer has the details of these sales. Each was paid to your account when it was made.
        </p>
      )}
      <ul class="lines">
        {sales.latest.map((sale, index) => (
          <li key={sales.count - index}>
            <p>{describeSale(sale, tokens)}</p>
            <Address address={sale.buyer} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
