import { InputError } from "../../../core/engine";
import { formatAmount } from "../../../core/formats";
import {
  accountOf,
  type Connection,
  drandRoundTime,
  eventsIn,
  readEtherBalance,
  readHeader,
  requireTokens,
  sendWithPayment,
  type Sent,
  showEther,
  showTime,
  toSent,
} from "../../../core/sdk";
import { refuseIfEarlier } from "../../../earlier/tournaments/contract";
import { deckDesignIds, type DeckList, illegalCards, resolveDeckList } from "../../pepemon/engine";
import { readCatalogue, readDeckFormat } from "../../pepemon/sdk";
import { readTournamentSettings, type TimelockTerms, tournamentEntryFee, tournamentsContract } from "./contract";
import { type NewTournament, planTournament } from "./create";
import { sealDeck, signForKey } from "./envelope";
import { readTournamentDetails, type TournamentDetails, type TournamentTerms } from "./records";
import { commitmentOf, type SealedDeck, secretToText, termsHash } from "./secret";
import { fetchTimelockBeacon, timelock, unlockRound, unlockTime } from "./timelock";

/** How a player enters. */
export interface EntryOptions {
  /** The stake that the player has seen, and agrees to. */
  stake: bigint;
  /** Enters without a timelock, so the player must come back to open the entry. */
  opensAlone?: boolean;
  /** Called with the entry's secret before anything is paid, so that you can store it. */
  onSecret?(secret: string): void;
}

/** An entry that was made. */
export interface SealedEntry extends Sent {
  tournamentId: number;
  /** It opens the entry on any device, and shows the deck to whoever has it. */
  secret: string;
  /** The Unix time from which any keeper can open it, or null if the player must. */
  unlocksAt: number | null;
  /** The Unix times between which it can be opened. A duel can be opened sooner, once both players have entered. */
  opening: { from: number; until: number };
}

/**
 * Turns a deck list into design ids. It refuses a list that is illegal in the format, or has a design past
 * `designCount`. The check is made locally, on the whole catalogue and format, so that the RPC learns nothing about the
 * deck.
 */
async function chooseDesigns(connection: Connection, formatId: number, list: DeckList, designCount = Infinity) {
  const format = await readDeckFormat(connection, formatId);
  const catalogue = await readCatalogue(connection);
  const problems = illegalCards(resolveDeckList(list, catalogue), format);
  if (problems.length > 0) throw new InputError(`the deck is not legal in ${format.name}: ${problems.join("; ")}`);
  const [pepemonId, ...actionIds] = deckDesignIds(list, catalogue);
  const tooNew = [pepemonId, ...actionIds].find((designId) => designId > designCount);
  if (tooNew !== undefined) {
    throw new InputError(`${catalogue[tooNew - 1].name} is not legal here: it is newer than the tournament`);
  }
  return { pepemonId, actionIds: actionIds.sort((a, b) => a - b) };
}

/** Why an entry that closes at `closesAt` cannot be timelocked for keepers to open, or undefined if it can. */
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
  if (entries.length >= places) throw refuse("is full");
  if (phase !== "entering") throw refuse(`closed its entry at ${showTime(tournament.closesAt)}`);
  if (invited.length > 0 && !invited.includes(player)) throw refuse(`is by invitation, and ${player} has none`);
  if (stake !== tournament.stake) throw refuse("has another stake than the one that you agreed to");
}

