import { InputError } from "../../../core/engine";
import {
  accountOf,
  type Connection,
  ContractError,
  eventsIn,
  readPages,
  send,
  type Sent,
  toSent,
} from "../../../core/sdk";
import type { IDecks } from "../../../core/sdk/generated/Decks";
import { type DeckList, deckListOf, type Design, resolveDeckList } from "../engine";
import { namingCards, readCardLabel, readPepemonCardsOf } from "./cards";
import { readCatalogue, readDesigns } from "./catalogue";
import { decksContract } from "./contracts";
import { readVersionCards } from "./deck-versions";

/** The view may have to check every card of every deck. */
const DECKS_PER_PAGE = 25;

/** A registered deck. It cannot play while it has a `missingCardId`. */
export interface PlayerDeck {
  id: number;
  owner: string;
  name: string;
  versionId: number;
  /** The first of its cards that the owner no longer holds. Such a deck cannot play. */
  missingCardId: number | null;
}

/** A deck as the ids of its cards. The action cards may come in any order. */
export interface DeckCardIds {
  pepemonId: number;
  actionIds: readonly number[];
}

/** A deck that was registered or edited, with its new version. */
export interface SavedDeck extends Sent {
  deckId: number;
  versionId: number;
}

function toPlayerDeck({ id, owner, name, versionId, missingCardId }: IDecks.DeckViewStructOutput): PlayerDeck {
  return { id: Number(id), owner, name, versionId: Number(versionId), missingCardId: Number(missingCardId) || null };
}

/** One deck, and the first card that its owner has lost, if any. */
export async function readDeck(connection: Connection, deckId: number): Promise<PlayerDeck> {
  return toPlayerDeck(await decksContract(connection).deck(deckId));
}

/** The name that a version's deck has now, and its owner. A deleted deck goes by its Pepemon's name. */
export async function readDeckTitle(
  connection: Connection,
  versionId: number,
): Promise<{ name: string; owner: string }> {
  const { deckId, owner, pepemon } = await readVersionCards(connection, versionId);
  try {
    return { name: (await readDeck(connection, deckId)).name, owner };
  } catch (error) {
    if (!(error instanceof ContractError) || error.reason !== "UnknownDeck") throw error;
    return { name: (await readDesigns(connection, [pepemon.designId]))[pepemon.designId].name, owner };
  }
}

/** A player's decks, oldest first. */
export async function readDecksOf(connection: Connection, owner: string): Promise<PlayerDeck[]> {
  const decks = decksContract(connection);
  const total = Number(await decks.deckCountOf(owner));
  const views = await readPages(total, DECKS_PER_PAGE, (offset, count) => decks.decksOf(owner, offset, count));
  return views.map(toPlayerDeck).sort((a, b) => a.id - b.id);
}

/** Refuses a deck that the signer cannot play, before an approval is paid for. */
export async function requirePlayableDeck(connection: Connection, deckId: number): Promise<void> {
  const { owner, missingCardId } = await readDeck(connection, deckId);
  if (owner !== (await accountOf(connection))) throw new InputError(`deck ${deckId} belongs to ${owner}`);
  if (missingCardId !== null) {
    throw new InputError(`deck ${deckId} has lost ${await readCardLabel(connection, missingCardId)}`);
  }
}

/** Fills a deck list with the lowest ids among `held`, or names every card of which there are too few. */
export function chooseDeckCards(
  list: DeckList,
  held: readonly { id: number; designId: number }[],
  catalogue: readonly Design[],
): DeckCardIds {
  const { pepemon, cards } = deckListOf(resolveDeckList(list, catalogue));
  const entries = [{ count: 1, name: pepemon }, ...cards].map(({ count, name }) => {
    const designId = catalogue.findIndex((design) => design.name === name) + 1;
    const ids = held.filter((card) => card.designId === designId).map(({ id }) => id);
    return { count, name, ids: ids.sort((a, b) => a - b).slice(0, count) };
  });

  const short = entries.filter(({ count, ids }) => ids.length < count);
  if (short.length > 0) {
    const needs = short.map(({ count, name, ids }) => `${count} ${name} (you hold ${ids.length})`);
    throw new InputError(`the deck needs ${needs.join(", ")}`);
  }
  const [pepemonId, ...actionIds] = entries.flatMap(({ ids }) => ids);
  return { pepemonId, actionIds };
}

async function cardIdsOf(connection: Connection, cards: DeckList | DeckCardIds): Promise<[number, number[]]> {
  if ("pepemonId" in cards) return [cards.pepemonId, cards.actionIds.toSorted((a, b) => a - b)];
  const held = await readPepemonCardsOf(connection, await accountOf(connection));
  return cardIdsOf(connection, chooseDeckCards(cards, held, await readCatalogue(connection)));
}

/**
 * Registers a deck of the signer's cards. They stay in the wallet, and one card may be in several decks.
 * @example
 * await buyKit(connection, "Wildfire");
 * const { deckId } = await createDeck(connection, "My deck", FIRST_SET.starters[0]);
 */
export async function createDeck(
  connection: Connection,
  name: string,
  cards: DeckList | DeckCardIds,
): Promise<SavedDeck> {
  const decks = decksContract(connection);
  const ids = await cardIdsOf(connection, cards);
  const receipt = await namingCards(
    connection,
    send(connection, "Registering the deck", decks.createDeck.populateTransaction(name, ...ids)),
  );
  const [{ deckId, versionId }] = eventsIn(receipt, decks, "DeckCreated");
  return { deckId: Number(deckId), versionId: Number(versionId), ...toSent(receipt) };
}

/** Replaces all of a deck's cards. Entries made earlier keep the version that they pinned. */
export async function editDeck(
  connection: Connection,
  deckId: number,
  cards: DeckList | DeckCardIds,
): Promise<SavedDeck> {
  const decks = decksContract(connection);
  const ids = await cardIdsOf(connection, cards);
  const receipt = await namingCards(
    connection,
    send(connection, `Editing deck ${deckId}`, decks.editDeck.populateTransaction(deckId, ...ids)),
  );
  const [{ versionId }] = eventsIn(receipt, decks, "DeckEdited");
  return { deckId, versionId: Number(versionId), ...toSent(receipt) };
}

/** Gives one of the signer's decks another name. */
export async function renameDeck(connection: Connection, deckId: number, name: string): Promise<Sent> {
  return toSent(
    await send(
      connection,
      `Renaming deck ${deckId}`,
      decksContract(connection).renameDeck.populateTransaction(deckId, name),
    ),
  );
}

/** Deletes one of the signer's decks. Its cards and its replays stay. */
export async function deleteDeck(connection: Connection, deckId: number): Promise<Sent> {
  return toSent(
    await send(connection, `Deleting deck ${deckId}`, decksContract(connection).deleteDeck.populateTransaction(deckId)),
  );
}
