import { InputError, simulationWords, substream } from "../../../core/engine";
import type { DemmortalCard } from "./cards";
import { baseDeck } from "./deck";
import { playDraw } from "./draw";
import type { RuleSet } from "./walk";

/** The most draws of one simulation. */
export const MAX_SIMULATED_DRAWS = 1_000_000_000;
const DRAWS_PER_REPORT = 5_000;

/** What to simulate. The same seed gives the same result. */
export interface DrawSimulationOptions {
  rules: RuleSet;
  draws: number;
  /** Any text. The same text gives the same run. */
  seed: string;
  onProgress?: (done: number, total: number) => void;
}

/** The totals of many draws of one deck. It is plain data, so a worker can post it. */
export interface DrawSimulation {
  rules: RuleSet;
  draws: number;
  seed: string;
  cards: readonly DemmortalCard[];
  deckSize: number;
  /** Prizes won, by card id. A shared prize counts as a half. */
  prizes: Map<number, number>;
  rounds: number;
  potl: number;
}

/** Plays the draw that the lottery plays, many times over, on these live cards. */
export function simulateDraws(cards: readonly DemmortalCard[], options: DrawSimulationOptions): DrawSimulation {
  const { rules, draws, seed, onProgress } = options;
  if (!Number.isInteger(draws) || draws < 1 || draws > MAX_SIMULATED_DRAWS) {
    throw new InputError(`draws must be a whole number from 1 to ${MAX_SIMULATED_DRAWS}, not ${draws}`);
  }
  const base = baseDeck(cards);
  const words = simulationWords(`draws/${seed}`);
  const prizes = new Map<number, number>();
  let rounds = 0;
  let potl = 0;
  for (let draw = 1; draw <= draws; draw++) {
    const walk = playDraw(base, rules, substream(words, draw));
    for (const id of walk.winners) prizes.set(id, (prizes.get(id) ?? 0) + 1 / walk.winners.length);
    rounds += walk.rounds.length;
    potl += walk.potl.length;
    if (draw % DRAWS_PER_REPORT === 0 || draw === draws) onProgress?.(draw, draws);
  }
  return { rules, draws, seed, cards, deckSize: base.length, prizes, rounds, potl };
}
