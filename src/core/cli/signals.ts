const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A first signal lets the work stop by itself. A second one ends the process. */
export async function untilSignalled(work: (signal: AbortSignal) => Promise<unknown>): Promise<undefined> {
  const stopper = new AbortController();
  const stop = () => stopper.abort();
  for (const name of STOP_SIGNALS) process.once(name, stop);
  try {
    await work(stopper.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}
