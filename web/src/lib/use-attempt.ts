import { useState } from "preact/hooks";
import { sentenceOf } from "./format";
import { useLatest } from "./use-latest";

interface Attempt {
  running: boolean;
  problem?: string;
}

/** For work that the visitor starts and that sends no transaction. The last attempt's failure becomes a sentence. */
export function useAttempt(): Attempt & { attempt(work: () => unknown): Promise<void> } {
  const [state, setState] = useState<Attempt>({ running: false });
  const begin = useLatest();
  async function attempt(work: () => unknown) {
    const isLatest = begin();
    setState({ running: true });
    try {
      await work();
      if (isLatest()) setState({ running: false });
    } catch (error) {
      if (isLatest()) setState({ running: false, problem: sentenceOf(error) });
    }
  }
  return { ...state, attempt };
}
