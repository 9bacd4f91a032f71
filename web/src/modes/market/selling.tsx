import { useState } from "preact/hooks";
import type { CollectionName } from "../../../../src/core/formats";
import type { Connection } from "../../../../src/core/sdk";
import { MARKET_CURRENCIES, type MarketCurrency } from "../../../../src/modes/market/formats/listing";
import {
  DEFAULT_LISTING_DAYS,
  listCards,
  type MarketTokens,
  planSale,
  readMarketTokens,
} from "../../../../src/modes/market/sdk";
import { useRead } from "../../chain/use-read";
import { countOf, showCost } from "../../lib/format";
import { typedAmount } from "../../lib/typed";
import { Dialog } from "../../ui/dialog";
import { Form, SelectField, TextField } from "../../ui/forms";
import { CardRow } from "./card";
import { MARKET_TOKENS } from "./reads";
import { type Proposal, Review } from "./review";

export const DAY_OPTIONS = [1, 7, 30, 90, 365].map((days): [string, string] => [String(days), countOf(days, "day")]);

export const currencyOptions = (tokens: MarketTokens) =>
  MARKET_CURRENCIES.map((currency): [string, string] => [currency, tokens[currency].symbol]);

interface SellProps {
  collection: CollectionName;
  /** Such as "card #7", or a design's name. */
  name: string;
  /** The sets of cards among which the seller chooses, each with its text. */
  choices: [text: string, cardIds: number[]][];
  /** A sentence that helps to set the price. */
  hint?: string;
}

function SellDialog({ collection, name, choices, hint, onClose }: SellProps & { onClose(): void }) {
  const tokens = useRead(MARKET_TOKENS).value;
  const [form, setForm] = useState({
    choice: choices[0][0],
    price: "",
    currency: "eth",
    days: String(DEFAULT_LISTING_DAYS),
  });
  const [isReviewing, setReviewing] = useState(false);
  const field = (key: keyof typeof form) => ({
    value: form[key],
    onChange: (text: string) => setForm({ ...form, [key]: text }),
  });
  const [, cardIds] = choices.find(([text]) => text === form.choice) ?? choices[0];
  const currency = form.currency as MarketCurrency;

  async function propose(visitor: Connection): Promise<Proposal> {
    const token = (await readMarketTokens(visitor))[currency];
    const price = typedAmount(form.price, "the price", token.decimals);
    const plan = await planSale(visitor, { collection, cardIds, price, currency, days: Number(form.days) });
    const what = `${countOf(cardIds.length, "card")} for ${showCost(price, token)}${cardIds.length > 1 ? " each" : ""}`;
    return {
      ...plan,
      cards: <CardRow label="You sell" cards={plan.listings.map(({ card }) => card)} />,
      answer: `List ${what}`,
      action: (chain) => listCards(chain, plan).then(() => `You listed ${what}.`),
    };
  }

  return (
    <Dialog title={`Sell ${name}`} onClose={onClose}>
      {hint && <p class="note">{hint}</p>}
      <Form onSubmit={() => setReviewing(true)}>
        {choices.length > 1 && (
          <SelectField label="Cards" {...field("choice")} options={choices.map(([text]) => [text, text])} />
        )}
        <TextField
          label={collection === "pepemon" ? "Price for each card" : "Price in ETH"}
          inputMode="decimal"
          {...field("price")}
        />
        {collection === "pepemon" && tokens && (
          <SelectField label="Currency" {...field("currency")} options={currencyOptions(tokens)} />
        )}
        <SelectField label="For sale for" {...field("days")} options={DAY_OPTIONS} />
        <button class="primary">See the terms</button>
      </Form>
      {isReviewing && (
        <Review
          id={`list ${collection} ${name}`}
          title={`List ${name}?`}
          propose={propose}
          onClose={() => setReviewing(false)}
          onSend={onClose}
        />
      )}
    </Dialog>
  );
}

export function SellButton({
  name,
  text = "Sell",
  label = `${text} ${name}`,
  ...sale
}: SellProps & { text?: string; label?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button aria-label={label} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text}
      </button>
      {isOpen && <SellDialog name={name} {...sale} onClose={() => setOpen(false)} />}
    </>
  );
}
