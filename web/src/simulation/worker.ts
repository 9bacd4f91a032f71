import { type JobName, JOBS } from "./jobs";

addEventListener("message", ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  postMessage({ result: JOBS[data.name](data.input, (done) => postMessage({ done })) });
});
