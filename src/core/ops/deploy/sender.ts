import { getCreateAddress, keccak256, Transaction, type TransactionReceipt } from "ethers";
import type { DeployJournal } from "../../formats";
import {
  chooseGasLimit,
  explained,
  findReceipt,
  pause,
  POLLING_MS,
  requireSuccess,
  RpcError,
  type Sender,
  sendSigned,
  TransactionCancelledError,
  type Watcher,
} from "../../sdk";
import { sharedBy } from "../../sdk/create2";
import { DeployError } from "../errors";
import type { Executor, Step } from "./steps";

type Entry = DeployJournal["steps"][number];

/** A deployment under way. */
export interface Run {
  sender: Sender;
  journal: DeployJournal;
  save(): Promise<void>;
  onProgress(step: string): void;
}

/** Behind a load balancer, one node may show a nonce as used while the next does not have that block yet. */
const MAX_TRIES = 12;

/** A reorg removed a mined step, so the step with the next nonce cannot be mined. */
class ReorgError extends Error {}

const minedCount = ({ provider }: Watcher, account: string) =>
  explained(provider.getTransactionCount(account, "latest"));
const pauseFor = ({ pollingMs = POLLING_MS, signal }: Watcher) => pause(pollingMs, signal);

/** The receipt of a step whose nonce is spent, unless another transaction spent it. */
async function receiptOf(watcher: Watcher, { signed }: Entry): Promise<TransactionReceipt | undefined> {
  for (let looks = 1; ; looks++) {
    const receipt = await explained(findReceipt(watcher.provider, signed.map(keccak256)));
    if (receipt !== undefined || looks === MAX_TRIES) return receipt;
    await pauseFor(watcher);
  }
}

/** The address of the contract that a step creates, if it creates one. */
export function createdBy(from: string, { to, nonce }: { to: string | null; nonce: number }): string | null {
  return to === null ? getCreateAddress({ from, nonce }) : null;
}

/**
 * Checks the receipt of each mined step. A used nonce is not enough: a local chain may have been restarted and used.
 */
export async function requireMinedSteps(watcher: Watcher, { steps, deployer }: DeployJournal): Promise<void> {
  const spent = await minedCount(watcher, deployer);
  for (const entry of steps) {
    if (entry.minedIn === undefined || entry.nonce >= spent || (await receiptOf(watcher, entry))?.status === 1)
      continue;
    throw new DeployError(
      `the journal has ${entry.id} as mined, but the RPC does not show it; ` +
        "use an RPC that keeps old receipts, or choose another --out if the chain is a new one",
    );
  }
}

/**
 * Removes the journal's last step if its nonce was used with no effect, so that it can be signed again. It also removes
 * a step that would create a shared contract which someone else has since created.
 */
export async function forgetLostStep(watcher: Watcher, { steps, deployer }: DeployJournal): Promise<void> {
  const last = steps.at(-1);
  if (last === undefined || last.minedIn !== undefined) return;
  const shared = sharedBy(Transaction.from(last.signed[0]));
  const isNeedless = shared !== undefined && (await watcher.provider.getCode(shared.address)) !== "0x";
  if ((await minedCount(watcher, deployer)) <= last.nonce) return void (isNeedless && steps.pop());
  if ((await receiptOf(watcher, last))?.status === 1) return;
  const created = createdBy(deployer, Transaction.from(last.signed[0]));
  if (created !== null && (await watcher.provider.getCode(created)) !== "0x") {
    throw new RpcError(`the RPC has no receipt for ${last.id}, though there is a contract at its address`);
  }
  steps.pop();
}

function send(run: Run, entry: Entry, { to, data, gasLimit }: Omit<Step, "id"> & { gasLimit: bigint }) {
  const { sender, journal } = run;
  const { id, nonce, signed } = entry;
  return sendSigned(
    sender,
    { step: id, to, data, gasLimit, nonce, signed, mayEvict: true },
    {
      async onSigned({ hashes }) {
        if (!journal.steps.includes(entry)) journal.steps.push(entry);
        await run.save();
        run.onProgress(`${id}: waiting for ${hashes.at(-1)}`);
      },
      onStalled: async () => ((await minedCount(sender, journal.deployer)) < nonce ? new ReorgError() : undefined),
    },
  ).catch((error: unknown) => (error instanceof TransactionCancelledError ? undefined : Promise.reject(error)));
}

