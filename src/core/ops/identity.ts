import { InputError } from "../engine";
import type { BrandSettings, SubjectImage } from "../formats";
import type { Identity } from "./deploy/plan";

/** A collection with no brand. Its `summary` does not say that the art is on chain, as its renderer's description does. */
type Original = Pick<Identity, "name" | "symbol" | "term"> & { summary: string };

/** What the settings, and the operator's own images if there are any, make of a collection. */
export function identityOf(
  settings: BrandSettings,
  original: Original,
  own?: { images: SubjectImage[]; isComplete: boolean },
): Identity {
  const { name, symbol, description, link, colours, renderer } = settings;
  if (own && renderer)
    throw new InputError("a renderer of your own makes all of the metadata, so leave out the images");
  const brand = {
    name: name ?? "",
    description: description ?? "",
    link: link ?? "",
    colours: colours ? [colours.frame, colours.ground].map((colour) => Number.parseInt(colour.slice(1), 16)) : [],
  };
  const isBranded = (name ?? description ?? link ?? colours) !== undefined;
  return {
    name: name ?? original.name,
    symbol: symbol ?? original.symbol,
    art: renderer ?? (isBranded ? brand : undefined),
    own: own && { ...own, brand: { ...brand, description: description ?? original.summary } },
    term: original.term,
  };
}
