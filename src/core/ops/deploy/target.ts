import { id as hashText } from "ethers";
import { version as release } from "../../../../package.json";
import { howToFinish } from "../../../earlier/journals";
import { InputError, STREAM_VERSION } from "../../engine";
import {
  ACCOUNT_CONTRACTS,
  type DeployJournal,
  type Deployment,
  DEPLOYMENT_VERSION,
  deploymentFormat,
  gamesIn,
  JOURNAL_VERSION,
  type ModeName,
  type NetworkSettings,
  networkSettingsSchema,
  siteBrandSchema,
  sourceOf,
  sourcesIn,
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
  /** An existing deployment's record. Only the market is then deployed, for that deployment's cards. */
  addTo?: Deployment;
  rpc: RpcSource;
  /** Where to keep what has been signed. Without it, a deployment that stops cannot be resumed. */
  journalFile?: string;
  onProgress?: (step: string) => void;
}

/** Checked settings, on the chain that they are for, with what has been done there so far. */
export interface Target {
  settings: NetworkSettings;
  provider: RpcProvider;
  addTo?: Deployment;
  journal: DeployJournal;
  plans: { name: ModeName; title: string; plan: Plan }[];
  /** The addresses of the existing contracts that the settings name, or that a plan depends on. */
  outsideContracts: string[];
}

/** The addresses of the contracts that have been created, by section and field. */
type Made = Record<string, Record<string, string>>;

type Modes = ReturnType<typeof modesIn<NetworkSettings>>;

function modesToAdd(settings: NetworkSettings, addTo: Deployment): Modes {
  if (addTo.chainId !== settings.chainId) {
    throw new InputError(`the record is of chain ${addTo.chainId}, but the settings are for chain ${settings.chainId}`);
  }
  const modes = modesIn(settings).filter(({ name, canBeAdded }) => canBeAdded && addTo[name] === undefined);
  if (modes.length > 0) return modes;
  throw new InputError('there is nothing to add: the record has a market already, or the settings lack "market": {}');
}

async function requireOutsideContracts(provider: RpcProvider, modes: Modes): Promise<string[]> {
  const found: string[] = [];
  for (const { name, section, outsideContracts } of modes) {
    for (const [field, address] of Object.entries(outsideContracts?.(section) ?? {})) {
      if (address === undefined) continue;
      if ((await provider.getCode(address)) === "0x") {
        throw new InputError(`${name}.${field} is ${address}, which is no contract on this chain`);
      }
      found.push(address.toLowerCase());
    }
  }
  return found;
}

function digestOf(settings: NetworkSettings, addTo?: Deployment): string {
  const sections = Object.fromEntries(modesIn(settings).map(({ name, section }) => [name, section]));
  return hashText(toJson({ owner: settings.owner, sources: sourcesIn(settings), ...sections, addTo }));
}

async function openJournal(
  provider: RpcProvider,
  settings: NetworkSettings,
  deployer: string,
  { journalFile: file, addTo }: TargetOptions,
) {
  const { chainId } = settings;
  const found = file === undefined ? undefined : await readJournal(file);
  if (found !== undefined && found.steps.length > 0) {
    const refuse = (what: string) =>
      new DeployError(
        `${file} belongs to a deployment ${what}; resume it as it began, or start a new one with another --out`,
      );
    if (found.release !== release) throw new DeployError(howToFinish(file as string, found));
    if (found.chainId !== chainId) throw refuse(`on chain ${found.chainId}`);
    if (found.deployer !== deployer) throw refuse(`by ${found.deployer}`);
    if (found.settings !== digestOf(settings, addTo)) throw refuse("with other settings, games or owner");
    return found;
  }
  const startTime = (await provider.getBlock("latest"))?.timestamp;
  if (startTime === undefined) throw new RpcError("the RPC has no latest block");
  const header = { format: "fairdeck-journal", version: JOURNAL_VERSION, release } as const;
  return { ...header, chainId, deployer, settings: digestOf(settings, addTo), startTime, steps: [] };
}

