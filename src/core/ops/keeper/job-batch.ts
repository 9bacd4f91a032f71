import { AbiCoder, concat, dataLength, ErrorFragment, Interface, type Result, type TransactionReceipt } from "ethers";
import { type Call, type Connection, explainError, runConstructor, type RpcProvider } from "../../sdk";
import { JobBatch, JobRehearsal } from "../../sdk/generated/lens-code";

/** How a call in contracts/periphery/JobRunner.sol ended. */
export interface CallResult {
  /** Why it reverted, if it did. */
  error?: Error;
  gasUsed: bigint;
  /** In wei. */
  earned: bigint;
  answer: string;
}

const ENDING = "(bool succeeded, uint256 gasUsed, uint256 earned, bytes answer)";
const REHEARSED = ErrorFragment.from(`error Rehearsed(${ENDING}[] endings)`);
const ABI = new Interface([`event JobEnded(${ENDING} ending)`]);
/** EIP-3860 allows 49,152 bytes of creation code, which has to hold the contract too. */
const MAX_BYTES = 44_000;
const BYTES_AROUND_A_CALL = 160;

function creationOf(code: string, calls: Call[], gas: bigint): string {
  const jobs = calls.map(({ to, data }) => [to, data]);
  return concat([code, AbiCoder.defaultAbiCoder().encode(["(address, bytes)[]", "uint256"], [jobs, gas])]);
}

function toCallResult({ succeeded, gasUsed, earned, answer }: Result): CallResult {
  const revert = () => explainError(Object.assign(new Error("execution reverted"), { data: answer as string }));
  return { error: succeeded ? undefined : revert(), gasUsed, earned, answer } as CallResult;
}

/** The first calls, as many as one request has room for. */
function firstThatFit(calls: Call[]): Call[] {
  let bytes = 0;
  return calls.filter(({ data }, i) => (bytes += BYTES_AROUND_A_CALL + dataLength(data)) <= MAX_BYTES || i === 0);
}

/**
 * Simulates calls in order, on the latest block or at `blockTag`. Returns the results of as many as fit in `maxGas`,
 * and at least one.
 */
export async function simulateCalls(
  provider: RpcProvider,
  calls: Call[],
  maxGas: bigint,
  blockTag?: number,
): Promise<CallResult[]> {
  // `maxGas` stays under EIP-7825's cap. Above it, Amsterdam charges for new state from gas that a contract cannot
  // measure.
  const request = {
    data: creationOf(JobRehearsal, firstThatFit(calls), maxGas),
    gasLimit: (maxGas * 5n) / 4n,
    blockTag,
  };
  const endings = Array.from((await runConstructor(provider, request, REHEARSED)).endings as Result[], toCallResult);
  let used = 0n;
  return endings.filter(({ gasUsed }, i) => gasUsed > 0n && ((used += gasUsed) <= maxGas || i === 0));
}

/** Enough for the few hundred small reads that one request holds. */
const GAS_FOR_READS = 4_000_000n;

/** Calls many views, about 200 in each request, and returns their raw results. */
export async function readMany({ provider, blockNumber }: Connection, views: Call[]): Promise<string[]> {
  const answers: string[] = [];
  while (answers.length < views.length) {
    for (const { error, answer } of await simulateCalls(
      provider,
      views.slice(answers.length),
      GAS_FOR_READS,
      blockNumber,
    )) {
      if (error !== undefined) throw error;
      answers.push(answer);
    }
  }
  return answers;
}

/** One transaction for calls that were simulated together, and used `gas`. */
export const batchOf = (calls: Call[], gas: bigint): Call => ({ to: null, data: creationOf(JobBatch, calls, gas) });

/** How each call of a mined batch ended, and whether it changed anything. Those that were not reached are missing. */
export function callResultsIn({ logs, contractAddress }: TransactionReceipt): (CallResult & { hasEvents: boolean })[] {
  const marks = logs.flatMap((log, place) => (log.address === contractAddress ? [{ log, place }] : []));
  return marks.map(({ log, place }, i) => ({
    ...toCallResult(ABI.decodeEventLog("JobEnded", log.data, log.topics).ending as Result),
    hasEvents: place > (marks[i - 1]?.place ?? -1) + 1,
  }));
}
