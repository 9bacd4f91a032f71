import { sumOf } from "./recipes";

const ITERATIONS = 20_000;
/** A share below this is noise from the first iterations, and is set to zero. */
const MIN_SHARE = 0.002;

/**
 * The Nash equilibrium of a symmetric zero-sum game, in which `winRates[a][b]` and `winRates[b][a]` add up to 1. It
 * uses optimistic regret matching in self-play, and weights later iterations more.
 */
export function solveMatrixGame(winRates: readonly (readonly number[])[]): number[] {
  const size = winRates.length;
  const [regrets, gains, mix, average] = Array.from({ length: 4 }, () => new Float64Array(size));
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    let total = 0;
    for (let a = 0; a < size; a++) total += mix[a] = Math.max(0, regrets[a] + gains[a]);
    gains.fill(0);
    for (let b = 0; b < size; b++) {
      const share = total > 0 ? mix[b] / total : 1 / size;
      if (share === 0) continue;
      average[b] += share * iteration * iteration;
      for (let a = 0; a < size; a++) gains[a] += share * (0.5 - winRates[b][a]);
    }
    for (let a = 0; a < size; a++) regrets[a] = Math.max(0, regrets[a] + gains[a]);
  }
  const shares = (weights: number[]) => weights.map((weight) => weight / sumOf(weights));
  return shares(shares([...average]).map((share) => (share < MIN_SHARE ? 0 : share)));
}
