import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "../chain/session";
import type { Action } from "../chain/transactions";
import { Dialog } from "./dialog";

interface SendButtonProps {
  action: Action;
  look?: "primary" | "plain" | "danger";
  /** A name for screen readers, where several buttons have the same text. */
  label?: string;
  unavailable?: boolean;
  /** Asked first, for what cannot be undone. */
  confirm?: { title: string; warning: string; answer: string };
  children: ComponentChildren;
}

/** Sends a transaction, or first asks for a wallet. It is never `disabled`, which would throw away the focus. */
export function SendButton({ action, look = "primary", label, unavailable = false, confirm, children }: SendButtonProps) {
  const { wallets, sender, openDialog } = useSession();
  const [asking, setAsking] = useState(false);
  const blocked = unavailable || sender.activity?.state === "working";

  const go = () => {
    setAsking(false);
    void sender.perform(action);
  };
  const press = () => {
    if (blocked) return;
    if (!wallets.account) openDialog("wallet");
    else if (confirm) setAsking(true);
    else go();
  };

  return (
    <>
      <button class={look} aria-label={label} aria-disabled={blocked} onClick={press}>
        {children}
      </button>
      {asking && confirm && (
        <Dialog title={confirm.title} onClose={() => setAsking(false)}>
          <p>{confirm.warning}</p>
          <div class="row">
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
            <button type="button" class={look} onClick={go}>
              {confirm.answer}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
