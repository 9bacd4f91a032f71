import { type Connection, readHeader, readPages, send, type Sent, toSent } from "../../../core/sdk";
import { earlierLeague, rankPrizesOf, readEarlierSchedule } from "../../../earlier/league/contract";
import type { HouseRating } from "../engine";
import { leagueContract, leagueViews } from "./contracts";

const SEASONS_AT_ONCE = 10;

/** A season of the league. Its terms never change. */
export interface LeagueSeason {
  id: number;
  formatId: number;
  /** Entries are taken from `start` until just before `end`, both Unix times. */
  start: number;
  end: number;
  /** How long a season on its terms lasts. A renewed one is shorter if a planned one starts sooner. */
  seasonSeconds: number;
  /** By ascending rating. */
  house: (HouseRating & { onLoan: boolean })[];
  playerCount: number;
  /** Its battles are the `battleCount` ids up to `lastBattleId`. */
  battleCount: number;
  lastBattleId: number;
  unsettled: number;
  /** The gifts, and the pot's part of the fees of the battles so far, in wei. */
  pot: bigint;
  /** Whether its pot can be claimed: it has ended with every battle settled, or it was cancelled. */
  closed: boolean;
  cancelled: boolean;
  /** The sum of all players' points. A league of release 0.3.0 has no points, and the next three fields instead. */
  points?: number;
  /** How many battles a player needs for a prize. */
  minBattles?: number;
  prizeSharesBps?: number[];
  winners?: { player: string; prize: bigint }[];
}

/** Which season is being played, and which comes next. Ids are in the order of adding, not of starting. */
export interface LeagueSchedule {
  /** The season that started before the current one. */
  previousId: number | null;
  /** The season that started last. It may have ended. */
  currentId: number | null;
  /** The season that was added and has not started. */
  nextId: number | null;
  /** Whether anyone may renew the current season once it has ended. */
  renews: boolean;
}

/** Where a season stands at a Unix time. One that has "ended" closes when its last battle is settled. */
export function leaguePhase(
  { start, end, closed, cancelled }: LeagueSeason,
  now: number,
): "coming" | "open" | "ended" | "closed" | "cancelled" {
  if (closed) return cancelled ? "cancelled" : "closed";
  return now < start ? "coming" : now < end ? "open" : "ended";
}

/** How many seasons the league has, those to come and those that were cancelled included. */
export async function readLeagueSeasonCount(connection: Connection): Promise<number> {
  return Number(await leagueContract(connection).seasonCount());
}

/** The current season's id, its neighbours', and whether seasons renew. */
export async function readLeagueSchedule(connection: Connection): Promise<LeagueSchedule> {
  const [league, earlier] = [leagueContract(connection), await earlierLeague(connection)];
  if (earlier) return readEarlierSchedule(connection, earlier);
  const { previousId, currentId, nextId, renews } = await league.schedule();
  const idOf = (id: bigint) => Number(id) || null;
  return { previousId: idOf(previousId), currentId: idOf(currentId), nextId: idOf(nextId), renews };
}

async function readSeason(connection: Connection, id: number): Promise<LeagueSeason> {
  const view = await (await leagueViews(connection)).season(id);
  const { formatId, duration, houseDeckIds, houseRatings, loans } = view.terms;
  return {
    id: Number(view.id),
    formatId: Number(formatId),
    start: Number(view.start),
    end: Number(view.end),
    seasonSeconds: Number(duration),
    house: Array.from(houseDeckIds, (deckId, i) => ({
      id: Number(deckId),
      rating: Number(houseRatings[i]),
      onLoan: ((Number(loans) >> i) & 1) === 1,
    })),
    playerCount: Number(view.playerCount),
    battleCount: Number(view.battleCount),
    lastBattleId: Number(view.lastBattleId),
    unsettled: Number(view.unsettled),
    pot: view.pot,
    closed: view.closed,
    ...((await earlierLeague(connection))
      ? { cancelled: false, ...rankPrizesOf(view) }
      : { cancelled: view.cancelled, points: Number(view.points) }),
  };
}

/** A season by id. Without one, the current season. If that has ended and cannot be renewed, the next one if there is one. */
export async function readLeagueSeason(connection: Connection, id?: number): Promise<LeagueSeason> {
  if (id !== undefined) return readSeason(connection, id);
  const { currentId, nextId, renews } = await readLeagueSchedule(connection);
  const season = await readSeason(connection, currentId ?? nextId ?? 1);
  if (renews || nextId === null || (await readHeader(connection, "latest")).timestamp < season.end) return season;
  return readSeason(connection, nextId);
}

/** Every season by id, those to come and those that were cancelled included. */
export async function readAllLeagueSeasons(connection: Connection): Promise<LeagueSeason[]> {
  return readPages(await readLeagueSeasonCount(connection), SEASONS_AT_ONCE, (offset, count) =>
    Promise.all(Array.from({ length: count }, (_, i) => readSeason(connection, offset + i + 1))),
  );
}

/** Once the current season has ended, anyone may begin another on the same terms. It ends by the start of a planned one. */
export async function renewLeagueSeason(connection: Connection): Promise<Sent> {
  const call = leagueContract(connection).renewSeason.populateTransaction();
  return toSent(await send(connection, "Beginning the next season", call));
}
