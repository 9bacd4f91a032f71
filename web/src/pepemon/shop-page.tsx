import { RARITIES } from "../../../src/engine";
import {
  buyKit,
  buyPacks,
  type Connection,
  CURRENCIES,
  type Currency,
  type EconomyTokens,
  type Kit,
  printable,
  readEconomyTokens,
  readKits,
  readPacksOf,
  readPackTerms,
  type ShopPrice,
} from "../../../src/sdk";
import { useAddress, useReadLive, useReadOnce } from "../chain/session";
import type { Outcome } from "../chain/use-sender";
import { href } from "../lib/route";
import { capitalised, countOf } from "../lib/words";
import { NeedsAccount } from "../ui/guards";
import { Facts, Page, Panel } from "../ui/layout";
import { UserText } from "../ui/names";
import { Batched } from "../ui/pager";
import { SendButton } from "../ui/send-button";
import { Loaded } from "../ui/status";
import { type Listed, PepemonFace } from "./card";
import { STARTERS } from "./contenders";
import { deckCode } from "./deck-code";
import { DeckContents } from "./deck-list";
import { Farm, Purse } from "./funds";
import { PackWrapper } from "./pack-wrapper";
import { showTokens } from "./tokens";
import { useCatalogue } from "./use-catalogue";

interface PricesProps {
  what: string;
  price: ShopPrice;
  tokens: EconomyTokens;
  buy(chain: Connection, currency: Currency): Promise<Outcome>;
}

function Prices({ what, price, tokens, buy }: PricesProps) {
  return (
    <div class="prices">
      {CURRENCIES.map((currency) => {
        const cost = showTokens(price[currency], tokens[currency]);
        return (
          <SendButton
            key={currency}
            look={currency === "ppdex" ? "primary" : "plain"}
            label={`Buy for ${cost}: ${what}`}
            deed={(chain) => buy(chain, currency)}
          >
            Buy for {cost}
          </SendButton>
        );
      })}
    </div>
  );
}

function KitTile({ kit, catalogue, tokens }: { kit: Kit; catalogue: Listed[]; tokens: EconomyTokens }) {
  const designs = kit.designIds.map((id) => catalogue[id - 1]);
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
      <p class="note">{STARTERS.find(({ name }) => name === kit.name)?.description}</p>
      <details>
        <summary>{countOf(designs.length, "card")}</summary>
        <DeckContents designs={designs} />
      </details>
      <Prices what={printable(kit.name)} price={kit.price} tokens={tokens} buy={buy} />
    </li>
  );
}

function Kits({ tokens }: { tokens: EconomyTokens }) {
  const kits = useReadOnce(readKits, []);
  const catalogue = useCatalogue();
  return (
    <Panel title="Starter kits" aside={<span class="note">Each is a whole deck</span>}>
      <Loaded task={catalogue}>
        {(designs) => (
          <Loaded task={kits}>
            {(found) => (
              <ul class="cards kits">
                {found.map((kit) => (
                  <KitTile key={kit.id} kit={kit} catalogue={designs} tokens={tokens} />
                ))}
              </ul>
            )}
          </Loaded>
        )}
      </Loaded>
    </Panel>
  );
}

function MyPacks({ address }: { address: string }) {
  const packs = useReadLive((chain) => readPacksOf(chain, address), [address]).value ?? [];
  return (
    <div class="row">
      {packs.length > 0 && <b>Your packs</b>}
      <Batched items={packs.toReversed()} size={6}>
        {(shown) =>
          shown.map(({ id, status }) => (
            <a key={id} class="button" href={href("packs", id)}>
              Pack {id}, {status}
            </a>
          ))
        }
      </Batched>
    </div>
  );
}

async function buyPack(chain: Connection, currency: Currency): Promise<Outcome> {
  const [id] = (await buyPacks(chain, 1, currency)).packIds;
  return { text: `Pack ${id} is yours.`, next: { label: "Open it", href: href("packs", id), follow: true } };
}

function Boosters({ tokens }: { tokens: EconomyTokens }) {
  const address = useAddress();
  const rarest = (useCatalogue().value ?? []).filter(({ rarity }) => rarity === "legendary").slice(0, 3);
  return (
    <Panel title="Booster packs">
      <Loaded task={useReadOnce(readPackTerms, [])}>
        {({ price, odds, fixedCommons }) => (
          <div class="booster">
            <PackWrapper />
            <div class="stack">
              <p>
                Five cards drawn by chance, and {countOf(fixedCommons.length, "fixed common")}. Each drawn card has
                these odds:
              </p>
              <Facts
                facts={Object.fromEntries(RARITIES.map((rarity) => [capitalised(rarity), `${odds[rarity] / 100}%`]))}
              />
              <Prices what="a pack" price={price} tokens={tokens} buy={buyPack} />
              {address && <MyPacks address={address} />}
            </div>
            <div class="fan wide-only">
              {rarest.map((design) => (
                <PepemonFace key={design.id} design={design} />
              ))}
            </div>
          </div>
        )}
      </Loaded>
    </Panel>
  );
}

export function ShopPage() {
  const task = useReadOnce(readEconomyTokens, []);
  return (
    <Page title="Shop" lead="Pay with PPDEX, or stake it in the farm and pay with the coins that it grows.">
      <Loaded task={task}>
        {(tokens) => (
          <>
            <NeedsAccount purpose="use the faucet and the farm">
              {(address) => (
                <div class="columns">
                  <Purse address={address} tokens={tokens} />
                  <Farm address={address} tokens={tokens} />
                </div>
              )}
            </NeedsAccount>
            <Kits tokens={tokens} />
            <Boosters tokens={tokens} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