async function record(run: Run, entry: Entry, receipt: TransactionReceipt | undefined): Promise<void> {
  entry.minedIn = receipt?.status === 1 ? receipt.blockNumber : undefined;
  await run.save();
  if (entry.minedIn !== undefined) return;

  const failure = receipt && (await requireSuccess(run.sender.provider, receipt).catch((error: Error) => error));
  const reason = failure instanceof Error ? failure.message : "another transaction of this account took its nonce";
  const advice =
    entry === run.journal.steps.at(-1)
      ? "run the same command again"
      : "later steps were built on it, so deploy afresh";
  throw new DeployError(`${entry.id}: ${reason}; ${advice}`);
}

/** Finishes the steps that a crash interrupted, and resends those that a reorg undid. Returns the next step's nonce. */
async function catchUp(run: Run): Promise<number> {
  let next = await minedCount(run.sender, run.journal.deployer);
  for (const entry of [...run.journal.steps]) {
    if (entry.minedIn !== undefined && entry.nonce < next) continue;
    delete entry.minedIn;
    const isSpent = entry.nonce < next;
    await record(
      run,
      entry,
      await (isSpent ? receiptOf(run.sender, entry) : send(run, entry, Transaction.from(entry.signed[0]))),
    );
    next = Math.max(next, entry.nonce + 1);
  }
  return next;
}

/** Retries `work` after a reorg, which `catchUp` then repairs. The journal makes the retry safe. */
async function retryOnReorg<T>(work: () => Promise<T>): Promise<T> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ReorgError)) throw error;
    }
  }
  throw new RpcError("the RPC keeps losing steps that it has shown as mined; run the same command again");
}

async function transact(run: Run, step: Step): Promise<string | null> {
  const { sender, journal } = run;
  const { id, to, data } = step;
  const known = journal.steps.find((entry) => entry.id === id);
  const nonce = known?.minedIn === undefined ? await catchUp(run) : known.nonce;
  if (known !== undefined) return createdBy(journal.deployer, { to, nonce: known.nonce });

  run.onProgress(id);
  const gasLimit = await chooseGasLimit(sender.provider, { from: journal.deployer, to, data });
  const entry = { id, nonce, signed: [] };
  await record(run, entry, await send(run, entry, { to, data, gasLimit }));
  return createdBy(journal.deployer, { to, nonce });
}

/** Sends each step once. A transaction is written to the journal before it is broadcast, and always keeps its nonce. */
export function sendingExecutor(run: Run): Executor {
  return {
    transact: (step) => retryOnReorg(() => transact(run, step)),
    readCode: (address) => explained(run.sender.provider.getCode(address)),
    read: (call) =>
      retryOnReorg(async () => {
        await catchUp(run);
        const answer = await explained(run.sender.provider.call(call));
        if (answer !== "0x") return answer;
        await pauseFor(run.sender);
        throw new ReorgError();
      }),
  };
}

/** Waits until the last step is `confirmations` blocks deep, mending any reorg on the way. */
export async function confirm(run: Run, confirmations: number): Promise<void> {
  const { sender, journal } = run;
  for (;;) {
    const depth = await retryOnReorg(async () => {
      await catchUp(run);
      const head = Number(await explained(sender.provider.send("eth_blockNumber", [])));
      // A reorg may have moved the step to a later block than the journal has.
      const receipt = await receiptOf(sender, journal.steps[journal.steps.length - 1]);
      if (receipt?.status !== 1) throw new ReorgError();
      return head - receipt.blockNumber + 1;
    });
    if (depth >= confirmations) return;
    run.onProgress(`Waiting for ${confirmations} confirmations`);
    await pauseFor(sender);
  }
}
