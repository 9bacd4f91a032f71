import { keccak256, type Signer, Transaction, type TransactionReceipt } from "ethers";
import { RpcError, TransactionError, UnconfirmedError } from "../errors";
import { explained, explainError } from "../explain";
import { meaningOf, type RpcProvider } from "../rpc";
import { type Fees, firstFees, raisedFees, readGasMarket } from "./fees";
import { pollUntilMined, type MiningCheck, checkOnChain } from "./follow";
import { type Call, type PendingTransaction, POLLING_MS, RESEND_MS, type Watcher } from "./pending";

/** An account that can sign without sending, and the chain that it sends to. */
export interface Sender extends Watcher {
  signer: Signer;
  chainId: number;
  /** Where transactions are broadcast, if not through `provider`. */
  relay?: RpcProvider;
  /** How soon a pending transaction is rebroadcast unchanged, if that is sooner than `resendMs`. */
  rebroadcastMs?: number;
}

/** One transaction. All its signed versions share a nonce, so the chain takes one of them at most. */
export interface OutgoingTransaction extends Call {
  step: string;
  nonce: number;
  gasLimit: bigint;
  /** The versions signed so far, oldest first. `sendSigned` adds to it. */
  signed: string[];
  /** Whether it may outbid another transaction of the account that waits with this nonce. */
  mayEvict: boolean;
}

export interface SendingHooks {
  /** Called with each signed version before it is broadcast. If it throws, that version is not broadcast. */
  onSigned(pending: PendingTransaction, fees: Fees): Promise<void> | void;
  /** Called when a node has accepted a version. */
  onAccepted?(): void;
  /** Called whenever the transaction has waited too long. If it returns an error, the wait ends. */
  onStalled?(): Promise<Error | undefined>;
}

const MAX_VERSIONS = 12;
/** How often to rebroadcast after an ambiguous answer, such as "internal error". */
const MAX_AMBIGUOUS_BROADCASTS = 4;

/** Signs, broadcasts and follows one transaction. */
class Delivery {
  /** Whether any node may have a version. Until then, a rejection is final. */
  private mayBeBroadcast: boolean;
  private isInPool = false;
  private ambiguousAnswers = 0;
  private nextBroadcast = 0;
  private nextRaise: number;

  constructor(
    private readonly sender: Sender,
    private readonly outgoing: OutgoingTransaction,
    private readonly pending: PendingTransaction,
    private readonly hooks: SendingHooks,
  ) {
    this.mayBeBroadcast = outgoing.signed.length > 0;
    this.nextRaise = performance.now() + this.resendMs;
  }

  private get resendMs(): number {
    return this.sender.resendMs ?? RESEND_MS;
  }

  /** Signs a version with higher fees than the last, if the ceiling allows one. */
  async signNext(): Promise<boolean> {
    const { provider, signer, chainId, feeCeiling } = this.sender;
    const { signed, to, data, value, nonce, gasLimit } = this.outgoing;
    const market = await explained(readGasMarket(provider));
    const last = signed.length === 0 ? undefined : (Transaction.from(signed[signed.length - 1]) as Fees);
    const fees = last ? raisedFees(last, market, feeCeiling) : firstFees(market, feeCeiling);
    if (fees === undefined || signed.length >= MAX_VERSIONS) return false;
    const version = await signer.signTransaction({ type: 2, chainId, to, data, value, nonce, gasLimit, ...fees });
    signed.push(version);
    this.pending.hashes.push(keccak256(version));
    try {
      await this.hooks.onSigned(this.pending, fees);
    } catch (error) {
      signed.pop();
      this.pending.hashes.pop();
      throw error;
    }
    return true;
  }

  /** Whether the pool holds a transaction with this nonce that cannot be ours. */
  private async isAnotherWaiting(): Promise<boolean> {
    if (this.outgoing.mayEvict || this.isInPool) return false;
    return (await this.sender.provider.getTransactionCount(this.pending.from, "pending")) > this.outgoing.nonce;
  }

