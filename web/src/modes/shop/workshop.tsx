import { useState } from "preact/hooks";
import { coinOf, printable } from "../../../../src/core/formats";
import { accountOf, type Connection } from "../../../../src/core/sdk";
import { priceOfCards, RARITIES } from "../../../../src/modes/pepemon/engine";
import type { CardPrices, PepemonCard } from "../../../../src/modes/pepemon/sdk";
import { craftCards, MAX_CARDS_PER_CRAFT, quoteScrap, scrapCards } from "../../../../src/modes/shop/sdk";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { capitalised, countOf, listOf, showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { ifValid, typedNumber } from "../../lib/typed";
import type { Slots } from "../../mode";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Form, TextField } from "../../ui/forms";
import { Panel } from "../../ui/layout";
import { SendButton } from "../../ui/send-button";
import { DeckContents } from "../pepemon/deck-contents";
import { CARD_PRICES, decksOf } from "../pepemon/reads";
import { showTokens, useCoin } from "../pepemon/tokens";
import { balancesOf, scrappableOf } from "./reads";

function useShowCoins() {
  const coin = useCoin();
  return (amount: bigint) => showCost(amount, coin);
}

const idsOf = (cards: readonly PepemonCard[]) => cards.map(({ id }) => id);

async function scrap(chain: Connection, cardIds: number[]): Promise<string> {
  const { coins } = await scrapCards(chain, cardIds);
  return `You scrapped ${countOf(cardIds.length, "card")} for ${showCost(coins, coinOf(chain.deployment.brands?.pepemon?.coin))}.`;
}

function ScrapSpares({ id, spares: all, prices }: { id: string; spares: PepemonCard[]; prices: CardPrices }) {
  const showCoins = useShowCoins();
  const scrappable = new Set(useRead(scrappableOf(useAddress() as string)).value);
  const spares = all.filter((card) => scrappable.has(card.id));
  if (spares.length === 0) return null;
  const count = countOf(spares.length, "spare");
  const coins = showCoins(
    priceOfCards(
      spares.map(({ design }) => design),
      prices.scrap,
    ),
  );
  // Another tab may have put one of them in a deck since they were shown.
  async function scrapStillSpare(chain: Connection) {
    const { cards } = await quoteScrap(chain, await accountOf(chain), "spares");
    const shown = new Set(idsOf(spares));
    return scrap(
      chain,
      idsOf(cards).filter((cardId) => shown.has(cardId)),
    );
  }
  const warning = (
    <>
      <p>These cards are burned for good. No saved deck of yours holds any of them.</p>
      <DeckContents designs={spares.map(({ design }) => design)} />
    </>
  );
  return (
    <SendButton
      id={id}
      look="plain"
      action={scrapStillSpare}
      confirm={{ title: `Scrap ${count} for ${coins}?`, warning, answer: "Scrap" }}
    >
      Scrap {count} for {coins}
    </SendButton>
  );
}

/** Scraps a copy that is not a spare. The caller picks the newest, since decks use the oldest copies first. */
function ScrapOne({ address, card, prices }: { address: string; card: PepemonCard; prices: CardPrices }) {
  const showCoins = useShowCoins();
  const deckVersions = useRead(decksOf(address)).value?.map(({ versionId }) => versionId);
  const quote = useRead(
    deckVersions && {
      key: ["scrap quote", address, card.id, deckVersions],
      read: (chain) => quoteScrap(chain, address, [card.id]),
    },
  ).value;
  const broken = quote?.brokenDecks.map(({ name }) => printable(name)) ?? [];
  const coins = showCoins(prices.scrap[card.design.rarity]);
  const loss =
    broken.length > 0
      ? `It is in ${listOf(broken)}, which cannot play until you replace it.`
      : "It is in none of your saved decks.";
  const confirm = {
    title: `Scrap card ${card.id} for ${coins}?`,
    warning: `It is burned for good, and crafting another costs ${showCoins(prices.craft[card.design.rarity])}. ${quote ? loss : "Checking your decks…"}`,
    answer: "Scrap",
    isIncomplete: quote === undefined,
  };
  return (
    <SendButton
      id={`scrap card ${card.id}`}
      look="danger"
      action={(chain) => scrap(chain, [card.id])}
      confirm={confirm}
    >
      Scrap one for {coins}
    </SendButton>
  );
}

