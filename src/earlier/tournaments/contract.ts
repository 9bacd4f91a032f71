// Release 0.3.0's tournaments sealed the ids of a player's own cards, opened them as deck versions, only logged each
// envelope, and paid sealed stakes to the winners. Today's clients finish those tournaments, but enter no new ones.
import { Contract, getBytes, Interface, type Result, ZeroAddress } from "ethers";
import { InputError } from "../../core/engine";
import { addressesOf, type Connection, explained, readPages, RpcError } from "../../core/sdk";
import type { Tournaments } from "../../core/sdk/generated";
import { unlessMissing } from "../missing-functions";

const ABI = new Interface([
  "function entries(uint256) view returns ((address player, bytes32 commitment, uint48 blockNumber, uint32 versionId)[])",
  "event Entered(uint256 indexed tournamentId, address indexed player, bytes32 commitment, bytes envelope)",
]);
const IDS_PER_PAGE = 1000;

const answers = new WeakMap<object, Promise<boolean>>();

/** Whether the deployment's tournaments are those of release 0.3.0. The chain is asked once. */
export function sealsOwnCards(connection: Connection, contract: Tournaments): Promise<boolean> {
  const addresses = addressesOf(connection, "tournaments");
  const answer =
    answers.get(addresses) ??
    unlessMissing(contract.unfinishedOf(ZeroAddress, 0, 0)).then((page) => page === undefined);
  answers.set(addresses, answer);
  answer.catch(() => answers.delete(addresses));
  return answer;
}

export const WHY_NO_NEW_ENTRIES =
  "this deployment's tournaments are of release 0.3.0, where a player with several accounts can read your cards, " +
  "change a sealed deck, and win back the stakes that they leave sealed. So they take no new tournaments or entries. " +
  "You can still open, settle, verify and claim";

export async function refuseIfEarlier(connection: Connection, contract: Tournaments): Promise<void> {
  if (await sealsOwnCards(connection, contract)) throw new InputError(WHY_NO_NEW_ENTRIES);
}

export async function readEarlierEntries(connection: Connection, id: number) {
  const contract = new Contract(addressesOf(connection, "tournaments").tournaments, ABI, connection.runner);
  return Array.from((await contract.entries(id)) as Result[], (entry, index) => ({
    index,
    player: String(entry.player),
    commitment: String(entry.commitment),
    isOpen: entry.versionId !== 0n,
    blockNumber: Number(entry.blockNumber),
    versionId: Number(entry.versionId) || null,
  }));
}

/** Asks for the logs of one block, which even a free RPC gives. */
export async function readLoggedEnvelope(connection: Connection, id: number, player: string, blockNumber: number) {
  const address = addressesOf(connection, "tournaments").tournaments;
  const topics = ABI.encodeFilterTopics("Entered", [id, player]);
  const [log] = await explained(
    connection.provider.getLogs({ address, topics, fromBlock: blockNumber, toBlock: blockNumber }),
  );
  if (log === undefined) throw new RpcError(`the RPC has no log of ${player}'s entry in block ${blockNumber}`);
  return getBytes(ABI.decodeEventLog("Entered", log.data, log.topics).envelope as string);
}

/**
 * The contract of release 0.3.0 has no list of a player's unfinished tournaments, so they are picked from those that
 * are live.
 */
export async function enteredAmong(contract: Tournaments, player: string, live: { id: number }[]): Promise<number[]> {
  if (live.length === 0) return [];
  const total = Number((await contract.tournamentsOf(player, 0, 0)).total);
  const readPage = async (offset: number, count: number) => (await contract.tournamentsOf(player, offset, count)).ids;
  const entered = new Set((await readPages(total, IDS_PER_PAGE, readPage)).map(Number));
  return live.map(({ id }) => id).filter((id) => entered.has(id));
}