export async function openTarget(options: TargetOptions, deployer: string): Promise<Target> {
  const settings = validate(networkSettingsSchema, options.settings, "the settings");
  const { chainId } = settings;
  for (const { kind } of sourcesIn(settings)) {
    const objection = chanceSource(kind).whyNotOn?.(chainId);
    if (objection !== undefined) throw new InputError(objection);
  }
  const provider = providerOf(options.rpc, chainId, options);
  await checkChain(provider, chainId).catch((cause: unknown) => {
    if (!(cause instanceof WrongNetworkError)) throw cause;
    throw new DeployError(`the RPC is on chain ${cause.actual}, but the settings are for chain ${chainId}`, { cause });
  });
  const { addTo } = options;
  const modes = addTo ? modesToAdd(settings, addTo) : modesIn(settings);
  const outsideContracts = await requireOutsideContracts(provider, modes);
  const journal = await openJournal(provider, settings, deployer, options);
  const dependOn = (address: string) => void outsideContracts.push(address.toLowerCase());
  const launch = { provider, startTime: journal.startTime, settings, addTo, dependOn };
  const plans: Target["plans"] = [];
  for (const { name, title, section, plan } of modes) {
    plans.push({ name, title, plan: await plan(section, launch) });
  }
  await requireMinedSteps({ ...options, provider }, journal);
  await forgetLostStep({ ...options, provider }, journal);
  return { settings, addTo, provider, journal, plans, outsideContracts };
}

/** The record's `entropy` is the first game's source, and `sources` has those of the games that use another. */
async function createSources({ settings, journal }: Target, executor: Executor) {
  const [first, ...others] = gamesIn(settings);
  async function create(game: ModeName, title: string) {
    const source = sourceOf(settings, game);
    const { contract, args } = chanceSource(source.kind).creation(source);
    return { kind: source.kind, address: (await stepsOf(title, journal, executor).create(contract, args)).address };
  }
  const made: Pick<Deployment, "entropy" | "sources"> = { entropy: await create(first, "Chance") };
  for (const game of others.filter((other) => sourceOf(settings, other) !== sourceOf(settings, first))) {
    made.sources = { ...made.sources, [game]: await create(game, `Chance.${game}`) };
  }
  return made;
}

async function createAccountContracts({ journal }: Target, executor: Executor): Promise<Deployment["accounts"]> {
  const steps = stepsOf("Accounts", journal, executor);
  const names = await steps.create(ACCOUNT_CONTRACTS.names);
  return { names: names.address, courier: (await steps.share(ACCOUNT_CONTRACTS.courier)).address };
}

/** This comes last, since the plans need the owner's powers, and the new owner may accept at any moment. */
async function offerOwnership({ settings, journal }: Target, executor: Executor, made: Made): Promise<void> {
  if (settings.owner === undefined || settings.owner === journal.deployer) return;
  for (const { name, title, owned } of modesIn(settings)) {
    for (const field of owned) {
      // All of them are `Ownable2Step`, so one's ABI serves for each.
      const contract = { name: "Catalogue", address: made[name][field] };
      const label = `${field}.transferOwnership`;
      await stepsOf(title, journal, executor).call(contract, "transferOwnership", [settings.owner], label);
    }
  }
}

async function runAddedPlans({ journal, plans }: Target, executor: Executor, record: Deployment): Promise<Deployment> {
  const made: Made = {};
  for (const { name, title, plan } of plans) {
    const roles = { deployer: journal.deployer, entropy: sourceOf(record, name).address };
    made[name] = await plan(stepsOf(title, journal, executor), roles, record);
  }
  return deploymentFormat.parse(toJson({ ...record, version: DEPLOYMENT_VERSION, ...made }));
}

function brandsOf(settings: NetworkSettings): Deployment["brands"] {
  const brands = gamesIn(settings).map((game) => [game, siteBrandSchema.parse(settings[game])] as const);
  const own = brands.filter(([, brand]) => Object.values(brand).some(Boolean));
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

/** Runs the plans from their start, and gives the record of what they made. */
export async function runPlans(target: Target, executor: Executor): Promise<Deployment> {
  const { settings, addTo, journal, plans } = target;
  if (addTo) return runAddedPlans(target, executor, addTo);
  const { deployer } = journal;
  const chance = await createSources(target, executor);
  const made: Made = {};
  for (const { name, title, plan } of plans) {
    const roles = { deployer, entropy: sourceOf(chance, name).address };
    made[name] = { ...made[name], ...(await plan(stepsOf(title, journal, executor), roles, made)) };
  }
  const accounts = await createAccountContracts(target, executor);
  await offerOwnership(target, executor, made);

  const { network, chainId, testNetwork, publicRpc, chain, relays } = settings;
  const named = modesIn(settings).flatMap(({ name, section }) =>
    "name" in section && section.name ? [[name, section.name]] : [],
  );
  const names = named.length > 0 ? (Object.fromEntries(named) as Deployment["names"]) : undefined;
  const header = { format: "fairdeck-deployment", version: DEPLOYMENT_VERSION };
  const record = {
    ...header,
    network,
    chainId,
    testNetwork,
    streamVersion: STREAM_VERSION,
    publicRpc,
    chain,
    names,
    title: settings.title,
    brands: brandsOf(settings),
    ...chance,
    relays,
    ...made,
    accounts,
  };
  return deploymentFormat.parse(toJson(record));
}
