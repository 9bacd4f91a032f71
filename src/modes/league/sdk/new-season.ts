import type { ContractTransaction } from "ethers";
import { z } from "zod";
import { InputError } from "../../../core/engine";
import { validate } from "../../../core/formats";
import { type Connection, eventsIn, readHeader, readPages, send, type Sent, showTime, toSent } from "../../../core/sdk";
import { earlierLeague, planEarlierSeason } from "../../../earlier/league/contract";
import { deckDesignIds, type Design, type HouseDeckList } from "../../pepemon/engine";
import { readCatalogue, rescheduleSales } from "../../pepemon/sdk";
import { seasonSecondsSchema } from "../formats/mode";
import { houseDecksContract, leagueContract } from "./contracts";
import { planSeasonSales } from "./season-sales";
import { type LeagueSeason, readLeagueSchedule, readLeagueSeason } from "./seasons";

const DECKS_PER_PAGE = 50;

/** What a new season is made of. */
export interface LeagueSeasonTerms extends Pick<LeagueSeason, "formatId" | "house"> {
  seasonSeconds: number;
  /** A Unix time, not before the current season's end. By default the season starts as soon as it can. */
  start?: number;
  /** The id of the season that waits for its start, if there is one. It is cancelled, and its pot goes back. */
  replaces?: number;
}

export function houseDeckArguments(
  { name, deck }: HouseDeckList,
  catalogue: readonly Design[],
): [string, number, number[]] {
  const [pepemon, ...actions] = deckDesignIds(deck, catalogue);
  return [name, pepemon, actions.sort((a, b) => a - b)];
}

export function seasonStruct({ formatId, house, ...rest }: LeagueSeasonTerms) {
  const { seasonSeconds } = validate(z.object({ seasonSeconds: seasonSecondsSchema }), rest, "the season");
  return {
    formatId,
    duration: seasonSeconds,
    houseDeckIds: house.map(({ id }) => id),
    houseRatings: house.map(({ rating }) => rating),
    loans: house.reduce((bits, { onLoan }, i) => bits | (Number(onLoan) << i), 0),
  };
}

/**
 * Adds house decks as the catalogue's owner, one transaction for each. It gives the `house` of a new season. A deck that is
 * there already, with the same name and cards, is used again.
 */
export async function addHouseDecks(
  connection: Connection,
  decks: readonly HouseDeckList[],
): Promise<LeagueSeason["house"]> {
  const contract = houseDecksContract(connection);
  const catalogue = await readCatalogue(connection);
  const stored = await readPages(Number(await contract.deckCount()), DECKS_PER_PAGE, async (offset, count) => [
    ...(await contract.decks(offset + 1, count)),
  ]);
  async function idOf(args: ReturnType<typeof houseDeckArguments>): Promise<bigint> {
    const [name, ...cards] = args;
    const same = stored.find((deck) => deck.name === name && deck.designIds.join() === cards.flat().join());
    if (same) return same.id;
    const receipt = await send(
      connection,
      `Adding the house deck ${name}`,
      contract.addDeck.populateTransaction(...args),
    );
    return eventsIn(receipt, contract, "HouseDeckAdded")[0].houseDeckId as bigint;
  }
  const house = [];
  for (const { args, rating, onLoan } of decks.map((deck) => ({ ...deck, args: houseDeckArguments(deck, catalogue) })))
    house.push({ id: Number(await idOf(args)), rating, onLoan });
  return house;
}

