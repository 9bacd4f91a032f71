/** How many runs a property test makes: few in `npm test`, many in `npm run test:long`. */
export function propertyRuns(quick: number, long: number): number {
  return process.env.LONG_TESTS === "true" ? long : quick;
}
