import type { Result } from "ethers";
import { type Connection, pagesOf } from "../../core/sdk";
import { arenaContract } from "../../modes/arena/sdk/contracts";
import { earlierArena } from "./contract";

const CHALLENGES_PER_PAGE = 25;
const OPEN = 1n;
/** Bounds the search, however many challenges there have been. A challenger can withdraw an older one. */
const LOOK_BACK_SECONDS = 7 * 86_400;
/** For each connection, the oldest id that was still open at its last search. */
const oldestOpen = new WeakMap<Connection, number>();

/**
 * The ids of an earlier arena's open challenges whose time has run out, oldest first, since those may hold a stake.
 * Today's challenges hold only a fee, and their makers see them in their own list, so keepers do not expire those.
 * Challenges run out in the order of their ids.
 */
export async function readOverdueChallenges(connection: Connection, now: number): Promise<number[]> {
  const arena = await earlierArena(connection);
  if (arena === undefined) return [];
  const total = Number(await arenaContract(connection).challengeCount());
  const first = Math.min(oldestOpen.get(connection) ?? 1, total + 1);
  const open: Result[] = [];
  for (const { offset, count } of pagesOf(total + 1 - first, CHALLENGES_PER_PAGE, "newest")) {
    const page: Result[] = [...(await arena.challenges(first + offset, count))];
    open.unshift(...page.filter(({ status }) => status === OPEN));
    if (page.some(({ expiresAt }) => expiresAt < now - LOOK_BACK_SECONDS)) break;
  }
  oldestOpen.set(connection, open.length > 0 ? Number(open[0].id) : total + 1);
  return open.filter(({ expiresAt }) => expiresAt <= now).map(({ id }) => Number(id));
}
