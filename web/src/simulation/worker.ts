import { answerJobs } from "../lib/workers";
import { type JobName, JOBS } from "./jobs";

answerJobs<{ name: JobName; input: never }>(({ name, input }, report) => JOBS[name](input, (done) => report({ done })));
