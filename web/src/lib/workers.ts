import type { Progress, TaskTools } from "./use-task";

type WorkerMessage<Result> = { progress: Progress } | { result: Result } | { problem: string };

/** Gives a new worker one job, and then ends it, which is also the only way to stop a job that is out of date. */
export function askWorker<Result>(
  worker: Worker,
  job: unknown,
  report: TaskTools["report"],
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(`the page's worker failed: ${message ?? "it could not start"}`));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Result>>) => {
      if ("progress" in data) report(data.progress);
      else if ("result" in data) resolve(data.result);
      else reject(new Error(data.problem));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

/** The worker's side of `askWorker`. Jobs and results are plain data. */
export function answerJobs<Job>(work: (job: Job, report: TaskTools["report"]) => unknown): void {
  const tell = (news: WorkerMessage<unknown>) => postMessage(news);
  addEventListener("message", async ({ data }: MessageEvent<Job>) => {
    try {
      tell({ result: await work(data, (progress) => tell({ progress })) });
    } catch (error) {
      tell({ problem: (error as Error).message });
    }
  });
}
