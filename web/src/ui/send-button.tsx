import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useIsGuest, useSession } from "../chain/session";
import type { Action } from "../chain/transactions";
import { useFeeLimit } from "../chain/use-fee-limit";
import { Dialog } from "./dialog";

export interface Confirmation {
  title: string;
  /** What is lost. */
  warning: ComponentChildren;
  answer: string;
  /** The warning is still being worked out, so it cannot be agreed to yet. */
  isIncomplete?: boolean;
}

interface SendButtonProps {
  /** Names what it does, such as "burn 7". It cannot be done again while it is under way, even after a reload. */
  id: string;
  action: Action;
  look?: "primary" | "plain" | "danger";
  /** A name for screen readers, where several buttons have the same text. */
  label?: string;
  unavailable?: boolean;
  /** Asked first, for what cannot be undone. */
  confirm?: Confirmation;
  children: ComponentChildren;
}

/** Sends a transaction, or first asks for a wallet. It is never `disabled`, which would throw away the focus. */
export function SendButton({ id, action, look = "primary", label, unavailable, confirm, children }: SendButtonProps) {
  const { wallets, sender, openDialog } = useSession();
  const [asking, setAsking] = useState(false);
  const fee = useFeeLimit(useIsGuest());
  const isUnderWay = sender?.isUnderWay(id) ?? false;

  const isBlocked = unavailable || fee.isLoading;
  const go = () => {
    if (asking && confirm?.isIncomplete) return;
    setAsking(false);
    sender?.perform(id, action, fee.limit);
  };
  const press = () => {
    if (isBlocked) return;
    if (!wallets.account) openDialog("wallet");
    else if (confirm && !isUnderWay) setAsking(true);
    else go();
  };

  return (
    <>
      <button
        class={look}
        aria-label={label}
        aria-disabled={isBlocked || isUnderWay}
        onClick={press}
        {...fee.attributes}
      >
        {children}
      </button>
      {asking && confirm && (
        <Dialog title={confirm.title} onClose={() => setAsking(false)}>
          {typeof confirm.warning === "string" ? <p>{confirm.warning}</p> : confirm.warning}
          <div class="row">
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
            <button type="button" class={look} aria-disabled={confirm.isIncomplete} onClick={go} {...fee.attributes}>
              {confirm.answer}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
