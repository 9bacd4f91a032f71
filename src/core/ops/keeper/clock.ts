import { pause } from "../../sdk";

/** What the keeper's loop measures durations with. A benchmark passes a simulated one. */
export interface Clock {
  /** In milliseconds. It is monotonic, so setting the machine's clock does not move it. */
  now(): number;
  pause(ms: number, signal?: AbortSignal): Promise<void>;
}

export const REAL_CLOCK: Clock = { now: () => performance.now(), pause };
