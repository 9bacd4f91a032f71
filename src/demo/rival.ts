// The computer player of `demo --serve`, which gives a lone visitor an opponent and a buyer.
import { parseEther } from "ethers";
import { COLLECTION_NAMES } from "../core/formats";
import { accountOf, type Connection, explainError, pause } from "../core/sdk";
import { acceptChallenge, declineChallenge, readUnfinishedChallengesOf } from "../modes/arena/sdk";
import { buyListings, readListings } from "../modes/market/sdk";
import { ALL_CARDS, illegalCards, resolveDeckList } from "../modes/pepemon/engine";
import { readBalances, readDeckFormat, readDecksOf } from "../modes/pepemon/sdk";
import { enterTournament, isDuel, openEntry, readInvitations, readTournament } from "../modes/tournaments/sdk";

/** The rival buys what others list for this much or less. */
export const RIVALS_LIMIT = parseEther("0.01");
const PAUSE_MS = 1000;

/** Accepts the next challenge, or declines it if the challenger's deck has lost a card. */
async function answerChallenge(rival: Connection, address: string): Promise<void> {
  const challenges = await readUnfinishedChallengesOf(rival, address);
  const open = challenges.find(({ status, opponent }) => status === "open" && opponent === address);
  if (open === undefined) return;
  const [deck] = await readDecksOf(rival, address);
  await (open.missingCardId === null ? acceptChallenge(rival, open, deck.id) : declineChallenge(rival, open.id));
}

/**
 * Enters each duel that the rival can afford, with a legal starter deck, and opens the entry at once. The keeper
 * settles.
 */
export async function acceptDuels(rival: Connection, address: string): Promise<void> {
  for (const id of await readInvitations(rival, address)) {
    const duel = await readTournament(rival, id);
    if (!isDuel(duel) || duel.stake > (await readBalances(rival, address)).ppdex) continue;
    const format = await readDeckFormat(rival, duel.formatId);
    const legal = ALL_CARDS.starters.filter((starter) => illegalCards(resolveDeckList(starter), format).length === 0);
    if (legal.length === 0) continue;
    const { secret } = await enterTournament(rival, id, legal[id % legal.length], { stake: duel.stake });
    if ((await readTournament(rival, id)).phase === "opening") await openEntry(rival, id, secret);
  }
}

async function buyBargains(rival: Connection, address: string): Promise<void> {
  for (const collection of COLLECTION_NAMES) {
    const listings = await readListings(rival, { collection, currency: "eth" });
    const bargains = listings.filter(({ seller, price }) => seller !== address && price <= RIVALS_LIMIT);
    if (bargains.length > 0) await buyListings(rival, bargains);
  }
}

/** Runs each of the rival's routines every second, side by side, until `signal` aborts. */
export async function runRival(
  rival: Connection,
  signal: AbortSignal,
  warn: (line: string) => void,
  routines = [answerChallenge, acceptDuels, buyBargains],
): Promise<void> {
  const address = await accountOf(rival);
  await Promise.all(
    routines.map(async (routine) => {
      while (!signal.aborted) {
        await routine(rival, address).catch((error: unknown) => {
          if (!signal.aborted) warn(`The rival will try again: ${explainError(error).message}`);
        });
        await pause(PAUSE_MS, signal).catch(() => undefined);
      }
    }),
  );
}
