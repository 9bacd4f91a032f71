import type { BrandSettings } from "../formats";
import type { Identity } from "./deploy/plan";

/** What the settings make of a collection whose names are otherwise `original`. */
export function identityOf(settings: BrandSettings, original: Identity): Identity {
  const { name, symbol, description, link, colours, renderer } = settings;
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
  };
}
