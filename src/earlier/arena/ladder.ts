// The ratings and the ranked queue of releases 0.2.0 and 0.3.0. They can be read, and a waiting player can leave.
import type { Contract, Result } from "ethers";
import { InputError } from "../../core/engine";
import { type Connection, readPages, send, type Sent, toSent } from "../../core/sdk";
import { unlessMissing } from "../missing-functions";
import { earlierArena } from "./contract";

const PLAYERS_PER_PAGE = 1000;
/** A longer leaderboard would not fit in one `eth_call`. */
const MAX_LEADERS = 500;

/** A player's rating and record in an arena of release 0.2.0 or 0.3.0. */
export interface LadderRecord {
  player: string;
  rating: number;
  wins: number;
  losses: number;
  /** In the ranked queue now. */
  waiting: boolean;
}

async function rankedArena(connection: Connection): Promise<Contract> {
  const arena = await earlierArena(connection);
  if (arena) return arena;
  throw new InputError(
    "this arena has no ranked queue and no ratings. Ranked play is in the league: run `fairdeck league standings`",
  );
}

function toLadderRecord({ player, rating, wins, losses, waiting }: Result): LadderRecord {
  return { player, rating: Number(rating), wins: Number(wins), losses: Number(losses), waiting };
}

/** A player's rating, wins and losses in an arena of release 0.2.0 or 0.3.0. */
export async function readLadderRecord(connection: Connection, player: string): Promise<LadderRecord> {
  return toLadderRecord(await (await rankedArena(connection)).player(player));
}

/** A player's place on the leaderboard. Equal ratings share a rank. */
export type RankedPlayer = LadderRecord & { rank: number };

function withRanks(sorted: LadderRecord[]): RankedPlayer[] {
  let rank = 1;
  return sorted.map((record, index) => {
    if (record.rating !== sorted[rank - 1].rating) rank = index + 1;
    return { rank, ...record };
  });
}

/** Everyone who has entered an earlier arena's ranked queue, by rating, then wins, then first entry. For the best few, `readLeaders`. */
export async function readLeaderboard(connection: Connection): Promise<RankedPlayer[]> {
  const arena = await rankedArena(connection);
  const total = Number(await arena.playerCount());
  const views = await readPages<Result>(total, PLAYERS_PER_PAGE, (offset, count) => arena.players(offset, count));
  return withRanks(views.map(toLadderRecord).sort((a, b) => b.rating - a.rating || b.wins - a.wins));
}

/** The first `count` of an earlier arena's leaderboard, and how many players it has. */
export async function readLeaders(
  connection: Connection,
  count: number,
): Promise<{ total: number; players: RankedPlayer[] }> {
  const arena = await rankedArena(connection);
  const views = count > MAX_LEADERS ? undefined : await unlessMissing<Result[]>(arena.leaders(count));
  if (views) return { total: Number(await arena.playerCount()), players: withRanks(Array.from(views, toLadderRecord)) };
  const everyone = await readLeaderboard(connection);
  return { total: everyone.length, players: everyone.slice(0, count) };
}

/** A player who waits in an earlier arena's ranked queue. */
export interface QueueEntry {
  player: string;
  rating: number;
  /** The player can now be matched with ratings up to this far above or below `rating`. */
  range: number;
  since: number;
  versionId: number;
  /** If the deck has lost a card, the first such card. */
  missingCardId: number | null;
}

/** All who wait in the queue of an arena of release 0.2.0 or 0.3.0, lowest rating first. */
export async function readQueue(connection: Connection): Promise<QueueEntry[]> {
  return Array.from(await (await rankedArena(connection)).queue(), (entry: Result) => ({
    player: entry.player,
    rating: Number(entry.rating),
    range: Number(entry.range),
    since: Number(entry.since),
    versionId: Number(entry.versionId),
    missingCardId: Number(entry.missingCardId) || null,
  }));
}

/** Whether an account's entry fee is held by an earlier arena's queue. */
export async function isInQueue(connection: Connection, account: string): Promise<boolean> {
  return (await earlierArena(connection)) !== undefined && (await readLadderRecord(connection, account)).waiting;
}

/** Leaves the queue of an arena of release 0.2.0 or 0.3.0, which returns the entry fee. */
export async function leaveQueue(connection: Connection): Promise<Sent> {
  const { leaveQueue: leave } = await rankedArena(connection);
  return toSent(await send(connection, "Leaving the queue", leave.populateTransaction()));
}
