/** Five standard deviations: a fair sampler passes all but about three times in ten million. */
const Z_LIMIT = 5;

/** Pearson's chi-squared test of counts against expected shares, equal ones unless given. */
export function fitsDistribution(counts: readonly number[], shares?: readonly number[]): boolean {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const chiSquared = counts.reduce((sum, count, i) => {
    const expected = total * (shares?.[i] ?? 1 / counts.length);
    return sum + (count - expected) ** 2 / expected;
  }, 0);
  // Wilson and Hilferty: the cube root of chi-squared over its degrees of freedom is nearly normal.
  const freedom = counts.length - 1;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquared / freedom) - (1 - variance)) / Math.sqrt(variance) < Z_LIMIT;
}
