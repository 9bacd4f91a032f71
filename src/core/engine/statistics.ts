/** A measured value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** The Wilson score interval for a mean of outcomes between 0 and 1. It stays accurate with few or no successes. */
export function estimateShare(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const pull = (Z_95 * Z_95) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const margin = (Z_95 * Math.sqrt((value * (1 - value) + pull / 4) / trials)) / (1 + pull);
  return {
    value,
    low: Math.min(value, Math.max(0, centre - margin)),
    high: Math.max(value, Math.min(1, centre + margin)),
  };
}

/** The normal interval for the mean of many outcomes, from their sum and the sum of their squares. */
export function estimateMean(sum: number, squares: number, trials: number): Estimate {
  const value = sum / trials;
  const margin = Z_95 * Math.sqrt(Math.max(0, squares / trials - value * value) / trials);
  return { value, low: value - margin, high: value + margin };
}
