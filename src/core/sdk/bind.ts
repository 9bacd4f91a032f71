import { Contract, type ContractRunner, type Interface } from "ethers";
import { ContractError, RpcError } from "./errors";

export interface Factory<Bound> {
  createInterface(): Interface;
  connect(address: string, runner: ContractRunner): Bound;
}

const interfaces = new Map<Factory<unknown>, Interface>();

/** Does what a generated factory's `connect` does, without parsing the ABI again for every call. */
export function bind<Bound>(factory: Factory<Bound>, address: string, runner: ContractRunner): Bound {
  const parsed = interfaces.get(factory) ?? factory.createInterface();
  interfaces.set(factory, parsed);
  return new Contract(address, parsed, runner) as Bound;
}

/**
 * What `read` gives, or undefined where the contract is of a release that lacks the function. Our contracts give a reason
 * for every other refusal, and nodes word one without a reason in many ways.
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
