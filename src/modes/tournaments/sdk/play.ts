import { InputError } from "../../../core/engine";
import { accountOf, type Connection, forGame, pause, peekSeed, readSeedStatus } from "../../../core/sdk";
import { openEntry, openUnlockedEntries } from "./open";
import { readTournament, type TournamentPhase, type TournamentRecord } from "./records";
import { settleTournament, type TournamentSettlement } from "./settle";

/** What `playEntry` takes. */
export interface EntryPlaying {
  /** The entry's secret, which saves a signature. */
  secret?: string;
  pollingMs?: number;
  /** How long a tournament's creator leaves the settling to others, once the seed exists. The default is 30 seconds. */
  patienceMs?: number;
}

/**
 * Plays the signer's entry to the end: it waits until the entry can be opened, opens it, waits for the other decks and
 * the seed, and settles. If both players of a duel are online, neither waits for the timelock.
 */
export async function playEntry(
  connection: Connection,
  id: number,
  { secret, pollingMs = 2000, patienceMs = 30_000 }: EntryPlaying = {},
): Promise<TournamentSettlement> {
  async function waitWhile(phase: TournamentPhase, step: string, isOver?: (now: TournamentRecord) => Promise<boolean>) {
    for (;;) {
      const tournament = await readTournament(connection, id);
      if (tournament.phase !== phase || (await isOver?.(tournament))) return tournament;
      connection.onProgress(step);
      await pause(pollingMs, connection.signal);
    }
  }

  const { phase, creator } = await waitWhile("entering", `Waiting for the other entries of tournament ${id}`);
  const own = phase === "opening" ? [await openEntry(connection, id, secret)] : [];
  // Opening the other decks is refused until the timelock has ended, so it is retried.
  const tooSoon = (error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error));
  let others: Awaited<ReturnType<typeof openUnlockedEntries>> | undefined;
  await waitWhile("opening", "Waiting for the other decks to be opened", async () => {
    others ??= await openUnlockedEntries(connection, id).catch(tooSoon);
    return false;
  });

  // Two players who settled at the same moment would waste a transaction, so the creator goes second.
  if (creator === (await accountOf(connection))) {
    const source = forGame(connection, "pepemon");
    let giveUpAt = Infinity;
    await waitWhile("playing", "Waiting for the games", async ({ ticket }) => {
      const isPending = async (round: number) =>
        (await peekSeed(source, round)) === null && (await readSeedStatus(source, round)) === "pending";
      if (giveUpAt === Infinity && !(await isPending(ticket as number))) giveUpAt = performance.now() + patienceMs;
      return performance.now() >= giveUpAt;
    });
  }
  const { tournament, transactions } = await settleTournament(connection, id, { wait: true, pollingMs });
  const openings = [...own, ...(others?.opened ?? [])].flatMap(({ transaction }) => transaction ?? []);
  return { tournament, transactions: [...openings, ...transactions] };
}
