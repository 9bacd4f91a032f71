import { toBeHex } from "ethers";
import { picksFrom, simulationWords } from "../../src/entries/engine";

export interface Seeded {
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  oneOf<T>(items: readonly T[]): T;
  hash(): string;
}

/** Test data that is the same in every run. */
export function seeded(name: string): Seeded {
  const words = simulationWords(`test/${name}`);
  let used = 0;
  const int = (low: number, high: number) => low + picksFrom(words(used++))(high - low + 1);
  return { int, oneOf: (items) => items[int(0, items.length - 1)], hash: () => toBeHex(words(used++), 32) };
}