/** When a season would run, and the call that adds it. It refuses a start inside another season. */
export async function planLeagueSeason(connection: Connection, terms: LeagueSeasonTerms) {
  const { start: asked, replaces, seasonSeconds } = terms;
  const [league, struct] = [leagueContract(connection), seasonStruct(terms)];
  const earlier = await earlierLeague(connection);
  const afterTheLast = earlier && (await planEarlierSeason(earlier, struct));
  const { currentId } = await readLeagueSchedule(connection);
  const earliest =
    afterTheLast?.earliest ?? (currentId === null ? 0 : (await readLeagueSeason(connection, currentId)).end);
  const { timestamp: now } = await readHeader(connection, "latest");
  if (asked !== undefined && asked < earliest)
    throw new InputError(
      `a season cannot start before the one before it ends: the earliest start is ${showTime(Math.max(earliest, now))}`,
    );

  const start = Math.max(asked ?? 0, earliest, now);
  const dates = { start, end: start + seasonSeconds, earliest, now };
  if (replaces !== undefined) {
    await requireCorrectable(connection);
    return { ...dates, call: await league.replaceSeason.populateTransaction(replaces, asked ?? 0, struct) };
  }
  const call = earlier
    ? earlier.addSeason.populateTransaction(asked ?? 0, afterTheLast?.struct)
    : league.addSeason.populateTransaction(asked ?? 0, struct);
  return { ...dates, call: await call };
}

async function requireCorrectable(connection: Connection): Promise<void> {
  if (await earlierLeague(connection))
    throw new InputError("this league is of release 0.3.0, whose seasons cannot be replaced, cancelled or stopped");
}

/**
 * Withholds the sales that would begin with a planned season, before `call` cancels or replaces it. In that order, a
 * run that is interrupted leaves nothing on sale that is not legal. Returns the sales that should move to `added`.
 */
async function withholdSalesOf(
  connection: Connection,
  seasonId: number,
  call: ContractTransaction,
  added?: { start: number; formatId: number },
) {
  // Simulated first, so that nothing is withheld if the league would refuse the call.
  await connection.runner.call?.(call);
  const { toWithhold, toMove } = await planSeasonSales(connection, await readLeagueSeason(connection, seasonId), added);
  await rescheduleSales(connection, toWithhold, null);
  return toMove;
}

/**
 * Adds the next season as the catalogue's owner. At most one season waits for its start: see `replaces`. If the signer
 * also owns the shop, the kits and packs that would have gone on sale with a replaced season move to the new season's
 * start, or are withheld if they are not legal in it.
 */
export async function addLeagueSeason(
  connection: Connection,
  terms: LeagueSeasonTerms,
): Promise<Sent & { seasonId: number }> {
  const { replaces, formatId } = terms;
  const { call, start } = await planLeagueSeason(connection, terms);
  const toMove = replaces ? await withholdSalesOf(connection, replaces, call, { start, formatId }) : [];
  const receipt = await send(connection, replaces ? `Replacing season ${replaces}` : "Adding a season", call);
  const [added] = eventsIn(receipt, leagueContract(connection), "SeasonAdded");
  await rescheduleSales(connection, toMove, Number(added.start));
  return { seasonId: Number(added.seasonId), ...toSent(receipt) };
}

/**
 * Cancels a season that has not started, as the catalogue's owner. Those who gave to its pot can claim their gifts. If
 * the signer also owns the shop, the kits and packs that would have gone on sale with that season are withheld.
 * Otherwise the shop's owner should withhold them with `rescheduleSales`.
 */
export async function cancelLeagueSeason(connection: Connection, seasonId: number): Promise<Sent> {
  const call = await leagueContract(connection).cancelSeason.populateTransaction(seasonId);
  await requireCorrectable(connection);
  await withholdSalesOf(connection, seasonId, call);
  return toSent(await send(connection, `Cancelling season ${seasonId}`, call));
}

/** Allows or stops the renewal of seasons, as the catalogue's owner. The current season and a planned one are still played. */
export async function setLeagueRenewal(connection: Connection, renews: boolean): Promise<Sent> {
  const call = await leagueContract(connection).setRenewal.populateTransaction(renews);
  await requireCorrectable(connection);
  return toSent(await send(connection, `${renews ? "Allowing" : "Stopping"} the renewal of seasons`, call));
}
