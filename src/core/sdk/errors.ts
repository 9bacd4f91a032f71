/** The RPC endpoint failed, timed out, or gave an answer that cannot be read. */
export class RpcError extends Error {
  override readonly name: string = "RpcError";
  /** Whether the endpoint refused because of a rate limit. */
  readonly rateLimited: boolean;

  constructor(message?: string, options?: ErrorOptions & { rateLimited?: boolean }) {
    super(message, options);
    this.rateLimited = options?.rateLimited ?? false;
  }
}

/** A game was not released, since no drand relay could show that its beacon is missing. */
export class UnprovenExpiryError extends RpcError {
  override readonly name: string = "UnprovenExpiryError";
}

/** The RPC or the wallet is on chain `actual`, and the deployment on chain `expected`. */
export class WrongNetworkError extends Error {
  override readonly name: string = "WrongNetworkError";

  constructor(
    who: string,
    readonly actual: number,
    readonly expected: number,
  ) {
    super(`${who} is on chain ${actual}, but the deployment is on chain ${expected}`);
  }
}

/** A contract reverted. `reason` is its error's name, and `values` are that error's arguments. */
export class ContractError extends Error {
  override readonly name: string = "ContractError";

  constructor(
    message: string,
    readonly reason: string,
    readonly values: Record<string, unknown>,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A payment was refused, since the deployment is not as published. Nothing was sent. */
export class UnverifiedError extends Error {
  override readonly name: string = "UnverifiedError";

  constructor(readonly problems: readonly string[]) {
    super(`nothing was paid, since this deployment is not as published. ${problems.join(" ").replace(/\.$/, "")}`);
  }
}

/** A transaction failed. It can still succeed later only if this is an `UnconfirmedError`. */
export class TransactionError extends Error {
  override readonly name: string = "TransactionError";
}

/** A transaction may have been broadcast, and its outcome is unknown. Sending it again could pay twice. */
export class UnconfirmedError extends TransactionError {
  constructor(
    /** The hash of each known version, oldest first. Empty if a wallet failed before it returned one. */
    readonly hashes: readonly string[],
    reason: string,
    options?: ErrorOptions,
  ) {
    const [subject, where] =
      hashes.length === 0
        ? ["the transaction", "the wallet's activity"]
        : [`transaction ${hashes.join(" or ")}`, "a block explorer"];
    const advice = `Do not pay again before ${where} shows what became of it`;
    super(`${subject} may have been mined, or may still be: ${reason}. ${advice}`, options);
  }
}

/** Another transaction took this one's nonce, or the wallet withdrew it, so it can never be mined. */
export class TransactionCancelledError extends TransactionError {}

/** A transaction ran out of gas, or needs more than the chain or the node allows. */
export class OutOfGasError extends TransactionError {}

/** The wallet, rather than the chain, refused a request. */
export class WalletError extends TransactionError {
  constructor(
    message: string,
    /** As in EIP-1193, such as 4001 for a rejected prompt or 4902 for an unknown chain. */
    readonly code: number | undefined,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Gas costs more than the operator allows, so nothing was sent. */
export class FeeCeilingError extends Error {
  override readonly name: string = "FeeCeilingError";
}

/** A game cannot be verified, so nothing is known about it either way. */
export class CannotCheckError extends Error {
  override readonly name: string = "CannotCheckError";
}
