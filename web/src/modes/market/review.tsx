import { VoidSigner } from "ethers";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { printable } from "../../../../src/core/formats";
import { type Connection, type Terms, withSigner } from "../../../../src/core/sdk";
import type { ChainLink } from "../../chain/link";
import { useSession } from "../../chain/session";
import type { Action } from "../../chain/transactions";
import { randomId } from "../../lib/storage";
import { useTask } from "../../lib/use-task";
import { Branded } from "../../ui/branded";
import { ContractsVerdict } from "../../ui/contracts-verdict";
import { Dialog } from "../../ui/dialog";
import { SendButton } from "../../ui/send-button";
import { Problem, Waiting } from "../../ui/status";
import "./market.css";

/** What a visitor is asked to agree to. It is worked out once, so it cannot change while it is being read. */
export interface Proposal extends Partial<Terms> {
  /** Shown above the terms. */
  cards?: ComponentChildren;
  /** The button's text, such as "Pay 0.1 ETH". */
  answer: string;
  action: Action;
}

export interface ReviewProps {
  /** As a `SendButton`'s. */
  id: string;
  title: string;
  /** Its connection knows the visitor's account, and cannot sign. */
  propose(chain: Connection): Promise<Proposal> | Proposal;
}

/** Every trade is confirmed here, also by a guest, who has no wallet that would ask. */
export function Review({
  id,
  title,
  propose,
  onClose,
  onSend = onClose,
}: ReviewProps & { onClose(): void; onSend?(): void }) {
  const { network, wallets } = useSession();
  const [key] = useState(randomId);
  const asVisitor = () =>
    withSigner((network.link as ChainLink).connection, new VoidSigner(wallets.account?.address ?? ""));
  const work = async () => ({ account: wallets.account?.address, ...(await propose(asVisitor())) });
  const { value, problem } = useTask(["proposal", key], work, { gcTime: 0, structuralSharing: false });
  const isOfThisAccount = value?.account === wallets.account?.address;
  const act: Action = (chain) => {
    onSend();
    return (value as Proposal).action(chain);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {!value && !problem && <Waiting step="Checking the terms" />}
      <Problem text={value && !isOfThisAccount ? "These terms were for another account." : problem} />
      {value?.cards}
      {value?.terms?.map((term) => (
        <p key={term} class="user-text">
          <Branded text={printable(term)} />
        </p>
      ))}
      {value?.doubts?.map((doubt) => (
        <Problem key={doubt} text={printable(doubt)} />
      ))}
      {value && <ContractsVerdict mode="market" />}
      <div class="row">
        <button type="button" onClick={onClose}>
          Back
        </button>
        {value && isOfThisAccount && (
          <SendButton id={id} action={act}>
            {value.answer}
          </SendButton>
        )}
      </div>
    </Dialog>
  );
}

interface ReviewButtonProps extends ReviewProps {
  /** A name for screen readers, where several buttons have the same text. */
  label?: string;
  onSend?(): void;
  children: ComponentChildren;
}

/** Opens a `Review`, or first asks for a wallet. */
export function ReviewButton({ label, onSend, children, ...review }: ReviewButtonProps) {
  const { wallets, sender, openDialog } = useSession();
  const [isOpen, setOpen] = useState(false);
  const isUnderWay = sender?.isUnderWay(review.id) ?? false;
  const press = () => (wallets.account ? setOpen(!isUnderWay) : openDialog("wallet"));
  const close = () => setOpen(false);
  return (
    <>
      <button class="primary" aria-label={label} aria-haspopup="dialog" aria-disabled={isUnderWay} onClick={press}>
        {children}
      </button>
      {isOpen && <Review {...review} onClose={close} onSend={() => (close(), onSend?.())} />}
    </>
  );
}
