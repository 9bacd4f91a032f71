import { useState } from "preact/hooks";
import type { CollectionName } from "../../../src/core/formats";
import { sendCards } from "../../../src/core/sdk/accounts/send-cards";
import type { Action } from "../chain/transactions";
import { shortHex } from "../lib/format";
import { AddressForm } from "./address-form";
import { SelectField } from "./forms";

interface SendCardsProps {
  collection: CollectionName;
  /** Such as "card #7", or a design's name. */
  name: string;
  /** The copies that the visitor holds. The first are sent first. */
  cardIds: readonly number[];
  /** A sentence on what else is lost with these cards. */
  lossOf?(cardIds: readonly number[]): string | undefined;
}

/** Gives a card, or some copies of a design, to another account. */
export function SendCards({ collection, name, cardIds, lossOf }: SendCardsProps) {
  const [copies, setCopies] = useState("1");
  const chosen = cardIds.slice(0, Number(copies));
  const what = cardIds.length > 1 ? `${chosen.length} × ${name}` : name;
  const confirm = (receiver: string) => ({
    title: `Send ${what}?`,
    warning: `It goes to ${receiver} for good. ${lossOf?.(chosen) ?? ""}`.trim(),
    answer: "Send it there",
  });
  const send =
    (to: string): Action =>
    (chain) =>
      sendCards(chain, collection, [{ to, cardIds: chosen }]).then(() => `You sent ${what} to ${shortHex(to)}.`);
  const counts = cardIds.map((_, index): [string, string] => [String(index + 1), String(index + 1)]);
  return (
    <details class="send-cards">
      <summary>Send to someone</summary>
      <AddressForm id={`send ${collection} ${name}`} label="Send" confirm={confirm} action={send}>
        {() =>
          cardIds.length > 1 && (
            <SelectField label="Copies" value={String(chosen.length)} onChange={setCopies} options={counts} />
          )
        }
      </AddressForm>
    </details>
  );
}
