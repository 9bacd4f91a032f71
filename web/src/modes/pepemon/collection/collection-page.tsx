import { useState } from "preact/hooks";
import { printable } from "../../../../../src/core/formats";
import { useAddress } from "../../../chain/session";
import { countOf, showNumber } from "../../../lib/format";
import { href } from "../../../lib/route";
import { NeedsAccount } from "../../../ui/guards";
import { Facts, Page, Panel } from "../../../ui/layout";
import { Slot } from "../../../ui/slot";
import { Empty, Loaded } from "../../../ui/status";
import { PepemonFace } from "../card";
import type { CatalogueDesign } from "../contenders";
import { CardLegality } from "../legality";
import { DesignDialog } from "./design-dialog";
import { useFilters } from "./filters";
import { type Collection, type Holding, useCollection } from "./holdings";

function Summary({ address, collection: { format, holdings } }: { address: string; collection: Collection }) {
  const held = holdings.flatMap((holding) => holding.held);
  const spares = holdings.flatMap((holding) => holding.spares);
  const missing = holdings.flatMap(({ design, missingCopies }) => Array<CatalogueDesign>(missingCopies).fill(design));
  const name = printable(format.name);
  return (
    <Panel title="Your collection" aside={<span class="pill">{countOf(held.length, "card")}</span>}>
      <Facts
        facts={{
          "Designs owned": `${holdings.filter((holding) => holding.held.length > 0).length} of ${holdings.length}`,
          "Spare cards": showNumber(spares.length),
          [`Cards missing from a full ${name} set`]: showNumber(missing.length),
        }}
      />
      {held.length === 0 ? (
        <p>
          You hold no cards yet. A starter kit from <a href={href("shop")}>the shop</a> is a complete deck.
        </p>
      ) : (
        <p class="note">
          A spare is a copy beyond the number that {name} allows in a deck. Cards in your saved decks are never spares.
        </p>
      )}
      <Slot name="collection" given={{ address, held, spares, missing }} />
    </Panel>
  );
}

function showCounts({ held, spares }: Holding): string {
  if (held.length === 0) return "You own none";
  return `You own ${showNumber(held.length)}${spares.length > 0 ? `, ${showNumber(spares.length)} spare` : ""}`;
}

function Designs({ address, collection: { format, holdings } }: { address?: string; collection: Collection }) {
  const { fields, keeps } = useFilters(printable(format.name), address !== undefined);
  const [openId, setOpenId] = useState<number>();
  const shown = holdings.filter(keeps);
  const open = holdings.find(({ design }) => design.id === openId);
  const count = (
    <span class="pill" role="status">
      {shown.length} of {countOf(holdings.length, "design")}
    </span>
  );
  return (
    <Panel title="Designs" aside={count}>
      {fields}
      {shown.length === 0 && <Empty>No card matches.</Empty>}
      <ul class="cards collection">
        {shown.map((holding) => (
          <li key={holding.design.id} class={address && holding.held.length === 0 ? "unowned" : ""}>
            <button class="card-button" aria-haspopup="dialog" onClick={() => setOpenId(holding.design.id)}>
              <PepemonFace design={holding.design} />
            </button>
            {address && <b>{showCounts(holding)}</b>}
            <CardLegality design={holding.design} format={format} />
          </li>
        ))}
      </ul>
      {open && <DesignDialog holding={open} address={address} onClose={() => setOpenId(undefined)} />}
    </Panel>
  );
}

export function CollectionPage() {
  const address = useAddress();
  const build = (
    <a class="button primary" href={href("builder")}>
      Build a deck
    </a>
  );
  return (
    <Page
      title="Collection"
      lead="Every card design in the game. Choose one to see its details, and to get, sell or send copies."
      actions={build}
    >
      <Loaded task={useCollection(address)}>
        {(collection) => (
          <>
            <NeedsAccount purpose="see which cards you own">
              {(holder) => <Summary address={holder} collection={collection} />}
            </NeedsAccount>
            <Designs address={address} collection={collection} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
