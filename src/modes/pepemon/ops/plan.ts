import { ZeroAddress } from "ethers";
import type { Identity, Roles, Steps } from "../../../core/ops/deploy/plan";
import { createRenderer } from "../../../core/ops/deploy/renderer";

/** Amounts are in each token's smallest unit. */
export interface PepemonTerms {
  identity: Identity;
  /** As the catalogue takes them. Their order decides their ids. */
  designs: object[];
  formats: { name: string; limits: Uint8Array }[];
  /** A token's address, or the faucet of a test token to deploy. */
  ppdex: string | { amount: bigint; cooldownSeconds: number; name?: string; symbol?: string };
  /** If it is left out, the royalty follows the owner. */
  royaltyReceiver?: string;
  royaltyBps: number;
}

/**
 * Fixed, so that a journal's steps mean the same on every run. This many designs take a tenth of a block under
 * Amsterdam.
 */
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
  const contract = await steps.create("Formats", [decks]);
  for (const [index, { name, limits }] of formats.entries()) {
    await steps.call(contract, "addFormat", [name, limits], `addFormat_${index + 1}`);
  }
  return contract.address;
}

async function ppdexOf(steps: Steps, ppdex: PepemonTerms["ppdex"]): Promise<string> {
  if (typeof ppdex === "string") return ppdex;
  const { amount, cooldownSeconds, name = "Test PPDEX", symbol = "PPDEX" } = ppdex;
  return (await steps.create("TestPPDEX", [amount, cooldownSeconds, name, symbol])).address;
}

export async function pepemonPlan(steps: Steps, { deployer }: Roles, terms: PepemonTerms) {
  const { identity, royaltyReceiver = ZeroAddress, royaltyBps } = terms;
  const catalogue = (await createCatalogue(steps, deployer, terms.designs)).address;
  const { address: renderer, followOwnerOf } = await createRenderer(steps, "Pepemon", identity);
  await followOwnerOf(catalogue);
  const cardArgs = [deployer, catalogue, renderer, royaltyReceiver, royaltyBps, identity.name, identity.symbol];
  const cards = (await steps.create("PepemonCards", cardArgs)).address;
  const ppdex = await ppdexOf(steps, terms.ppdex);
  const decks = (await steps.create("Decks", [cards])).address;
  return { catalogue, renderer, cards, ppdex, decks, formats: await createFormats(steps, decks, terms.formats) };
}
