import { type Connection, readPages } from "../../../core/sdk";
import type { IArena } from "../../../core/sdk/generated/Arena";
import { unlessMissing } from "../../../earlier/missing-functions";
import { arenaContract } from "./contracts";

const PLAYERS_PER_PAGE = 1000;
/** More would not fit in one call to a node. */
const MOST_LEADERS = 500;

/** A player's rating and record in ranked battles. */
export interface LadderRecord {
  player: string;
  rating: number;
  wins: number;
  losses: number;
  /** In the ranked queue now. */
  waiting: boolean;
}

function toLadderRecord({ player, rating, wins, losses, waiting }: IArena.PlayerViewStructOutput): LadderRecord {
  return { player, rating: Number(rating), wins: Number(wins), losses: Number(losses), waiting };
}

/** A player's rating, wins and losses in ranked battles. */
export async function readLadderRecord(connection: Connection, player: string): Promise<LadderRecord> {
  return toLadderRecord(await arenaContract(connection).player(player));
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

/** Everyone who has entered the ranked queue, by rating, then wins, then first entry. For the best few, `readLeaders`. */
export async function readLeaderboard(connection: Connection): Promise<RankedPlayer[]> {
  const arena = arenaContract(connection);
  const total = Number(await arena.playerCount());
  const views = await readPages(total, PLAYERS_PER_PAGE, (offset, count) => arena.players(offset, count));
  return withRanks(views.map(toLadderRecord).sort((a, b) => b.rating - a.rating || b.wins - a.wins));
}

/** The first `count` of the leaderboard, and how many players it has. */
export async function readLeaders(
  connection: Connection,
  count: number,
): Promise<{ total: number; players: RankedPlayer[] }> {
  const arena = arenaContract(connection);
  const views = count > MOST_LEADERS ? undefined : await unlessMissing(arena.leaders(count));
  if (views) return { total: Number(await arena.playerCount()), players: withRanks(Array.from(views, toLadderRecord)) };
  const everyone = await readLeaderboard(connection);
  return { total: everyone.length, players: everyone.slice(0, count) };
}