/** Checks all that is left to check, and only then asks the wallet for its signature. */
async function prepareEntry(
  connection: Connection,
  tournament: TournamentTerms & { creator: string; id: number | bigint },
  deck: SealedDeck,
  { opensAlone = false, onSecret }: Omit<EntryOptions, "stake">,
) {
  const { id, closesAt, openingSeconds, games, stake } = tournament;
  const [settings, player] = [await readTournamentSettings(connection), await accountOf(connection)];
  const [payment, value] = [{ token: settings.ppdex, amount: stake }, tournamentEntryFee(settings, games)];
  await requireTokens(connection, payment);
  const ether = await readEtherBalance(connection, player);
  if (ether < value) {
    throw new InputError(`the entry fee is ${showEther(value)}, and the account has ${formatAmount(ether)}`);
  }
  const problem = opensAlone ? undefined : await whyNoTimelock(connection, settings.timelock, closesAt);
  if (problem) throw new InputError(`nothing was paid: ${problem}, and without one ${comeBackWarning(tournament)}`);

  // The round follows the close of entry in a duel too, since the foe may enter until then.
  const lock = (key: Uint8Array) => timelock(settings.timelock, unlockRound(settings.timelock, closesAt), key);
  const signature = await signForKey(connection, tournament);
  const { secret, envelope } = await sealDeck(deck, signature, opensAlone ? undefined : lock);
  onSecret?.(secretToText(secret));
  return {
    payment,
    sealed: [commitmentOf(connection, id, player, secret), envelope, { value }] as const,
    entry: {
      secret: secretToText(secret),
      unlocksAt: opensAlone ? null : unlockTime(settings.timelock, closesAt),
      opening: { from: closesAt, until: closesAt + openingSeconds },
    },
  };
}

/**
 * Enters with a sealed deck, and pays the stake and the fee. Every legal design is lent, so the player needs no cards.
 * @example
 * const { stake } = await readTournament(connection, 1);
 * const { secret } = await enterTournament(connection, 1, FORMATS.standard.starters[0], { stake });
 */
export async function enterTournament(
  connection: Connection,
  tournamentId: number,
  list: DeckList,
  options: EntryOptions,
): Promise<SealedEntry> {
  const contract = tournamentsContract(connection);
  await refuseIfEarlier(connection, contract);
  const tournament = await readTournamentDetails(connection, tournamentId);
  checkEnterable(tournament, await accountOf(connection), options.stake);
  const designCount = Number(await contract.designCountOf(tournamentId));
  const deck = await chooseDesigns(connection, tournament.formatId, list, designCount);
  const { payment, sealed, entry } = await prepareEntry(connection, tournament, deck, options);
  const call = contract.enter.populateTransaction(tournamentId, options.stake, ...sealed);
  const receipt = await sendWithPayment(connection, `Entering tournament ${tournamentId}`, call, payment);
  return { tournamentId, ...entry, ...toSent(receipt) };
}

/**
 * Makes a tournament and enters it, in one transaction.
 * @example
 * const duel = await duelTerms(connection, { formatId: 1, foe });
 * const { tournamentId, secret } = await createAndEnter(connection, duel, FORMATS.standard.starters[0]);
 * await playEntry(connection, tournamentId, { secret });
 */
export async function createAndEnter(
  connection: Connection,
  tournament: NewTournament,
  list: DeckList,
  options: Omit<EntryOptions, "stake"> = {},
): Promise<SealedEntry> {
  const contract = tournamentsContract(connection);
  const [{ terms, invited }, creator] = [await planTournament(connection, tournament), await accountOf(connection)];
  await contract.create.staticCall(terms, invited);
  if (invited.length > 0 && !invited.includes(creator.toLowerCase())) {
    throw new InputError("you cannot enter a tournament that invites only others");
  }
  const deck = await chooseDesigns(connection, terms.formatId, list);
  const planned = { ...terms, creator, id: termsHash(terms) };
  const { payment, sealed, entry } = await prepareEntry(connection, planned, deck, options);
  const call = contract.createAndEnter.populateTransaction(terms, invited, ...sealed);
  const receipt = await sendWithPayment(connection, "Creating the tournament, and entering it", call, payment);
  const [{ tournamentId }] = eventsIn(receipt, contract, "TournamentCreated");
  return { tournamentId: Number(tournamentId), ...entry, ...toSent(receipt) };
}
