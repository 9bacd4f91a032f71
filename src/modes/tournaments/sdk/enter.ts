import { getBytes } from "ethers";
import { InputError } from "../../../core/engine";
import {
  accountOf,
  type Connection,
  drandRoundTime,
  readHeader,
  sendWithPayment,
  type Sent,
  showTime,
  toSent,
} from "../../../core/sdk";
import { type DeckList, illegalCards, resolveDeckList } from "../../pepemon/engine";
import {
  chooseDeckCards,
  type DeckCardIds,
  readCatalogue,
  readDeckFormat,
  readPepemonCardsOf,
} from "../../pepemon/sdk";
import { readTournamentSettings, type TimelockTerms, tournamentEntryFee, tournamentsContract } from "./contract";
import { readTournamentDetails, type TournamentDetails } from "./records";
import { commitmentOf, envelopeKeyOf, newSecret, sealEnvelope, secretToText } from "./secret";
import { fetchTimelockBeacon, timelock, unlockRound, unlockTime } from "./timelock";

/** How a player enters. */
export interface EntryOptions {
  /** The stake that the player has seen, and agrees to. */
  stake: bigint;
  /** The player knows that they must come back to open the entry. Without it, the entry needs a timelock. */
  opensAlone?: boolean;
  /** Hears the entry's secret before anything is paid, so that it can be stored. */
  onSecret?(secret: string): void;
}

/** An entry that was made. */
export interface SealedEntry extends Sent {
  tournamentId: number;
  /** It opens the entry on any device, and shows the deck to whoever has it. */
  secret: string;
  /** The Unix time from which any keeper can open it, or null if the player must. */
  unlocksAt: number | null;
  /** The Unix times between which it can be opened. */
  opening: { from: number; until: number };
}

/**
 * Picks a list's cards among the signer's, and refuses a list that is not legal. It reads the whole catalogue, format
 * and collection and checks here, so that the RPC learns nothing of the list.
 */
export async function chooseSealedCards(
  connection: Connection,
  formatId: number,
  list: DeckList,
): Promise<DeckCardIds> {
  const format = await readDeckFormat(connection, formatId);
  const catalogue = await readCatalogue(connection);
  const held = await readPepemonCardsOf(connection, await accountOf(connection));
  const problems = illegalCards(resolveDeckList(list, catalogue), format);
  if (problems.length > 0) throw new InputError(`the deck is not legal in ${format.name}: ${problems.join("; ")}`);
  return chooseDeckCards(list, held, catalogue);
}

/** Why an entry that closes at `closesAt` cannot be left to the keepers, or undefined if it can. */
export async function whyNoTimelock(
  connection: Connection,
  terms: TimelockTerms,
  closesAt: number,
): Promise<string | undefined> {
  if (!connection.timelockUrls?.length) return "no timelock relay is set";
  const newest = await fetchTimelockBeacon(connection, terms, "latest");
  if (newest === undefined) return "no timelock relay gives a valid beacon";
  const [signedAt, { timestamp }] = [drandRoundTime(terms, newest.round), await readHeader(connection, "latest")];
  // On a chain whose clock is behind drand's, the round would be signed while others can still enter.
  if (signedAt >= closesAt) return "drand's clock is ahead of the chain's, so a timelock would hide nothing";
  return signedAt + terms.marginSeconds < timestamp ? "the timelock relay has no recent beacon" : undefined;
}

/** What a player without a timelock must be told before paying. */
export function comeBackWarning({ closesAt, openingSeconds }: { closesAt: number; openingSeconds: number }): string {
  const [from, until] = [closesAt, closesAt + openingSeconds].map(showTime);
  return `you must come back between ${from} and ${until} to open your deck, or you are out and lose your stake`;
}

/** The contract checks all this too, but only after an approval has been paid for. */
function checkEnterable(tournament: TournamentDetails, player: string, stake: bigint): void {
  const { id, phase, entries, places, invited } = tournament;
  const refuse = (reason: string) => new InputError(`tournament ${id} ${reason}`);
  if (entries.some((entry) => entry.player === player)) throw refuse(`has an entry of ${player} already`);
  if (phase !== "entering") throw refuse(`closed its entry at ${showTime(tournament.closesAt)}`);
  if (entries.length >= places) throw refuse("is full");
  if (invited.length > 0 && !invited.includes(player)) throw refuse(`is by invitation, and ${player} has none`);
  if (stake !== tournament.stake) throw refuse("has another stake than the one that you agreed to");
}

/**
 * Enters with a sealed deck, and pays the stake and the fee. The cards must stay with the player until it is opened.
 * @example
 * const { stake } = await readTournament(connection, 1);
 * const { secret } = await enterTournament(connection, 1, FORMATS.standard.starters[0], { stake });
 */
export async function enterTournament(
  connection: Connection,
  tournamentId: number,
  list: DeckList,
  { stake, opensAlone = false, onSecret }: EntryOptions,
): Promise<SealedEntry> {
  const tournament = await readTournamentDetails(connection, tournamentId);
  const { closesAt, openingSeconds, games, formatId } = tournament;
  const player = await accountOf(connection);
  checkEnterable(tournament, player, stake);
  const secret = newSecret(await chooseSealedCards(connection, formatId, list));
  const settings = await readTournamentSettings(connection);
  const hindrance = opensAlone ? undefined : await whyNoTimelock(connection, settings.timelock, closesAt);
  if (hindrance) throw new InputError(`nothing was paid: ${hindrance}, and without one ${comeBackWarning(tournament)}`);

  const key = await envelopeKeyOf(connection, tournament);
  const round = unlockRound(settings.timelock, closesAt);
  const lockedKey = opensAlone ? new Uint8Array() : await timelock(settings.timelock, round, getBytes(key));
  onSecret?.(secretToText(secret));
  const call = tournamentsContract(connection).enter.populateTransaction(
    tournamentId,
    stake,
    commitmentOf(connection, tournamentId, player, secret),
    sealEnvelope(secret, key, lockedKey),
    { value: tournamentEntryFee(settings, games) },
  );
  const payment = { token: settings.ppdex, amount: stake };
  const receipt = await sendWithPayment(connection, `Entering tournament ${tournamentId}`, call, payment);
  return {
    tournamentId,
    secret: secretToText(secret),
    unlocksAt: opensAlone ? null : unlockTime(settings.timelock, closesAt),
    opening: { from: closesAt, until: closesAt + openingSeconds },
    ...toSent(receipt),
  };
}
