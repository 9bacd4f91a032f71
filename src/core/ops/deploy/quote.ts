import { getAddress, toBeHex } from "ethers";
import type { Deployment } from "../../formats";
import { ContractError, estimateDataFee, explainError, readGasMarket, RpcError, type RpcProvider } from "../../sdk";
import { DeployError } from "../errors";
import { rehearse, type RehearsedStep } from "./rehearsal";
import type { Review } from "./review";
import { type NewState, readStatePrices, surchargeOf } from "./surcharges";
import { openTarget, type TargetOptions } from "./target";

/** One transaction of a deployment, and whose estimate its gas is. */
export interface QuotedStep {
  id: string;
  gas: number;
  /**
   * "local" if the RPC lacks state overrides. The gas is then measured locally, and scaled to the chain's storage
   * costs.
   */
  estimatedBy: "target" | "local";
}

/** What a deployment will do and cost. Amounts are in wei. */
export interface DeployQuote extends Review {
  /** The record that the deployment will produce, unless the account sends another transaction first. */
  deployment: Deployment;
  /** How many steps an earlier run has finished. */
  done: number;
  /** The steps that are left. */
  steps: QuotedStep[];
  /** The ids of the steps that are not needed, since the chain has their contracts. */
  reused: string[];
  gas: number;
  gasPrice: bigint;
  /** What an OP Stack chain charges for data. */
  dataFee: bigint;
  /** At today's prices. */
  cost: bigint;
  /** The balance that the deployer needs: the cost, plus 50% in case fees rise. */
  needed: bigint;
  balance: bigint;
}

const NOBODY = toBeHex(0xfa1dec, 20);
const [STOP, INVALID] = ["0x00", "0xfe"];

/** Some nodes refuse state overrides, and some ignore them. */
async function honoursOverrides(provider: RpcProvider): Promise<boolean> {
  const canRun = (code: string) =>
    provider.send("eth_estimateGas", [{ to: NOBODY }, "latest", { [NOBODY]: { code } }]).then(
      () => true,
      (error: unknown) => (error instanceof RpcError ? Promise.reject(error) : false),
    );
  return (await canRun(STOP)) && !(await canRun(INVALID));
}

async function quoteStep(
  provider: RpcProvider,
  from: string,
  step: RehearsedStep,
  /** The gas costs of new state on both chains. Given only if the RPC lacks state overrides. */
  prices?: Record<"target" | "local", NewState>,
): Promise<QuotedStep> {
  const { id, to, data, overrides, localGas, newState } = step;
  const standsAlone = Object.keys(overrides).length === 1;
  if (prices && !standsAlone) {
    return { id, gas: localGas + surchargeOf(newState, prices.target, prices.local), estimatedBy: "local" };
  }
  try {
    const call = { from, to: to ?? undefined, data };
    const gas = await provider.send("eth_estimateGas", prices ? [call] : [call, "latest", overrides]);
    return { id, gas: Number(BigInt(gas as string)), estimatedBy: "target" };
  } catch (thrown) {
    const cause = explainError(thrown);
    const verdict = cause instanceof ContractError ? "would fail" : "cannot be estimated";
    throw new DeployError(`${id} ${verdict}: ${cause.message}`, { cause });
  }
}

/** A dry run. It needs no key, sends nothing and writes nothing. */
export async function quoteDeployment(options: TargetOptions & { deployer: string }): Promise<DeployQuote> {
  const deployer = getAddress(options.deployer);
  const target = await openTarget(options, deployer);
  const { provider } = target;
  options.onProgress?.("Rehearsing on a local chain");
  const { deployment, steps: all, reused, localPrices, review } = await rehearse(target);
  const left = all.filter(({ isDone }) => !isDone);

  options.onProgress?.("Asking the RPC for gas estimates");
  const prices = (await honoursOverrides(provider))
    ? undefined
    : { target: await readStatePrices(provider, deployer), local: localPrices };
  const steps: QuotedStep[] = [];
  for (const step of left) steps.push(await quoteStep(provider, deployer, step, prices));
  const gas = steps.reduce((sum, step) => sum + step.gas, 0);
  const { baseFee, tip } = await readGasMarket(provider);
  const dataFee = await estimateDataFee(
    provider,
    left.map(({ data }) => data),
  );
  const cost = BigInt(gas) * (baseFee + tip) + dataFee;
  const balance = await provider.getBalance(deployer);
  return {
    ...review,
    deployment,
    done: all.length - left.length,
    steps,
    reused,
    gas,
    gasPrice: baseFee + tip,
    dataFee,
    cost,
    needed: cost + cost / 2n,
    balance,
  };
}
