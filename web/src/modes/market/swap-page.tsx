import type { Connection } from "../../../../src/core/sdk";
import { decodeSwap, type Swap } from "../../../../src/modes/market/formats/swap-link";
import {
  acceptSwap,
  cancelSwap,
  type MarketCard,
  type MarketTokens,
  planAcceptance,
  readSwap,
  type SwapView,
} from "../../../../src/modes/market/sdk";
import { defineRead, ANY_TIME } from "../../chain/read";
import { useAddress } from "../../chain/session";
import { useRead } from "../../chain/use-read";
import { capitalised, showCost, showDate } from "../../lib/format";
import { allOf } from "../../lib/use-task";
import { Branded } from "../../ui/branded";
import { CopyLink } from "../../ui/copy-link";
import { Facts, Page, Panel } from "../../ui/layout";
import { Address } from "../../ui/names";
import { SendButton } from "../../ui/send-button";
import { Loaded } from "../../ui/status";
import { CardRow } from "./card";
import { CARD_EVENTS, MARKET_TOKENS } from "./reads";
import { type Proposal, ReviewButton } from "./review";

const swapOf = (code: string) =>
  defineRead({
    key: ["swap", code],
    async read(chain) {
      const swap = decodeSwap(code);
      return { swap, view: await readSwap(chain, swap) };
    },
    follows: Object.values(CARD_EVENTS).flat(),
    // The page does not follow Seaport's events, of which a cancellation is one.
    staleAt: () => ANY_TIME,
    isFinal: ({ view }) => view.status !== "open" && view.status !== "blocked",
  });

export function SwapCards({ sides }: { sides: Record<string, MarketCard[]> }) {
  return (
    <>
      {Object.entries(sides).map(([label, cards]) => (
        <div key={label}>
          <h3>{label}</h3>
          <CardRow label={label} cards={cards} />
        </div>
      ))}
    </>
  );
}

function Answer({ swap, view: { status } }: { swap: Swap; view: SwapView }) {
  const address = useAddress();
  async function propose(visitor: Connection): Promise<Proposal> {
    const plan = await planAcceptance(visitor, swap);
    const cards = <SwapCards sides={{ "You get": plan.gives, "You give": plan.takes }} />;
    return {
      ...plan,
      cards,
      answer: "Swap",
      action: (chain) => acceptSwap(chain, swap).then(() => "The swap is made."),
    };
  }
  if (address === swap.maker && (status === "open" || status === "blocked")) {
    return (
      <div class="row">
        <CopyLink />
        <SendButton
          id={`cancel swap ${swap.salt}`}
          look="plain"
          action={(chain) => cancelSwap(chain, swap).then(() => "The swap is cancelled.")}
        >
          Cancel the offer
        </SendButton>
      </div>
    );
  }
  if (status !== "open") return null;
  if (address !== undefined && address !== swap.taker)
    return <p class="notice">This swap is offered to a different account.</p>;
  return (
    <ReviewButton id={`accept swap ${swap.salt}`} title="Make this swap?" propose={propose}>
      Accept
    </ReviewButton>
  );
}

function Offer({ swap, view, tokens }: { swap: Swap; view: SwapView; tokens: MarketTokens }) {
  const address = useAddress();
  const { maker, taker, money, endTime } = swap;
  const side = (role: "maker" | "taker", cards: MarketCard[]) => {
    const title =
      address === swap[role]
        ? "You give"
        : [maker, taker].includes(address ?? "")
          ? "You get"
          : `The ${role === "maker" ? "sender" : "recipient"} gives`;
    return (
      <Panel title={title} aside={<Address address={swap[role]} />}>
        <CardRow label={title} cards={cards} />
        {money?.payer === role && <b>And {showCost(money.amount, tokens[money.currency])}, royalty included</b>}
      </Panel>
    );
  };
  return (
    <>
      <div class="columns">
        {side("maker", view.gives)}
        {side("taker", view.takes)}
      </div>
      <Panel title="The offer">
        <Facts
          facts={{ From: <Address address={maker} />, To: <Address address={taker} />, Until: showDate(endTime) }}
        />
        {view.problem && (
          <p class="notice user-text">
            <Branded text={`${capitalised(view.problem)}.`} />
          </p>
        )}
        <Answer swap={swap} view={view} />
      </Panel>
    </>
  );
}

export function SwapPage({ code }: { code: string }) {
  const task = allOf([useRead(swapOf(code)), useRead(MARKET_TOKENS)], (found, tokens) => ({ ...found, tokens }));
  return (
    <Page title="A swap" lead="These cards are read from the chain, not from the link.">
      <Loaded task={task} step="Checking the offer">
        {(offer) => <Offer {...offer} />}
      </Loaded>
    </Page>
  );
}
