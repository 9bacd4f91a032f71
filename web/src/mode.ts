import type { ComponentChildren, ComponentType } from "preact";
import type { ModeName, Proof, ProofKind } from "../../src/core/formats";
import type { FileVerdict } from "../../src/core/sdk/verify-file";
import type { Action, PageLink } from "./chain/transactions";
import type { Network } from "./chain/use-network";
import type { Task, TaskTools } from "./lib/use-task";

export interface Game {
  /** Its field in the deployment record, and the `data-theme` that styles its screens. */
  id: ModeName;
  name: string;
  title: string;
  /** Its part of the home page. */
  Portal: ComponentType;
}

export interface Screen {
  /** The tab that it belongs under. */
  tab: string;
  /** Otherwise it is shown only once the game's contracts can be read. */
  worksOffline?: boolean;
  /** Gets the parts of the route after the first, and `:id` as a number. */
  view(parts: string[], id: number): ComponentChildren;
}

/** News for one account. It is shown on any screen until it is dismissed or followed, and then never again. */
export interface Notice {
  /** A permanent id for the event, by which the browser remembers that it was seen. */
  id: string;
  text: string;
  link: PageLink;
  claim?: Claim;
  /** The player has nothing to do about it, so a browser that sees the account for the first time skips it. */
  isOver: boolean;
  /** Opening the linked screen dismisses it. */
  isAnsweredByVisit?: boolean;
}

/** An item on the To do screen: money to collect, or a step to take. */
export interface Claim {
  id: string;
  title: string;
  detail: ComponentChildren;
  /** The button's text, such as "Claim 0.1 ETH". */
  label: string;
  /** Or the link to a screen that has the action. */
  action: Action | string;
  /** Pays another address. */
  payTo?(address: string): Action;
}

/** How the verifier's screen deals with one kind of proof. */
export interface ProofView<Kind extends ProofKind> {
  /** A game's name and route, for one that has a number. */
  numbered?: { label: string; route: string };
  /** In place of a check on the main thread. */
  check?(proof: Proof<unknown>, tools: TaskTools): Promise<FileVerdict>;
  /** A sentence on how much was checked. */
  covered?(verdict: Extract<FileVerdict, { kind: Kind }>): string;
  /** Shown under the verdict on a file. */
  view?(verdict: Extract<FileVerdict, { kind: Kind }>): ComponentChildren;
  /** A check from the chain that has no screen of its own. */
  ChainCheck?: ComponentType;
}

export type ProofViews = { [Kind in ProofKind]?: ProofView<Kind> };

/** These run on every screen, while an account is connected. */
export interface AccountHooks {
  /** Newest first. */
  useNotices?(address: string): Task<Notice[]>;
  useClaims?(address: string): Task<Claim[]>;
}

/**
 * Places on one mode's screens that other modes may fill, and the props of what fills them. The mode that has the screen adds
 * its places to this interface, as `modes/pepemon/slots.ts` does.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Slots {}

/**
 * All that one way of playing adds to the page. `registry.ts` lists them. Whatever a mode's own file imports is loaded
 * before the home page shows, so it gets its screens with `lazy`, and its other parts with `import()`.
 */
export interface Mode {
  id: string;
  game: Game;
  /** Each tab's text, by its route. */
  tabs: Record<string, string>;
  /** By the shape of the route, in which `:id` is a number and `:text` is anything else. */
  screens: Record<string, Screen>;
  /** Leads a newcomer to a first game, at the top of the home page, if it can on this network. */
  firstSteps?(network: Network): ComponentChildren;
  /** What it adds to other modes' screens. Get each with `lazy`. */
  slots?: { [Name in keyof Slots]?: ComponentType<Slots[Name]> };
  loadAccount?(): Promise<AccountHooks>;
  loadProofs?(): Promise<{ proofs: ProofViews }>;
  /** `takeFile` says whether it has taken a dropped file. One that no mode takes is checked as a proof. */
  loadFileTaker?(): Promise<{ takeFile(file: File): Promise<boolean> }>;
}
