import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../chain/transactions";
import { ifValid, typedAddress } from "../lib/typed";
import { Form, TextField } from "./forms";
import { type Confirmation, SendButton } from "./send-button";

interface AddressFormProps {
  id: string;
  /** The button's text. */
  label: string;
  confirm(receiver: string): Confirmation;
  action(receiver: string): Action;
  /** More fields, or buttons that `fill` in the address. */
  children?(fill: (address: string) => void): ComponentChildren;
}

/** Sends something to a typed address, after asking. A mistyped address gets its reason, and no question. */
export function AddressForm({ id, label, confirm, action, children }: AddressFormProps) {
  const [text, setText] = useState("");
  const typed = () => typedAddress(text, "the receiver");
  const receiver = ifValid(typed);
  return (
    <Form>
      <TextField label="Receiver's address" placeholder="0x…" value={text} onChange={setText} />
      {children?.(setText)}
      <SendButton
        id={id}
        action={(chain) => action(typed())(chain)}
        look="plain"
        confirm={receiver ? confirm(receiver) : undefined}
      >
        {label}
      </SendButton>
    </Form>
  );
}
