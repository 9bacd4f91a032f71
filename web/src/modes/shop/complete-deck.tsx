import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import { type Connection, ETHER, showTotal } from "../../../../src/core/sdk";
import { checkDeckName, type EconomyTokens } from "../../../../src/modes/pepemon/sdk";
import {
  buyMissingCards,
  type DeckCompletion,
  planDeckCompletion,
  showPlanTotal,
} from "../../../../src/modes/pepemon/sdk/complete-deck";
import { useRead } from "../../chain/use-read";
import { capitalised, countOf, showCost } from "../../lib/format";
import { href } from "../../lib/route";
import { ifValid, typedAmount } from "../../lib/typed";
import { allOf } from "../../lib/use-task";
import type { Slots } from "../../mode";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { TextField } from "../../ui/forms";
import { UserText } from "../../ui/names";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { TOKENS } from "../pepemon/reads";

type Props = Slots["missingCards"];

function Plan({ plan, tokens, name, save }: Props & { plan: DeckCompletion; tokens: EconomyTokens }) {
  const { purchases, unavailable, shortfall, cheapestShortfall } = plan;
  const isShort = shortfall.ppdex + shortfall.coin > 0n;
  async function complete(chain: Connection) {
    checkDeckName(name.trim());
    await buyMissingCards(chain, plan);
    return save(chain);
  }
  if (unavailable.length > 0)
    return <p class="notice">The shop does not sell {countOf(unavailable.length, "card")} that this deck needs.</p>;
  return (
    <>
      <ul class="lines" aria-label="The cheapest way">
        {purchases.map(({ source, offer, count, currency, total: price }) => (
          <li key={`${source.verb} ${offer.id}`}>
            <p>
              {capitalised(source.verb)} {count} <UserText text={offer.name} />
            </p>
            <b>{showCost(price, { ...tokens, eth: ETHER }[currency])}</b>
          </li>
        ))}
      </ul>
      {cheapestShortfall && (
        <p class="note">With {showTotal(cheapestShortfall, tokens, showCost)} more, there would be a cheaper way.</p>
      )}
      {isShort && (
        <p class="notice">
          You need {showTotal(shortfall, tokens, showCost)} more. Coins come from{" "}
          <a href={href("league")}>league wins</a> and from <a href={href("collection")}>scrapping spares</a>, and from
          staking in <a href={href("shop")}>the shop's farm</a>.
        </p>
      )}
      <SendButton id="complete deck" action={complete} unavailable={isShort}>
        Pay {showPlanTotal(plan, tokens, showCost)}, and save
      </SendButton>
      <ContractsVerdict mode="pepemon" />
    </>
  );
}

/** It asks the chain only once the visitor wants to know, since every change to the deck needs a new plan. */
export function CompleteDeck(props: Props) {
  const { address, list } = props;
  const [isOpen, setOpen] = useState(false);
  const [typedRate, setRate] = useState("");
  const tokens = useRead(TOKENS);
  const ppdexPerEth =
    ifValid(() => typedAmount(typedRate, "the rate", tokens.value?.ppdex.decimals ?? 18)) || undefined;
  const plan = useRead<DeckCompletion>(
    {
      key: ["deck completion", address, list, String(ppdexPerEth)],
      read: (chain) => planDeckCompletion(chain, address, list, { ppdexPerEth }),
      follows: ["market.market"],
      followsOwn: { account: address, contracts: ["pepemon.cards", "pepemon.ppdex", "pepemon.coin"] },
    },
    { enabled: isOpen },
  );
  const task = allOf([plan, tokens], (found, units) => ({ plan: found, tokens: units }));
  const uncompared = plan.value?.uncompared ?? 0;
  return (
    <>
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Get the missing cards
      </button>
      {isOpen && (uncompared > 0 || typedRate !== "") && (
        <>
          <TextField
            label={`One ETH is worth, in ${printable(tokens.value?.ppdex.symbol ?? "tokens")}`}
            inputMode="decimal"
            value={typedRate}
            onChange={setRate}
          />
          {uncompared > 0 && (
            <p class="note">
              The market has {uncompared} of the missing cards for ETH. Type a rate to compare those too.
            </p>
          )}
        </>
      )}
      {isOpen && <Loaded task={task}>{(found) => <Plan {...props} {...found} />}</Loaded>}
    </>
  );
}
