import { InputError } from "../../../core/engine";
import { DAY, showValue } from "../../../core/formats";
import { accountOf, type Connection, eventsIn, readHeader, send, type Sent, toSent } from "../../../core/sdk";
import { refuseIfEarlier } from "../../../earlier/tournaments/contract";
import { tournamentsContract } from "./contract";
import type { TournamentTerms } from "./records";

const HOUR = 3600;
const SHARE_COUNT = 4;
const STAKE_LIMIT = 2n ** 96n;

/** A tournament to create. */
export interface NewTournament extends Pick<TournamentTerms, "formatId" | "places"> {
  /** The most games in a match: 1, 3 or 5. The default is 3. */
  games?: number;
  /** What each player puts up, in PPDEX's smallest unit. The default is nothing. */
  stake?: bigint;
  /** Up to four prize shares, in basis points, which add up to 10,000. By default the champion takes all. */
  shares?: readonly number[];
  /** How long entry stays open, by the chain's clock. The default is an hour. */
  entrySeconds?: number;
  /** How long decks can be opened. Opening ends early once every entry is opened. The default is a day. */
  openingSeconds?: number;
  /** Who may enter. The default is everyone. */
  invited?: readonly string[];
}

/** Reads percentages such as "60, 30, 10" or "62.5% / 37.5%" as basis points. */
export function parsePrizeShares(text: string): number[] {
  const parts = text.split(/[\s,;/%]+/).filter((part) => part !== "");
  if (parts.length === 0 || !parts.every((part) => /^\d{1,3}(\.\d{1,2})?$/.test(part))) {
    throw new InputError(`the prize shares must be percentages such as 60,30,10, not ${showValue(text)}`);
  }
  return parts.map((part) => Math.round(Number(part) * 100));
}

/**
 * Refuses values that might not fit the call's Solidity types, so that the contract could not explain the problem
 * itself.
 */
function checkFits({ places, games = 3, stake = 0n, shares = [], entrySeconds, openingSeconds }: NewTournament): void {
  const refuseIf = (isWrong: boolean, problem: string) => {
    if (isWrong) throw new InputError(problem);
  };
  refuseIf(places > 256, `a tournament has 2 to 256 places, not ${places}`);
  refuseIf(games > 5, `a match has 1, 3 or 5 games, not ${games}`);
  refuseIf(stake >= STAKE_LIMIT, "the stake is too large: it must be below 2^96 of the token's smallest unit");
  refuseIf(shares.length > SHARE_COUNT, "prizes go down to the quarter-finals, so there are at most 4 shares");
  refuseIf(Math.max(...shares) > 10_000, "a prize share cannot be more than 100%");
  refuseIf(Math.max(entrySeconds ?? 0, openingSeconds ?? 0) > 30 * DAY, "entry and opening last at most 30 days each");
}

/** The arguments of the contract's `create`, as far as they can be checked without it. */
export async function planTournament(connection: Connection, options: NewTournament) {
  await refuseIfEarlier(connection, tournamentsContract(connection));
  checkFits(options);
  const { formatId, places, games = 3, stake = 0n, shares = [10_000], invited = [] } = options;
  const [champion, runnerUp = 0, semiFinals = 0, quarterFinals = 0] = shares;
  const terms = {
    formatId,
    places,
    games,
    stake,
    closesAt: (await readHeader(connection, "latest")).timestamp + (options.entrySeconds ?? HOUR),
    openingSeconds: options.openingSeconds ?? DAY,
    shares: [champion, runnerUp, semiFinals, quarterFinals] as [number, number, number, number],
  };
  return { terms, invited: [...new Set(invited.map((address) => address.toLowerCase()))] };
}

/** Makes a tournament, over which its creator has no power afterwards. */
export async function createTournament(
  connection: Connection,
  options: NewTournament,
): Promise<Sent & { tournamentId: number }> {
  const contract = tournamentsContract(connection);
  const { terms, invited } = await planTournament(connection, options);
  const call = contract.create.populateTransaction(terms, invited);
  const receipt = await send(connection, "Creating the tournament", call);
  const [{ tournamentId }] = eventsIn(receipt, contract, "TournamentCreated");
  return { tournamentId: Number(tournamentId), ...toSent(receipt) };
}

/** The terms of a sealed duel: a tournament of two, for the signer and `foe`, whose winner takes both stakes. Pass them to `createAndEnter`. */
export async function duelTerms(
  connection: Connection,
  { foe, ...terms }: Omit<NewTournament, "places" | "shares" | "invited"> & { foe: string },
): Promise<NewTournament> {
  const account = await accountOf(connection);
  if (foe.toLowerCase() === account.toLowerCase()) throw new InputError("you cannot challenge yourself");
  return { ...terms, places: 2, invited: [account, foe] };
}
