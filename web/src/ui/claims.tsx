import { useState } from "preact/hooks";
import type { Action } from "../chain/transactions";
import { ifValid, typedAddress } from "../lib/typed";
import type { Claim } from "../mode";
import { Form, TextField } from "./forms";
import { SendButton } from "./send-button";

export function ClaimButton({ claim: { id, action, label } }: { claim: Claim }) {
  if (typeof action === "string") {
    return (
      <a class="button primary" href={action}>
        {label}
      </a>
    );
  }
  return (
    <SendButton id={id} action={action}>
      {label}
    </SendButton>
  );
}

function PayElsewhere({ id, payTo }: Required<Pick<Claim, "id" | "payTo">>) {
  const [text, setText] = useState("");
  const typed = () => typedAddress(text, "the receiver");
  const receiver = ifValid(typed);
  const confirm = {
    title: "Pay another address?",
    warning: `It goes to ${receiver} for good.`,
    answer: "Send it there",
  };
  const action: Action = (chain) => payTo(typed())(chain);
  return (
    <details>
      <summary>Pay another address</summary>
      <Form>
        <TextField label="Receiver's address" placeholder="0x…" value={text} onChange={setText} />
        <SendButton id={id} action={action} look="plain" confirm={receiver ? confirm : undefined}>
          Send
        </SendButton>
      </Form>
    </details>
  );
}

export function ClaimList({ claims }: { claims: readonly Claim[] }) {
  return (
    <ul class="lines claims">
      {claims.map((claim) => (
        <li key={claim.id}>
          <div>
            <h3 class="user-text">{claim.title}</h3>
            <div class="note">{claim.detail}</div>
          </div>
          <ClaimButton claim={claim} />
          {claim.payTo && <PayElsewhere id={claim.id} payTo={claim.payTo} />}
        </li>
      ))}
    </ul>
  );
}
