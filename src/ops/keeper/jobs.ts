import type { ContractTransaction } from "ethers";
import { type Connection, ContractError, explainError, formatAmount, TransactionError, withGasMargin } from "../../sdk";
import { type Courier, deliver, minedCount } from "../courier";
import { FeeCeilingError } from "../errors";
import type { EventFields, KeeperEventName, KeeperJob } from "./log";

/** What one pass works with. Nothing in it outlives the pass. */
export interface Pass {
  connection: Connection;
  courier: Courier;
  /** The block at which the pass began. */
  head: { number: number; timestamp: number };
  log(event: KeeperEventName, fields: EventFields): void;
}

export type Outcome = "done" | "overtaken" | "deferred" | "failed";

/** Refusals that say only that someone else came first, or that the node is a block behind. */
const OVERTAKEN = new Set([
  ...["RevealNotDue", "RevealAlreadyCommitted", "DrawNotDue", "DrawNotPending", "DeckLockedByDraw", "SeedPending"],
  ...["BattleAlreadySettled", "ChallengeNotOpen", "NotWaiting", "EntryIsNotStale", "RangesDoNotMeet"],
]);

async function carryOut(
  { courier, log }: Pass,
  subject: EventFields,
  { to, data }: ContractTransaction,
): Promise<Outcome> {
  const from = await courier.signer.getAddress();
  // The mined count, not the pending one: a transaction that an earlier run left stuck is replaced, not queued behind.
  const nonce = await minedCount(courier);
  const estimate = () => courier.provider.estimateGas({ from, to, data });
  const parcel = { to, data, nonce, gasLimit: withGasMargin(await estimate()), signed: [] };
  const receipt = await deliver(courier, parcel, (hash, { maxFeePerGas }) =>
    log("sent", { ...subject, hash, nonce, maxFeeGwei: formatAmount(maxFeePerGas, 9) }),
  );
  if (receipt === undefined) {
    log("overtaken", { ...subject, reason: "another transaction of this account took the nonce" });
    return "overtaken";
  }
  if (receipt.status !== 1) {
    // A receipt holds no reason, but the same call now most likely fails for the same one.
    await estimate();
    throw new TransactionError(`transaction ${receipt.hash} failed`);
  }
  log("done", { ...subject, hash: receipt.hash, block: receipt.blockNumber, gasUsed: Number(receipt.gasUsed) });
  return "done";
}

/** Logs what went wrong, so that the work after it still gets its turn. */
export function report(pass: Pick<Pass, "courier" | "log">, subject: EventFields, thrown: unknown): Outcome {
  pass.courier.signal?.throwIfAborted();
  const error = explainError(thrown);
  const isOvertaken = error instanceof ContractError && OVERTAKEN.has(error.reason);
  const outcome = isOvertaken ? "overtaken" : error instanceof FeeCeilingError ? "deferred" : "failed";
  pass.log(outcome, { ...subject, reason: error.message });
  return outcome;
}

/** Sends one transaction and waits for it. It throws only when the keeper is told to stop. */
export async function perform(
  pass: Pass,
  job: KeeperJob,
  fields: EventFields,
  call: Promise<ContractTransaction>,
): Promise<Outcome> {
  const subject = { job, ...fields };
  try {
    pass.courier.signal?.throwIfAborted();
    return await carryOut(pass, subject, await call);
  } catch (thrown) {
    return report(pass, subject, thrown);
  }
}
