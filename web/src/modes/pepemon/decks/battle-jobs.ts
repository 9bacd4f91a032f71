import type { Fighter, LabOptions, LabTask, WinRate } from "../../../../../src/modes/pepemon/engine";
import { limitConcurrency } from "../../../lib/concurrency";
import type { TaskTools } from "../../../lib/use-task";
import { askWorker } from "../../../lib/workers";

const WORKERS_AT_ONCE = 4;

interface WinRatesJob {
  fighter: Fighter;
  foes: Fighter[];
  /** Against each foe. */
  battles: number;
}

export type BattleJob = WinRatesJob | { lab: LabTask };

function runJob<Result>(job: BattleJob, report: TaskTools["report"], signal: AbortSignal): Promise<Result> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./battle-worker.ts", import.meta.url), { type: "module" });
  return askWorker(worker, job, report, signal);
}

export const winRatesInWorker = (job: WinRatesJob, report: TaskTools["report"], signal: AbortSignal) =>
  runJob<WinRate[]>(job, report, signal);

/** Has the coach or the deck builder work in workers, a few at a time, until the screen is left. */
export function labInWorkers({ report, stopWithScreen }: TaskTools): LabOptions {
  const [signal, enqueue] = [stopWithScreen(), limitConcurrency(WORKERS_AT_ONCE)];
  return {
    runner: (lab) => enqueue(() => runJob({ lab }, () => undefined, signal)),
    onProgress: (step) => report({ step }),
  };
}
