import { Contract, id as hashText } from "ethers";
import { createRequire } from "node:module";
import type { DeployContext } from "../../../deploy/context";
import type * as Modules from "../../../deploy/fairdeck";
import { InputError, STREAM_VERSION } from "../../engine";
import { type Deployment, DEPLOYMENT_VERSION, deploymentFormat, toJson, validate } from "../../formats";
import { type NetworkSettings, networkSettingsSchema } from "../../formats/ops";
import { type DeployJournal, JOURNAL_VERSION } from "../../formats/ops/journal";
import { checkChain, openRpc, RpcError, type RpcOptions, type RpcProvider, WrongNetworkError } from "../../sdk";
import { DeployError } from "../errors";
import { type Executor, runModule } from "./ignition";
import { readJournal } from "./journal";
import { forgetLostStep, requireMinedSteps } from "./sender";

export interface TargetOptions extends RpcOptions {
  settings: NetworkSettings;
  /** An http or https URL, or a provider of your own. */
  rpc: string | RpcProvider;
  /** Where to keep what has been signed. Without it, a deployment that stops cannot be resumed. */
  journalFile?: string;
  onProgress?: (step: string) => void;
}

/** Checked settings, on the chain that they are for, with what has been done there so far. */
export interface Target {
  settings: NetworkSettings;
  provider: RpcProvider;
  journal: DeployJournal;
  context: DeployContext;
}

const ARBITRUM_CHAINS = [42_161, 42_170, 421_614];

async function requireContract(provider: RpcProvider, field: string, address: string | undefined): Promise<void> {
  if (address === undefined || (await provider.getCode(address)) !== "0x") return;
  throw new InputError(`${field} is ${address}, which is no contract on this chain`);
}

async function readDecimals(provider: RpcProvider, token: string | undefined): Promise<number> {
  if (token === undefined) return 18;
  try {
    return Number(await new Contract(token, ["function decimals() view returns (uint8)"], provider).decimals());
  } catch (cause) {
    if (cause instanceof RpcError) throw cause;
    throw new InputError(`pepemon.ppdex is ${token}, which does not answer as an ERC-20 token`, { cause });
  }
}

async function openJournal(provider: RpcProvider, settings: NetworkSettings, deployer: string, file?: string) {
  const { chainId, owner, entropy, demmortal, pepemon } = settings;
  const digest = hashText(toJson({ owner, entropy, demmortal, pepemon }));
  const found = file === undefined ? undefined : await readJournal(file);
  if (found !== undefined && found.steps.length > 0) {
    const refuse = (what: string) =>
      new DeployError(`${file} is of a deployment ${what}; resume it as it began, or deploy anew with another --out`);
    if (found.chainId !== chainId) throw refuse(`on chain ${found.chainId}`);
    if (found.deployer !== deployer) throw refuse(`by ${found.deployer}`);
    if (found.settings !== digest) throw refuse("with other settings, games or owner");
    return found;
  }
  const startTime = (await provider.getBlock("latest"))?.timestamp;
  if (startTime === undefined) throw new RpcError("the RPC has no latest block");
  const header = { format: "fairdeck-journal", version: JOURNAL_VERSION } as const;
  return { ...header, chainId, deployer, settings: digest, startTime, steps: [] };
}

export async function openTarget(options: TargetOptions, deployer: string): Promise<Target> {
  const settings = validate(networkSettingsSchema, options.settings, "the settings");
  const { chainId, entropy, demmortal, pepemon, owner = deployer } = settings;
  if (entropy.kind === "blockHash" && ARBITRUM_CHAINS.includes(chainId)) {
    throw new InputError(`entropy.kind must be "drand" on Arbitrum, where a block hash is not random`);
  }
  const provider = typeof options.rpc === "string" ? openRpc(options.rpc, chainId, options) : options.rpc;
  await checkChain(provider, chainId).catch((cause: unknown) => {
    if (!(cause instanceof WrongNetworkError)) throw cause;
    throw new DeployError(`the RPC is on chain ${cause.actual}, but the settings are for chain ${chainId}`, { cause });
  });
  await requireContract(provider, "demmortal.weth", demmortal?.weth);
  await requireContract(provider, "pepemon.ppdex", pepemon?.ppdex);
  const ppdexDecimals = await readDecimals(provider, pepemon?.ppdex);
  const journal = await openJournal(provider, settings, deployer, options.journalFile);
  await requireMinedSteps({ ...options, provider }, journal);
  await forgetLostStep({ ...options, provider }, journal);
  return { settings, provider, journal, context: { deployer, owner, startTime: journal.startTime, ppdexDecimals } };
}

/** Runs the modules, and gives the record of what they made. */
export async function runModules({ settings, context }: Target, executor: Executor): Promise<Deployment> {
  // The modules load Ignition, which no other command should wait for.
  const { fairdeckModule } = createRequire(__filename)("../../../deploy/fairdeck") as typeof Modules;
  const { entropy, ...contracts } = await runModule(fairdeckModule(settings, context), context.deployer, executor);
  const games: Record<string, Record<string, string>> = {};
  for (const [field, address] of Object.entries(contracts)) {
    const [game, name] = field.split(".");
    games[game] = { ...games[game], [name]: address };
  }
  const { network, chainId, publicRpc } = settings;
  const header = { format: "fairdeck-deployment", version: DEPLOYMENT_VERSION, streamVersion: STREAM_VERSION };
  const source = { kind: settings.entropy.kind, address: entropy };
  return deploymentFormat.parse(toJson({ ...header, network, chainId, publicRpc, entropy: source, ...games }));
}
