import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

function ancestorsOf(element: Element): HTMLElement[] {
  return element.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : [];
}

function focusNear(candidates: readonly HTMLElement[]): void {
  const target = candidates.find((element) => element.isConnected && element !== document.body);
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

/**
 * A new block can remove the focused button, and the browser then moves the focus to the top of the page. This hook moves it
 * to the button's container instead. From a closed toast or dialog, it returns the focus to where the visitor was.
 */
export function useFocusKeeper(main: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let focused: Element | undefined;
    let fallbacks: HTMLElement[] = [];
    function remember({ target }: FocusEvent) {
      if (!(target instanceof HTMLElement)) return;
      focused = target;
      const around = [target, ...ancestorsOf(target).filter((element) => element.matches("li, section, dialog, main"))];
      fallbacks = target.closest(".toasts, dialog")
        ? [...around.filter((element) => element.matches("dialog")), ...fallbacks]
        : around;
    }
    const observer = new MutationObserver(() => {
      const isLost = focused?.isConnected === false && document.activeElement === document.body;
      if (isLost) focusNear([...fallbacks, main.current as HTMLElement]);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener("focusin", remember);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", remember);
    };
  }, []);
}

interface Place {
  scrollY: number;
  /** The link that was followed from it. */
  link?: string | null;
}

const places = new Map<string, Place>();

/** A new screen starts at its top. Back returns to the place, and to the link, from which a screen was left. */
export function usePlaceKeeper(main: RefObject<HTMLElement | null>, visitId: string): void {
  const shown = useRef(visitId);
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    // The old screen is still there when the address changes.
    const leave = () => places.set(shown.current, { scrollY, link: document.activeElement?.getAttribute("href") });
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, []);

  useLayoutEffect(() => {
    if (shown.current === visitId) return;
    shown.current = visitId;
    const place = places.get(visitId);
    const link = [...(main.current?.querySelectorAll("a") ?? [])].find((a) => a.getAttribute("href") === place?.link);
    (link ?? main.current)?.focus({ preventScroll: true });
    scrollTo(0, place?.scrollY ?? 0);
  }, [visitId]);
}
