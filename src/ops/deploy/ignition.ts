import type { Artifact, ExecutionEventListener, IgnitionModule } from "@nomicfoundation/ignition-core";
import { toBeHex, toQuantity, ZeroHash } from "ethers";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { builtPath } from "../built";
import { DeployError } from "../errors";

/** One transaction of a deployment. */
export interface Step {
  /** Ignition's name for it, such as "Pepemon#Arena". */
  id: string;
  /** Null when it creates a contract. */
  to: string | null;
  data: string;
}

/** What becomes of a module's steps: they are sent, or only noted for a dry run. */
export interface Executor {
  /** Gives the address of the contract that the step creates, if it creates one. */
  transact(step: Step): Promise<string | null>;
  read(call: { to: string; data: string }): Promise<string>;
}

export async function loadArtifact(name: string): Promise<Artifact> {
  const file = builtPath("artifacts", `${name}.json`);
  if (!existsSync(file)) throw new DeployError(`${name} is not compiled; run npm run build`);
  return JSON.parse(await readFile(file, "utf8")) as Artifact;
}

/**
 * Ignition orders, checks and encodes a module's steps, but it journals a transaction only after sending it, and a
 * crash in between leaves a deployment that it refuses to resume. So it is shown a chain that mines at once, and the
 * executor does the estimating, journalling and sending behind it.
 */
function instantChain(executor: Executor, currentStep: () => string) {
  const created: (string | null)[] = [];
  const height = () => toQuantity(created.length);
  type Request = { to?: string; data: string; nonce?: string };
  const answers: Record<string, (parameter: never) => unknown> = {
    hardhat_getAutomine: () => true,
    eth_chainId: () => "0x1",
    eth_estimateGas: () => "0x0",
    eth_getTransactionCount: height,
    eth_getBlockByNumber: () => ({ number: height(), hash: ZeroHash, baseFeePerGas: "0x0" }),
    // With a nonce, it is Ignition's rehearsal of a transaction, whose result nothing uses.
    eth_call: ({ to = "", data, nonce }: Request) => (nonce === undefined ? executor.read({ to, data }) : ZeroHash),
    eth_sendTransaction: async ({ to, data }: Request) =>
      toBeHex(created.push(await executor.transact({ id: currentStep(), to: to ?? null, data })), 32),
    eth_getTransactionByHash: (hash: string) => ({
      hash,
      blockNumber: null,
      blockHash: null,
      input: "0x",
      nonce: "0x0",
      gasPrice: "0x0",
    }),
    eth_getTransactionReceipt: (hash: string) => ({
      blockHash: ZeroHash,
      blockNumber: height(),
      status: "0x1",
      contractAddress: created[Number(hash) - 1],
      logs: [],
    }),
  };
  return {
    request: async ({ method, params }: { method: string; params?: unknown }) =>
      answers[method]((params as never[] | undefined)?.[0] as never),
  };
}

/** Runs a module from its start, and gives the address of each contract that it returns. */
export async function runModule(
  ignitionModule: IgnitionModule,
  deployer: string,
  executor: Executor,
): Promise<Record<string, string>> {
  const { deploy, DeploymentResultType } = await import("@nomicfoundation/ignition-core");
  let stepId = "";
  const onRequest = ({ futureId }: { futureId: string }) => (stepId = futureId);
  const result = await deploy({
    ignitionModule,
    provider: instantChain(executor, () => stepId),
    artifactResolver: { loadArtifact, getBuildInfo: async () => undefined },
    executionEventListener: new Proxy({} as ExecutionEventListener, {
      get: (_, event) => (event === "networkInteractionRequest" ? onRequest : () => undefined),
    }),
    deploymentParameters: {},
    accounts: [deployer],
  });
  if (result.type !== DeploymentResultType.SUCCESSFUL_DEPLOYMENT) {
    throw new DeployError(`Ignition refused the modules: ${JSON.stringify(result)}`);
  }
  const futures = Object.entries(ignitionModule.results);
  return Object.fromEntries(futures.map(([name, { id }]) => [name, result.contracts[id].address]));
}
