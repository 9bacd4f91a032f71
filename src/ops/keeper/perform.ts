import {
  type Call,
  chooseGasLimit,
  type Connection,
  ContractError,
  explained,
  explainError,
  FeeCeilingError,
  formatAmount,
  requireSuccess,
  type Sender,
  sendSigned,
  TransactionCancelledError,
} from "../../sdk";
import type { EventFields, KeeperEventName, KeeperJob } from "./log";

/** What one pass works with. Nothing in it outlives the pass. */
export interface Pass {
  connection: Connection;
  sender: Sender;
  /** The block at which the pass began. */
  head: { number: number; timestamp: number };
  /** Reverts that say only that someone else came first, or that the node is a block behind. */
  overtakenErrors: readonly string[];
  log(event: KeeperEventName, fields: EventFields): void;
}

export type Outcome = "done" | "overtaken" | "deferred" | "failed";

async function carryOut({ sender, log }: Pass, subject: EventFields, { to, data }: Call): Promise<Outcome> {
  const { provider, signer } = sender;
  const from = await signer.getAddress();
  // The mined count, not the pending one: a transaction that an earlier run left stuck is replaced, not queued behind.
  const nonce = await explained(provider.getTransactionCount(from, "latest"));
  const gasLimit = await chooseGasLimit(provider, { from, to, data });
  const outgoing = { step: String(subject.job), to, data, nonce, gasLimit, signed: [], mayEvict: true };
  const receipt = await sendSigned(sender, outgoing, {
    onSigned: ({ hashes }, { maxFeePerGas }) =>
      log("sent", { ...subject, hash: hashes[hashes.length - 1], nonce, maxFeeGwei: formatAmount(maxFeePerGas, 9) }),
  });
  await requireSuccess(provider, receipt);
  log("done", { ...subject, hash: receipt.hash, block: receipt.blockNumber, gasUsed: Number(receipt.gasUsed) });
  return "done";
}

/** Logs what went wrong, so that the work after it still gets its turn. */
export function report(pass: Omit<Pass, "head">, subject: EventFields, thrown: unknown): Outcome {
  pass.sender.signal?.throwIfAborted();
  const error = explainError(thrown);
  const isOvertaken =
    error instanceof TransactionCancelledError ||
    (error instanceof ContractError && pass.overtakenErrors.includes(error.reason));
  const outcome = isOvertaken ? "overtaken" : error instanceof FeeCeilingError ? "deferred" : "failed";
  pass.log(outcome, { ...subject, reason: error.message });
  return outcome;
}

/** Sends one transaction and waits for it. It throws only when the keeper is told to stop. */
export async function perform(
  pass: Pass,
  job: KeeperJob,
  fields: EventFields,
  call: Call | Promise<Call>,
): Promise<Outcome> {
  const subject = { job, ...fields };
  try {
    pass.sender.signal?.throwIfAborted();
    return await carryOut(pass, subject, await call);
  } catch (thrown) {
    return report(pass, subject, thrown);
  }
}
