import { Shop__factory } from "../../../../src/core/sdk/generated";
import {
  type PlayerDeck,
  readCardPrices,
  readDeck,
  readDecksOf,
  readDeckTitle,
  readDeckVersion,
  readEconomyTokens,
  readFormats,
  readKits,
  readPepemonCardsOf,
} from "../../../../src/modes/pepemon/sdk";
import { defineRead, eventsNamed } from "../../chain/read";
import { deckCode } from "./deck-code";

export const TOKENS = defineRead({ key: ["tokens"], read: readEconomyTokens });
export const CARD_PRICES = defineRead({ key: ["card prices"], read: readCardPrices });

export const KITS = defineRead({
  key: ["kits"],
  read: readKits,
  follows: [eventsNamed("pepemon.shop", Shop__factory.createInterface(), "KitAdded")],
});

export const FORMATS = defineRead({
  key: ["formats"],
  read: readFormats,
  follows: ["pepemon.formats", "pepemon.catalogue"],
});

export const cardsOf = (account: string) =>
  defineRead({
    key: ["pepemon cards of", account],
    read: (chain) => readPepemonCardsOf(chain, account),
    followsOwn: { account, contracts: ["pepemon.cards"] },
  });

export const versionOf = (versionId: number) =>
  defineRead({ key: ["version", versionId], read: (chain) => readDeckVersion(chain, versionId) });

export const deckTitleOf = (versionId: number) =>
  defineRead({
    key: ["deck title", versionId],
    read: (chain) => readDeckTitle(chain, versionId),
    follows: ["pepemon.decks"],
  });

/** A deck on chain, with the deck code of its cards. */
export type SavedDeck = PlayerDeck & { code: string };

export function withCode(deck: PlayerDeck, { pepemon, cards }: Awaited<ReturnType<typeof readDeckVersion>>): SavedDeck {
  return { ...deck, code: deckCode([pepemon, ...cards].map(({ designId }) => designId)) };
}

export const deckOf = (id: number) =>
  defineRead({
    key: ["deck", id],
    async read(chain, cached) {
      const deck = await readDeck(chain, id);
      return withCode(deck, await cached(versionOf(deck.versionId)));
    },
    follows: ["pepemon.decks", "pepemon.cards"],
  });

/** The very cards of each of an account's saved decks. */
export const deckCardsOf = (account: string) =>
  defineRead({
    key: ["deck cards of", account],
    async read(chain, cached) {
      return Promise.all((await readDecksOf(chain, account)).map(({ versionId }) => cached(versionOf(versionId))));
    },
    follows: ["pepemon.decks"],
  });

export const decksOf = (account: string) =>
  defineRead({
    key: ["decks of", account],
    async read(chain, cached) {
      const decks = await readDecksOf(chain, account);
      return Promise.all(decks.map(async (deck) => withCode(deck, await cached(versionOf(deck.versionId)))));
    },
    follows: ["pepemon.decks"],
    followsOwn: { account, contracts: ["pepemon.cards"] },
  });
