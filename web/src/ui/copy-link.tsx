import { useState } from "preact/hooks";
import { capitalised } from "../lib/format";
import { Icon } from "./icon";

interface CopyButtonProps {
  /** Such as "link". */
  what: string;
  text(): string;
  /** What to say if the browser refuses. */
  otherwise?: string;
}

export function CopyButton({ what, text, otherwise = "Select it, and copy it by hand" }: CopyButtonProps) {
  const [label, setLabel] = useState(`Copy ${what}`);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setLabel(`${capitalised(what)} copied`);
    } catch {
      setLabel(otherwise);
    }
  }
  return (
    <button onClick={copy} aria-live="polite">
      <Icon name="link" />
      {label}
    </button>
  );
}

export const CopyLink = () => (
  <CopyButton what="link" text={() => location.href} otherwise="Copy it from the address bar" />
);
