import { Contract, type ContractRunner, type Interface } from "ethers";
import { ContractError } from "./errors";

interface Factory<Bound> {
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

/** Our contracts give a reason for every refusal, so a call without one is of a function that an earlier release lacks. */
export const isMissingFunction = (error: unknown) => error instanceof ContractError && error.reason === "";
