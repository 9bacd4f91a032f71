import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { type CardRef, encodeSwap, type Swap } from "../../../../src/modes/market/formats/swap-link";
import { DEFAULT_SWAP_DAYS, offerSwap, planSwap, readMarketTokens } from "../../../../src/modes/market/sdk";
import type { ChainLink } from "../../chain/link";
import { useSession } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { countOf, sentenceOf, showDate } from "../../lib/format";
import { href } from "../../lib/route";
import { typedAddress, typedAmount } from "../../lib/typed";
import { SelectField, TextField } from "../../ui/forms";
import { NeedsAccount } from "../../ui/guards";
import { Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { Problem } from "../../ui/status";
import { CardPicker } from "./card-picker";
import { ownSwaps, rememberSwap } from "./own-swaps";
import { MARKET_TOKENS } from "./reads";
import { type Proposal, ReviewButton } from "./review";
import { DAY_OPTIONS } from "./selling";
import { SwapCards } from "./swap-page";

type Money = Omit<NonNullable<Swap["money"]>, "amount">;

const MONEY: Record<string, Money | undefined> = {
  "No money": undefined,
  "They add ETH": { payer: "taker", currency: "eth" },
  "They add PPDEX": { payer: "taker", currency: "ppdex" },
  "I add PPDEX": { payer: "maker", currency: "ppdex" },
};

function Offer({ maker, taker, link }: { maker: string; taker: string; link: ChainLink }) {
  const [gives, setGives] = useState<CardRef[]>([]);
  const [takes, setTakes] = useState<CardRef[]>([]);
  const [[kind, setKind], [amount, setAmount]] = [useState("No money"), useState("")];
  const [days, setDays] = useState(String(DEFAULT_SWAP_DAYS));
  const symbol = printable(useRead(MARKET_TOKENS).value?.ppdex.symbol ?? "tokens");
  const kinds = Object.keys(MONEY).filter(
    (text) => link.connection.deployment.pepemon || MONEY[text]?.currency !== "ppdex",
  );

  async function propose(visitor: Connection): Promise<Proposal> {
    const [added, tokens] = [MONEY[kind], await readMarketTokens(visitor)];
    const money = added && { ...added, amount: typedAmount(amount, "the amount", tokens[added.currency].decimals) };
    const plan = await planSwap(visitor, { taker, gives, takes, money, days: Number(days) });
    async function action(chain: Connection) {
      const swap = await offerSwap(chain, plan);
      rememberSwap(chain.deployment, swap, link.head.timestamp);
      return {
        text: "Your offer is signed. Send its link to the other account.",
        next: { label: "Open it", href: href("swap", encodeSwap(swap)), follow: true },
      };
    }
    return {
      ...plan,
      cards: <SwapCards sides={{ "You give": plan.gives, "You get": plan.takes }} />,
      answer: "Sign the offer",
      action,
    };
  }

  return (
    <>
      <div class="columns">
        <CardPicker title="You give" label="Add one of your cards" holder={maker} picked={gives} onChange={setGives} />
        <CardPicker title="You get" label="Add one of their cards" holder={taker} picked={takes} onChange={setTakes} />
      </div>
      <Panel title="Terms">
        <div class="form">
          <SelectField
            label="Money"
            value={kind}
            onChange={setKind}
            options={kinds.map((text) => [text, text.replace("PPDEX", () => symbol)])}
          />
          {MONEY[kind] && <TextField label="Amount" inputMode="decimal" value={amount} onChange={setAmount} />}
          <SelectField label="Open for" value={days} onChange={setDays} options={DAY_OPTIONS} />
          <ReviewButton id="offer swap" title="Offer this swap?" propose={propose}>
            See the terms
          </ReviewButton>
        </div>
      </Panel>
    </>
  );
}

function NewSwap({ maker, link }: { maker: string; link: ChainLink }) {
  const [typed, setTyped] = useState("");
  let [taker, problem]: (string | undefined)[] = [];
  try {
    if (typed.trim() !== "") taker = typedAddress(typed, "the other account");
  } catch (error) {
    problem = sentenceOf(error);
  }
  const offered = ownSwaps(link.connection.deployment, maker, link.head.timestamp);
  return (
    <>
      <Panel title="With whom?">
        <div class="form">
          <TextField label="The other account" placeholder="0x…" value={typed} onChange={setTyped} />
        </div>
        <Problem text={problem} />
      </Panel>
      {taker && <Offer key={taker} {...{ maker, taker, link }} />}
      {offered.length > 0 && (
        <Panel title="Your offers">
          <ul class="lines">
            {offered.map((swap) => (
              <li key={swap.salt}>
                <p>
                  {countOf(swap.gives.length, "card")} for {swap.takes.length}, to <Address address={swap.taker} />,
                  until {showDate(swap.endTime)}
                </p>
                <a class="button" href={href("swap", encodeSwap(swap))}>
                  Open
                </a>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

export function NewSwapPage() {
  const link = useSession().network.link as ChainLink;
  return (
    <Page
      title="Offer a swap"
      lead="Trade cards with another player. You sign an offer and send them its link. If they accept, all the cards change hands in one transaction."
    >
      <NeedsAccount purpose="offer a swap">{(maker) => <NewSwap maker={maker} link={link} />}</NeedsAccount>
    </Page>
  );
}
