import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any screen. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** A hook: the component is drawn again when the value changes. */
  use(): T;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  const store: Store<T> = {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use() {
      const [, setShown] = useState(() => current);
      useLayoutEffect(() => {
        const listener = () => setShown(() => current);
        listener();
        listeners.add(listener);
        return () => void listeners.delete(listener);
      }, [store]);
      return current;
    },
  };
  return store;
}
