import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import type { DeckDesigns, Design } from "../../pepemon/engine";
import { readDesigns, readHouseLists } from "../../pepemon/sdk";
import type { LeagueSeason } from "./seasons";

/** One of a season's house decks. */
export interface HouseDeck {
  id: number;
  name: string;
  rating: number;
  onLoan: boolean;
  /** The Pepemon, and then the pile. */
  designIds: number[];
  designs: DeckDesigns;
}

/** @param designIds The Pepemon, and then the pile. */
export function designsOfIds(designIds: readonly number[], designs: Partial<Record<number, Design>>): DeckDesigns {
  const misfit = (id: number, expected: string) =>
    new InputError(`a deck has design ${id}, which is no known ${expected}`);
  const pepemon = designs[designIds[0]];
  if (pepemon === undefined || !("pepemon" in pepemon)) throw misfit(designIds[0], "Pepemon");
  const cards = designIds.slice(1).map((id) => {
    const design = designs[id];
    if (design === undefined || !("action" in design)) throw misfit(id, "action card");
    return design;
  });
  return { pepemon, cards };
}

/** A season's house decks with their names and cards, by ascending rating. */
export async function readHouseDecks(
  connection: Connection,
  { house }: Pick<LeagueSeason, "house">,
): Promise<HouseDeck[]> {
  const lists = await readHouseLists(
    connection,
    house.map(({ id }) => id),
  );
  const decks = house.map((deck, i) => ({ ...deck, ...lists[i] }));
  const designs = await readDesigns(
    connection,
    decks.flatMap(({ designIds }) => designIds),
  );
  return decks.map((deck) => ({ ...deck, designs: designsOfIds(deck.designIds, designs) }));
}
