import type { SubjectImage } from "../../formats";

/** A contract that a plan has created. */
export interface Deployed {
  name: string;
  address: string;
}

/**
 * The operations that a deployment plan can use. The same plan is rehearsed, sent and resumed, so it may depend only on
 * its terms and on what these return. The journal identifies a step by its label, or else by its contract and method,
 * so those must not change.
 */
export interface Steps {
  create(contract: string, args?: unknown[]): Promise<Deployed>;
  /** For a contract that has no owner and belongs to no one deployment. It is created only if the chain lacks it. */
  share(contract: string, args?: unknown[]): Promise<Deployed>;
  call(contract: Deployed, method: string, args: unknown[], label?: string): Promise<void>;
  readAddress(contract: Deployed, view: string): Promise<string>;
}

/** What every mode's plan is given. */
export interface Roles {
  deployer: string;
  /** The source of chance. */
  entropy: string;
}

/** A brand, as a renderer's constructor takes it. An empty field keeps the game's default. */
export interface Brand {
  name: string;
  description: string;
  link: string;
  colours: number[];
}

/** A collection's ERC-721 names and its art. */
export interface Identity {
  name: string;
  symbol: string;
  /** The address of an operator's own renderer, a brand for Fairdeck's art, or nothing for that art as it is. */
  art?: string | Brand;
  /** The operator's own images. Unless they are complete, `art` draws the other cards. */
  own?: { images: SubjectImage[]; isComplete: boolean; brand: Brand };
  /** The constructor argument that follows the brand: the name of a creature, or of the craft pieces. */
  term: string;
}
