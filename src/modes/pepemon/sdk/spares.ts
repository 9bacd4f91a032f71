import type { Connection } from "../../../core/sdk";
import { findSpares } from "../engine";
import { type PepemonCard, readPepemonCardsOf } from "./cards";
import { type DeckVersion, readVersionCards } from "./deck-versions";
import { readDecksOf } from "./decks";
import type { DeckFormat } from "./formats";
import { readPlannedFormat } from "./season";

/** The cards of each of a player's saved decks. */
export async function readSavedDeckCards(connection: Connection, player: string): Promise<DeckVersion[]> {
  const decks = await readDecksOf(connection, player);
  return Promise.all(decks.map(({ versionId }) => readVersionCards(connection, versionId)));
}

/** A holder's spare cards, as `findSpares` picks them. `format` is the current season's. What a planned season allows is kept too. */
export async function readSpares(connection: Connection, holder: string, format: DeckFormat): Promise<PepemonCard[]> {
  const [held, decks, plannedFormat] = await Promise.all([
    readPepemonCardsOf(connection, holder),
    readSavedDeckCards(connection, holder),
    readPlannedFormat(connection),
  ]);
  return findSpares(held, { decks, format, plannedFormat });
}
