import { useState } from "preact/hooks";
import { InputError } from "../../../../src/core/engine";
import { printable } from "../../../../src/core/formats";
import { type Connection, doubtIf } from "../../../../src/core/sdk";
import type { MarketCurrency } from "../../../../src/modes/market/formats/listing";
import { findCheapest, type MarketTokens } from "../../../../src/modes/market/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { showDate } from "../../lib/format";
import { typedNumber } from "../../lib/typed";
import { allOf } from "../../lib/use-task";
import { CopyLink } from "../../ui/copy-link";
import { SelectField, TextField } from "../../ui/forms";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Empty, Loaded } from "../../ui/status";
import { PepemonFace } from "../pepemon/card";
import { type Holding, useCollection } from "../pepemon/collection/holdings";
import type { CatalogueDesign } from "../pepemon/contenders";
import { CardLegality } from "../pepemon/legality";
import { ListingButton, purchaseOf } from "./buying";
import { type DesignPrices, useDesignPrices } from "./design-price";
import { SellCopies } from "./slot-views";
import { MARKET_TOKENS } from "./reads";
import { Results } from "./results";
import { ReviewButton } from "./review";
import { currencyOptions } from "./selling";
import { showPrice } from "./wording";

function BuyCheapest({
  design,
  tokens,
  listedIn,
}: {
  design: CatalogueDesign;
  tokens: MarketTokens;
  listedIn: string;
}) {
  const [copies, setCopies] = useState("1");
  const [currency, setCurrency] = useState(listedIn);
  async function propose(chain: Connection) {
    const count = typedNumber(copies, "the number of copies");
    const listings = await findCheapest(chain, { designId: design.id, count, currency: currency as MarketCurrency });
    const { symbol } = tokens[currency as MarketCurrency];
    if (listings.length === 0) throw new InputError(`nobody else has listed this card for ${symbol}`);
    return {
      ...purchaseOf(listings, tokens),
      doubts: doubtIf(
        listings.length < count,
        `Only ${listings.length} of the ${count} copies are listed for ${symbol}.`,
      ),
    };
  }
  return (
    <div class="form">
      <TextField label="Copies" inputMode="numeric" value={copies} onChange={setCopies} />
      <SelectField label="Pay in" value={currency} onChange={setCurrency} options={currencyOptions(tokens)} />
      <ReviewButton id={`buy design ${design.id}`} title={`Buy ${printable(design.name)}?`} propose={propose}>
        Buy the cheapest
      </ReviewButton>
    </div>
  );
}

function Design({ holding, pricesOf, tokens }: { holding: Holding; pricesOf: DesignPrices; tokens: MarketTokens }) {
  const address = useAddress();
  const { design, held, spares } = holding;
  const { cheapest = "None", craft } = pricesOf(design);
  return (
    <div class="listed-design">
      <PepemonFace design={design} />
      <Panel title="Listings" aside={address && <SellCopies {...{ address, design, held, spares }} />}>
        <CardLegality design={design} />
        <Facts facts={{ "Cheapest listing": cheapest, "Craft price": craft, "You own": address && held.length }} />
        <Results search={{ collection: "pepemon", kind: design.id }} empty="No copy is for sale.">
          {(listings) => (
            <>
              <BuyCheapest design={design} tokens={tokens} listedIn={listings[0].currency} />
              <ul class="lines">
                {listings.map((listing) => (
                  <li key={listing.cardId}>
                    <div>
                      <b>{showPrice(listing, tokens)}</b>
                      <p class="note">
                        #{listing.cardId} from <Address address={listing.seller} />, until {showDate(listing.endTime)}
                      </p>
                    </div>
                    <ListingButton listing={listing} tokens={tokens} />
                  </li>
                ))}
              </ul>
            </>
          )}
        </Results>
      </Panel>
    </div>
  );
}

export function DesignPage({ id }: { id: number }) {
  const tasks = [useCollection(useAddress()), useDesignPrices(), useRead(MARKET_TOKENS)] as const;
  const task = allOf(tasks, ({ holdings }, pricesOf, tokens) => ({ holding: holdings.at(id - 1), pricesOf, tokens }));
  return (
    <Page title={printable(task.value?.holding?.design.name ?? "Market")} actions={<CopyLink />}>
      <Loaded task={task}>
        {({ holding, ...rest }) =>
          holding ? <Design holding={holding} {...rest} /> : <Empty>The catalogue has no design {id}.</Empty>
        }
      </Loaded>
    </Page>
  );
}
