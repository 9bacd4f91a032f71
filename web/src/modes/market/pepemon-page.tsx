import type { ListingTerms } from "../../../../src/modes/market/formats/listing";
import type { MarketTokens } from "../../../../src/modes/market/sdk";
import { RARITIES } from "../../../../src/modes/pepemon/engine";
import { useAddress } from "../../chain/session";
import { useCreature } from "../../chain/brand";
import { useRead } from "../../chain/use-read";
import { capitalised, countOf } from "../../lib/format";
import { href, useVisitState } from "../../lib/route";
import { allOf } from "../../lib/use-task";
import { TextField } from "../../ui/forms";
import { Page, Panel } from "../../ui/layout";
import { Empty, Loaded } from "../../ui/status";
import { useVisitSelect } from "../../ui/visit-select";
import { PepemonFace } from "../pepemon/card";
import type { CatalogueDesign } from "../pepemon/contenders";
import { hasText, isOfKind, kindsOf } from "../pepemon/kinds";
import { CardLegality } from "../pepemon/legality";
import { useCatalogue } from "../pepemon/use-catalogue";
import { type DesignPrices, useDesignPrices } from "./design-price";
import { MarketLinks } from "./links";
import { OwnListings, OwnSales } from "./own-listings";
import { DESIGN_PRICES, MARKET_TOKENS } from "./reads";
import { PRICE_ORDERS } from "./results";
import { currencyOptions } from "./selling";

const ALL = "all";

interface ShelfProps {
  /** The cheapest listing of each design and currency, cheapest first. */
  cheapest: ListingTerms[];
  catalogue: CatalogueDesign[];
  pricesOf: DesignPrices;
  tokens: MarketTokens;
}

function Shelf({ cheapest, catalogue, pricesOf, tokens }: ShelfProps) {
  const [search, setSearch] = useVisitState("market/search", "");
  const [kind, kindField] = useVisitSelect("Kind", [[ALL, "All"], ...kindsOf(useCreature().many)]);
  const [rarity, rarityField] = useVisitSelect("Rarity", [
    [ALL, "All"],
    ...RARITIES.map((one): [string, string] => [one, capitalised(one)]),
  ]);
  const [currency, currencyField] = useVisitSelect("Currency", [[ALL, "Any"], ...currencyOptions(tokens)]);
  const [order, orderField] = useVisitSelect("Sort by", PRICE_ORDERS);
  const priced = cheapest.filter((listing) => currency === ALL || listing.currency === currency);
  const designs = [...new Set(priced.map((listing) => catalogue[listing.kind - 1]))].filter(
    (design) =>
      hasText(design, search) &&
      (kind === ALL || isOfKind(design, kind)) &&
      (rarity === ALL || design.rarity === rarity),
  );
  const count = (
    <span class="pill" role="status">
      {countOf(designs.length, "design")}
    </span>
  );
  return (
    <Panel title="For sale" aside={count}>
      <div class="form filters" role="search">
        <TextField label="Search" value={search} onChange={setSearch} />
        {[kindField, rarityField, currencyField, orderField]}
      </div>
      {designs.length === 0 && (
        <Empty>{cheapest.length === 0 ? "No card is for sale yet." : "No card for sale matches."}</Empty>
      )}
      <ul class="cards">
        {(order === "dearest" ? designs.reverse() : designs).map((design) => {
          const prices = pricesOf(design);
          return (
            <li key={design.id}>
              <a href={href("market", design.id)}>
                <PepemonFace design={design} />
                <b>From {prices.cheapest}</b>
              </a>
              {prices.craft && <span class="note">Craft: {prices.craft}</span>}
              <CardLegality design={design} />
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

export function PepemonMarketPage() {
  const address = useAddress();
  const listings = useRead(DESIGN_PRICES);
  const tasks = [
    listings,
    useCatalogue(listings.value?.map(({ kind }) => kind)),
    useDesignPrices(),
    useRead(MARKET_TOKENS),
  ] as const;
  const task = allOf(tasks, (cheapest, catalogue, pricesOf, tokens) => ({ cheapest, catalogue, pricesOf, tokens }));
  const actions = <MarketLinks ownCards="collection" />;
  return (
    <Page title="Market" lead="Buy cards from other players. Each design shows its cheapest listing." actions={actions}>
      <Loaded task={task} step="Reading the listings">
        {(shelf) => (
          <>
            <Shelf {...shelf} />
            {address && <OwnListings collection="pepemon" address={address} tokens={shelf.tokens} />}
            {address && <OwnSales address={address} tokens={shelf.tokens} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
