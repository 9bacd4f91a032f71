import { type Connection, pagesOf } from "../../../core/sdk";
import { arenaContract } from "../sdk";
import { arenaLens } from "../sdk/lens";

const CHALLENGES_PER_PAGE = 25;
const OPEN = 1n;
/** Bounds the search, however many challenges there have been. A challenger can withdraw an older one. */
const LOOK_BACK_SECONDS = 7 * 86_400;

/** The ids of open challenges whose time has run out, oldest first. Challenges run out in the order of their ids. */
export async function readOverdueChallenges(connection: Connection, now: number): Promise<number[]> {
  const arena = arenaContract(connection);
  const overdue: number[] = [];
  for (const { offset, count } of pagesOf(Number(await arena.challengeCount()), CHALLENGES_PER_PAGE, "newest")) {
    const page = [...(await arenaLens(connection).challenges(arena.target, offset + 1, count))];
    const found = page.filter(({ status, expiresAt }) => status === OPEN && expiresAt <= now);
    overdue.unshift(...found.map(({ id }) => Number(id)));
    if (page.some(({ expiresAt }) => expiresAt < now - LOOK_BACK_SECONDS)) break;
  }
  return overdue;
}
