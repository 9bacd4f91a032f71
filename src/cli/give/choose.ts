// Turns "2-14", "Belly Flop" or "Stampede" into the ids of cards that the giver holds.
import { InputError } from "../../core/engine";
import { cardNounOf, type CollectionName, parseCardIds, showValue } from "../../core/formats";
import type { Gift } from "../../core/formats/gifts";
import type { Connection } from "../../core/sdk";
import { readCardIdsOf } from "../../core/sdk/accounts/move";
import type { Parcel } from "../../core/sdk/accounts/send-cards";
import { findNamed } from "../../modes/pepemon/engine";
import { readCatalogue, readKits, readPepemonCardsOf } from "../../modes/pepemon/sdk";
import { readSavedDeckCards } from "../../modes/pepemon/sdk/spares";
import { readGifts } from "./giving";

const isIds = (cards: string) => /^[\d\s#,;–-]*$/.test(cards);

/** Gives a function that takes one copy of a design or a kit. Cards of the giver's saved decks go last. */
async function readStock(connection: Connection, giver: string, free: Set<number>) {
  const [kits, designs] = [await readKits(connection), await readCatalogue(connection)];
  const decks = await readSavedDeckCards(connection, giver);
  const inDecks = new Set(decks.flatMap(({ pepemon, cards }) => [pepemon, ...cards].map(({ id }) => id)));
  const held = await readPepemonCardsOf(connection, giver);
  const piles = designs.map((): number[] => []);
  for (const { id, designId } of [
    ...held.filter(({ id }) => !inDecks.has(id)),
    ...held.filter(({ id }) => inDecks.has(id)),
  ].reverse()) {
    if (free.has(id)) piles[designId - 1].push(id);
  }
  return (name: string): number[] => {
    const [kit, design] = [findNamed(kits, name), findNamed(designs, name)];
    if (!kit && !design) throw new InputError(`no kit and no card is named ${showValue(name)}`);
    if (kit && design) throw new InputError(`${showValue(name)} is both a kit and a card: give ids`);
    return (kit?.designIds ?? [designs.findIndex((one) => one === design) + 1]).map((designId) => {
      const id = piles[designId - 1].pop();
      if (id === undefined)
        throw new InputError(
          `${giver} has no ${designs[designId - 1].name} left to give${kit ? "; --buy gets kits from the shop" : ""}`,
        );
      return id;
    });
  };
}

/** It refuses unless the giver holds every card, and none is promised twice. */
export async function chooseCards(
  connection: Connection,
  collection: CollectionName,
  giver: string,
  gifts: Gift[],
): Promise<Parcel[]> {
  const held = new Set(await readCardIdsOf(connection, collection, giver));
  const free = new Set(held);
  const forEach = (some: Gift[], choose: (gift: Gift) => number[]) =>
    readGifts(some, (gift) => ({ ...gift, cardIds: choose(gift) }));

  // Ids come first, so that a name never takes a card that another row asks for.
  const byId = forEach(
    gifts.filter(({ cards }) => isIds(cards)),
    ({ cards, count }) => {
      if (count > 1) throw new InputError(`a count of ${count} needs the name of a card or a kit, not ids`);
      return parseCardIds(cards).map((id) => {
        if (free.delete(id)) return id;
        throw new InputError(held.has(id) ? `card ${id} is given twice` : `${giver} does not hold card ${id}`);
      });
    },
  );
  const named = gifts.filter(({ cards }) => !isIds(cards));
  if (named.length > 0 && collection !== "pepemon") {
    throw new InputError(
      `${showValue(named[0].cards)} is no list of ids, and a ${cardNounOf(connection.deployment, collection)} has no name`,
    );
  }
  const take = named.length > 0 ? await readStock(connection, giver, free) : () => [];
  const byName = forEach(named, ({ cards, count }) => Array.from({ length: count }, () => take(cards)).flat());
  return [...byId, ...byName].sort((a, b) => a.row - b.row).map(({ to, cardIds }) => ({ to, cardIds }));
}
