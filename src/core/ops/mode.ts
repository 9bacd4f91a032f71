import type { Deployment, FileFormat, ModeName, NetworkSettings } from "../formats";
import type { RpcProvider } from "../sdk";
import type { Roles, Steps } from "./deploy/plan";
import type { ImageFile } from "./images";
import type { ModeJobs } from "./keeper/jobs";

type Settings<Name extends ModeName> = NonNullable<NetworkSettings[Name]>;
type Addresses<Name extends ModeName> = NonNullable<Deployment[Name]>;

/** What a mode's terms may depend on, besides its settings. */
export interface Launch {
  /** The chain that is deployed to. */
  provider: RpcProvider;
  /** The chain's time when the deployment began. */
  startTime: number;
  /** All the settings, for a mode that needs those of its game. */
  settings: NetworkSettings;
  /** The existing deployment that the mode is added to. Undefined for a new deployment. */
  addTo?: Deployment;
  /** Names a contract that exists already and that the plan's steps call. A rehearsal gets a copy of its code. */
  dependOn(address: string): void;
}

/** A plan with its terms filled in. `earlier` has the contracts of the modes that are deployed before it. */
export type Plan<Made = Record<string, string>> = (
  steps: Steps,
  roles: Roles,
  earlier: Pick<Deployment, ModeName>,
) => Promise<Made>;

/** Reads the files that a settings file names. */
export interface NamedFiles {
  /** The settings file's own folder. */
  folder: string;
  /** A mode adds the images that it has read, and that are to be hosted. */
  images: ImageFile[];
  pathOf(name: string): string;
  read<Content>(name: string, format: FileFormat<Content>): Promise<Content>;
  /** Gives the root of an allowlist, and keeps the list to be published. */
  allowlistRoot(name: string): Promise<string>;
}

/** What the deployer, the keeper and the owner's commands need to know of a game mode. */
export interface ModeOps<Name extends ModeName = ModeName> {
  /** Its section of the settings and of the record. The shop and the arena use Pepemon's. */
  name: Name;
  /** The prefix of its deployment steps' ids. */
  title: string;
  /** It needs no owner's consent and no source of chance, so `deploy --add-to` can add it to an existing deployment. */
  canBeAdded?: boolean;
  /** Replaces each file name in its settings with what the file holds. */
  readFiles?(settings: Settings<Name>, files: NamedFiles): Promise<void>;
  /** The contracts that its settings name, by field. They must exist. */
  outsideContracts?(settings: Settings<Name>): Record<string, string | undefined>;
  plan(settings: Settings<Name>, launch: Launch): Promise<Plan<Partial<Addresses<Name>>>>;
  /** The fields of the record whose contracts have an owner. */
  owned?: string[];
  jobs?: ModeJobs;
}
