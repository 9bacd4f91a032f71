import { z } from "zod";
import { validate } from "../../../core/formats";
import { type Connection, eventsIn, send, type Sent, toSent } from "../../../core/sdk";
import { deckDesignIds, type Design } from "../../pepemon/engine";
import { readCatalogue } from "../../pepemon/sdk";
import type { HouseDeckList } from "../engine";
import { seasonTerms } from "../formats/mode";
import { houseDecksContract, leagueContract } from "./contracts";
import type { LeagueSeason } from "./seasons";

/** What a new season is made of. */
export interface LeagueSeasonTerms extends Pick<LeagueSeason, "formatId" | "minBattles" | "prizeSharesBps" | "house"> {
  seasonSeconds: number;
  /** A Unix time. The season begins then, or now, or when the last one ends, whichever is latest. */
  start?: number;
}

export function houseDeckArguments(
  { name, deck }: HouseDeckList,
  catalogue: readonly Design[],
): [string, number, number[]] {
  const [pepemon, ...actions] = deckDesignIds(deck, catalogue);
  return [name, pepemon, actions.sort((a, b) => a - b)];
}

export function seasonStruct({ formatId, house, ...rest }: LeagueSeasonTerms) {
  const { seasonSeconds, minBattles, prizeSharesBps } = validate(z.object(seasonTerms), rest, "the season");
  return {
    formatId,
    duration: seasonSeconds,
    minBattles,
    shares: prizeSharesBps,
    houseDeckIds: house.map(({ id }) => id),
    houseRatings: house.map(({ rating }) => rating),
    loans: house.reduce((bits, { onLoan }, i) => bits | (Number(onLoan) << i), 0),
  };
}

/** Adds house decks as the catalogue's owner, one transaction for each. It gives the `house` of a new season. */
export async function addHouseDecks(
  connection: Connection,
  decks: readonly HouseDeckList[],
): Promise<LeagueSeason["house"]> {
  const contract = houseDecksContract(connection);
  const catalogue = await readCatalogue(connection);
  const house = [];
  for (const { args, name, rating, onLoan } of decks.map((deck) => ({
    ...deck,
    args: houseDeckArguments(deck, catalogue),
  }))) {
    const receipt = await send(
      connection,
      `Adding the house deck ${name}`,
      contract.addDeck.populateTransaction(...args),
    );
    house.push({ id: Number(eventsIn(receipt, contract, "HouseDeckAdded")[0].houseDeckId), rating, onLoan });
  }
  return house;
}

/** Adds a season as the catalogue's owner, after all seasons so far. */
export async function addLeagueSeason(
  connection: Connection,
  terms: LeagueSeasonTerms,
): Promise<Sent & { seasonId: number }> {
  const league = leagueContract(connection);
  const call = league.addSeason.populateTransaction(terms.start ?? 0, seasonStruct(terms));
  const receipt = await send(connection, "Adding a season", call);
  return { seasonId: Number(eventsIn(receipt, league, "SeasonAdded")[0].seasonId), ...toSent(receipt) };
}
