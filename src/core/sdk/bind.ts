import { Contract, type ContractRunner, type Interface } from "ethers";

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
