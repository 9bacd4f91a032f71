/** Gives a function that runs work in order, with at most `limit` pieces under way at once. */
export function limitConcurrency(limit: number): <T>(work: () => Promise<T>) => Promise<T> {
  const slots = Array.from({ length: limit }, (): Promise<unknown> => Promise.resolve());
  return (work) => {
    const result = (slots.shift() as Promise<unknown>).then(work);
    slots.push(result.catch(() => undefined));
    return result;
  };
}
