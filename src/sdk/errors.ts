/** The RPC endpoint failed, hung, or answered with rubbish. */
export class RpcError extends Error {
  override readonly name: string = "RpcError";
}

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

/** A contract refused a call. `reason` is its error's name, and `values` are that error's arguments. */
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

/** A transaction was not signed, not paid for, or not mined in time. */
export class TransactionError extends Error {
  override readonly name: string = "TransactionError";
}

/** A game cannot be verified, so nothing is known about it either way. */
export class CannotCheckError extends Error {
  override readonly name: string = "CannotCheckError";
}
