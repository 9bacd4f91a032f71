/** The first of `next`'s values that fits. It fails after `tries`, since a search that cannot succeed must not hang. */
export function findFirst<T>(what: string, next: () => T, fits: (value: T) => boolean, tries = 200_000): T {
  for (let tried = 0; tried < tries; tried++) {
    const value = next();
    if (fits(value)) return value;
  }
  throw new Error(`did not find ${what} in ${tries} tries`);
}

/** Takes `step` until `done`, and fails after `steps`. */
export async function repeatUntil(
  what: string,
  done: () => boolean | Promise<boolean>,
  step: () => Promise<unknown>,
  steps: number,
): Promise<void> {
  for (let taken = 0; !(await done()); taken++) {
    if (taken === steps) throw new Error(`still waiting for ${what} after ${steps} steps`);
    await step();
  }
}
