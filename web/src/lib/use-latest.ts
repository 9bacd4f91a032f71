import { useRef } from "preact/hooks";

/**
 * Guards against stale async results. Call the returned function when work starts, and it returns a check for "is this
 * still the latest?".
 */
export function useLatest(): () => () => boolean {
  const begun = useRef(0);
  return () => {
    const turn = ++begun.current;
    return () => turn === begun.current;
  };
}
