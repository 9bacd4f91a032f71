import { useMemo, useState } from "preact/hooks";
import { cardOdds, type DrawSimulation, GUILD_NAMES, GUILDS } from "../../../../src/modes/demmortal/engine";
import type { DemmortalCollection } from "../../../../src/modes/demmortal/sdk";
import { cardLabel, type Listing, type MarketTokens } from "../../../../src/modes/market/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, sentenceOf } from "../../lib/format";
import { useVisitState } from "../../lib/route";
import { typedAmount, typedNumber } from "../../lib/typed";
import { allOf } from "../../lib/use-task";
import { TextField } from "../../ui/forms";
import { Icon } from "../../ui/icon";
import { Page, Panel } from "../../ui/layout";
import { Empty, Loaded, Problem } from "../../ui/status";
import { useVisitSelect } from "../../ui/visit-select";
import { COLLECTION } from "../demmortal/reads";
import { showOdds, useSimulation } from "../demmortal/use-odds";
import { ListingButton, purchaseOf } from "./buying";
import { CardTile } from "./card";
import { MarketLinks } from "./links";
import { OwnListings, OwnSales } from "./own-listings";
import { MARKET_TOKENS, type Search, TRADED } from "./reads";
import { PRICE_ORDERS, Results } from "./results";
import { ReviewButton } from "./review";
import { showPrice, showPrices, useCardTitle } from "./wording";

const PIECES = "pieces";
const ALL = "all";
const SHELVES: [string, string][] = [
  [ALL, "All cards"],
  ...GUILDS.map((guild): [string, string] => [guild, GUILD_NAMES[guild]]),
  [PIECES, "Craft pieces"],
];

function useSearch() {
  const [shelf, shelfField] = useVisitSelect("Show", SHELVES);
  const [order, orderField] = useVisitSelect("Sort by", PRICE_ORDERS);
  const [limit, setLimit] = useVisitState("market/limit", "");
  const [number, setNumber] = useVisitState("market/number", "");
  const guild = GUILDS.findIndex((name) => name === shelf);
  const search: Search = {
    collection: shelf === PIECES ? PIECES : "demmortal",
    kind: guild < 0 ? undefined : guild,
    dearestFirst: order === "dearest",
  };
  let problem: string | undefined;
  try {
    if (limit.trim() !== "") search.maxPrice = String(typedAmount(limit.replace(/\.$/, ""), "the highest price", 18));
    if (number.trim() !== "") search.cardId = typedNumber(number, "the number");
  } catch (error) {
    problem = sentenceOf(error);
  }
  const fields = (
    <>
      <div class="form filters" role="search">
        {shelfField}
        {orderField}
        <TextField label="Up to (ETH)" inputMode="decimal" value={limit} onChange={setLimit} />
        <TextField label="Search by number" inputMode="numeric" value={number} onChange={setNumber} />
      </div>
      <Problem text={problem} />
    </>
  );
  return { search, fields };
}

function CardOdds({ id, simulation }: { id: number; simulation: DrawSimulation }) {
  // The listing and the deck are read apart, so one may know of a burn before the other.
  const odds = useMemo(
    () => simulation.cards.some((card) => card.id === id) && cardOdds(simulation, id),
    [simulation, id],
  );
  return odds ? <span>Odds {showOdds(odds)}</span> : null;
}

function MeasuredOdds({ id, collection }: { id: number; collection: DemmortalCollection }) {
  const { value: simulation, problem } = useSimulation(collection);
  if (simulation) return <CardOdds id={id} simulation={simulation} />;
  return <span class="note">{problem ? "The odds could not be measured." : "Measuring the odds…"}</span>;
}

function ForSale({ collection, tokens }: { collection: DemmortalCollection; tokens: MarketTokens }) {
  const address = useAddress();
  const titleOf = useCardTitle();
  const { search, fields } = useSearch();
  // It keeps each listing as it was when it was picked.
  const [basket, setBasket] = useState<Listing[]>([]);
  const without = ({ card }: Listing) => basket.filter((picked) => cardLabel(picked.card) !== cardLabel(card));
  const checkout = basket.length > 0 && (
    <div class="row">
      <button onClick={() => setBasket([])}>Empty the basket</button>
      <ReviewButton
        id="buy basket"
        title="Buy these cards?"
        propose={() => purchaseOf(basket, tokens)}
        onSend={() => setBasket([])}
      >
        Buy {countOf(basket.length, "card")} for {showPrices(basket, tokens)}
      </ReviewButton>
    </div>
  );

  function tile(listing: Listing) {
    const { card, seller } = listing;
    const isPicked = without(listing).length < basket.length;
    return (
      <CardTile key={cardLabel(card)} card={card}>
        {card.traits && <MeasuredOdds id={card.id} collection={collection} />}
        <div class="trade">
          <b>{showPrice(listing, tokens)}</b>
          <ListingButton listing={listing} tokens={tokens} />
          {seller !== address && (
            <button
              aria-label={`${isPicked ? "In basket" : "Add to basket"}: ${titleOf(card)}`}
              onClick={() => setBasket(isPicked ? without(listing) : [...basket, listing])}
            >
              {isPicked && <Icon name="check" />}
              {isPicked ? "In basket" : "Add to basket"}
            </button>
          )}
        </div>
      </CardTile>
    );
  }
  return (
    <Panel title="For sale" aside={checkout}>
      {fields}
      <Results search={search} empty="Nothing like this is for sale.">
        {(listings) => <ul class="cards">{listings.map(tile)}</ul>}
      </Results>
    </Panel>
  );
}

export function DemmortalMarketPage() {
  const address = useAddress();
  const task = allOf([useRead(TRADED), useRead(COLLECTION), useRead(MARKET_TOKENS)], (traded, collection, tokens) => {
    return { isTraded: traded.includes("demmortal"), collection, tokens };
  });
  const actions = <MarketLinks ownCards="cards" />;
  return (
    <Page
      title="Market"
      lead="Buy cards and craft pieces from other holders. If a card changes before your purchase goes through, you pay nothing."
      actions={task.value?.isTraded && actions}
    >
      <Loaded task={task}>
        {({ isTraded, collection, tokens }) =>
          isTraded ? (
            <>
              <ForSale collection={collection} tokens={tokens} />
              {address && <OwnListings collection="demmortal" address={address} tokens={tokens} />}
              {address && <OwnListings collection="pieces" address={address} tokens={tokens} />}
              {address && <OwnSales address={address} tokens={tokens} />}
            </>
          ) : (
            <Empty>
              The market cannot trade these cards. They were made by an earlier release, whose contract does not report
              transfers to the market.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
