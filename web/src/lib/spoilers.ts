import { useLayoutEffect } from "preact/hooks";
import { createStore } from "./store";

const guards = createStore(0);

/**
 * Hides the notices about this screen's game while it is pending or being replayed, because they give away the result.
 */
export function useSpoilerGuard(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    guards.set(guards.get() + 1);
    return () => guards.set(guards.get() - 1);
  }, [isOn]);
}

export function useAreSpoilersHidden(): boolean {
  return guards.use() > 0;
}
