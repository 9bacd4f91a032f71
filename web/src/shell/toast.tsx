import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../ui/icon";

const ACTION_KEY = "F8";

interface ToastProps {
  look: string;
  /** Without one, it shows a spinner. */
  icon?: IconName;
  text: ComponentChildren;
  closeLabel: string;
  onClose(): void;
  /** Its buttons and links. One key presses the first. */
  children?: ComponentChildren;
}

export function Toast({ look, icon, text, closeLabel, onClose, children }: ToastProps) {
  return (
    <div class={`toast ${look}`} role={look === "failed" ? "alert" : undefined}>
      {icon ? <Icon name={icon} /> : <span class="spinner" />}
      <p>{text}</p>
      {children && (
        <span class="toast-actions">
          <kbd title={`Press ${ACTION_KEY} for the first button`}>{ACTION_KEY}</kbd>
          {children}
        </span>
      )}
      <button class="round" aria-label={closeLabel} aria-keyshortcuts="Escape" onClick={onClose}>
        <Icon name="cross" />
      </button>
    </div>
  );
}

/** Holds the toasts. From anywhere, F8 presses the action of the last one that has any, and Escape closes the last. */
export function Toasts({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.repeat || event.isComposing || document.querySelector("dialog[open]")) return;
      const selector = new Map([
        [ACTION_KEY, ".toast-actions > kbd + *"],
        ["Escape", ".toast > .round"],
      ]).get(event.key);
      const target = selector && [...(element.current?.querySelectorAll<HTMLElement>(selector) ?? [])].at(-1);
      if (!target) return;
      event.preventDefault();
      target.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div ref={element} class="toasts">
      {children}
    </div>
  );
}
