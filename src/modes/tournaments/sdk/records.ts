import { getBytes } from "ethers";
import { atLatestBlock, type Connection, nameOf } from "../../../core/sdk";
import { readEarlierEntries } from "../../../earlier/tournaments/contract";
import { designIdsOfVersion } from "../../../earlier/tournaments/proof";
import type { Seat } from "../../pepemon/engine";
import { readVersionCards } from "../../pepemon/sdk";
import { type BracketMatch, bracketOf } from "../engine";
import { hasEarlierTournaments, tournamentsContract } from "./contract";

/** In the order of the Solidity enum, from 1. */
const PHASES = ["entering", "opening", "due", "playing", "finished", "refunding", "refunded"] as const;
/** A tournament is `due` if its time ran out with an entry still sealed, until someone starts it. */
export type TournamentPhase = (typeof PHASES)[number];

export const tournamentPhaseOf = ({ phase }: { phase: bigint }) => nameOf(PHASES, phase - 1n);

const LIVE_PER_PAGE = 1000;

/** What a tournament's creator chose. */
export interface TournamentTerms {
  formatId: number;
  /** 2 to 256. */
  places: number;
  /** The most games in a match: 1, 3 or 5. */
  games: number;
  /** What each player puts up, in PPDEX's smallest unit. */
  stake: bigint;
  /** In basis points: the champion's, the runner-up's, the losing semi-finalists' and the losing quarter-finalists'. */
  shares: number[];
  /** The Unix time from which nobody can enter. */
  closesAt: number;
  openingSeconds: number;
}

/** A tournament as the contract records it. */
export interface TournamentRecord extends TournamentTerms {
  id: number;
  phase: TournamentPhase;
  creator: string;
  isByInvitation: boolean;
  entered: number;
  opened: number;
  /** Null until its seed is committed. */
  ticket: number | null;
  /** The most games still to play, plus the entries still to refund. */
  stepsLeft: number;
  /** The seat that won match m is at index m − 1, or null while that match is not decided. */
  winners: (Seat | null)[];
  /** A running hash of the results of its games. */
  gamesHash: string;
}

/** One player's entry. */
export interface TournamentEntry {
  /** From 0, in the order of entering. */
  index: number;
  player: string;
  commitment: string;
  isOpen: boolean;
  /** Only on a deployment of release 0.3.0: the block whose logs have its envelope. */
  blockNumber?: number;
  /** Only on a deployment of release 0.3.0: the deck version that it was opened to, or null while it is sealed. */
  versionId?: number | null;
}

/** All that the contract shows of a tournament at one block. */
export interface TournamentDetails extends TournamentRecord {
  /** Empty if everyone may enter. */
  invited: string[];
  /** `payout` is the PPDEX that the player has been paid so far, or that is kept for them to claim. */
  entries: (TournamentEntry & { payout: bigint })[];
  /** The opened entries in the order of the bracket's leaves. Empty until a game is played. */
  seating: number[];
  /** In the order of play. */
  matches: BracketMatch[];
  /** The entry that has won. A tournament in which no entry was opened finishes without one. */
  champion: number | null;
}

/** Whether nothing is left to do in a tournament. */
export function hasTournamentEnded({ phase }: Pick<TournamentRecord, "phase">): boolean {
  return phase === "finished" || phase === "refunded";
}

/** A duel has two places and is by invitation. It can be opened as soon as both players have entered. */
export function isDuel({ places, isByInvitation }: Pick<TournamentRecord, "places" | "isByInvitation">): boolean {
  return places === 2 && isByInvitation;
}

/** One tournament's terms, and how far it has come. */
export async function readTournament(connection: Connection, id: number): Promise<TournamentRecord> {
  const view = await tournamentsContract(connection).tournament(id);
  const { terms, creator, isByInvitation, results, gamesHash } = view;
  const [games, opened, stepsLeft] = [terms.games, view.opened, view.stepsLeft].map(Number);
  const phase = tournamentPhaseOf(view);
  const matchCount = phase === "playing" || phase === "finished" ? Math.max(0, opened - 1) : 0;
  const winnerOf = (matchId: number) =>
    matchId > Math.ceil(stepsLeft / games) ? (Number((results >> BigInt(matchId)) & 1n) as Seat) : null;
  return {
    id: Number(view.id),
    phase,
    creator,
    formatId: Number(terms.formatId),
    places: Number(terms.places),
    games,
    stake: terms.stake,
    shares: Array.from(terms.shares, Number),
    closesAt: Number(terms.closesAt),
    openingSeconds: Number(terms.openingSeconds),
    isByInvitation,
    entered: Number(view.entered),
    opened,
    ticket: Number(view.ticket) || null,
    stepsLeft,
    winners: Array.from({ length: matchCount }, (_, index) => winnerOf(index + 1)),
    gamesHash,
  };
}

