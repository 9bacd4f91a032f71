import { type Connection, send, type Sent, toSent } from "../../../core/sdk";
import type { Pair } from "../../pepemon/engine";
import { namingCards } from "../../pepemon/sdk";
import { readArenaTerms } from "./arena";
import { battleStartedIn } from "./battles";
import { arenaContract } from "./contracts";

/** A wait becomes a match, at several times the gas, if someone enters just ahead. Unused gas costs nothing. */
const WAIT_GAS_FACTOR = 8n;

/** A player who waits for a ranked battle. */
export interface QueueEntry {
  player: string;
  rating: number;
  /** How far the entry now reaches to either side of `rating`. */
  range: number;
  since: number;
  versionId: number;
  /** If the deck has lost a card, the entry is stale, and anyone may drop it. */
  missingCardId: number | null;
}

/** All who wait for a ranked battle, lowest rating first. */
export async function readQueue(connection: Connection): Promise<QueueEntry[]> {
  return Array.from(await arenaContract(connection).queue(), (entry) => ({
    player: entry.player,
    rating: Number(entry.rating),
    range: Number(entry.range),
    since: Number(entry.since),
    versionId: Number(entry.versionId),
    missingCardId: Number(entry.missingCardId) || null,
  }));
}

/** Pairs for `matchWaiting`, with no player in two of them. */
export async function readMatchablePairs(connection: Connection): Promise<Pair<string>[]> {
  return Array.from(await arenaContract(connection).matchablePairs(), ([a, b]) => [a, b] as const);
}

/**
 * Pays the entry fee and meets a waiting player. If nobody is in range, `battleId` is null and the signer waits.
 * @example
 * const { battleId } = await joinQueue(connection, deckId);
 * if (battleId !== null) await settleBattle(connection, battleId, { wait: true });
 */
export async function joinQueue(connection: Connection, deckId: number): Promise<Sent & { battleId: number | null }> {
  const { entryFee } = await readArenaTerms(connection);
  const { enterQueue } = arenaContract(connection);
  const fee = { value: entryFee };
  const enter = async () => {
    const estimate = await enterQueue.estimateGas(deckId, fee);
    const wouldWait = (await enterQueue.staticCall(deckId, fee)) === 0n;
    const gasLimit = wouldWait ? WAIT_GAS_FACTOR * estimate : undefined;
    return send(connection, "Joining the ranked queue", enterQueue.populateTransaction(deckId, { ...fee, gasLimit }));
  };
  const receipt = await namingCards(connection, enter());
  return { battleId: battleStartedIn(connection, receipt), ...toSent(receipt) };
}

/** Returns the entry fee. */
export async function leaveQueue(connection: Connection): Promise<Sent> {
  return toSent(
    await send(connection, "Leaving the queue", arenaContract(connection).leaveQueue.populateTransaction()),
  );
}

/** Anyone may start a battle between two waiting players whose ranges have come to meet. */
export async function matchWaiting(connection: Connection, [a, b]: Pair<string>): Promise<Sent & { battleId: number }> {
  const match = arenaContract(connection).matchWaiting.populateTransaction(a, b);
  const receipt = await namingCards(connection, send(connection, `Matching ${a} with ${b}`, match));
  return { battleId: Number(battleStartedIn(connection, receipt)), ...toSent(receipt) };
}

/** Anyone may drop an entry whose deck has lost a card. Its fee goes back to its player. */
export async function dropStaleEntry(connection: Connection, player: string): Promise<Sent> {
  return toSent(
    await send(
      connection,
      `Dropping the entry of ${player}`,
      arenaContract(connection).dropStale.populateTransaction(player),
    ),
  );
}
