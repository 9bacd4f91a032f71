import type { Design } from "../cards";
import { fractionsFrom } from "./generator";
import { solveMatrixGame } from "./matrix-game";
import { limitsOf, type Mix, type Recipe, ROUND, type Series } from "./recipes";
import { distantStarts, themedStarts } from "./starts";
import type { RunAll } from "./tasks";

export interface OracleOptions {
  seed: string;
  /** It stops when no answer wins more than this share of its battles. */
  tolerance: number;
  maxRounds: number;
}

export type Answer = Series & { recipe: Recipe };

export interface Equilibrium {
  mix: Mix;
  /** Among the decks of the mix. */
  winRates: number[][];
  /** Each Pepemon's best deck against the mix, the best first. */
  answers: Answer[];
  rounds: number;
}

const BATTLES_PER_PAIR = 1500;
const BATTLES_PER_ANSWER = 16 * ROUND;
const ADDED_PER_ROUND = 8;
/** The pool keeps this many decks. Beyond that, those that do worst against the mix are dropped. */
const MAX_DECKS = 64;
const THOROUGH_SWAPS = 2;
const CLOSE_ANSWER = 0.62;

export const winRateOf = ({ wins, battles }: Series) => wins / battles;
const byWinRate = (a: Series, b: Series) => winRateOf(b) - winRateOf(a);
const alone = (recipe: Recipe): Mix => [{ recipe, share: 1 }];
/** Decks, and how each does against each other. */
class Pool {
  decks: Recipe[] = [];
  winRates: number[][] = [];

  async add(run: RunAll, step: string, seed: string, candidates: Recipe[]): Promise<void> {
    const known = this.decks.length;
    const decks = [...new Map([...this.decks, ...candidates].map((deck) => [JSON.stringify(deck), deck])).values()];
    const inputs = decks.slice(known).map((recipe, i) => {
      return { recipe, mixes: decks.slice(0, known + i).map(alone), battles: BATTLES_PER_PAIR, seed: `${seed}/${i}` };
    });
    for (const row of await run(step, "series", inputs)) {
      row.forEach((series, other) => this.winRates[other].push(1 - winRateOf(series)));
      this.winRates.push([...row.map(winRateOf), 0.5]);
    }
    this.decks = decks;
  }

  /** Solves the game among the decks, and forgets the worst of those that the mix has no use for. */
  solve(): Pick<Equilibrium, "mix" | "winRates"> {
    const { decks, winRates } = this;
    const shares = solveMatrixGame(winRates);
    const among = (some: number[]) => some.map((a) => some.map((b) => winRates[a][b]));
    const worth = winRates.map((row, a) => row.reduce((sum, rate, b) => sum + rate * shares[b], shares[a] * 1000));
    const ranked = [...decks.keys()].sort((a, b) => worth[b] - worth[a]);
    const used = ranked.filter((deck) => shares[deck] > 0);
    const kept = ranked.slice(0, Math.max(MAX_DECKS, used.length));
    [this.decks, this.winRates] = [kept.map((deck) => decks[deck]), among(kept)];
    return { mix: used.map((deck) => ({ recipe: decks[deck], share: shares[deck] })), winRates: among(used) };
  }
}

/** Adds the best answers to the current mix, solves the game among all decks so far, and repeats. */
export async function findEquilibrium(
  run: RunAll,
  designs: readonly Design[],
  firstDecks: Recipe[],
  { seed, tolerance, maxRounds }: OracleOptions,
): Promise<Equilibrium> {
  const everyPepemon = [...designs.keys()].filter((design) => "pepemon" in designs[design]);
  const [limits, themes, fraction] = [limitsOf(designs), themedStarts(designs), fractionsFrom(seed)];
  const pool = new Pool();
  let answers: Answer[] = [];

  /**
   * Finds each Pepemon's best response, starting from the known decks, from a random theme, or from the given counts.
   */
  function search(step: string, mix: Mix, from: "known" | "theme" | number[], swaps = 0): Promise<Answer[]> {
    const inputs = everyPepemon.map((pepemon) => {
      const own = answers.filter(({ recipe }) => recipe.pepemon === pepemon).map(({ recipe }) => recipe);
      const known = [...own, ...pool.decks].map(({ counts }) => counts);
      const starts =
        from === "known" ? known : [from === "theme" ? themes[Math.floor(fraction() * themes.length)] : from];
      return {
        pepemon,
        mix,
        limits,
        starts,
        swaps,
        battles: BATTLES_PER_ANSWER,
        seed: `${seed}/${step}/${pepemon}`,
      };
    });
    return run(step, "answer", inputs);
  }

  await pool.add(run, "Playing the first decks", seed, firstDecks);
  for (let round = 1; ; round++) {
    const solved = pool.solve();
    const last = answers.length > 0 ? `, after an answer of ${(100 * winRateOf(answers[0])).toFixed(1)}%` : "";
    const step = `Round ${round}${last}`;
    // The ascent alone ends a few points below the best win rate, so swap passes are added once the search is close to
    // converging.
    const isClose = answers.length > 0 && winRateOf(answers[0]) <= Math.max(CLOSE_ANSWER, tolerance);
    const from = !isClose && round % 3 === 2 ? "theme" : "known";
    answers = (await search(step, solved.mix, from, isClose ? 1 : 0)).sort(byWinRate);
    if ((isClose && winRateOf(answers[0]) <= tolerance) || round >= maxRounds) {
      // Before stopping, search more thoroughly: from distant starts, and with more swap passes.
      for (const [i, start] of distantStarts(designs).entries())
        answers.push(...(await search(`${step}, from other start ${i + 1}`, solved.mix, start)));
      answers = (await search(`${step}, card by card`, solved.mix, "known", THOROUGH_SWAPS)).sort(byWinRate);
      const isOver = winRateOf(answers[0]) <= tolerance || round >= maxRounds;
      if (isOver) return { ...solved, answers, rounds: round };
    }
    await pool.add(
      run,
      `${step}, matchups`,
      `${seed}/${round}`,
      answers.slice(0, ADDED_PER_ROUND).map(({ recipe }) => recipe),
    );
  }
}
