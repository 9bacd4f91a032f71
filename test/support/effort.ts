/** How many runs a property test makes: few in `npm test`, many in `npm run test:long`. */
export function propertyRuns(quick: number, long: number): number {
  return process.env.LONG_TESTS === "true" ? long : quick;
}

/** For the few suites that need more time than an ordinary test has. */
export const LONG_TIMEOUT_MS = process.env.LONG_TESTS === "true" ? 3_600_000 : 600_000;
