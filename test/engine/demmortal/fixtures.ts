import type { DemmortalCard, MortalCard } from "../../../src/entries/engine";

export function mortal(id: number, traits: Partial<MortalCard> = {}): MortalCard {
  return { id, guild: "plain", ability: "talent", power: 1, c: 1, m: 1, ...traits };
}

export function god(id: number): DemmortalCard {
  return { id, guild: "god" };
}

export function plainCards(count: number): MortalCard[] {
  return Array.from({ length: count }, (_, index) => mortal(index + 1));
}

/** How often each distinct value occurs. */
export function countsOf(values: readonly (string | number)[]): number[] {
  const counts = new Map<string | number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}
