import type { RpcProvider } from "../rpc";

/** What a transaction does. A contract's `populateTransaction` gives one. */
export interface Call {
  to: string | null;
  data: string;
  value?: bigint;
  /** A minimum gas limit, for a call that may cost much more than its estimate. */
  gasLimit?: bigint;
  /** A gas limit to use with no margin, for a transfer that empties the account. */
  exactGas?: bigint;
  /** Similar calldata to estimate instead, for a call that reverts on the latest block but will succeed on the next. */
  estimateAs?: string;
}

/**
 * A transaction that may have been broadcast. It is plain JSON, so you can store it and pass it to `followTransaction`.
 */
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
  /** The account's next nonce just before sending, which is the lowest that this transaction can have. */
  lowestNonce?: number;
  /** The hash of each known version, oldest first. At most one of them is mined. */
  hashes: string[];
  /** The newest block before it was broadcast. */
  startBlock: number;
  /** The wallet's id for it, if it was sent with EIP-5792. */
  callsId?: string;
}

/** How transactions are paid for and waited for. */
export interface SendingOptions {
  /** The most that a unit of gas may cost, in wei. A wallet sets its own fees. */
  feeCeiling?: bigint;
  /** The longest pause between two polls of the chain. */
  pollingMs?: number;
  /** How long a transaction may stay pending before it is resent at a higher fee. */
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
