import type { TaskTools } from "../lib/use-task";
import { askWorker } from "../lib/workers";
import type { JobInput, JobName, JobResult } from "./jobs";

export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  report: TaskTools["report"],
  signal?: AbortSignal,
): Promise<JobResult<Name>> {
  signal?.throwIfAborted();
  return askWorker(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    { name, input },
    report,
    signal,
  );
}
