// The league's current season says which format matters to a player, and its house decks can be named like starters.
import { InputError } from "../../../core/engine";
import { bind, type Connection, readHeader } from "../../../core/sdk";
import { HouseDecks__factory, League__factory } from "../../../core/sdk/generated";
import { earlierLeague, readEarlierSchedule } from "../../../earlier/league/contract";
import { readCatalogue } from "./catalogue";
import { type DeckFormat, openFormat, readFormats } from "./formats";

/** What a deck builder needs to know of a season. */
export interface SeasonTerms {
  formatId: number;
  houseDeckIds: number[];
  /** The next Unix time at which another season may take its place. */
  changesAt?: number;
  /** The format of the season that has been added and has not started. */
  plannedFormatId?: number;
}

/** A house deck's name and its design ids, the Pepemon first. */
export interface HouseList {
  id: number;
  name: string;
  designIds: number[];
}

/**
 * The terms of the season that a player can enter now, or else of the next one. Null on a deployment that has no
 * league.
 */
export async function readSeasonTerms(connection: Connection): Promise<SeasonTerms | null> {
  if (connection.deployment.league === undefined) return null;
  const league = bind(League__factory, connection.deployment.league.league, connection.runner);
  const earlier = await earlierLeague(connection);
  const seasonOf = (id: number) => (earlier ?? league).season(id) as ReturnType<typeof league.season>;
  const schedule = await (earlier ? readEarlierSchedule(connection, earlier) : league.schedule());
  const [currentId, nextId] = [Number(schedule.currentId), Number(schedule.nextId)];
  const [current, next, { timestamp }] = await Promise.all([
    seasonOf(currentId || nextId || 1),
    nextId ? seasonOf(nextId) : undefined,
    readHeader(connection, "latest"),
  ]);
  const { terms } = next && !schedule.renews && timestamp >= current.end ? next : current;
  return {
    formatId: Number(terms.formatId),
    houseDeckIds: Array.from(terms.houseDeckIds, Number),
    changesAt: next && [current.end, next.start].map(Number).find((time) => time > timestamp),
    plannedFormatId: next && Number(next.terms.formatId),
  };
}

/**
 * Picks the season's format from a deployment's formats. With no season it is format 1, or Open if there is no other.
 */
export function seasonFormatOf<Format>(formats: readonly Format[], season: SeasonTerms | null): Format {
  return formats.at(season?.formatId ?? 1) ?? formats[0];
}

/** The format of the league's current season. With no league it is format 1, or Open if there is no other. */
export async function readSeasonFormat(connection: Connection): Promise<DeckFormat> {
  if (connection.deployment.pepemon?.formats === undefined) return openFormat(await readCatalogue(connection));
  return seasonFormatOf(...(await Promise.all([readFormats(connection), readSeasonTerms(connection)])));
}

/** The format of the season that has been added and has not started, if there is one. */
export async function readPlannedFormat(connection: Connection): Promise<DeckFormat | undefined> {
  const id = (await readSeasonTerms(connection))?.plannedFormatId;
  return id === undefined ? undefined : (await readFormats(connection)).at(id);
}

/** House decks, in the order of `ids`. */
export async function readHouseLists(connection: Connection, ids: readonly number[]): Promise<HouseList[]> {
  if (ids.length === 0) return [];
  const { league } = connection.deployment;
  if (league === undefined) throw new InputError("this deployment has no house decks: it was made without a league");
  const contract = bind(HouseDecks__factory, league.house, connection.runner);
  const [first, last] = [Math.min(...ids), Math.max(...ids)];
  // A season's decks are mostly added together.
  const page = ids.length > 1 && last - first < 2 * ids.length ? await contract.decks(first, last - first + 1) : [];
  return Promise.all(
    ids.map(async (id) => {
      const { name, designIds } = page.find((deck) => Number(deck.id) === id) ?? (await contract.deck(id));
      return { id, name, designIds: Array.from(designIds, Number) };
    }),
  );
}
