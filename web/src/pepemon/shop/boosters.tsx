import { RARITIES } from "../../../../src/engine";
import {
  buyPacks,
  type Connection,
  type Currency,
  type EconomyTokens,
  readPacksOf,
  readPackTerms,
} from "../../../../src/sdk";
import { useAddress, useReadLive, useReadOnce } from "../../chain/session";
import type { Outcome } from "../../chain/transactions";
import { href } from "../../lib/route";
import { capitalised, countOf } from "../../lib/format";
import { Facts, Panel } from "../../ui/layout";
import { Batched } from "../../ui/pager";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "../card";
import { PackWrapper } from "./pack-wrapper";
import { Prices } from "./prices";
import { useCatalogue } from "../use-catalogue";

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

export function Boosters({ tokens }: { tokens: EconomyTokens }) {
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
