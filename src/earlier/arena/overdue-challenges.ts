import type { Result } from "ethers";
import { type Connection, pagesOf } from "../../core/sdk";
import { arenaContract } from "../../modes/arena/sdk/contracts";
import { earlierArena } from "./contract";

const CHALLENGES_PER_PAGE = 25;
const OPEN = 1n;
/** Bounds the search, however many challenges there have been. A challenger can withdraw an older one. */
const LOOK_BACK_SECONDS = 7 * 86_400;

/**
 * The ids of an earlier arena's open challenges whose time has run out, oldest first, since those may hold a stake.
 * Today's hold only a fee, which their makers find on their own list. Challenges run out in the order of their ids.
 */
export async function readOverdueChallenges(connection: Connection, now: number): Promise<number[]> {
  const arena = await earlierArena(connection);
  if (arena === undefined) return [];
  const total = Number(await arenaContract(connection).challengeCount());
  const overdue: number[] = [];
  for (const { offset, count } of pagesOf(total, CHALLENGES_PER_PAGE, "newest")) {
    const page: Result[] = [...(await arena.challenges(offset + 1, count))];
    const found = page.filter(({ status, expiresAt }) => status === OPEN && expiresAt <= now);
    overdue.unshift(...found.map(({ id }) => Number(id)));
    if (page.some(({ expiresAt }) => expiresAt < now - LOOK_BACK_SECONDS)) break;
  }
  return overdue;
}
