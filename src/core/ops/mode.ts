import type { Deployment, ModeName, NetworkSettings } from "../formats";
import type { RpcProvider } from "../sdk";
import type { Roles, Steps } from "./deploy/plan";
import type { ModeJobs } from "./keeper/jobs";

type Addresses<Name extends ModeName> = NonNullable<Deployment[Name]>;

/** What a mode's terms may depend on, besides its settings. */
export interface Launch {
  /** The chain that is deployed to. */
  provider: RpcProvider;
  /** The chain's time when the deployment began. */
  startTime: number;
  /** All the settings, for a mode that stands on another, or on which another stands. */
  settings: NetworkSettings;
}

/** A plan with its terms filled in. `earlier` has the contracts of the modes that are deployed before it. */
export type Plan<Made = Record<string, string>> = (
  steps: Steps,
  roles: Roles,
  earlier: Pick<Deployment, ModeName>,
) => Promise<Made>;

/** What the deployer, the keeper and the owner's commands need to know of a game mode. */
export interface ModeOps<Name extends ModeName = ModeName> {
  /** Begins the ids of its steps. */
  title: string;
  /** The contracts that its settings name, by field. They must exist. */
  outsideContracts(settings: NonNullable<NetworkSettings[Name]>): Record<string, string | undefined>;
  /** Its settings without the fields that the shipped files have gained since release 0.2.0. */
  withoutNewFields?(settings: NonNullable<NetworkSettings[Name]>): NonNullable<NetworkSettings[Name]>;
  plan(settings: NonNullable<NetworkSettings[Name]>, launch: Launch): Promise<Plan<Addresses<Name>>>;
  /** The fields of the record whose contracts have an owner. */
  owned: string[];
  jobs: ModeJobs;
}
