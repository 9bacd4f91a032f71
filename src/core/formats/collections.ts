import { InputError } from "../engine";
import type { Deployment } from "./deployment";
import { printable } from "./text";

/** The NFT collections, each with the section and the field of the record that has its contract. */
const PLACES = {
  demmortal: ["demmortal", "cards"],
  pepemon: ["pepemon", "cards"],
  pieces: ["demmortal", "drops"],
} as const;

/** One of the three NFT collections: Demmortal's cards, Pepemon's cards, or the craft pieces. */
export type CollectionName = keyof typeof PLACES;
export const COLLECTION_NAMES = Object.keys(PLACES) as CollectionName[];

const CARD_NOUNS = { demmortal: "Demmortal card", pepemon: "Pepemon card", pieces: "craft piece" };

/** What one card of a collection is called: "Pepemon card", or "Wild Woods card" if the operator has named the game. */
export function cardNounOf(
  { names, brands }: Pick<Deployment, "names" | "brands">,
  collection: CollectionName,
): string {
  const own = collection === "pieces" ? undefined : (names?.[collection] ?? brands?.[collection]?.creature?.one);
  return own === undefined ? CARD_NOUNS[collection] : `${printable(own).replace(/ cards?$/i, "")} card`;
}

export function collectionAddress(deployment: Deployment, collection: CollectionName): string {
  const [game, field] = PLACES[collection];
  const address = (deployment[game] as Record<string, string> | undefined)?.[field];
  if (address === undefined) throw new InputError(`the deployment record has no ${game} contracts`);
  return address;
}
