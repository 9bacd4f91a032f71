// The solver's and the coach's work, split into tasks of plain data that any thread can run. Each task has its own
// seed, so the number of threads does not change the results.
import type { Design } from "../cards";
import { type AnswerSearch, bestStart, findBestAnswer } from "./best-answer";
import { findImprovingDesigns } from "./card-use";
import { Bench, type Mix, type Recipe } from "./recipes";
import { findSwaps, measureSwaps, type SwapSearch } from "./swaps";

type Given<Search> = Omit<Search, "foes"> & { mix: Mix };

const WORK = {
  /** One deck against each of several mixes. */
  series(
    bench: Bench,
    { recipe, mixes, battles, seed }: { recipe: Recipe; mixes: Mix[]; battles: number; seed: string },
  ) {
    return mixes.map((mix, i) => bench.series(bench.pack(recipe), bench.foesOf(mix), battles, `${seed}/${i}`));
  },
  /** The best deck that one Pepemon finds, and how it does in fresh battles that the search did not use. */
  answer(bench: Bench, { mix, battles, ...search }: Given<AnswerSearch> & { battles: number }) {
    const foes = bench.foesOf(mix);
    const recipe = findBestAnswer(bench, { ...search, foes });
    return { recipe, ...bench.series(bench.pack(recipe), foes, battles, `${search.seed}/check`) };
  },
  /** How well a Pepemon does with the best of some decks, each first cut to fit the limits. */
  trial(bench: Bench, { mix, battles, ...search }: Omit<Given<AnswerSearch>, "swaps"> & { battles: number }) {
    const foes = bench.foesOf(mix);
    const recipe = bestStart(bench, { ...search, foes });
    return { recipe, ...bench.series(bench.pack(recipe), foes, battles, `${search.seed}/check`) };
  },
  /** The designs that make a deck better than any substitute would. */
  improving(bench: Bench, { mix, ...search }: Omit<Given<SwapSearch>, "battles">) {
    return findImprovingDesigns(bench, { ...search, foes: bench.foesOf(mix) });
  },
  /** The best swaps of an action card, and of the Pepemon for one of `pepemon`. */
  swaps(bench: Bench, { mix, pepemon, ...given }: Given<SwapSearch> & { pepemon: number[] }) {
    const search = { ...given, foes: bench.foesOf(mix) };
    const others = pepemon.map((design) => ({ out: search.recipe.pepemon, in: design }));
    const best = measureSwaps(bench, search, others).slice(0, 1);
    const last = { ...search, battles: 10 * search.battles, seed: `${search.seed}/pepemon` };
    return [...findSwaps(bench, search), ...measureSwaps(bench, last, best)];
  },
};

type Kind = keyof typeof WORK;
type Input<K extends Kind> = Parameters<(typeof WORK)[K]>[1];
type Output<K extends Kind> = ReturnType<(typeof WORK)[K]>;

/** A piece of the solver's or the coach's work. It can be posted to a worker, and so can its result. */
export interface LabTask {
  kind: Kind;
  designs: readonly Design[];
  input: unknown;
}

/** Does a task in this thread. A worker calls it with what it is posted, and posts the result. */
export function runLabTask({ kind, designs, input }: LabTask): unknown {
  return WORK[kind](new Bench(designs), input as never);
}

/** Runs a task in any thread. It is called with many tasks concurrently. */
export type LabRunner = (task: LabTask) => Promise<unknown>;

/** What the solver and the coach both take. */
export interface LabOptions {
  /** Any text. The same seed gives the same figures, with any runner. */
  seed?: string;
  /** Without it, all is done in this thread. */
  runner?: LabRunner;
  /** Called with a short progress message whenever a task is done. */
  onProgress?: (step: string) => void;
}

export type RunAll = <K extends Kind>(step: string, kind: K, inputs: Input<K>[]) => Promise<Output<K>[]>;

export function tasksFor(designs: readonly Design[], options: LabOptions): RunAll {
  const { runner = (task) => Promise.resolve(task).then(runLabTask), onProgress } = options;
  return <K extends Kind>(step: string, kind: K, inputs: Input<K>[]) => {
    let done = 0;
    const run = async (input: Input<K>) => {
      const output = await runner({ kind, designs, input });
      onProgress?.(`${step}: ${++done} of ${inputs.length}`);
      return output as Output<K>;
    };
    return Promise.all(inputs.map(run));
  };
}
