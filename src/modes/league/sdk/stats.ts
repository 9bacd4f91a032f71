import { AbiCoder, concat, ErrorFragment } from "ethers";
import { InputError } from "../../../core/engine";
import { DAY } from "../../../core/formats";
import { addressesOf, type Connection, forGame, readHeader, RpcError, runConstructor } from "../../../core/sdk";
import { readTicketDays } from "../../../core/sdk/chance/ticket-times";
import { DeckSurvey } from "../../../core/sdk/generated/lens-code";
import { deckListOf, type Design, evenField, type FieldDeck } from "../../pepemon/engine";
import { readCatalogue, readHouseLists } from "../../pepemon/sdk";
import {
  countDesigns,
  countPlayers,
  type DayStats,
  type DesignUse,
  type PlayedBattle,
  type Retention,
  sampleField,
} from "../engine";
import { type LeagueBattle, readSeasonBattles } from "./battles";
import { designsOfIds } from "./house";
import { readLeagueSeason } from "./seasons";

const BATTLES_PER_PAGE = 500;
const DECKS_PER_SURVEY = 500;
/** The coach plays each deck of a field, so its time grows with their number. */
const MAX_FIELD_DECKS = 24;
const SURVEYED = ErrorFragment.from("error Surveyed(bytes[] designs)");

/** A design's play rate and win rate in a season. */
export type NamedUse = DesignUse & Pick<Design, "name">;

/** A season's statistics. Rates count the entrant's deck in each fight, and not the foe's. */
export interface LeagueStats {
  seasonId: number;
  /** All entries, fought or not. */
  battles: number;
  /** The battles that the rates and the field count, and how many of those had a deck on loan. */
  fights: number;
  fightsOnLoan: number;
  days: DayStats[];
  retention: Retention;
  pepemon: NamedUse[];
  cards: NamedUse[];
  /** The decks that were played, with their shares, for `coachDeck`. */
  field: FieldDeck[];
}

/** The design ids of deck versions. A request gives as many as its gas allows. */
async function surveyDecks(connection: Connection, versionIds: number[]): Promise<Map<number, number[]>> {
  const found = new Map<number, number[]>();
  while (found.size < versionIds.length) {
    const asked = versionIds.slice(found.size, found.size + DECKS_PER_SURVEY);
    const args = AbiCoder.defaultAbiCoder().encode(
      ["address", "uint256[]"],
      [addressesOf(connection, "pepemon").decks, asked],
    );
    const answer = await runConstructor(connection.provider, { data: concat([DeckSurvey, args]) }, SURVEYED);
    const decks = Array.from(answer.designs as string[]).filter((hex) => hex !== "0x");
    if (decks.length === 0) throw new RpcError("the RPC allows a call too little gas to read a deck");
    decks.forEach((hex, i) =>
      found.set(
        asked[i],
        Array.from(hex.slice(2).matchAll(/.{4}/g), ([id]) => parseInt(id, 16)),
      ),
    );
  }
  return found;
}

async function readDecksBrought(connection: Connection, battles: LeagueBattle[]) {
  const idsOf = (isHouse: boolean) => [
    ...new Set(battles.flatMap(({ deck }) => (deck.isHouse === isHouse ? deck.id : []))),
  ];
  const house = new Map((await readHouseLists(connection, idsOf(true))).map(({ id, designIds }) => [id, designIds]));
  const own = await surveyDecks(connection, idsOf(false));
  return ({ deck }: LeagueBattle) => (deck.isHouse ? house : own).get(deck.id) as number[];
}

/**
 * Who played a season on each day, how many came back, and each design's play rate and win rate. It needs no logs and no
 * archive node. With `ownDecks`, the rates and the field leave out the decks on loan.
 * @example
 * const { pepemon, field } = await readLeagueStats(connection);
 */
export async function readLeagueStats(
  connection: Connection,
  { seasonId, ownDecks = false }: { seasonId?: number; ownDecks?: boolean } = {},
): Promise<LeagueStats> {
  const season = await readLeagueSeason(connection, seasonId);
  const { id, start, end, battleCount } = season;
  const battles = await readSeasonBattles(connection, season, BATTLES_PER_PAGE);
  const isCounted = ({ result, deck }: LeagueBattle) =>
    (result === "won" || result === "lost") && !(ownDecks && deck.isHouse);
  const designIdsOf = await readDecksBrought(connection, battles.filter(isCounted));
  const head = await readHeader(connection, connection.blockNumber ?? "latest");
  const ticketDays = await readTicketDays(
    forGame(connection, "pepemon"),
    battles.map(({ ticket }) => ticket),
    head,
  );
  const [first, last] = [start, Math.min(head.timestamp, end - 1)].map((time) => time - (time % DAY));
  const played = battles.map((battle, i): PlayedBattle => ({
    player: battle.player,
    // The seed of a season's last entry may come after its end.
    day: Math.max(first, Math.min(ticketDays[i], last)),
    fight: isCounted(battle)
      ? { won: battle.result === "won", onLoan: battle.deck.isHouse, designIds: designIdsOf(battle) }
      : null,
  }));

  const catalogue = await readCatalogue(connection);
  const byId = Object.fromEntries(catalogue.map((design, i) => [i + 1, design]));
  const uses = countDesigns(played).map((use) => ({ name: byId[use.id].name, ...use }));
  return {
    seasonId: id,
    battles: battleCount,
    fights: played.filter(({ fight }) => fight).length,
    fightsOnLoan: played.filter(({ fight }) => fight?.onLoan).length,
    ...countPlayers(played, first, last),
    pepemon: uses.filter((use) => "pepemon" in byId[use.id]),
    cards: uses.filter((use) => "action" in byId[use.id]),
    field: sampleField(played, MAX_FIELD_DECKS).map(({ designIds, share }) => ({
      ...evenField([deckListOf(designsOfIds(designIds, byId))], catalogue)[0],
      share,
    })),
  };
}

/** The decks that players really brought to a season, for `coachDeck`. It refuses a season with no fight yet. */
export async function readLeagueField(
  connection: Connection,
  options?: Parameters<typeof readLeagueStats>[1],
): Promise<FieldDeck[]> {
  const { field, seasonId } = await readLeagueStats(connection, options);
  if (field.length === 0)
    throw new InputError(
      `season ${seasonId} of the league has no such battle yet, so there is no field to play against`,
    );
  return field;
}
