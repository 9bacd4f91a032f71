import type { Deployment, Proof } from "../../../../src/core/formats";
import type { FileVerdict } from "../../../../src/core/sdk/verify-file";
import type { TaskTools } from "../../lib/use-task";
import { askWorker } from "../../lib/workers";

export interface SeasonOnChain {
  deployment: Deployment;
  rpc: string[];
}

export type SeasonSource = SeasonOnChain | { proof: Proof<unknown> };

/** In a worker, because decoding thousands of cards and replaying every draw would freeze the page. */
export function checkSeason(source: SeasonSource, tools: TaskTools): Promise<FileVerdict> {
  return askWorker(
    new Worker(new URL("./season-worker.ts", import.meta.url), { type: "module" }),
    source,
    tools.report,
  );
}
