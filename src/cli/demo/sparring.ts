import { setTimeout as sleep } from "node:timers/promises";
import * as sdk from "../../sdk";

const PAUSE_MS = 1000;

async function spar(rival: sdk.Connection, address: string, deckId: number): Promise<void> {
  if (!(await sdk.readLadderRecord(rival, address)).waiting) await sdk.joinQueue(rival, deckId);
  const { ppdex } = await sdk.readBalances(rival, address);
  const challenges = await sdk.readChallengesOf(rival, address);
  const open = challenges.find(({ status, opponent }) => status === "open" && opponent === address);
  if (open === undefined) return;
  const canPlay = open.stake <= ppdex && open.missingCardId === null;
  await (canPlay ? sdk.acceptChallenge(rival, open, deckId) : sdk.declineChallenge(rival, open.id));
}

/** Gives a lone visitor an opponent: it waits in the ranked queue, and accepts each challenge that it can afford. */
export async function runSparringPartner(
  rival: sdk.Connection,
  signal: AbortSignal,
  warn: (line: string) => void,
): Promise<void> {
  const address = await sdk.accountOf(rival);
  const [deck] = await sdk.readDecksOf(rival, address);
  while (!signal.aborted) {
    await spar(rival, address, deck.id).catch((error: unknown) => {
      if (!signal.aborted) warn(`The sparring partner will try again: ${sdk.explainError(error).message}`);
    });
    await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
  }
}
