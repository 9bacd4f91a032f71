import type { RpcProvider } from "../rpc";

/** What a transaction does. A contract's `populateTransaction` gives one. */
export interface Call {
  to: string | null;
  data: string;
  value?: bigint;
  /** The least to allow, for a call that may turn out much dearer than its estimate. */
  gasLimit?: bigint;
  /** In place of an estimate with a margin, for a transfer that leaves nothing over to pay for a margin. */
  exactGas?: bigint;
  /** The data of a like call to estimate in its place, if it reverts on the latest block and will not on the next. */
  estimateAs?: string;
}

/** A transaction that may have left. It is plain JSON, so that it can be stored and given to `followTransaction`. */
export interface PendingTransaction {
  /** What it does, such as "Minting 3 cards". */
  step: string;
  chainId: number;
  from: string;
  to: string | null;
  data: string;
  /** In wei. */
  value: string;
  /** A wallet chooses it, so it is unknown until a node shows the transaction. */
  nonce?: number;
  /** The account's next nonce just before, which is the lowest that it can have. */
  lowestNonce?: number;
  /** Of every known version, oldest first. The chain takes one at most. */
  hashes: string[];
  /** The newest block before it left. */
  startBlock: number;
  /** What the wallet calls it, if it was sent with EIP-5792. */
  callsId?: string;
}

/** How transactions are paid for and waited for. */
export interface SendingOptions {
  /** The most that a unit of gas may cost, in wei. A wallet sets its own fees. */
  feeCeiling?: bigint;
  /** The longest pause between two looks at the chain. */
  pollingMs?: number;
  /** How long a transaction may wait before it is offered again, at a higher fee. */
  resendMs?: number;
  /** How long a transaction is followed before an `UnconfirmedError`. */
  miningTimeoutMs?: number;
  /** Ends every wait. */
  signal?: AbortSignal;
}

/** Where a transaction is followed. */
export interface Watcher extends SendingOptions {
  provider: RpcProvider;
}

export const RESEND_MS = 45_000;
export const POLLING_MS = 1000;
export const MINING_TIMEOUT_MS = 10 * 60_000;
