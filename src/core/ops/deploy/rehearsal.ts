import { dataLength, toQuantity } from "ethers";
import type { Deployment } from "../../formats";
import { ContractError, explainError, openRpc, type RpcProvider } from "../../sdk";
import { FACTORY } from "../../sdk/create2";
import { withAnvil } from "../anvil";
import { DeployError } from "../errors";
import { type Review, reviewRehearsal } from "./review";
import { createdBy } from "./sender";
import type { Step } from "./steps";
import { type NewState, readStatePrices } from "./surcharges";
import { runPlans, type Target } from "./target";

/** State overrides, as `eth_estimateGas` takes them. */
export type Overrides = Record<string, { nonce: string; code?: string; stateDiff?: Record<string, string> }>;

export interface RehearsedStep extends Step {
  /** Whether an earlier run has had it mined. */
  isDone: boolean;
  localGas: number;
  newState: NewState;
  /** The state that this step reads and that earlier steps created. */
  overrides: Overrides;
}

type Prestate = Record<string, { nonce?: number; code?: string; storage?: Record<string, string> }>;

function toOverrides(prestate: Prestate, existing: string[]): Overrides {
  const made = Object.entries(prestate).filter(
    ([address, { code = "0x" }]) => code !== "0x" && !existing.includes(address),
  );
  return Object.fromEntries(
    made.map(([address, { nonce = 1, code, storage = {} }]) => [
      address,
      { nonce: toQuantity(nonce), code, stateDiff: storage },
    ]),
  );
}

/** `pre` and `post` hold only what changed, and neither has a slot that is empty. */
function newStateOf({ pre, post }: Record<"pre" | "post", Partial<Prestate>>): NewState {
  const newState = { contracts: 0, codeBytes: 0, slots: 0 };
  for (const [address, { code = "0x", storage = {} } = {}] of Object.entries(post)) {
    if (code !== "0x") newState.contracts++;
    newState.codeBytes += dataLength(code);
    newState.slots += Object.keys(storage).filter((slot) => !BigInt(pre[address]?.storage?.[slot] ?? 0)).length;
  }
  return newState;
}

async function rehearseStep(local: RpcProvider, from: string, step: Step, nonce: number) {
  const call = { from, to: step.to ?? undefined, data: step.data };
  await local.send("anvil_setNonce", [from, toQuantity(nonce)]);
  const gas = await local.estimateGas(call).catch((thrown: unknown) => {
    const cause = explainError(thrown);
    throw cause instanceof ContractError
      ? new DeployError(`${step.id} would fail: ${cause.message}`, { cause })
      : cause;
  });
  const trace = (diffMode: boolean) =>
    local.send("debug_traceCall", [call, "latest", { tracer: "prestateTracer", tracerConfig: { diffMode } }]);
  const prestate = (await trace(false)) as Prestate;
  const newState = newStateOf((await trace(true)) as Record<"pre" | "post", Prestate>);
  await local.send("eth_sendTransaction", [{ ...call, gas: toQuantity(gas) }]);
  await local.send("evm_mine", []);
  return { localGas: Number(gas), prestate, newState };
}

export interface Rehearsal {
  deployment: Deployment;
  steps: RehearsedStep[];
  /** The steps that are not needed, since the chain has their contracts. */
  reused: string[];
  localPrices: NewState;
  review: Review;
}

/**
 * Runs the whole deployment on a local chain, from the same account and nonces, and so at the same addresses. This
 * reveals any setting that a contract refuses, and the state that each step will find.
 */
export async function rehearse(target: Target): Promise<Rehearsal> {
  const { provider, journal, outsideContracts } = target;
  const { deployer, startTime } = journal;
  const count = await provider.getTransactionCount(deployer, "latest");
  const args = ["--auto-impersonate", "--no-mining", "--timestamp", String(startTime)];

  return withAnvil({ accounts: 1, args }, async ({ url, chainId }) => {
    const local = openRpc(url, chainId, { timeoutMs: 120_000 });
    await local.send("anvil_setBalance", [deployer, toQuantity(10n ** 24n)]);
    // The target has these already, with their state, so no estimate may override them.
    const existing = [FACTORY.toLowerCase()];
    async function copyCode(address: string): Promise<string> {
      const code = await provider.getCode(address);
      if (code === "0x") return code;
      await local.send("anvil_setCode", [address, code]);
      existing.push(address.toLowerCase());
      return code;
    }
    for (const address of outsideContracts) await copyCode(address);

    const steps: RehearsedStep[] = [];
    const reused: string[] = [];
    const localPrices = await readStatePrices(local, deployer);
    let nextNonce = Math.max(count, ...journal.steps.map(({ nonce }) => nonce + 1));
    const deployment = await runPlans(target, {
      read: (call) => local.call(call),
      readCode: copyCode,
      onReuse: (id) => reused.push(id),
      async transact(step) {
        const nonce = journal.steps.find(({ id }) => id === step.id)?.nonce ?? nextNonce++;
        const { prestate, ...measured } = await rehearseStep(local, deployer, step, nonce);
        const overrides = {
          ...toOverrides(prestate, existing),
          [deployer.toLowerCase()]: { nonce: toQuantity(nonce) },
        };
        steps.push({ ...step, isDone: nonce < count, ...measured, overrides });
        return createdBy(deployer, { to: step.to, nonce });
      },
    });
    const stray = journal.steps.find(({ id }) => !steps.some((step) => step.id === id));
    if (stray)
      throw new DeployError(`the journal has a step ${stray.id}: resume with the Fairdeck version that began it`);
    return { deployment, steps, reused, localPrices, review: await reviewRehearsal(target, deployment, url, chainId) };
  });
}
