import { InputError } from "../../../core/engine";
import {
  accountOf,
  type Beacon,
  type Call,
  type Connection,
  eventsIn,
  send,
  type Sent,
  showTime,
  toSent,
} from "../../../core/sdk";
import { namingCards } from "../../pepemon/sdk";
import { readTournamentSettings, tournamentsContract } from "./contract";
import { readTournament, readTournamentEntries, type TournamentEntry, type TournamentRecord } from "./records";
import {
  commitmentOf,
  type EntrySecret,
  envelopeKeyOf,
  lockedKeyIn,
  readEnvelope,
  secretOfText,
  unsealEnvelope,
} from "./secret";
import { fetchTimelockBeacon, unlock, unlockRound } from "./timelock";

/** An entry that is open. */
export interface OpenedEntry {
  player: string;
  versionId: number;
  /** Null if someone else had opened it. */
  transaction: Sent | null;
}

const fits = (connection: Connection, id: number, entry: TournamentEntry, secret: EntrySecret | undefined) =>
  secret !== undefined && commitmentOf(connection, id, entry.player, secret) === entry.commitment;

/** The secret that an entry published under the timelock. Undefined if it published none, or rubbish. */
export async function unlockEntry(
  connection: Connection,
  id: number,
  entry: TournamentEntry,
  beacon: Beacon,
): Promise<EntrySecret | undefined> {
  const envelope = await readEnvelope(connection, id, entry);
  const secret = await unlock(beacon, lockedKeyIn(envelope)).then(
    (key) => unsealEnvelope(envelope, key),
    () => undefined,
  );
  return fits(connection, id, entry, secret) ? secret : undefined;
}

/** Even an estimate of this call shows the deck to the RPC, so it is for a tournament that is known to be opening. */
export function openingCall(connection: Connection, id: number, entry: number, secret: EntrySecret): Promise<Call> {
  const { pepemonId, actionIds, salt } = secret;
  return tournamentsContract(connection).open.populateTransaction(id, entry, pepemonId, [...actionIds], salt);
}

function checkOpening({ id, phase, entered, closesAt, openingSeconds }: TournamentRecord): void {
  if (phase === "opening") return;
  if (phase === "entering")
    throw new InputError(`tournament ${id} takes entries until ${showTime(closesAt)}: open then`);
  if (entered < 2) throw new InputError(`tournament ${id} has one entry, so nothing is opened and its stake goes back`);
  throw new InputError(`the opening of tournament ${id} ended at ${showTime(closesAt + openingSeconds)}`);
}

async function recoverSecret(connection: Connection, tournament: TournamentRecord, entry: TournamentEntry) {
  const { id, closesAt } = tournament;
  const own = unsealEnvelope(await readEnvelope(connection, id, entry), await envelopeKeyOf(connection, tournament));
  if (own !== undefined) return own;
  const { timelock } = await readTournamentSettings(connection);
  const beacon = await fetchTimelockBeacon(connection, timelock, unlockRound(timelock, closesAt));
  const unlocked = beacon && (await unlockEntry(connection, id, entry, beacon));
  if (unlocked !== undefined) return unlocked;
  throw new InputError("this wallet's signature does not open the entry: give the secret that entering showed");
}

/**
 * Opens an entry once entry has closed, and earns its opening fee.
 * @param secret As `enterTournament` gave it. It opens its entry from any account. Without it the signer's own entry
 * is opened, with nothing but the signer's key.
 */
export async function openEntry(connection: Connection, id: number, secret?: string): Promise<OpenedEntry> {
  const given = secret === undefined ? undefined : secretOfText(secret);
  const [tournament, account] = [await readTournament(connection, id), await accountOf(connection)];
  const entry = (await readTournamentEntries(connection, id)).find((found) =>
    given ? fits(connection, id, found, given) : found.player === account,
  );
  if (entry === undefined) {
    throw new InputError(`tournament ${id} has no entry ${given ? "that this secret opens" : `of ${account}`}`);
  }
  const { player, versionId, index } = entry;
  if (versionId !== null) return { player, versionId, transaction: null };

  checkOpening(tournament);
  const call = openingCall(connection, id, index, given ?? (await recoverSecret(connection, tournament, entry)));
  const receipt = await namingCards(connection, send(connection, `Opening the deck in tournament ${id}`, call));
  const [opened] = eventsIn(receipt, tournamentsContract(connection), "Opened");
  return { player, versionId: Number(opened.versionId), transaction: toSent(receipt) };
}
