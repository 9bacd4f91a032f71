import { toUtf8Bytes } from "ethers";
import { InputError } from "../../../core/engine";
import type { Connection } from "../../../core/sdk";
import { deckDesignIds, type DeckList } from "../engine";
import { readCatalogue } from "./catalogue";
import { readVersionCards } from "./deck-versions";
import { type PlayerDeck, readDecksOf } from "./decks";

const MAX_DECK_NAME_BYTES = 64;

/**
 * Refuses a deck name that the contract would refuse, so that a caller can fail before it pays for the deck's cards.
 */
export function checkDeckName(name: string): void {
  const bytes = toUtf8Bytes(name).length;
  if (bytes === 0) throw new InputError("give the deck a name first");
  if (bytes > MAX_DECK_NAME_BYTES) {
    throw new InputError(`a deck's name may have at most ${MAX_DECK_NAME_BYTES} bytes, and this one has ${bytes}`);
  }
}

/**
 * The player's playable deck with this name and these cards, if there is one, so that saving it again can be skipped.
 */
export async function findSavedDeck(
  connection: Connection,
  player: string,
  name: string,
  list: DeckList,
): Promise<PlayerDeck | undefined> {
  const keyOf = (designIds: number[]) => String(designIds.sort((a, b) => a - b));
  for (const deck of await readDecksOf(connection, player)) {
    if (deck.name !== name || deck.missingCardId !== null) continue;
    const { pepemon, cards } = await readVersionCards(connection, deck.versionId);
    const saved = [pepemon, ...cards].map(({ designId }) => designId);
    if (keyOf(saved) === keyOf(deckDesignIds(list, await readCatalogue(connection)))) return deck;
  }
  return undefined;
}
