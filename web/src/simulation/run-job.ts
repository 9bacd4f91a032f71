import type { TaskTools } from "../lib/use-task";
import type { JobInput, JobName, JobNews, JobResult } from "./jobs";

/** Each job gets a worker of its own, because ending the worker is the only way to stop a job that is out of date. */
export function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { report, signal }: TaskTools,
): Promise<JobResult<Name>> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<JobResult<Name>>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(`the simulation failed: ${message ?? "it could not start"}`));
    worker.onmessage = ({ data }: MessageEvent<JobNews<Name>>) =>
      "result" in data ? resolve(data.result) : report(data);
    worker.postMessage({ name, input });
  }).finally(() => worker.terminate());
}
