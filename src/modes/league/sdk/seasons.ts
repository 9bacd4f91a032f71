import { type Connection, readHeader, send, type Sent, toSent } from "../../../core/sdk";
import type { HouseRating } from "../engine";
import { leagueContract } from "./contracts";

/** A season of the league. Its terms never change. */
export interface LeagueSeason {
  id: number;
  formatId: number;
  /** Entries are taken from `start` until just before `end`, both Unix times. */
  start: number;
  end: number;
  /** How many battles a player needs for a prize. */
  minBattles: number;
  prizeSharesBps: number[];
  /** By ascending rating. */
  house: (HouseRating & { onLoan: boolean })[];
  playerCount: number;
  /** Its battles are the `battleCount` ids up to `lastBattleId`. */
  battleCount: number;
  lastBattleId: number;
  unsettled: number;
  /** All that was given, in wei. */
  pot: bigint;
  /** Whether its winners are fixed. */
  closed: boolean;
  winners: { player: string; prize: bigint }[];
}

/** Where a season stands at a Unix time. One that has "ended" waits to be closed. */
export function leaguePhase({ start, end, closed }: LeagueSeason, now: number): "coming" | "open" | "ended" | "closed" {
  if (closed) return "closed";
  return now < start ? "coming" : now < end ? "open" : "ended";
}

/** How many seasons the league has, those to come included. */
export async function readLeagueSeasonCount(connection: Connection): Promise<number> {
  return Number(await leagueContract(connection).seasonCount());
}

async function readSeason(connection: Connection, id: number): Promise<LeagueSeason> {
  const view = await leagueContract(connection).season(id);
  const { formatId, minBattles, shares, houseDeckIds, houseRatings, loans } = view.terms;
  return {
    id: Number(view.id),
    formatId: Number(formatId),
    start: Number(view.start),
    end: Number(view.end),
    minBattles: Number(minBattles),
    prizeSharesBps: Array.from(shares, Number),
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
    winners: Array.from(view.winners, (player, place) => ({ player, prize: view.prizes[place] })),
  };
}

/** A season by id. Without one, the season that is open, or else the next to come, or else the last. */
export async function readLeagueSeason(connection: Connection, id?: number): Promise<LeagueSeason> {
  let season = await readSeason(connection, id ?? (await readLeagueSeasonCount(connection)));
  if (id !== undefined || season.id === 1) return season;
  const { timestamp } = await readHeader(connection, "latest");
  while (season.id > 1 && season.start > timestamp) {
    const earlier = await readSeason(connection, season.id - 1);
    if (earlier.end <= timestamp) break;
    season = earlier;
  }
  return season;
}

/** The seasons that are not closed, oldest first. */
export async function readOpenLeagueSeasons(connection: Connection): Promise<LeagueSeason[]> {
  const [closed, count] = await Promise.all([
    leagueContract(connection).closedSeasons(),
    readLeagueSeasonCount(connection),
  ]);
  const seasons = [];
  for (let id = Number(closed) + 1; id <= count; id++) seasons.push(await readSeason(connection, id));
  return seasons;
}

/** Once the last season has ended, anyone may begin another on the same terms. */
export async function renewLeagueSeason(connection: Connection): Promise<Sent> {
  const call = leagueContract(connection).renewSeason.populateTransaction();
  return toSent(await send(connection, "Beginning the next season", call));
}

/** Fixes the winners of a season that has ended and has no unsettled battle. Anyone may, in the seasons' order. */
export async function closeLeagueSeason(connection: Connection, id: number): Promise<Sent> {
  const call = leagueContract(connection).closeSeason.populateTransaction(id);
  return toSent(await send(connection, `Closing season ${id}`, call));
}
