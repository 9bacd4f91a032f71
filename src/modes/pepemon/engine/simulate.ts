import { InputError, simulationWords, substream, type Words } from "../../../core/engine";
import { fight } from "./battle";
import type { Fighter, Pair } from "./cards";
import { checkFighter, checkRange } from "./checks";
import { streamDealer } from "./dealers";
import { type WinRate, winRate } from "./win-rate";

/** How many battles a simulation plays unless it is told. */
export const DEFAULT_BATTLES = 10_000;
/** The most battles of one simulation. */
export const MAX_BATTLES = 10_000_000;
const PROGRESS_EVERY = 500;

/** How many battles to simulate. The same seed gives the same result. */
export interface BattleSimulationOptions {
  /** For each pair of decks. */
  battles?: number;
  /** Any text. The same seed gives the same figures. */
  seed?: string;
  onProgress?: (done: number, total: number) => void;
}

/** How often the first fighter won, and how long the battles took. */
export interface BattleSimulation extends WinRate {
  battles: number;
  meanTurns: number;
  medianTurns: number;
}

/** One deck's win rate against all the others, and against each. */
export interface DeckBalance extends WinRate {
  name: string;
  /** Its win rate against each other deck. */
  against: { name: string; winRate: number }[];
}

/** How the decks of a set do against each other. */
export interface BalanceReport {
  decks: DeckBalance[];
  medianTurns: number;
  battlesPerPair: number;
}

/** How many battles ended in each turn. */
type Lengths = Map<number, number>;

/** Of an even number of battles, the lower of the two in the middle. */
function medianTurns(lengths: Lengths, battles: number): number {
  let turns = 0;
  for (let seen = 0; seen < battles / 2; seen += lengths.get(turns) ?? 0) turns += 1;
  return turns;
}

/** JavaScript reads objects faster if they all have the same fields. */
function withEveryField({ pepemon, deck }: Fighter): Fighter {
  return { pepemon, deck: deck.map(({ kind, effect, amount, when, type }) => ({ kind, effect, amount, when, type })) };
}

/** The decks swap seats after every battle. Returns the wins of `a`, and adds to `lengths`. */
function playSeries(pair: Pair<Fighter>, words: Words, battles: number, lengths: Lengths, tick: () => void): number {
  const [a, b] = pair.map(withEveryField);
  let wins = 0;
  for (let battle = 0; battle < battles; battle++) {
    const seatOfA = battle % 2;
    const fighters: Pair<Fighter> = seatOfA === 0 ? [a, b] : [b, a];
    const { winner, turns } = fight(fighters, streamDealer(fighters, substream(words, battle)));
    if (winner === seatOfA) wins += 1;
    lengths.set(turns.length, (lengths.get(turns.length) ?? 0) + 1);
    tick();
  }
  return wins;
}

function progressTicker(total: number, onProgress: BattleSimulationOptions["onProgress"]): () => void {
  let done = 0;
  return () => {
    done += 1;
    if (done % PROGRESS_EVERY === 0 || done === total) onProgress?.(done, total);
  };
}

/**
 * How often `a` beats `b`.
 * @example
 * const [a, b] = FIRST_SET.starters.map((starter) => fighterOf(resolveDeckList(starter)));
 * const { winRate, low, high } = simulateBattles(a, b, { battles: 1000 });
 */
export function simulateBattles(a: Fighter, b: Fighter, options: BattleSimulationOptions = {}): BattleSimulation {
  const { battles = DEFAULT_BATTLES, seed = "0", onProgress } = options;
  checkRange(battles, 1, MAX_BATTLES, "battles");
  checkFighter(a, "a");
  checkFighter(b, "b");

  const lengths: Lengths = new Map();
  const wins = playSeries([a, b], simulationWords(seed), battles, lengths, progressTicker(battles, onProgress));
  const allTurns = [...lengths].reduce((sum, [turns, count]) => sum + turns * count, 0);
  return {
    ...winRate(wins, battles),
    meanTurns: allTurns / battles,
    medianTurns: medianTurns(lengths, battles),
    battles,
  };
}

/** Plays every deck against every other. */
export function measureBalance(
  decks: readonly { name: string; fighter: Fighter }[],
  options: BattleSimulationOptions = {},
): BalanceReport {
  const { battles = DEFAULT_BATTLES, seed = "0", onProgress } = options;
  checkRange(battles, 1, MAX_BATTLES, "battles");
  if (decks.length < 2) throw new InputError(`balance needs at least 2 decks, not ${decks.length}`);
  decks.forEach(({ name, fighter }) => checkFighter(fighter, name));

  const total = (battles * decks.length * (decks.length - 1)) / 2;
  const tick = progressTicker(total, onProgress);
  const lengths: Lengths = new Map();
  const rows = decks.map(({ name }) => ({ name, wins: 0, against: [] as DeckBalance["against"] }));
  const note = (deck: number, foe: number, wins: number) => {
    rows[deck].wins += wins;
    rows[deck].against.push({ name: decks[foe].name, winRate: wins / battles });
  };
  for (let a = 0; a < decks.length; a++) {
    for (let b = a + 1; b < decks.length; b++) {
      const words = simulationWords(`${seed}/${a}/${b}`);
      const wins = playSeries([decks[a].fighter, decks[b].fighter], words, battles, lengths, tick);
      note(a, b, wins);
      note(b, a, battles - wins);
    }
  }

  return {
    decks: rows.map(({ name, wins, against }) => ({ name, ...winRate(wins, battles * against.length), against })),
    medianTurns: medianTurns(lengths, total),
    battlesPerPair: battles,
  };
}
