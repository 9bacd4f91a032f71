import { ContractError, RpcError } from "../core/sdk/errors";

/**
 * What `read` gives, or undefined where the contract is of a release that lacks the function. A missing function
 * reverts with no reason, which Fairdeck's contracts never do otherwise. Nodes report that in many different words.
 */
export async function unlessMissing<T>(read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    const isRefused = error instanceof RpcError && /^the RPC refused: .*(revert|execution)/i.test(error.message);
    if (isRefused || (error instanceof ContractError && error.reason === "")) return undefined;
    throw error;
  }
}
