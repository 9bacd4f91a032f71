import { QueryClient, type QueryKey, skipToken, useQuery, type UseQueryOptions } from "@tanstack/preact-query";
import { sentenceOf } from "./format";

/**
 * Results never go stale by age, since `ChainLink` invalidates them. There are no retries here, since the SDK retries
 * transient errors.
 */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Infinity, gcTime: 30 * 60_000, retry: false, networkMode: "always" },
  },
});

export interface Progress {
  step?: string;
  /** From 0 to 1, when it is known. */
  done?: number;
}

/** A query, in the form that screens show. */
export interface Task<T> extends Progress {
  value?: T;
  /** One plain sentence. A task that fails when it is run again keeps its last value. */
  problem?: string;
  running: boolean;
  retry(): void;
}

export interface TaskTools {
  report(progress: Progress): void;
  /**
   * Returns a signal that aborts when the screen is left. Work that never calls this goes on, and the next screen
   * shares its result.
   */
  stopWithScreen(): AbortSignal;
}

export type TaskOptions<T> = Omit<UseQueryOptions<T>, "queryKey" | "queryFn" | "initialData">;

export function taskQuery<T>(key: QueryKey, work: (tools: TaskTools) => Promise<T>) {
  return {
    queryKey: key,
    queryFn(context: { signal: AbortSignal }) {
      const report = (progress: Progress) => void queryClient.setQueryData(["progress", key], progress);
      report({});
      return work({ report, stopWithScreen: () => context.signal });
    },
  };
}

/** Runs `work` once for each `key`, which is plain JSON. It gives null, never undefined, for "nothing". */
export function useTask<T>(key: QueryKey, work: (tools: TaskTools) => Promise<T>, options?: TaskOptions<T>): Task<T> {
  const { data, error, isFetching, refetch } = useQuery<T>({ ...options, ...taskQuery(key, work) });
  const progress = useQuery<Progress>({ queryKey: ["progress", key], queryFn: skipToken }).data;
  return {
    ...progress,
    value: data,
    problem: error ? sentenceOf(error) : undefined,
    running: isFetching,
    retry: () => void refetch(),
  };
}

type Values<Tasks> = { [Index in keyof Tasks]: Tasks[Index] extends Task<infer T> ? T : never };

/** Several tasks as one, which has a value once they all have. */
export function allOf<const Tasks extends readonly Task<unknown>[], T>(
  tasks: Tasks,
  combine: (...values: Values<Tasks>) => T,
): Task<T> {
  const values = tasks.map(({ value }) => value);
  return {
    value: values.includes(undefined) ? undefined : combine(...(values as Values<Tasks>)),
    problem: tasks.find(({ problem }) => problem)?.problem,
    running: tasks.some(({ running }) => running),
    retry: () => tasks.filter(({ problem }) => problem).forEach(({ retry }) => retry()),
  };
}

/** A value that needs no work, where a task is expected. */
export function ready<T>(value: T): Task<T> {
  return { value, running: false, retry: () => undefined };
}
