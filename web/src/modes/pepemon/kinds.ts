import { actionText, nameKey } from "../../../../src/modes/pepemon/engine";
import { isAction, type CatalogueDesign } from "./contenders";

/** The options of a list's Kind field. */
export const kindsOf = (creatures: string): [string, string][] => [
  ["pepemon", creatures],
  ["action", "All action cards"],
  ["offense", "Offense"],
  ["defense", "Defense"],
  ["specialOffense", "Special offense"],
  ["specialDefense", "Special defense"],
];

export function isOfKind(design: CatalogueDesign, kind: string): boolean {
  return isAction(design) ? kind === "action" || kind === design.action.kind : kind === "pepemon";
}

/** Whether the design's name or text has these words. */
export function hasText(design: CatalogueDesign, search: string): boolean {
  return nameKey(`${design.name} ${isAction(design) ? actionText(design.action) : ""}`).includes(nameKey(search));
}
