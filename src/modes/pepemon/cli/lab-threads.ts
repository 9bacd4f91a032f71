import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { wholeNumberText } from "../../../core/formats";
import { builtPath } from "../../../core/ops/built";
import type { LabRunner } from "../engine";

export const threadsOption = wholeNumberText(1, 256)
  .optional()
  .describe("how many threads to use (default: one for each core)");

/** Calls `work` with a runner that uses worker threads, and terminates them afterwards. */
export async function withThreads<T>(threads: number | undefined, work: (runner: LabRunner) => Promise<T>): Promise<T> {
  const file = builtPath("src", "modes", "pepemon", "cli", "lab-worker.js");
  const workers = Array.from({ length: threads ?? availableParallelism() }, () => new Worker(file, { execArgv: [] }));
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];
  const runner: LabRunner = async (task) => {
    const worker = idle.pop() ?? (await new Promise<Worker>((resolve) => waiting.push(resolve)));
    worker.postMessage(task);
    const [result] = (await once(worker, "message")) as unknown[];
    (waiting.shift() ?? idle.push.bind(idle))(worker);
    return result;
  };
  return work(runner).finally(() => Promise.all(workers.map((worker) => worker.terminate())));
}
