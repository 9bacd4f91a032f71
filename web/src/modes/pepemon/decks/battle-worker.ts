import { runLabTask, simulateBattles } from "../../../../../src/modes/pepemon/engine";
import { answerJobs } from "../../../lib/workers";
import type { BattleJob } from "./battle-jobs";

// One fixed seed, so that a win rate moves only when the cards do.
const SEED = "web";

answerJobs<BattleJob>((job, report) => {
  if ("lab" in job) return runLabTask(job.lab);
  const { fighter, foes, battles } = job;
  return foes.map((foe, index) => {
    const onProgress = (done: number, total: number) => report({ done: (index + done / total) / foes.length });
    return simulateBattles(fighter, foe, { battles, seed: SEED, onProgress });
  });
});
