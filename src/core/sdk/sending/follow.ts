import type { TransactionReceipt } from "ethers";
import { TransactionCancelledError, UnconfirmedError } from "../errors";
import { explainError } from "../explain";
import { pause } from "../pause";
import type { RpcProvider } from "../rpc";
import { MINING_TIMEOUT_MS, type PendingTransaction, POLLING_MS, type Watcher } from "./pending";
import { findByNonce, isCancellation, isSameCall, readTransaction } from "./replacement";

/** Checks a transaction once. Returns its receipt, an error that ends the wait, or undefined if it is still pending. */
export type MiningCheck = () => Promise<TransactionReceipt | Error | undefined>;

const FIRST_PAUSE_MS = 5;
/** Behind a load balancer, one node may show a nonce as used while the next does not have that block yet. */
const SEARCHES = 12;

/** Polls until there is an outcome. A check that throws says nothing about the transaction, so polling goes on. */
export async function pollUntilMined(
  { pollingMs = POLLING_MS, miningTimeoutMs = MINING_TIMEOUT_MS, signal }: Watcher,
  pending: PendingTransaction,
  check: MiningCheck,
): Promise<TransactionReceipt> {
  const deadline = performance.now() + miningTimeoutMs;
  for (let waitMs = FIRST_PAUSE_MS; ; waitMs = Math.min(2 * waitMs, pollingMs)) {
    let trouble: Error | undefined;
    const outcome = await check().catch((thrown: unknown) => void (trouble = explainError(thrown)));
    if (outcome instanceof Error) throw outcome;
    if (outcome !== undefined) return outcome;
    if (performance.now() >= deadline) {
      throw new UnconfirmedError(pending.hashes, trouble?.message ?? "no block has it yet", { cause: trouble });
    }
    await pause(waitMs, signal).catch((cause: unknown) => {
      throw new UnconfirmedError(pending.hashes, "the wait for it was stopped", { cause });
    });
  }
}

export async function findReceipt(
  provider: RpcProvider,
  hashes: readonly string[],
): Promise<TransactionReceipt | undefined> {
  for (const hash of hashes.toReversed()) {
    const receipt = await provider.getTransactionReceipt(hash);
    if (receipt !== null) return receipt;
  }
  return undefined;
}

/**
 * Looks on chain for any version of a transaction, and updates `pending`. It reports a cancellation only after finding
 * the transaction that replaced it. `walletNode` may know a transaction that the RPC does not.
 */
export function checkOnChain(
  provider: RpcProvider,
  pending: PendingTransaction,
  onChange: () => void,
  walletNode?: Pick<RpcProvider, "send">,
): MiningCheck {
  let searches = 0;

  async function learnNonce(hash: string): Promise<void> {
    const seen =
      (await readTransaction(provider, hash)) ??
      (walletNode && (await readTransaction(walletNode, hash).catch(() => undefined)));
    // A relayer's nonce says nothing of the account's.
    if (seen?.from.toLowerCase() !== pending.from.toLowerCase()) return;
    pending.nonce = Number(seen.nonce);
    onChange();
  }

  async function checkReplacement(nonce: number): ReturnType<MiningCheck> {
    const spender = await findByNonce(provider, pending, nonce);
    if (spender === undefined) {
      if (++searches < SEARCHES) return undefined;
      return new UnconfirmedError(
        pending.hashes,
        `nonce ${nonce} is spent, and the RPC cannot show which transaction used it`,
      );
    }
    if (pending.hashes.includes(spender.hash)) return undefined;
    if (isSameCall(spender, pending)) {
      Object.assign(pending, { nonce, hashes: [...pending.hashes, spender.hash] });
      onChange();
      return findReceipt(provider, [spender.hash]);
    }
    const subject = pending.hashes.length === 0 ? "the transaction" : `transaction ${pending.hashes[0]}`;
    if (isCancellation(spender)) return new TransactionCancelledError(`${subject} was cancelled by ${spender.hash}`);
    if (pending.nonce !== undefined) {
      return new TransactionCancelledError(`${subject} was cancelled: ${spender.hash} of this account took its nonce`);
    }
    // That one was waiting in the wallet before ours.
    pending.lowestNonce = nonce + 1;
    return undefined;
  }

  return async () => {
    const receipt = await findReceipt(provider, pending.hashes.slice(-1));
    if (receipt !== undefined) return receipt;
    if (pending.nonce === undefined && pending.hashes.length > 0) await learnNonce(pending.hashes[0]);
    const nonce = pending.nonce ?? pending.lowestNonce;
    if (nonce === undefined || (await provider.getTransactionCount(pending.from, "latest")) <= nonce) return undefined;
    return (await findReceipt(provider, pending.hashes)) ?? checkReplacement(nonce);
  };
}
