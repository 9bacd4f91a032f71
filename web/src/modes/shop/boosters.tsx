import type { Connection } from "../../../../src/core/sdk";
import { RARITIES } from "../../../../src/modes/pepemon/engine";
import type { Currency, EconomyTokens } from "../../../../src/modes/pepemon/sdk";
import { buyPacks } from "../../../../src/modes/shop/sdk";
import { useAddress } from "../../chain/session";
import type { Outcome } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { capitalised, countOf, showEth } from "../../lib/format";
import { href } from "../../lib/route";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Facts, Panel } from "../../ui/layout";
import { Batched } from "../../ui/pager";
import { Loaded } from "../../ui/status";
import { PepemonFace } from "../pepemon/card";
import { useCatalogue } from "../pepemon/use-catalogue";
import { PackDeadline } from "./pack-deadline";
import { PackWrapper } from "./pack-wrapper";
import { Prices } from "./prices";
import { PACK_FEE, PACK_TERMS, packsOf } from "./reads";

function MyPacks({ address }: { address: string }) {
  const packs = useRead(packsOf(address)).value ?? [];
  const sealed = packs.find(({ status }) => status === "sealed");
  return (
    <div class="row">
      {packs.length > 0 && <b>Your packs</b>}
      <Batched name="packs" items={packs.toReversed()} size={6}>
        {(shown) =>
          shown.map(({ id, status }) => (
            <a key={id} class="button" href={href("packs", id)}>
              Pack {id}, {status}
            </a>
          ))
        }
      </Batched>
      {sealed && <PackDeadline ticket={sealed.ticket} />}
    </div>
  );
}

async function buyPack(chain: Connection, currency: Currency): Promise<Outcome> {
  const [id] = (await buyPacks(chain, 1, currency)).packIds;
  return { text: `Pack ${id} is yours.`, next: { label: "Open it", href: href("packs", id), follow: true } };
}

export function Boosters({ tokens }: { tokens: EconomyTokens }) {
  const address = useAddress();
  const fee = useRead(PACK_FEE).value ?? 0n;
  const rarest = (useCatalogue().value ?? []).filter(({ rarity }) => rarity === "legendary").slice(0, 3);
  return (
    <Panel title="Booster packs">
      <Loaded task={useRead(PACK_TERMS)}>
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
              <ContractsVerdict mode="pepemon" />
              {fee > 0n && (
                <p class="note">A pack also costs {showEth(fee)}, which goes to whoever opens it: you, or a keeper.</p>
              )}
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
