// Sourcify's API, version 2. hardhat-verify 2 knows only the first, which is deprecated.
import type { BuildInfo } from "hardhat/types";
import { setTimeout as sleep } from "node:timers/promises";

export const SOURCIFY_URL = "https://sourcify.dev/server";
const REQUEST_MS = 60_000;
const POLL_MS = 2000;
/** Sourcify compiles the contract, which takes minutes through the IR pipeline. */
const MAX_POLLS = 300;

interface Refusal {
  customCode?: string;
  message?: string;
}

interface Answer extends Refusal {
  verificationId?: string;
  isJobCompleted?: boolean;
  error?: Refusal;
  contract?: { match: string | null };
}

export interface Submission {
  chainId: number;
  address: string;
  /** Such as "contracts/pepemon/Arena.sol:Arena". */
  contract: string;
  build: Pick<BuildInfo, "input" | "solcLongVersion">;
  creationTransactionHash?: string;
}

async function ask(url: string, body?: object): Promise<Answer> {
  // Reading the next contract's build can outlast the time for which a server keeps an idle connection.
  const headers = { "content-type": "application/json", connection: "close" };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(url, { ...post, headers, signal: AbortSignal.timeout(REQUEST_MS) });
  const answer = (await response.json().catch(() => ({}))) as Answer;
  return response.ok ? answer : { error: { message: `Sourcify answered with status ${response.status}`, ...answer } };
}

/** Resolves once the contract is verified, also if it was before. */
export async function verifyOnSourcify(server: string, submission: Submission): Promise<void> {
  const { chainId, address, contract, build, creationTransactionHash } = submission;
  const endpoint = `${server.replace(/\/+$/, "")}/v2/verify`;
  const { verificationId, error: refusal } = await ask(`${endpoint}/${chainId}/${address}`, {
    stdJsonInput: build.input,
    compilerVersion: build.solcLongVersion,
    contractIdentifier: contract,
    creationTransactionHash,
  });
  let job: Answer = { error: refusal };
  for (let polls = 0; job.error === undefined && !job.isJobCompleted; polls++) {
    if (polls === MAX_POLLS) throw new Error("Sourcify has not finished yet");
    if (polls > 0) await sleep(POLL_MS);
    job = await ask(`${endpoint}/${verificationId}`);
  }
  if (job.contract?.match || job.error?.customCode === "already_verified") return;
  throw new Error(job.error?.message ?? "Sourcify found no match");
}
