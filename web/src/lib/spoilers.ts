import { useLayoutEffect } from "preact/hooks";
import { createStore } from "./store";

const guards = createStore(0);

/** Holds back the notices about this screen's game while it is awaited or shown, because they say how it ends. */
export function useSpoilerGuard(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return undefined;
    guards.set(guards.get() + 1);
    return () => guards.set(guards.get() - 1);
  }, [isOn]);
}

export function useAreSpoilersHeld(): boolean {
  return guards.use() > 0;
}
