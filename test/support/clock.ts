/** Does `work` while this process's wall clock is set to another time, from which it runs on. */
export async function withClockAt<T>(unixMs: number, work: () => Promise<T>): Promise<T> {
  const { now } = Date;
  const offset = unixMs - now();
  Date.now = () => now() + offset;
  return work().finally(() => (Date.now = now));
}
