import { getCreateAddress, Transaction } from "ethers";
import type { DeployJournal } from "../../formats/ops/journal";
import { explainError, RpcError, withGasMargin } from "../../sdk";
import { type Courier, deliver, findReceipt, minedCount, type Parcel, pause, type ReceiptReader } from "../courier";
import { DeployError } from "../errors";
import type { Executor, Step } from "./ignition";

type Entry = DeployJournal["steps"][number];

/** A deployment under way. */
export interface Run {
  courier: Courier;
  journal: DeployJournal;
  save(): Promise<void>;
  onProgress(step: string): void;
}

const RPC_TRIES = 5;

function parcelOf({ signed }: Entry): Parcel {
  const { to, data, nonce, gasLimit } = Transaction.from(signed[0]);
  return { to, data, nonce, gasLimit, signed };
}

/** The address of the contract that a step creates, if it creates one. */
export function createdBy(from: string, { to, nonce }: Pick<Parcel, "to" | "nonce">): string | null {
  return to === null ? getCreateAddress({ from, nonce }) : null;
}

/** The journal's entry for a step, which must be the very transaction that the modules ask for now. */
export function entryFor(journal: DeployJournal, step: Step): Entry | undefined {
  const entry = journal.steps.find(({ id }) => id === step.id);
  if (entry === undefined) return undefined;
  const { to, data } = parcelOf(entry);
  if (data === step.data && to?.toLowerCase() === step.to?.toLowerCase()) return entry;
  throw new DeployError(`${step.id} is not what the journal signed: resume with the Fairdeck version that began it`);
}

/** A spent nonce alone does not show that a step was mined: a local chain may have been started afresh, and used. */
export async function requireMinedSteps(reader: ReceiptReader, { steps, deployer }: DeployJournal): Promise<void> {
  const spent = await reader.provider.getTransactionCount(deployer, "latest");
  for (const { id, nonce, signed, minedIn } of steps) {
    if (minedIn === undefined || nonce >= spent || (await findReceipt(reader, signed))?.status === 1) continue;
    throw new DeployError(
      `the journal has ${id} as mined, but the RPC does not show it; ` +
        "use an RPC that keeps old receipts, or choose another --out if the chain is a new one",
    );
  }
}

/** Takes the last step out of a journal if its nonce was spent with no effect, so that it can be signed anew. */
export async function forgetLostStep(reader: ReceiptReader, { steps, deployer }: DeployJournal): Promise<void> {
  const last = steps.at(-1);
  if (last === undefined || last.minedIn !== undefined) return;
  if ((await reader.provider.getTransactionCount(deployer, "latest")) <= last.nonce) return;
  const receipt = await findReceipt(reader, last.signed);
  if (receipt?.status === 1) return;
  const created = createdBy(deployer, parcelOf(last));
  if (created !== null && (await reader.provider.getCode(created)) !== "0x") {
    throw new RpcError(`the RPC has no receipt for ${last.id}, though there is a contract at its address`);
  }
  steps.pop();
}

async function finish(run: Run, entry: Entry, parcel: Parcel, isNonceUsed: boolean): Promise<void> {
  const { courier, journal } = run;
  async function writeDown(hash: string): Promise<void> {
    if (!journal.steps.includes(entry)) journal.steps.push(entry);
    await run.save();
    run.onProgress(`${entry.id}: waiting for ${hash}`);
  }
  const receipt = await (isNonceUsed ? findReceipt(courier, entry.signed) : deliver(courier, parcel, writeDown));
  entry.minedIn = receipt?.status === 1 ? receipt.blockNumber : undefined;
  await run.save();
  if (entry.minedIn !== undefined) return;

  const reason = receipt ? `transaction ${receipt.hash} failed` : "another transaction of this account took its nonce";
  const advice =
    entry === journal.steps.at(-1) ? "run the same command again" : "later steps were built on it, so deploy afresh";
  throw new DeployError(`${entry.id}: ${reason}; ${advice}`);
}

/** Finishes what a crash left open and sends again what a reorg undid. Gives the nonce of the next step. */
async function catchUp(run: Run): Promise<number> {
  let next = await minedCount(run.courier);
  for (const entry of [...run.journal.steps]) {
    if (entry.minedIn !== undefined && entry.nonce < next) continue;
    delete entry.minedIn;
    await finish(run, entry, parcelOf(entry), entry.nonce < next);
    next = Math.max(next, entry.nonce + 1);
  }
  return next;
}

/** Repeats work that the RPC broke off. The journal makes that safe. */
async function patiently<T>(run: Run, work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (thrown) {
      const error = explainError(thrown);
      if (!(error instanceof RpcError) || tries === RPC_TRIES) throw error;
      run.onProgress(`Trying again: ${error.message}`);
      await pause(run.courier);
    }
  }
}

async function transact(run: Run, step: Step): Promise<string | null> {
  const { courier, journal } = run;
  const known = entryFor(journal, step);
  if (known?.minedIn !== undefined) return createdBy(journal.deployer, parcelOf(known));
  const nonce = await catchUp(run);
  if (known !== undefined) return createdBy(journal.deployer, parcelOf(known));

  run.onProgress(step.id);
  const { to, data } = step;
  const gasLimit = withGasMargin(await courier.provider.estimateGas({ from: journal.deployer, to, data }));
  const entry = { id: step.id, nonce, signed: [] };
  await finish(run, entry, { to, data, nonce, gasLimit, signed: entry.signed }, false);
  return createdBy(journal.deployer, { to, nonce });
}

/** Sends each step once. A signed transaction is in the journal before it is sent, and its nonce keeps it single. */
export function sendingExecutor(run: Run): Executor {
  return {
    transact: (step) => patiently(run, () => transact(run, step)),
    read: (call) =>
      patiently(run, async () => {
        await catchUp(run);
        const answer = await run.courier.provider.call(call);
        if (answer === "0x") throw new RpcError(`the RPC does not show the contract at ${call.to} yet`);
        return answer;
      }),
  };
}

/** Waits until the last step is `confirmations` blocks deep, mending any reorg on the way. */
export async function confirm(run: Run, confirmations: number): Promise<void> {
  const { courier, journal } = run;
  const { id, signed } = journal.steps[journal.steps.length - 1];
  for (;;) {
    const depth = await patiently(run, async () => {
      await catchUp(run);
      const head = await courier.provider.getBlockNumber();
      // A reorg may have moved the step to a later block than the journal has.
      const receipt = await findReceipt(courier, signed);
      if (receipt?.status !== 1) throw new RpcError(`the RPC no longer shows ${id} as mined`);
      return head - receipt.blockNumber + 1;
    });
    if (depth >= confirmations) return;
    run.onProgress(`Waiting for ${confirmations} confirmations`);
    await pause(courier);
  }
}
