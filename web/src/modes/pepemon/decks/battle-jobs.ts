import type { Fighter, LabTask, runLabTask, WinRate } from "../../../../../src/modes/pepemon/engine";
import type { TaskTools } from "../../../lib/use-task";
import { askWorker } from "../../../lib/workers";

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

export const labTaskInWorker = (lab: LabTask, signal: AbortSignal) =>
  runJob<ReturnType<typeof runLabTask>>({ lab }, () => undefined, signal);
