import { accountOf, type Connection, explainError, pause } from "../core/sdk";
import { ALL_CARDS, illegalCards, resolveDeckList } from "../modes/pepemon/engine";
import { readBalances, readDeckFormat } from "../modes/pepemon/sdk";
import { enterTournament, isDuel, openEntry, readInvitations, readTournament } from "../modes/tournaments/sdk";

const PAUSE_MS = 1000;

/** Enters each duel that it can afford with a legal starter deck, and opens that at once. The keeper settles. */
async function acceptDuels(rival: Connection, address: string): Promise<void> {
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

/** Gives a lone visitor a foe for sealed duels. */
export async function runDuellist(rival: Connection, signal: AbortSignal, warn: (line: string) => void): Promise<void> {
  const address = await accountOf(rival);
  while (!signal.aborted) {
    try {
      await acceptDuels(rival, address);
    } catch (error) {
      if (!signal.aborted) warn(`The rival will look for duels again: ${explainError(error).message}`);
    }
    await pause(PAUSE_MS, signal).catch(() => undefined);
  }
}
