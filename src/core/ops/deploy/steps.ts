import { concat, Interface, type InterfaceAbi, keccak256, Transaction } from "ethers";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { DeployJournal } from "../../formats";
import { releaseOf } from "../../sdk";
import { FACTORY, FACTORY_CODE, factoryCallOf, sharedAddressOf } from "../../sdk/create2";
import { builtPath } from "../built";
import { DeployError } from "../errors";
import type { Deployed, Steps } from "./plan";

/** One transaction of a deployment. */
export interface Step {
  /** Such as "Pepemon#Arena" or "Pepemon#PepemonCards.setShop". */
  id: string;
  /** Null when it creates a contract. */
  to: string | null;
  data: string;
}

/** Carries out a plan's steps, by sending them or by rehearsing them for a dry run. */
export interface Executor {
  /** Gives the address of the contract that the step creates, if it creates one. */
  transact(step: Step): Promise<string | null>;
  read(call: { to: string; data: string }): Promise<string>;
  /** The code at an address of the chain that is deployed to. */
  readCode(address: string): Promise<string>;
  /** Called for a step that is skipped, since the chain has its contract already. */
  onReuse?(id: string): void;
}

export async function loadArtifact(name: string): Promise<{ abi: InterfaceAbi; bytecode: string }> {
  const file = ["artifacts", "seaport"].map((folder) => builtPath(folder, `${name}.json`)).find(existsSync);
  if (file === undefined) throw new DeployError(`${name} is not compiled; run npm run build`);
  return JSON.parse(await readFile(file, "utf8")) as { abi: InterfaceAbi; bytecode: string };
}

/** Encodes a plan's steps. A step that is in the journal must match the transaction that was signed for it. */
export function stepsOf(title: string, journal: Pick<DeployJournal, "steps">, executor: Executor): Steps {
  const idOf = (name: string) => `${title}#${name}`;
  const abiOf = async (contract: string) => new Interface((await loadArtifact(contract)).abi);
  function signedAs(id: string): Transaction | undefined {
    const entry = journal.steps.find((step) => step.id === id);
    return entry && Transaction.from(entry.signed[0]);
  }
  function transact(step: Step): Promise<string | null> {
    const { to, data } = signedAs(step.id) ?? step;
    if (data === step.data && to?.toLowerCase() === step.to?.toLowerCase()) return executor.transact(step);
    throw new DeployError(`${step.id} is not what the journal signed: resume with the Fairdeck version that began it`);
  }

  async function creationOf(name: string, args: unknown[]): Promise<string> {
    const { abi, bytecode } = await loadArtifact(name);
    return concat([bytecode, new Interface(abi).encodeDeploy(args)]);
  }
  async function create(name: string, args: unknown[] = []): Promise<Deployed> {
    const data = await creationOf(name, args);
    return { name, address: (await transact({ id: idOf(name), to: null, data })) as string };
  }
  /** The chain may have changed since a step was signed, so the journal decides first. */
  async function wayToShare(name: string, address: string): Promise<"reuse" | "factory" | "own copy"> {
    const signed = signedAs(idOf(name));
    if (signed !== undefined) return signed.to === null ? "own copy" : "factory";
    const code = await executor.readCode(address);
    if (code !== "0x") return releaseOf(name, code) === null ? "own copy" : "reuse";
    return (await executor.readCode(FACTORY)) === FACTORY_CODE ? "factory" : "own copy";
  }

  return {
    create,
    async share(name, args = []) {
      const creation = await creationOf(name, args);
      const address = sharedAddressOf(keccak256(creation));
      const way = await wayToShare(name, address);
      if (way === "own copy") return create(name, args);
      if (way === "factory") await transact({ id: idOf(name), ...factoryCallOf(creation) });
      else executor.onReuse?.(idOf(name));
      return { name, address };
    },
    async call({ name, address }, method, args, label = `${name}.${method}`) {
      const data = (await abiOf(name)).encodeFunctionData(method, args);
      await transact({ id: idOf(label), to: address, data });
    },
    async readAddress({ name, address }, view) {
      const abi = await abiOf(name);
      const answer = await executor.read({ to: address, data: abi.encodeFunctionData(view) });
      return abi.decodeFunctionResult(view, answer)[0] as string;
    },
  };
}
