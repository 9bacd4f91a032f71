import { id as hashText } from "ethers";
import { InputError, STREAM_VERSION } from "../../engine";
import {
  type DeployJournal,
  type Deployment,
  DEPLOYMENT_VERSION,
  deploymentFormat,
  gameOf,
  JOURNAL_VERSION,
  type ModeName,
  type NetworkSettings,
  networkSettingsSchema,
  toJson,
  validate,
} from "../../formats";
import {
  chanceSource,
  checkChain,
  providerOf,
  RpcError,
  type RpcOptions,
  type RpcProvider,
  type RpcSource,
  WrongNetworkError,
} from "../../sdk";
import { DeployError } from "../errors";
import type { Plan } from "../mode";
import { modesIn } from "../modes";
import { readJournal } from "./journal";
import { forgetLostStep, requireMinedSteps } from "./sender";
import { type Executor, stepsOf } from "./steps";

export interface TargetOptions extends RpcOptions {
  settings: NetworkSettings;
  rpc: RpcSource;
  /** Where to keep what has been signed. Without it, a deployment that stops cannot be resumed. */
  journalFile?: string;
  onProgress?: (step: string) => void;
}

/** Checked settings, on the chain that they are for, with what has been done there so far. */
export interface Target {
  settings: NetworkSettings;
  provider: RpcProvider;
  journal: DeployJournal;
  plans: { name: ModeName; title: string; plan: Plan }[];
  /** The addresses of the contracts that the settings name. */
  outsideContracts: string[];
}

async function requireOutsideContracts(provider: RpcProvider, settings: NetworkSettings): Promise<string[]> {
  const found: string[] = [];
  for (const { name, section, outsideContracts } of modesIn(settings)) {
    for (const [field, address] of Object.entries(outsideContracts(section))) {
      if (address === undefined) continue;
      if ((await provider.getCode(address)) === "0x") {
        throw new InputError(`${name}.${field} is ${address}, which is no contract on this chain`);
      }
      found.push(address.toLowerCase());
    }
  }
  return found;
}

function digestOf(settings: NetworkSettings): string {
  const sections = Object.fromEntries(modesIn(settings).map(({ name, section }) => [name, section]));
  return hashText(toJson({ owner: settings.owner, entropy: settings.entropy, ...sections }));
}

/** Release 0.2.0 had no mode that stands on another. */
function withoutNewFields(settings: NetworkSettings): NetworkSettings {
  const sections = modesIn(settings).map(({ name, section, withoutNewFields }) =>
    gameOf(name) === name ? [name, withoutNewFields?.(section) ?? section] : [name, undefined],
  ) as [ModeName, unknown][];
  return { ...settings, ...Object.fromEntries(sections) };
}

/** Gives the settings too, as a journal that began before the shipped ones gained a field goes on without it. */
async function openJournal(provider: RpcProvider, settings: NetworkSettings, deployer: string, file?: string) {
  const { chainId } = settings;
  const found = file === undefined ? undefined : await readJournal(file);
  if (found !== undefined && found.steps.length > 0) {
    const refuse = (what: string) =>
      new DeployError(`${file} is of a deployment ${what}; resume it as it began, or deploy anew with another --out`);
    if (found.chainId !== chainId) throw refuse(`on chain ${found.chainId}`);
    if (found.deployer !== deployer) throw refuse(`by ${found.deployer}`);
    const begunWith = [settings, withoutNewFields(settings)].find((one) => digestOf(one) === found.settings);
    if (begunWith === undefined) throw refuse("with other settings, games or owner");
    return { journal: found, settings: begunWith };
  }
  const startTime = (await provider.getBlock("latest"))?.timestamp;
  if (startTime === undefined) throw new RpcError("the RPC has no latest block");
  const header = { format: "fairdeck-journal", version: JOURNAL_VERSION } as const;
  return { journal: { ...header, chainId, deployer, settings: digestOf(settings), startTime, steps: [] }, settings };
}

export async function openTarget(options: TargetOptions, deployer: string): Promise<Target> {
  const given = validate(networkSettingsSchema, options.settings, "the settings");
  const { chainId } = given;
  const objection = chanceSource(given.entropy.kind).whyNotOn?.(chainId);
  if (objection !== undefined) throw new InputError(objection);
  const provider = providerOf(options.rpc, chainId, options);
  await checkChain(provider, chainId).catch((cause: unknown) => {
    if (!(cause instanceof WrongNetworkError)) throw cause;
    throw new DeployError(`the RPC is on chain ${cause.actual}, but the settings are for chain ${chainId}`, { cause });
  });
  const outsideContracts = await requireOutsideContracts(provider, given);
  const { journal, settings } = await openJournal(provider, given, deployer, options.journalFile);
  if (settings !== given) options.onProgress?.("Going on as the journal began, without the settings' newer fields");
  const plans: Target["plans"] = [];
  for (const { name, title, section, plan } of modesIn(settings)) {
    plans.push({ name, title, plan: await plan(section, { provider, startTime: journal.startTime, settings }) });
  }
  await requireMinedSteps({ ...options, provider }, journal);
  await forgetLostStep({ ...options, provider }, journal);
  return { settings, provider, journal, plans, outsideContracts };
}

async function createSource({ settings, journal }: Target, executor: Executor): Promise<string> {
  const steps = stepsOf("Chance", journal, executor);
  const creations = chanceSource(settings.entropy.kind).creations(settings.entropy);
  const { contract, args } = creations.find((creation) => steps.hasBegun(creation.contract)) ?? creations[0];
  return (await steps.create(contract, args)).address;
}

/** Runs the plans from their start, and gives the record of what they made. */
export async function runPlans(target: Target, executor: Executor): Promise<Deployment> {
  const { settings, journal, plans } = target;
  const { deployer } = journal;
  const roles = { deployer, owner: settings.owner ?? deployer, entropy: await createSource(target, executor) };
  const made: Record<string, Record<string, string>> = {};
  for (const { name, title, plan } of plans) made[name] = await plan(stepsOf(title, journal, executor), roles, made);

  const { network, chainId, publicRpc, chain } = settings;
  const named = modesIn(settings).flatMap(({ name, section }) =>
    "name" in section && section.name ? [[name, section.name]] : [],
  );
  const names = named.length > 0 ? (Object.fromEntries(named) as Deployment["names"]) : undefined;
  // A record that needs no newer version stays open to the releases before it.
  const version =
    (chain ?? names ?? made.demmortal?.sale ?? made.pepemon?.formats) === undefined ? 1 : DEPLOYMENT_VERSION;
  const header = { format: "fairdeck-deployment", version };
  const entropy = { kind: settings.entropy.kind, address: roles.entropy };
  const record = {
    ...header,
    network,
    chainId,
    streamVersion: STREAM_VERSION,
    publicRpc,
    chain,
    names,
    entropy,
    ...made,
  };
  return deploymentFormat.parse(toJson(record));
}