/** It says beforehand what the visitor can afford, because a toast would be behind the design's dialog. */
function Craft({ address, design, prices }: Pick<Slots["design"], "address" | "design"> & { prices: CardPrices }) {
  const [coin, showCoins] = [useCoin(), useShowCoins()];
  const [text, setText] = useState("1");
  const typed = ifValid(() => typedNumber(text, "the number of copies"));
  const count = typed !== undefined && typed <= MAX_CARDS_PER_CRAFT ? typed : undefined;
  const price = BigInt(count ?? 0) * prices.craft[design.rarity];
  const held = useRead(balancesOf(address)).value?.coin;
  const isShort = held !== undefined && held < price;
  async function craft(chain: Connection) {
    const { paid } = await craftCards(chain, Array<number>(count ?? 0).fill(design.id));
    return `You crafted ${count} ${printable(design.name)} for ${showCoins(paid)}.`;
  }
  return (
    <>
      <Form>
        <TextField label="Copies to craft" inputMode="numeric" value={text} onChange={setText} />
        <SendButton id={`craft design ${design.id}`} action={craft} unavailable={count === undefined || isShort}>
          {count === undefined ? `Craft 1 to ${MAX_CARDS_PER_CRAFT}` : `Craft ${count} for ${showCoins(price)}`}
        </SendButton>
      </Form>
      {held !== undefined && (
        <p class="note" role="status">
          You have {showTokens(held, coin)}.{isShort && " League wins and scrapped spares earn more."}
        </p>
      )}
    </>
  );
}

export function CollectionWorkshop({ spares, missing }: Slots["collection"]) {
  const showCoins = useShowCoins();
  const prices = useRead(CARD_PRICES).value;
  if (!prices) return null;
  return (
    <>
      {missing.length > 0 && (
        <p>
          Crafting the {countOf(missing.length, "missing card")} would cost{" "}
          {showCoins(priceOfCards(missing, prices.craft))}.
        </p>
      )}
      {spares.length > 0 && (
        <div class="row">
          <ScrapSpares id="scrap spares" spares={spares} prices={prices} />
        </div>
      )}
    </>
  );
}

export function DesignWorkshop({ address, design, held, spares }: Slots["design"]) {
  const prices = useRead(CARD_PRICES).value;
  if (!prices) return null;
  const newest = held.at(-1);
  return (
    <>
      <Craft address={address} design={design} prices={prices} />
      {spares.length > 0 && <ScrapSpares id={`scrap spares of ${design.id}`} spares={spares} prices={prices} />}
      {spares.length === 0 && newest && <ScrapOne address={address} card={newest} prices={prices} />}
      <ContractsVerdict mode="pepemon" />
    </>
  );
}

/** The shop's screen lists the prices, and the collection has the buttons. */
export function WorkshopPrices() {
  const showCoins = useShowCoins();
  const prices = useRead(CARD_PRICES).value;
  if (!prices) return null;
  return (
    <Panel title="Crafting and scrapping">
      <p>
        Craft any card for coins, or scrap cards that you do not need to get coins, in{" "}
        <a href={href("collection")}>your collection</a>. The <a href={href("builder")}>deck builder</a> finds the
        cheapest way to get the cards that a deck is missing.
      </p>
      <table aria-label="Prices by rarity">
        <thead>
          <tr>
            <th>Rarity</th>
            <th>Crafting costs</th>
            <th>Scrapping pays</th>
          </tr>
        </thead>
        <tbody>
          {RARITIES.map((rarity) => (
            <tr key={rarity}>
              <td>{capitalised(rarity)}</td>
              <td>{showCoins(prices.craft[rarity])}</td>
              <td>{showCoins(prices.scrap[rarity])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
