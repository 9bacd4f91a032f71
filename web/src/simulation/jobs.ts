import {
  applyDeckChanges,
  type DeckChange,
  type DrawSimulation,
  type GuildSizes,
  revealCards,
  type RuleSet,
  simulateDraws,
} from "../../../src/modes/demmortal/engine";
import {
  type Fighter,
  type LabTask,
  runLabTask,
  simulateBattles,
  type WinRate,
} from "../../../src/modes/pepemon/engine";

export const BATTLES_PER_FOE = 1000;
export const SIMULATED_DRAWS = 100_000;
// One fixed seed, so that a figure moves only when the cards do.
const SEED = "web";

type Report = (done: number) => void;

/** Dealing a deck again from its seed takes a few requests, where reading it takes thousands of cards. */
export interface DeckRecipe {
  reveal: Parameters<typeof revealCards>[0];
  guilds: GuildSizes;
  minted: number;
  changes: DeckChange[];
  rules: RuleSet;
}

/** The work that is too long for the main thread. Inputs and results are plain data. */
export const JOBS = {
  lab: (task: LabTask) => runLabTask(task),
  winRates({ fighter, foes }: { fighter: Fighter; foes: Fighter[] }, report: Report): WinRate[] {
    return foes.map((foe, index) => {
      const onProgress = (done: number, total: number) => report((index + done / total) / foes.length);
      return simulateBattles(fighter, foe, { battles: BATTLES_PER_FOE, seed: SEED, onProgress });
    });
  },
  draws({ reveal, guilds, minted, changes, rules }: DeckRecipe, report: Report): DrawSimulation {
    const cards = applyDeckChanges(revealCards(reveal, minted, guilds), changes);
    const onProgress = (done: number, total: number) => report(done / total);
    return simulateDraws(cards, { rules, draws: SIMULATED_DRAWS, seed: SEED, onProgress });
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
