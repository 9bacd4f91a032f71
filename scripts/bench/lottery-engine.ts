import {
  baseDeck,
  playDraw,
  shuffleLazily,
  simulatedCollection,
  simulationWords,
  substream,
  walkDeck,
  wholeDeck,
  type Words,
} from "../../src/entries/engine";
import type { Measurement } from "./measure";

const LAZY_DRAWS = 100_000;
const WHOLE_DRAWS = 300;

/** Draws in a second of CPU time, which other work on the machine disturbs less than the clock. */
function drawsPerSecond(count: number, play: (words: Words) => unknown): number {
  const words = simulationWords("bench/draws");
  const playMany = (draws: number) => {
    for (let draw = 0; draw < draws; draw++) play(substream(words, draw));
  };
  playMany(count / 10);
  const started = process.cpuUsage();
  playMany(count);
  const { user, system } = process.cpuUsage(started);
  return count / ((user + system) / 1e6);
}

export async function benchLotteryEngine(): Promise<Measurement[]> {
  const base = baseDeck(simulatedCollection("bench"));
  const lazy = drawsPerSecond(LAZY_DRAWS, (words) => playDraw(base, "rulebook", words));
  const whole = drawsPerSecond(WHOLE_DRAWS, (words) => {
    const deck = shuffleLazily(base, words);
    wholeDeck(deck);
    return walkDeck(deck, "rulebook");
  });
  const note = `${Math.round(lazy)} draws a second, against ${Math.round(whole)} with the whole deck shuffled first`;
  return [{ kind: "engine", key: "drawSpeedup", ratio: lazy / whole, note }];
}
