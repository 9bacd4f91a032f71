import type { Connection } from "../connection";
import type { Ladder } from "../generated/Arena";
import { readPages } from "../paging";
import { arenaContract } from "./contracts";

const PLAYERS_PER_PAGE = 1000;

/** A player's rating and record in ranked battles. */
export interface LadderRecord {
  player: string;
  rating: number;
  wins: number;
  losses: number;
  /** In the ranked queue now. */
  waiting: boolean;
}

function toLadderRecord({ player, rating, wins, losses, waiting }: Ladder.PlayerViewStructOutput): LadderRecord {
  return { player, rating: Number(rating), wins: Number(wins), losses: Number(losses), waiting };
}

/** A player's rating, wins and losses in ranked battles. */
export async function readLadderRecord(connection: Connection, player: string): Promise<LadderRecord> {
  return toLadderRecord(await arenaContract(connection).player(player));
}

/** Everyone who has entered the ranked queue, by rating, then wins, then first entry. Equal ratings share a rank. */
export async function readLeaderboard(connection: Connection): Promise<(LadderRecord & { rank: number })[]> {
  const arena = arenaContract(connection);
  const total = Number(await arena.playerCount());
  const views = await readPages(total, PLAYERS_PER_PAGE, (offset, count) => arena.players(offset, count));
  const sorted = views.map(toLadderRecord).sort((a, b) => b.rating - a.rating || b.wins - a.wins);
  let rank = 1;
  return sorted.map((record, index) => {
    if (record.rating !== sorted[rank - 1].rating) rank = index + 1;
    return { rank, ...record };
  });
}
