const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Runs `work` until SIGINT or SIGTERM. The first signal lets it stop cleanly, and a second one ends the process. */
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
