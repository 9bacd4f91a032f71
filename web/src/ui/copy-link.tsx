import { useState } from "preact/hooks";
import { Icon } from "./icon";

export function CopyLink() {
  const [text, setText] = useState("Copy link");
  async function copy() {
    try {
      await navigator.clipboard.writeText(location.href);
      setText("Link copied");
    } catch {
      setText("Copy it from the address bar");
    }
  }
  return (
    <button onClick={copy} aria-live="polite">
      <Icon name="link" />
      {text}
    </button>
  );
}
