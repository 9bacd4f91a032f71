import { InputError } from "../../../core/engine";
import {
  accountOf,
  type Beacon,
  type Call,
  type Connection,
  ContractError,
  readHeader,
  send,
  type Sent,
  showTime,
  toSent,
} from "../../../core/sdk";
import { namingCards } from "../../pepemon/sdk";
import { readTournamentSettings, tournamentsContract } from "./contract";
import { readEnvelope, unsealAsPlayer, unsealWithBeacon } from "./envelope";
import { isDuel, readTournament, readTournamentEntries, type TournamentEntry, type TournamentRecord } from "./records";
import { type EntrySecret, secretFits, secretOfText } from "./secret";
import { fetchTimelockBeacon, unlockRound, unlockTime } from "./timelock";

/** An entry that is open. */
export interface OpenedEntry {
  player: string;
  /** Only on a deployment of release 0.3.0: the deck version that it was opened to. */
  versionId?: number | null;
  /** Null if someone else had opened it. */
  transaction: Sent | null;
}

/**
 * Decrypts the secret that an entry published under the timelock. Undefined if there is none, or it does not fit the
 * hash.
 */
export async function unlockEntry(
  connection: Connection,
  tournament: TournamentRecord,
  entry: TournamentEntry,
  beacon: Beacon,
): Promise<EntrySecret | undefined> {
  const secret = await unsealWithBeacon(beacon, await readEnvelope(connection, tournament.id, entry));
  return secretFits(connection, tournament, entry, secret) ? secret : undefined;
}

/**
 * The call that opens an entry. Even estimating it shows the deck to the RPC, so check first that opening has begun.
 */
export function openingCall(connection: Connection, id: number, entry: number, secret: EntrySecret): Promise<Call> {
  const { pepemonId, actionIds, salt } = secret;
  return tournamentsContract(connection).open.populateTransaction(id, entry, pepemonId, [...actionIds], salt);
}

function checkOpening(tournament: TournamentRecord): void {
  const { id, phase, entered, closesAt, openingSeconds } = tournament;
  if (phase === "opening") return;
  if (phase === "entering") {
    const sooner = isDuel(tournament) && entered < 2 ? ", or until the foe has entered" : "";
    throw new InputError(`tournament ${id} takes entries until ${showTime(closesAt)}${sooner}: open then`);
  }
  if (entered < 2) throw new InputError(`tournament ${id} has one entry, so nothing is opened and its stake goes back`);
  throw new InputError(`the opening of tournament ${id} ended at ${showTime(closesAt + openingSeconds)}`);
}

async function recoverSecret(connection: Connection, tournament: TournamentRecord, entry: TournamentEntry) {
  const own = await unsealAsPlayer(connection, tournament, await readEnvelope(connection, tournament.id, entry));
  if (secretFits(connection, tournament, entry, own)) return own;
  const { timelock } = await readTournamentSettings(connection);
  const beacon = await fetchTimelockBeacon(connection, timelock, unlockRound(timelock, tournament.closesAt));
  const unlocked = beacon && (await unlockEntry(connection, tournament, entry, beacon));
  if (unlocked !== undefined) return unlocked;
  throw new InputError("this wallet's signature does not open the entry: give the secret that entering showed");
}

async function sendOpening(connection: Connection, id: number, index: number, secret: EntrySecret) {
  const sending = send(connection, `Opening the deck in tournament ${id}`, openingCall(connection, id, index, secret));
  const readEntry = async () => (await readTournamentEntries(connection, id))[index];
  const transaction = await namingCards(connection, sending).then(toSent, async (error: unknown) => {
    // A keeper that came first has done the same.
    if (error instanceof ContractError && (await readEntry()).isOpen) return null;
    throw error;
  });
  const { player, versionId } = await readEntry();
  return { player, versionId, transaction };
}

/**
 * Opens an entry once entry has closed, or once both players of a duel have entered. It earns the opening fee.
 * @param secret As `enterTournament` gave it. It opens its entry from any account. Without it the signer's own entry
 * is opened, with nothing but the signer's key.
 */
export async function openEntry(connection: Connection, id: number, secret?: string): Promise<OpenedEntry> {
  const given = secret === undefined ? undefined : secretOfText(secret);
  const [tournament, account] = [await readTournament(connection, id), await accountOf(connection)];
  const entry = (await readTournamentEntries(connection, id)).find((found) =>
    given ? secretFits(connection, tournament, found, given) : found.player === account,
  );
  if (entry === undefined) {
    throw new InputError(`tournament ${id} has no entry ${given ? "that this secret opens" : `of ${account}`}`);
  }
  const { player, versionId, index, isOpen } = entry;
  if (isOpen) return { player, versionId, transaction: null };

  checkOpening(tournament);
  return sendOpening(connection, id, index, given ?? (await recoverSecret(connection, tournament, entry)));
}

/** What `openUnlockedEntries` did. */
export interface UnlockedEntries {
  opened: OpenedEntry[];
  /** The players whose entries have no timelocked secret, or a deck that the contract refuses. */
  leftSealed: string[];
}

/** Opens every entry whose timelock has run out, as a keeper would, and earns their opening fees. Anyone may. */
export async function openUnlockedEntries(connection: Connection, id: number): Promise<UnlockedEntries> {
  const tournament = await readTournament(connection, id);
  const result: UnlockedEntries = { opened: [], leftSealed: [] };
  if (tournament.entered > 0 && tournament.opened === tournament.entered) return result;
  checkOpening(tournament);
  const { timelock } = await readTournamentSettings(connection);
  const unlocksAt = unlockTime(timelock, tournament.closesAt);
  if ((await readHeader(connection, "latest")).timestamp < unlocksAt) {
    throw new InputError(`the decks of tournament ${id} are timelocked until ${showTime(unlocksAt)}`);
  }
  const beacon = await fetchTimelockBeacon(connection, timelock, unlockRound(timelock, tournament.closesAt));
  if (beacon === undefined) throw new InputError("no timelock relay gives the beacon that unlocks the decks");

  const unlessRefused = (error: unknown) => (error instanceof ContractError ? undefined : Promise.reject(error));
  for (const entry of (await readTournamentEntries(connection, id)).filter(({ isOpen }) => !isOpen)) {
    const secret = await unlockEntry(connection, tournament, entry, beacon);
    const opened = secret && (await sendOpening(connection, id, entry.index, secret).catch(unlessRefused));
    if (opened) result.opened.push(opened);
    else result.leftSealed.push(entry.player);
  }
  return result;
}
