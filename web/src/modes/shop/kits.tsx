import { printable } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { illegalCards } from "../../../../src/modes/pepemon/engine";
import type { Currency, EconomyTokens, Kit } from "../../../../src/modes/pepemon/sdk";
import { buyKit } from "../../../../src/modes/shop/sdk";
import { useRead } from "../../chain/use-read";
import { countOf } from "../../lib/format";
import { href } from "../../lib/route";
import { allOf } from "../../lib/use-task";
import { ContractsMark, ContractsVerdict } from "../../ui/contracts-verdict";
import { Panel } from "../../ui/layout";
import { UserText } from "../../ui/names";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "../pepemon/card";
import { contenderOf, type CatalogueDesign } from "../pepemon/contenders";
import { deckCode } from "../pepemon/deck-code";
import { DeckContents } from "../pepemon/deck-contents";
import { DeckLegality } from "../pepemon/legality";
import { KITS } from "../pepemon/reads";
import { useSeasonFormat } from "../pepemon/season";
import { useCatalogue } from "../pepemon/use-catalogue";
import { shippedStarterOf } from "../pepemon/use-starters";
import { Prices } from "./prices";

function KitTile({ kit, catalogue, tokens }: { kit: Kit; catalogue: CatalogueDesign[]; tokens: EconomyTokens }) {
  const designs = kit.designIds.map((id) => catalogue[id - 1]);
  const deck = contenderOf(kit.name, designs);
  async function buy(chain: Connection, currency: Currency) {
    const { cardIds } = await buyKit(chain, kit.id, currency);
    const next = { label: "Save them as a deck", href: href("builder", deckCode(kit.designIds)), follow: false };
    return { text: `You got ${countOf(cardIds.length, "card")}.`, next };
  }
  return (
    <li>
      <PepemonFace design={designs[0]} />
      <h3>
        <UserText text={kit.name} />
      </h3>
      <p class="note">{shippedStarterOf(kit, catalogue)?.description}</p>
      {deck && <DeckLegality deck={deck} />}
      <details>
        <summary>{countOf(designs.length, "card")}</summary>
        <DeckContents designs={designs} />
      </details>
      <Prices what={printable(kit.name)} price={kit.price} saleStart={kit.saleStart} tokens={tokens} buy={buy} />
      <ContractsMark mode="pepemon" />
    </li>
  );
}

export function Kits({ tokens }: { tokens: EconomyTokens }) {
  const kits = useRead(KITS);
  const catalogue = useCatalogue(kits.value?.flatMap(({ designIds }) => designIds));
  const task = allOf([kits, catalogue, useSeasonFormat()], (all, designs, format) => {
    const isLegal = ({ designIds }: Kit) => {
      const deck = contenderOf(
        "",
        designIds.map((id) => designs[id - 1]),
      );
      return deck !== undefined && illegalCards(deck, format).length === 0;
    };
    // A newcomer's first kit should be one that can enter the league.
    return { designs, sorted: all.toSorted((a, b) => Number(isLegal(b)) - Number(isLegal(a))) };
  });
  return (
    <Panel title="Starter kits" aside={<span class="note">Each kit is a complete deck</span>}>
      <ContractsVerdict mode="pepemon" />
      <Loaded task={task}>
        {({ designs, sorted }) => (
          <ul class="cards kits">
            {sorted.map((kit) => (
              <KitTile key={kit.id} kit={kit} catalogue={designs} tokens={tokens} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}
