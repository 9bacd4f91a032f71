import "../../lib/no-eval";
import { connectUnchecked, countOf, openRpc } from "../../../../src/core/sdk";
import { verifyFile } from "../../../../src/core/sdk/verify-file";
import { verifySeason } from "../../../../src/modes/demmortal/sdk";
import type { TaskTools } from "../../lib/use-task";
import { answerJobs } from "../../lib/workers";
import type { SeasonOnChain, SeasonSource } from "./check-season";

/** One step, the reading of the cards, takes most of the time. The count of answers shows that it goes on. */
async function checkOnChain({ deployment, rpc: urls }: SeasonOnChain, report: TaskTools["report"]) {
  let [step, answers] = ["Connecting to the chain", 0];
  const tell = () => report({ step: `${step} (${countOf(answers, "answer")} from the RPC)` });
  const rpc = openRpc(urls, deployment.chainId);
  await rpc.on("debug", ({ action }: { action: string }) => {
    if (action !== "receiveRpcResult") return;
    answers++;
    tell();
  });
  const onProgress = (next: string) => {
    step = next;
    tell();
  };
  return verifySeason(await connectUnchecked({ deployment, rpc, onProgress }));
}

answerJobs<SeasonSource>((source, report) =>
  "proof" in source ? verifyFile(source.proof) : checkOnChain(source, report),
);
