import type { Claim } from "../mode";
import { AddressForm } from "./address-form";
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
  const confirm = (receiver: string) => ({
    title: "Pay another address?",
    warning: `It goes to ${receiver} for good.`,
    answer: "Send it there",
  });
  return (
    <details>
      <summary>Pay another address</summary>
      <AddressForm id={id} label="Send" confirm={confirm} action={payTo} />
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
