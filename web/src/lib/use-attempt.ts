import { useState } from "preact/hooks";
import { sentenceOf } from "./words";

interface Attempt {
  running: boolean;
  problem?: string;
}

/** For work that the visitor starts and that sends no transaction. A failure becomes a sentence. */
export function useAttempt(): Attempt & { attempt(work: () => unknown): Promise<void> } {
  const [state, setState] = useState<Attempt>({ running: false });
  async function attempt(work: () => unknown) {
    setState({ running: true });
    try {
      await work();
      setState({ running: false });
    } catch (error) {
      setState({ running: false, problem: sentenceOf(error) });
    }
  }
  return { ...state, attempt };
}
