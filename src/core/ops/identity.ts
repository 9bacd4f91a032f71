import { InputError } from "../engine";
import type { BrandSettings, SubjectImage } from "../formats";
import type { Identity } from "./deploy/plan";

/**
 * A collection's defaults. `summary` replaces the description when the operator has images, which may not be on chain.
 */
type Original = Pick<Identity, "name" | "symbol" | "term"> & { summary: string };

/** WCAG's least contrast ratio for large text. */
const MIN_CONTRAST = 3;

/** WCAG's contrast ratio between white and a colour such as "#1a2b3c". */
function contrastWithWhite(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** Builds a collection's names and art from the settings, and from the operator's own images if there are any. */
export function identityOf(
  settings: BrandSettings,
  original: Original,
  own?: { images: SubjectImage[]; isComplete: boolean },
): Identity {
  const { name, symbol, description, link, colours, renderer } = settings;
  if (own && renderer)
    throw new InputError("a renderer of your own makes all of the metadata, so leave out the images");
  // This is not in the schema, so that the settings and records of existing deployments still open.
  if (colours && contrastWithWhite(colours.ground) < MIN_CONTRAST) {
    throw new InputError(
      `colours.ground is ${colours.ground}, too light for the cards' white text; choose a darker one`,
    );
  }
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
