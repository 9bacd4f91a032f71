import { setTimeout as sleep } from "node:timers/promises";
import { accountOf, type Connection, explainError } from "../core/sdk";
import { acceptChallenge, declineChallenge, readUnfinishedChallengesOf } from "../modes/arena/sdk";
import { readDecksOf } from "../modes/pepemon/sdk";

const PAUSE_MS = 1000;

async function spar(rival: Connection, address: string, deckId: number): Promise<void> {
  const challenges = await readUnfinishedChallengesOf(rival, address);
  const open = challenges.find(({ status, opponent }) => status === "open" && opponent === address);
  if (open === undefined) return;
  const canPlay = open.missingCardId === null;
  await (canPlay ? acceptChallenge(rival, open, deckId) : declineChallenge(rival, open.id));
}

/** Gives a lone visitor an opponent: it accepts each challenge whose deck is whole. */
export async function runSparringPartner(
  rival: Connection,
  signal: AbortSignal,
  warn: (line: string) => void,
): Promise<void> {
  const address = await accountOf(rival);
  const [deck] = await readDecksOf(rival, address);
  while (!signal.aborted) {
    await spar(rival, address, deck.id).catch((error: unknown) => {
      if (!signal.aborted) warn(`The sparring partner will try again: ${explainError(error).message}`);
    });
    await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
  }
}
