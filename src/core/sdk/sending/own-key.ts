import { keccak256, type Signer, Transaction, type TransactionReceipt } from "ethers";
import { RpcError, TransactionError, UnconfirmedError } from "../errors";
import { explained, explainError } from "../explain";
import { meaningOf, type RpcProvider } from "../rpc";
import { type Fees, firstFees, raisedFees, readGasMarket } from "./fees";
import { keepLooking, type Look, lookOnChain } from "./follow";
import { type Call, type PendingTransaction, POLLING_MS, RESEND_MS, type Watcher } from "./pending";

/** An account that can sign without sending, and the chain that it sends to. */
export interface Sender extends Watcher {
  signer: Signer;
  chainId: number;
  /** Where transactions are offered, if not to `provider`. */
  relay?: RpcProvider;
  /** How soon a waiting transaction is offered again as it is, if that is sooner than `resendMs`. */
  offerAgainMs?: number;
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
  /** Hears of each version before it leaves this machine. If it throws, that version does not leave. */
  onSigned(pending: PendingTransaction, fees: Fees): Promise<void> | void;
  /** Hears that a node has taken a version. */
  onAccepted?(): void;
  /** Asked whenever the transaction has waited too long. An error that it gives ends the wait. */
  onStalled?(): Promise<Error | undefined>;
}

const MOST_VERSIONS = 12;
/** For an answer that is neither yes nor no, such as "internal error". */
const MOST_DOUBTFUL_OFFERS = 4;

/** Signs, offers and follows one transaction. */
class Delivery {
  /** Whether any node may have a version. Until then, a "no" is final. */
  private mayHaveLeft: boolean;
  private isInPool = false;
  private doubts = 0;
  private nextOffer = 0;
  private nextRaise: number;

  constructor(
    private readonly sender: Sender,
    private readonly outgoing: OutgoingTransaction,
    private readonly pending: PendingTransaction,
    private readonly hooks: SendingHooks,
  ) {
    this.mayHaveLeft = outgoing.signed.length > 0;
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
    if (fees === undefined || signed.length >= MOST_VERSIONS) return false;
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

  private async outbid(): ReturnType<Look> {
    if (await this.isAnotherWaiting()) return undefined;
    if (await this.signNext()) return this.offer();
    if (this.mayHaveLeft) return undefined;
    return new TransactionError("the node takes no transaction at the fees allowed, so nothing was sent");
  }

  /** Offers the newest version. Gives an error only if that ends the wait. */
  private async offer(): ReturnType<Look> {
    this.nextOffer = performance.now() + Math.min(this.resendMs, this.sender.offerAgainMs ?? Infinity);
    try {
      await (this.sender.relay ?? this.sender.provider).send("eth_sendRawTransaction", this.outgoing.signed.slice(-1));
      return this.accepted();
    } catch (thrown) {
      const error = explainError(thrown);
      const meaning = meaningOf(error);
      const isRefused = error instanceof TransactionError || meaning === "invalid";
      this.mayHaveLeft ||= thrown instanceof RpcError || !(isRefused || meaning === "underpriced");
      if (meaning === "alreadyKnown") return this.accepted();
      if (meaning === "underpriced") return this.outbid();
      if (!this.mayHaveLeft) return error;
      if (meaning === "nonceUsed") return undefined;
      return this.doubt(error, thrown instanceof RpcError && !isRefused);
    }
  }

  private accepted(): undefined {
    this.mayHaveLeft = this.isInPool = true;
    this.hooks.onAccepted?.();
  }

  /** An outage is waited out. A node that is up, keeps saying no and has never had the transaction is not. */
  private doubt(error: Error, isOutage: boolean): Error | undefined {
    this.nextOffer =
      performance.now() + Math.min(this.resendMs, (this.sender.pollingMs ?? POLLING_MS) * 2 ** this.doubts);
    if (++this.doubts < MOST_DOUBTFUL_OFFERS || isOutage || this.isInPool) return undefined;
    return new UnconfirmedError(this.pending.hashes, error.message, { cause: error });
  }

  /** Offers the transaction if it is time to, at a higher fee once it has waited long. */
  async push(): ReturnType<Look> {
    if (performance.now() >= this.nextRaise) {
      this.nextRaise = performance.now() + this.resendMs;
      const verdict = await this.hooks.onStalled?.();
      if (verdict !== undefined) return verdict;
      if (!(await this.isAnotherWaiting())) await this.signNext();
      return this.offer();
    }
    return performance.now() >= this.nextOffer ? this.offer() : undefined;
  }
}

/**
 * Gets a transaction mined through an RPC that loses, refuses and delays it. Its hash is known before it leaves, and it
 * is never signed with a second nonce, so it is paid once at most. The receipt may be of a revert.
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

  const lookForIt = lookOnChain(provider, pending, () => undefined);
  return keepLooking(sender, pending, async () => {
    const verdict = await delivery.push();
    // A gateway may have passed it on before each of its errors.
    if (verdict instanceof UnconfirmedError) return (await lookForIt()) ?? verdict;
    return verdict ?? lookForIt();
  });
}
