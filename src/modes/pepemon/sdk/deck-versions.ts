import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import type { DeckDesigns, Design } from "../engine";
import { readDesigns } from "./catalogue";
import { decksContract } from "./contracts";

/** One card of a deck. */
export interface DeckCard {
  id: number;
  designId: number;
}

/** A deck's cards at one time. It never changes, and outlives the deck. */
export interface DeckVersion {
  id: number;
  deckId: number;
  owner: string;
  pepemon: DeckCard;
  /** By ascending id, which is the order of the pile when a battle starts. */
  cards: DeckCard[];
}

export async function readVersionCards(connection: Connection, versionId: number): Promise<DeckVersion> {
  const version = await decksContract(connection).version(versionId);
  const card = (id: bigint, designId: bigint) => ({ id: Number(id), designId: Number(designId) });
  return {
    id: versionId,
    deckId: Number(version.deckId),
    owner: version.owner,
    pepemon: card(version.pepemonId, version.pepemonDesignId),
    cards: Array.from(version.actionIds, (id, index) => card(id, version.actionDesignIds[index])),
  };
}

export function readDesignsOfVersions(
  connection: Connection,
  versions: readonly DeckVersion[],
): Promise<Record<number, Design>> {
  const cards = versions.flatMap(({ pepemon, cards }) => [pepemon, ...cards]);
  return readDesigns(
    connection,
    cards.map(({ designId }) => designId),
  );
}

export function designsOfVersion(version: DeckVersion, designs: Partial<Record<number, Design>>): DeckDesigns {
  const misfit = ({ id, designId }: DeckCard, expected: string) =>
    new InputError(`card ${id} of deck version ${version.id} has design ${designId}, which is no known ${expected}`);

  const pepemon = designs[version.pepemon.designId];
  if (pepemon === undefined || !("pepemon" in pepemon)) throw misfit(version.pepemon, "Pepemon");
  const cards = version.cards.map((card) => {
    const design = designs[card.designId];
    if (design === undefined || !("action" in design)) throw misfit(card, "action card");
    return design;
  });
  return { pepemon, cards };
}

/** `designs` goes into `fighterOf` and `deckListOf`. */
export async function readDeckVersion(
  connection: Connection,
  versionId: number,
): Promise<DeckVersion & { designs: DeckDesigns }> {
  const version = await readVersionCards(connection, versionId);
  return { ...version, designs: designsOfVersion(version, await readDesignsOfVersions(connection, [version])) };
}
