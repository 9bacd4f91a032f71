// A player who has many accounts and sees the honest decks looks for the field in which leaving entries sealed pays most.
import type { Seeded } from "../../test/support/seeded";
import { type Field, Forecast, partsOf, sum } from "./expected-payouts";

const KINDS = [0, 1, 2, 3];

/** The decks that the player may choose among. `genes` are whole numbers up to `most`, from which `wins` follows. */
export interface Decks {
  genes: number;
  most: number;
  wins(genes: number[], a: number, b: number): number;
}

/** A stronger deck is the favourite against every weaker one, so there is no circle. */
export const RANKED: Decks = {
  genes: 4,
  most: 12,
  wins: (strength, a, b) => 1 / (1 + 2 ** (strength[b] - strength[a])),
};

/** Any deck may beat any other with a chance of 0, 25, 50, 75 or 100%. */
export const ANY: Decks = {
  genes: 6,
  most: 4,
  wins: (genes, a, b) => (a === b ? 0.5 : a < b ? genes[(b * (b - 1)) / 2 + a] / 4 : 1 - ANY.wins(genes, b, a)),
};

/** The best choice of entries to leave sealed in one field. Amounts are in stakes. */
export interface Finding {
  field: Field;
  genes: number[];
  opened: number[];
  payout: number;
  /** What it pays beyond opening all. */
  gain: number;
  /** What it pays beyond the stakes of all the player's entries. */
  profit: number;
}

/** Tries every choice that leaves at least one of the player's entries sealed. */
export function bestWithholding(field: Field, shares: readonly number[], forecast = new Forecast(field)) {
  const [honest, own] = [field.counts.slice(0, field.honestKinds), field.counts.slice(field.honestKinds)];
  const choices = partsOf(own).map((part) => [...honest, ...part]);
  const payouts = choices.map((opened) => forecast.payout(opened, shares));
  const [ifAllOpen, payout] = [payouts[payouts.length - 1], Math.max(...payouts.slice(0, -1))];
  return { opened: choices[payouts.indexOf(payout)], payout, gain: payout - ifAllOpen, profit: payout - sum(own) };
}

type Candidate = Pick<Field, "counts" | "honestKinds"> & { genes: number[] };

function changed({ counts, honestKinds, genes }: Candidate, decks: Decks, random: Seeded): Candidate {
  const next = {
    counts: [...counts],
    genes: [...genes],
    honestKinds: random.int(0, 9) === 0 ? 3 - honestKinds : honestKinds,
  };
  for (let changes = random.int(1, 3); changes > 0; changes--) {
    const [from, to] = [random.oneOf(KINDS), random.oneOf(KINDS)];
    const moved = random.int(0, 1) * random.int(0, next.counts[from]);
    next.counts[from] -= moved;
    next.counts[to] += moved;
    if (moved === 0) next.genes[random.int(0, decks.genes - 1)] = random.int(0, decks.most);
  }
  return next;
}

/**
 * For each size of field from 2 on, climbs to the field with the highest gain. It starts from the best one of the size
 * before, and stops after `work`. `onFinding` hears of every field that is tried.
 */
export function searchFields(
  decks: Decks,
  shares: readonly number[],
  { largest, work, random }: { largest: number; work: number; random: Seeded },
  onFinding?: (finding: Finding) => void,
): Finding[] {
  const results: Finding[] = [];
  let start: Candidate = { counts: [1, 0, 0, 0], honestKinds: 1, genes: Array<number>(decks.genes).fill(0) };
  for (let size = 2; size <= largest; size++) {
    const grown = KINDS.map((kind) => ({ ...start, counts: start.counts.with(kind, start.counts[kind] + 1) }));
    let best: Finding | undefined;
    for (let spent = 0; spent < work || grown.length > 0; spent += 20) {
      const { genes, ...entries } = grown.pop() ?? changed(start, decks, random);
      const honest = sum(entries.counts.slice(0, entries.honestKinds));
      if (honest === 0 || honest === size) continue;
      const field = { ...entries, wins: KINDS.map((a) => KINDS.map((b) => decks.wins(genes, a, b))) };
      const forecast = new Forecast(field);
      const finding = { field, genes, ...bestWithholding(field, shares, forecast) };
      spent += forecast.work;
      onFinding?.(finding);
      if (best === undefined || finding.gain >= best.gain) [best, start] = [finding, { ...entries, genes }];
    }
    results.push(best as Finding);
  }
  return results;
}
