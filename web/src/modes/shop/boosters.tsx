import { printable } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import type { Currency, EconomyTokens } from "../../../../src/modes/pepemon/sdk";
import { buyPacks, oddsTable, type PackTerms } from "../../../../src/modes/shop/sdk";
import { useAddress } from "../../chain/session";
import type { Outcome } from "../../chain/transactions";
import { useRead } from "../../chain/use-read";
import { capitalised, countOf, showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { allOf } from "../../lib/use-task";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Panel } from "../../ui/layout";
import { UserText } from "../../ui/names";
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
      {sealed && <PackDeadline ticket={sealed.ticket} formatId={sealed.formatId} />}
    </div>
  );
}

/** A column for each rarity, which fits a phone. */
function Odds({ pack }: { pack: PackTerms }) {
  const {
    header: [, ...labels],
    rows,
  } = oddsTable(pack);
  return (
    <table class="pack-odds" aria-label={`The odds of a pack for ${printable(pack.formatName)}`}>
      <thead>
        <tr>
          <th>Chance</th>
          {rows.map(([rarity]) => (
            <th key={rarity}>{capitalised(rarity)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label, index) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {rows.map(([rarity, ...cells]) => (
              <td key={rarity}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface BoosterProps {
  pack: PackTerms;
  /** In wei, on top of the price. */
  fee: bigint;
  isAlone: boolean;
  tokens: EconomyTokens;
}

function Booster({ pack, fee, isAlone, tokens }: BoosterProps) {
  const { formatId, formatName, price, saleStart, hasRare, pool, fixedCommons } = pack;
  const rarest = (useCatalogue().value ?? []).filter(({ id }) => pool.legendary.includes(id)).slice(0, 3);
  async function buy(chain: Connection, currency: Currency): Promise<Outcome> {
    const [id] = (await buyPacks(chain, 1, currency, formatId)).packIds;
    return { text: `Pack ${id} is yours.`, next: { label: "Open it", href: href("packs", id), follow: true } };
  }
  const what = isAlone ? "a pack" : `a pack for ${printable(formatName)}`;
  return (
    <div class="booster">
      <PackWrapper />
      <div class="stack">
        <h3>
          <UserText text={formatName} />
        </h3>
        <p>
          Five random cards, and {countOf(fixedCommons.length, "fixed common")}. All are legal in{" "}
          <UserText text={formatName} />
          {hasRare && ", and the fifth is always a rare or better"}.
        </p>
        <Odds pack={pack} />
        <Prices what={what} price={price} saleStart={saleStart} tokens={tokens} buy={buy} />
        {fee > 0n && (
          <p class="note">A pack also costs {showCost(fee)}, which goes to whoever opens it: you, or a keeper.</p>
        )}
        <ContractsVerdict mode="pepemon" />
      </div>
      <div class="fan wide-only">
        {rarest.map((design) => (
          <PepemonFace key={design.id} design={design} />
        ))}
      </div>
    </div>
  );
}

export function Boosters({ tokens }: { tokens: EconomyTokens }) {
  const address = useAddress();
  const task = allOf([useRead(PACK_TERMS), useRead(PACK_FEE)], (packs, fee) => ({ packs, fee }));
  return (
    <Panel title="Booster packs">
      <Loaded task={task}>
        {({ packs, fee }) =>
          packs
            .toReversed()
            .map((pack) => (
              <Booster key={pack.formatId} pack={pack} fee={fee} isAlone={packs.length === 1} tokens={tokens} />
            ))
        }
      </Loaded>
      {address && <MyPacks address={address} />}
    </Panel>
  );
}
