import { InputError } from "../../../core/engine";
import { accountOf, type Connection } from "../../../core/sdk";
import { cardSourcesOf } from "../../../core/sdk/deployed-card-sources";
import { priceOfCards } from "../../pepemon/engine";
import {
  type PepemonCard,
  type PlayerDeck,
  readDecksOf,
  readSeasonFormat,
  readSpares,
  readVersionCards,
} from "../../pepemon/sdk";
import { readHeld, requireCardPrices, scrapCards } from "./workshop";

/** What scrapping some cards would do. */
export interface ScrapQuote {
  cards: PepemonCard[];
  /** What it pays, in the coin's smallest unit. */
  coins: bigint;
  /** The holder's saved decks that hold one of the cards. They could not play until they are edited. */
  brokenDecks: PlayerDeck[];
}

/** A holder who has listed a spare hopes for more than its scrap value. */
async function readSparesNotOnSale(connection: Connection, holder: string): Promise<PepemonCard[]> {
  const spares = await readSpares(connection, holder, await readSeasonFormat(connection));
  const ids = spares.map(({ id }) => id);
  const onSale = await Promise.all(
    cardSourcesOf(connection).map(({ readOnSale }) => readOnSale?.(connection, ids) ?? []),
  );
  const kept = new Set(onSale.flat());
  return spares.filter(({ id }) => !kept.has(id));
}

async function readDecksHolding(connection: Connection, holder: string, held: readonly PepemonCard[]) {
  const ids = new Set(held.map(({ id }) => id));
  const decks = await readDecksOf(connection, holder);
  const versions = await Promise.all(decks.map(({ versionId }) => readVersionCards(connection, versionId)));
  return decks.filter((_, i) => [versions[i].pepemon, ...versions[i].cards].some(({ id }) => ids.has(id)));
}

/** What these cards of a holder's would scrap for, or all their spares. That leaves out spares that are for sale. */
export async function quoteScrap(
  connection: Connection,
  holder: string,
  wanted: readonly number[] | "spares",
): Promise<ScrapQuote> {
  const { scrap } = await requireCardPrices(connection);
  const cards =
    wanted === "spares" ? await readSparesNotOnSale(connection, holder) : await readHeld(connection, holder, wanted);
  const coins = priceOfCards(
    cards.map(({ design }) => design),
    scrap,
  );
  return { cards, coins, brokenDecks: wanted === "spares" ? [] : await readDecksHolding(connection, holder, cards) };
}

/** Scraps spares that were quoted earlier. It sends nothing if one has since gone into a deck or on sale. */
export async function scrapSpares(connection: Connection, cardIds: readonly number[]) {
  const spares = new Set((await readSparesNotOnSale(connection, await accountOf(connection))).map(({ id }) => id));
  const needed = cardIds.find((id) => !spares.has(id));
  if (needed !== undefined) throw new InputError(`card ${needed} is no longer a spare, so nothing was scrapped`);
  return scrapCards(connection, cardIds);
}