  private async outbid(): ReturnType<MiningCheck> {
    if (await this.isAnotherWaiting()) return undefined;
    if (await this.signNext()) return this.broadcast();
    if (this.mayBeBroadcast) return undefined;
    return new TransactionError(
      "the node refuses the transaction even at the highest fee allowed, so nothing was sent",
    );
  }

  /** Broadcasts the newest version. Returns an error only if the wait must end. */
  private async broadcast(): ReturnType<MiningCheck> {
    this.nextBroadcast = performance.now() + Math.min(this.resendMs, this.sender.rebroadcastMs ?? Infinity);
    try {
      await (this.sender.relay ?? this.sender.provider).send("eth_sendRawTransaction", this.outgoing.signed.slice(-1));
      return this.accepted();
    } catch (thrown) {
      const error = explainError(thrown);
      const meaning = meaningOf(error);
      const isRefused = error instanceof TransactionError || meaning === "invalid";
      this.mayBeBroadcast ||= thrown instanceof RpcError || !(isRefused || meaning === "underpriced");
      if (meaning === "alreadyKnown") return this.accepted();
      if (meaning === "underpriced") return this.outbid();
      if (!this.mayBeBroadcast) return error;
      if (meaning === "nonceUsed") return undefined;
      return this.onAmbiguous(error, thrown instanceof RpcError && !isRefused);
    }
  }

  private accepted(): undefined {
    this.mayBeBroadcast = this.isInPool = true;
    this.hooks.onAccepted?.();
  }

  /**
   * Handles an ambiguous answer. An outage is waited out, but the wait ends if a working node keeps rejecting a
   * transaction that it never accepted.
   */
  private onAmbiguous(error: Error, isOutage: boolean): Error | undefined {
    this.nextBroadcast =
      performance.now() + Math.min(this.resendMs, (this.sender.pollingMs ?? POLLING_MS) * 2 ** this.ambiguousAnswers);
    if (++this.ambiguousAnswers < MAX_AMBIGUOUS_BROADCASTS || isOutage || this.isInPool) return undefined;
    return new UnconfirmedError(this.pending.hashes, error.message, { cause: error });
  }

  /** Rebroadcasts the transaction when that is due, at a higher fee once it has waited `resendMs`. */
  async push(): ReturnType<MiningCheck> {
    if (performance.now() >= this.nextRaise) {
      this.nextRaise = performance.now() + this.resendMs;
      const verdict = await this.hooks.onStalled?.();
      if (verdict !== undefined) return verdict;
      if (!(await this.isAnotherWaiting())) await this.signNext();
      return this.broadcast();
    }
    return performance.now() >= this.nextBroadcast ? this.broadcast() : undefined;
  }
}

/**
 * Gets a transaction mined, even if the RPC drops, rejects or delays it. Its hash is known before it is broadcast, and
 * it is never signed with a second nonce, so it is paid at most once. The receipt may be that of a revert.
 */
export async function sendSigned(
  sender: Sender,
  outgoing: OutgoingTransaction,
  hooks: SendingHooks,
): Promise<TransactionReceipt> {
  const { provider, signer, chainId } = sender;
  const { step, to, data, value = 0n, nonce, signed } = outgoing;
  const [from, startBlock] = [await signer.getAddress(), Number(await explained(provider.send("eth_blockNumber", [])))];
  const hashes = signed.map((version) => keccak256(version));
  const pending = { step, chainId, from, to, data, value: String(value), nonce, hashes, startBlock };
  const delivery = new Delivery(sender, outgoing, pending, hooks);
  if (signed.length === 0) await delivery.signNext();

  const checkMined = checkOnChain(provider, pending, () => undefined);
  return pollUntilMined(sender, pending, async () => {
    const verdict = await delivery.push();
    // A gateway may have broadcast it despite its errors.
    if (verdict instanceof UnconfirmedError) return (await checkMined()) ?? verdict;
    return verdict ?? checkMined();
  });
}
