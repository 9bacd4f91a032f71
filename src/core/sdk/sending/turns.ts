const lastTurns = new Map<string, Promise<void>>();

/**
 * Runs `work` once all earlier work with this key has ended, in this program. Work whose `signal` aborts gives up its
 * turn at once, since a wallet's prompt may never be answered.
 */
export async function inTurn<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const earlier = lastTurns.get(key);
  let end = () => {};
  const turn = new Promise<void>((resolve) => (end = resolve));
  lastTurns.set(key, turn);
  try {
    await earlier;
    signal?.throwIfAborted();
    signal?.addEventListener("abort", end);
    return await work();
  } finally {
    signal?.removeEventListener("abort", end);
    if (lastTurns.get(key) === turn) lastTurns.delete(key);
    end();
  }
}
