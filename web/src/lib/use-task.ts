import { useEffect, useState } from "preact/hooks";
import { sentenceOf } from "./format";

export interface Progress {
  step?: string;
  /** From 0 to 1, when it is known. */
  done?: number;
}

export interface Task<T> extends Progress {
  value?: T;
  /** One plain sentence. A repeated task that fails keeps its last value. */
  problem?: string;
  running: boolean;
  retry(): void;
}

export interface TaskTools {
  report(progress: Progress): void;
  signal: AbortSignal;
}

export interface TaskOptions<T> {
  /** Runs again this long after each run ends. */
  repeatMs?: number;
  /** Stops repeating once this holds. */
  until?(value: T): boolean;
  /** Runs again when this changes, and shows the old value meanwhile. */
  revision?: unknown;
}

type TaskState<T> = Omit<Task<T>, "retry"> & { inputs: readonly unknown[] };

function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.every((input, index) => Object.is(input, b[index]));
}

/** Runs `work` whenever `inputs` change. A value is never shown for other inputs than those it was made from. */
export function useTask<T>(
  work: (tools: TaskTools) => Promise<T>,
  inputs: readonly unknown[],
  { repeatMs, until, revision }: TaskOptions<T> = {},
): Task<T> {
  const fresh: TaskState<T> = { inputs, running: true };
  const [state, setState] = useState(fresh);
  const [attempt, setAttempt] = useState(0);
  const ofTheseInputs = (old: TaskState<T>) => (areSame(old.inputs, inputs) ? old : fresh);

  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const update = (change: Partial<TaskState<T>>) => {
      if (!stop.signal.aborted) setState((old) => ({ ...ofTheseInputs(old), ...change }));
    };
    const repeat = () => {
      if (repeatMs === undefined || stop.signal.aborted) return;
      timer = setTimeout(() => (document.hidden ? repeat() : void run()), repeatMs);
    };
    async function run() {
      try {
        const value = await work({ report: update, signal: stop.signal });
        update({ value, problem: undefined, running: false });
        if (until?.(value)) return;
      } catch (error) {
        update({ problem: sentenceOf(error), running: false });
      }
      repeat();
    }

    update({ running: true, problem: undefined, step: undefined, done: undefined });
    void run();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [...inputs, revision, attempt, repeatMs]);

  return { ...ofTheseInputs(state), retry: () => setAttempt((count) => count + 1) };
}
