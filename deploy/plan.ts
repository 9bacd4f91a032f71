/** A contract that a plan has created. */
export interface Deployed {
  name: string;
  address: string;
}

/**
 * What a plan is written against. The same plan is rehearsed, sent and resumed, so it may depend on nothing but its
 * terms and these answers. A journal knows a step by its label, or else by its contract and method, so those stay.
 */
export interface Steps {
  create(contract: string, args?: unknown[]): Promise<Deployed>;
  call(contract: Deployed, method: string, args: unknown[], label?: string): Promise<void>;
  readAddress(contract: Deployed, view: string): Promise<string>;
  /** Whether an earlier run, perhaps of an earlier release, has signed the creation of this contract. */
  hasBegun(contract: string): boolean;
}

/** What every mode's plan is given. */
export interface Roles {
  deployer: string;
  /** Is offered every contract that has an owner. */
  owner: string;
  /** The source of chance. */
  entropy: string;
}

/** An illustrator and its renderer are two steps: together they cost more gas than geth will estimate. */
export async function createRenderer(steps: Steps, game: string): Promise<string> {
  // Release 0.2.0 made them one.
  if (steps.hasBegun(`${game}Renderer`)) return (await steps.create(`${game}Renderer`)).address;
  const illustrator = await steps.create(`${game}Illustrator`);
  return (await steps.create(`${game}RendererCore`, [illustrator.address])).address;
}

export async function offerOwnership(steps: Steps, { deployer, owner }: Roles, owned: Deployed[]): Promise<void> {
  if (owner === deployer) return;
  for (const contract of owned) await steps.call(contract, "transferOwnership", [owner]);
}
