import { useRef } from "preact/hooks";

/** Call the result when work begins. It gives a test of whether no later work has begun since. */
export function useLatest(): () => () => boolean {
  const begun = useRef(0);
  return () => {
    const turn = ++begun.current;
    return () => turn === begun.current;
  };
}
