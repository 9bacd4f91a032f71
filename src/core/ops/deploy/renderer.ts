import { ZeroAddress } from "ethers";
import { imageCalls } from "../../sdk/artwork";
import type { Identity, Steps } from "./plan";

/** A game's renderer, and the step that is left once the game has an owner. */
export interface Renderer {
  address: string;
  /** Lets whoever owns this contract add later images. */
  followOwnerOf(contract: string): Promise<void>;
}

/** An illustrator and its renderer are two steps: together they cost more gas than geth will estimate. */
async function shareArt(steps: Steps, game: string, { art, term }: Identity): Promise<string> {
  if (typeof art === "string") return art;
  const illustrator = await steps.share(`${game}Illustrator`);
  if (art === undefined) return (await steps.share(`${game}Renderer`, [illustrator.address])).address;
  return (await steps.share(`Branded${game}Renderer`, [illustrator.address, art, term])).address;
}

export async function createRenderer(steps: Steps, game: string, identity: Identity): Promise<Renderer> {
  const { own, term } = identity;
  if (own === undefined)
    return { address: await shareArt(steps, game, identity), followOwnerOf: async () => undefined };

  const fallback = own.isComplete ? ZeroAddress : await shareArt(steps, game, identity);
  const artwork = await steps.create("Artwork");
  for (const [index, { method, args }] of imageCalls(own.images).entries()) {
    await steps.call(artwork, method, args, `addImages_${index + 1}`);
  }
  const { address } = await steps.create(`Custom${game}Renderer`, [artwork.address, fallback, own.brand, term]);
  return { address, followOwnerOf: (contract) => steps.call(artwork, "handOver", [contract]) };
}