/** A tournament's entries, in the order of entering. */
export async function readTournamentEntries(connection: Connection, id: number): Promise<TournamentEntry[]> {
  if (await hasEarlierTournaments(connection)) return readEarlierEntries(connection, id);
  return Array.from(await tournamentsContract(connection).entries(id), (entry, index) => ({
    index,
    player: entry.player,
    commitment: entry.commitment,
    isOpen: entry.isOpen,
  }));
}

/** The designs of an opened entry's cards: the Pepemon, and then the pile in its order. Null while it is sealed. */
export async function readEntryDesignIds(
  connection: Connection,
  id: number,
  { index, isOpen, versionId }: TournamentEntry,
): Promise<number[] | null> {
  if (!isOpen) return null;
  if (versionId) return designIdsOfVersion(await readVersionCards(connection, versionId));
  const { pepemonId, actionIds } = await tournamentsContract(connection).deckOf(id, index);
  return [pepemonId, ...actionIds].map(Number);
}

/** A tournament with its entries, its bracket so far and its payouts. */
export async function readTournamentDetails(connection: Connection, id: number): Promise<TournamentDetails> {
  const chain = await atLatestBlock(connection);
  const contract = tournamentsContract(chain);
  const record = await readTournament(chain, id);
  const entries = await readTournamentEntries(chain, id);
  const hasStarted = !["entering", "opening", "due"].includes(record.phase);
  const payouts = hasStarted ? await contract.payouts(id) : [];
  const seating = hasStarted ? [...getBytes(await contract.seating(id))] : [];
  const matches = bracketOf(seating, (matchId) => record.winners[matchId - 1] ?? null);
  const final = matches.at(-1);
  const leader = final ? final.entries[final.winner ?? 0] : entries.findIndex(({ isOpen }) => isOpen);
  return {
    ...record,
    invited: record.isByInvitation ? [...(await contract.invited(id))] : [],
    entries: entries.map((entry) => ({ ...entry, payout: hasStarted ? payouts[entry.index] : 0n })),
    seating,
    matches,
    champion: record.phase === "finished" && record.opened > 0 ? leader : null,
  };
}

/** A part of a list of tournaments, newest first. */
export interface TournamentList {
  total: number;
  tournaments: TournamentRecord[];
}

/** Everyone's tournaments, or those that `player` has entered. */
export async function readTournaments(
  connection: Connection,
  { player, limit = 20, skip = 0 }: { player?: string; limit?: number; skip?: number } = {},
): Promise<TournamentList> {
  const contract = tournamentsContract(connection);
  const total = Number(player ? (await contract.tournamentsOf(player, 0, 0)).total : await contract.tournamentCount());
  const end = Math.max(0, total - skip);
  const [offset, count] = [Math.max(0, end - limit), Math.min(limit, end)];
  const ids =
    player && count > 0
      ? Array.from((await contract.tournamentsOf(player, offset, count)).ids, Number)
      : Array.from({ length: count }, (_, index) => offset + index + 1);
  const tournaments: TournamentRecord[] = [];
  for (const id of ids.reverse()) tournaments.push(await readTournament(connection, id));
  return { total, tournaments };
}

/**
 * The tournaments that have an entry and have not ended, oldest first. Empty ones are not looked at, so it takes one
 * request for every 1,000 that someone has paid to enter.
 */
export async function readLiveTournaments(connection: Connection): Promise<Pick<TournamentRecord, "id" | "phase">[]> {
  const phases = new Map<number, TournamentPhase>();
  for (let offset = 0, count = 1; offset < count; offset += LIVE_PER_PAGE) {
    const { page, total } = await tournamentsContract(connection).liveTournaments(offset, LIVE_PER_PAGE);
    for (const live of page) phases.set(Number(live.id), tournamentPhaseOf(live));
    count = Number(total);
  }
  return Array.from(phases, ([id, phase]) => ({ id, phase })).sort((a, b) => a.id - b.id);
}
