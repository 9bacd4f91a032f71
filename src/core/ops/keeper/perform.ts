import type { TransactionReceipt } from "ethers";
import { formatAmount, GWEI_DECIMALS, sumOf } from "../../formats";
import { chooseGasLimit, OutOfGasError, requireSuccess, type Sender, sendSigned } from "../../sdk";
import { readDataFee } from "./data-fee";
import { batchOf, callResultsIn } from "./job-batch";
import { type Outcome, reportError } from "./parts";
import type { SimulatedJob } from "./search";

/** How a job ended. `isMined` is false if it cost nothing. */
export interface JobResult {
  job: SimulatedJob;
  outcome: Outcome;
  isMined: boolean;
  /** Its share of what an L2 charged for the data, in wei. */
  dataFee?: bigint;
}

function warnOfLoss(
  { part, subject }: SimulatedJob,
  earned: bigint,
  receipt: TransactionReceipt,
  dataFee: bigint,
): void {
  const fee = receipt.fee + dataFee;
  if (earned === 0n || earned >= fee) return;
  const [earnedEth, costEth] = [earned, fee].map((wei) => formatAmount(wei));
  part.log("atALoss", {
    job: subject.job,
    earnedEth,
    costEth,
    breakEvenGwei: formatAmount(earned > dataFee ? (earned - dataFee) / receipt.gasUsed : 0n, GWEI_DECIMALS),
  });
}

/** Logs each job of a transaction that succeeded, with its share of the cost. */
function logResults(jobs: SimulatedJob[], receipt: TransactionReceipt, dataFee: bigint): Outcome[] {
  const alone = { error: undefined, gasUsed: 1n, earned: jobs[0].earns, hasEvents: receipt.logs.length > 0 };
  const endings = jobs.length === 1 ? [alone] : callResultsIn(receipt);
  const measured = sumOf(endings.map(({ gasUsed }) => gasUsed));
  const outcomes = jobs.map(({ part, subject, ticket }, i): Outcome => {
    const ending = endings.at(i);
    if (ending === undefined) return reportError(part, subject, new OutOfGasError("its batch ran out of gas"), ticket);
    if (ending.error !== undefined) return reportError(part, subject, ending.error, ticket);
    if (!ending.hasEvents) {
      part.log("overtaken", { ...subject, reason: "nothing was left to do" });
      return "overtaken";
    }
    const gasUsed = (receipt.gasUsed * ending.gasUsed) / measured;
    const cost = gasUsed * receipt.gasPrice + dataFee / BigInt(jobs.length);
    const money = { earnedEth: formatAmount(ending.earned), costEth: formatAmount(cost) };
    part.log("done", {
      ...subject,
      hash: receipt.hash,
      block: receipt.blockNumber,
      gasUsed: Number(gasUsed),
      ...money,
    });
    return "done";
  });
  if (outcomes.every((outcome) => outcome === "done")) {
    warnOfLoss(jobs[0], sumOf(endings.map(({ earned }) => earned)), receipt, dataFee);
  }
  return outcomes;
}

/** Sends one transaction and waits for it. Jobs whose wait is stopped have no outcome. */
async function perform(
  sender: Sender,
  jobs: SimulatedJob[],
  nonce: number,
  onAccepted: () => void,
): Promise<JobResult[]> {
  const { provider, signer, signal } = sender;
  let isMined = false;
  try {
    const calls = jobs.map(({ call }) => call);
    const { to, data } = jobs.length === 1 ? calls[0] : batchOf(calls, sumOf(jobs.map(({ gas }) => gas)));
    const gasLimit = await chooseGasLimit(provider, { from: await signer.getAddress(), to, data });
    signal?.throwIfAborted();
    const outgoing = { step: String(jobs[0].subject.job), to, data, nonce, gasLimit, signed: [], mayEvict: true };
    const receipt = await sendSigned(sender, outgoing, {
      onAccepted,
      onSigned({ hashes }, { maxFeePerGas }) {
        const sent = { hash: hashes[hashes.length - 1], nonce, maxFeeGwei: formatAmount(maxFeePerGas, GWEI_DECIMALS) };
        for (const { part, subject } of jobs) part.log("sent", { ...subject, ...sent });
      },
    });
    isMined = true;
    await requireSuccess(provider, receipt);
    const dataFee = await readDataFee(provider, receipt.hash);
    const share = dataFee / BigInt(jobs.length);
    return logResults(jobs, receipt, dataFee).map((outcome, i) => ({ job: jobs[i], outcome, isMined, dataFee: share }));
  } catch (thrown) {
    if (signal?.aborted) return [];
    return jobs.map((job) => ({ job, outcome: reportError(job.part, job.subject, thrown, job.ticket), isMined }));
  }
}

/** Sends each transaction as soon as a node has taken the one before, so that a refusal leaves no gap in the nonces. */
export async function performAll(sender: Sender, transactions: SimulatedJob[][], nonce: number): Promise<JobResult[]> {
  const pending: Promise<JobResult[]>[] = [];
  for (const jobs of transactions) {
    const isNonceTaken = await new Promise<boolean>((resolve) => {
      const performing = perform(sender, jobs, nonce, () => resolve(true));
      pending.push(performing);
      void performing.then((performed) => resolve(performed.some(({ isMined }) => isMined)));
    });
    if (isNonceTaken) nonce++;
  }
  return (await Promise.all(pending)).flat();
}
