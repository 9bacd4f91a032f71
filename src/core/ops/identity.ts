import { InputError } from "../engine";
import type { BrandSettings, SubjectImage } from "../formats";
import type { Identity } from "./deploy/plan";

/**
 * A collection's defaults. `summary` replaces the description when the operator has images, which may not be on chain.
 */
type Original = Pick<Identity, "name" | "symbol" | "term"> & { summary: string };

/** Builds a collection's names and art from the settings, and from the operator's own images if there are any. */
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
