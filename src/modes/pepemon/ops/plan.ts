import {
  createCollection,
  createRenderer,
  type Identity,
  offerOwnership,
  type Roles,
  type Steps,
} from "../../../core/ops/deploy/plan";

interface Price {
  ppdex: bigint;
  coin: bigint;
}

/** Amounts are in each token's smallest unit. */
export interface PepemonTerms {
  identity: Identity;
  /** As the catalogue takes them. Their order decides their ids. */
  designs: object[];
  kits: { name: string; designIds: number[] }[];
  /** Left out, so is the contract of the formats, as in release 0.2.0. */
  formats?: { name: string; limits: Uint8Array }[];
  /** A token's address, or the faucet of a test token to deploy. */
  ppdex: string | { amount: bigint; cooldownSeconds: number };
  treasury: string;
  royaltyReceiver?: string;
  royaltyBps: number;
  coinsPerSecond: bigint;
  /** In wei. Left out, the shop is made as release 0.2.0 made it. */
  packFee?: bigint;
  arena: { entryFee: bigint; challengeSeconds: number; widenSeconds: number };
  shop: { packPrice: Price; commonPrice: Price; odds: number[]; fixedCommons: number[] };
}

/** Fixed, so that a journal's steps mean the same on every run. So many take a tenth of a block under Amsterdam. */
const DESIGNS_PER_STEP = 25;

async function createCatalogue(steps: Steps, deployer: string, designs: object[]) {
  const catalogue = await steps.create("Catalogue", [deployer]);
  for (let batch = 0; batch * DESIGNS_PER_STEP < designs.length; batch++) {
    const some = designs.slice(batch * DESIGNS_PER_STEP, (batch + 1) * DESIGNS_PER_STEP);
    await steps.call(catalogue, "addDesigns", [some], `addDesigns_${batch + 1}`);
  }
  return catalogue;
}

async function createFormats(steps: Steps, decks: string, formats: PepemonTerms["formats"]) {
  if (formats === undefined) return undefined;
  const contract = await steps.create("Formats", [decks]);
  for (const [index, { name, limits }] of formats.entries()) {
    await steps.call(contract, "addFormat", [name, limits], `addFormat_${index + 1}`);
  }
  return { formats: contract.address };
}

async function ppdexOf(steps: Steps, ppdex: PepemonTerms["ppdex"]): Promise<string> {
  if (typeof ppdex === "string") return ppdex;
  return (await steps.create("TestPPDEX", [ppdex.amount, ppdex.cooldownSeconds])).address;
}

export async function pepemonPlan(steps: Steps, roles: Roles, terms: PepemonTerms) {
  const { deployer, entropy } = roles;
  const { identity, treasury, royaltyReceiver = treasury, royaltyBps } = terms;
  const catalogue = await createCatalogue(steps, deployer, terms.designs);
  const renderer = await createRenderer(steps, "Pepemon", identity.art);
  const cards = await createCollection(
    steps,
    "PepemonCards",
    [deployer, catalogue.address, renderer, royaltyReceiver, royaltyBps],
    [identity.name, identity.symbol],
  );
  const ppdex = await ppdexOf(steps, terms.ppdex);
  const decks = await steps.create("Decks", [cards.address]);
  const formats = await createFormats(steps, decks.address, terms.formats);
  const arena = await steps.create("Arena", [decks.address, entropy, ppdex, terms.arena]);
  const farm = await steps.create("Farm", [ppdex, terms.coinsPerSecond]);
  const coin = await steps.readAddress(farm, "COIN");

  const parts = { catalogue: catalogue.address, cards: cards.address, ppdex, coin };
  const shopArgs = [deployer, { ...parts, entropy, treasury }, terms.shop];
  const shop = await (terms.packFee === undefined
    ? steps.create("Shop", shopArgs)
    : steps.create("ShopCore", [...shopArgs, terms.packFee]));
  for (const [index, { name, designIds }] of terms.kits.entries()) {
    await steps.call(shop, "addKit", [name, designIds], `addKit_${index + 1}`);
  }
  // This opens the shop.
  await steps.call(cards, "setShop", [shop.address]);
  await offerOwnership(steps, roles, [catalogue, cards, shop]);
  return {
    ...parts,
    decks: decks.address,
    arena: arena.address,
    renderer,
    farm: farm.address,
    shop: shop.address,
    ...formats,
  };
}
