import { InputError } from "../../../core/engine";
import {
  addressesOf,
  atBlock,
  collectExpiry,
  type Collector,
  type Connection,
  forGame,
  isReleaseFinal,
  readFinalized,
  readPages,
  requireAll,
  requireAskedFor,
  requireWiring,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { battleEngineOf, decksContract, readDesigns, readVersionCards } from "../../pepemon/sdk";
import { bandOf, type DeckRef, RECENT_WINS } from "../engine";
import { leagueChecker, type LeagueDeckEvidence, type LeagueEvidence, type LeagueReplay } from "./battle-proof";
import { BATTLES_PER_PAGE, type LeagueBattle, readLeagueBattle, readLeaguePool, toLeagueBattle } from "./battles";
import { houseDecksContract, leagueAddresses, leagueContract } from "./contracts";
import {
  COMPARED_STANDINGS,
  leagueSeasonChecker,
  type LeagueSeasonEvidence,
  type LeagueSeasonReplay,
} from "./season-proof";
import { type LeagueSeason, readLeagueSeason } from "./seasons";
import { readLeagueStandings } from "./standings";

const WINS_PER_PAGE = 2000;

/** What `verifyLeagueBattle` gives. */
export type LeagueVerification = Verification<LeagueEvidence, LeagueReplay>;
/** What `verifyLeagueSeason` gives. */
export type LeagueSeasonVerification = Verification<LeagueSeasonEvidence, LeagueSeasonReplay>;

const ratingsOf = ({ house }: LeagueSeason) => house.map(({ id, rating }) => ({ id, rating }));

async function requireLeagueWiring(chain: Connection): Promise<void> {
  const { decks, cards, catalogue } = addressesOf(chain, "pepemon");
  const settings = await leagueContract(chain).settings();
  requireWiring("the league's source of chance", settings.entropy, chain.deployment.entropy.address);
  requireWiring("the league's decks contract", settings.decks, decks);
  requireWiring("the league's house decks contract", settings.house, leagueAddresses(chain).house);
  requireWiring("the house decks' catalogue", await houseDecksContract(chain).CATALOGUE(), catalogue);
  requireWiring("the decks' cards contract", await decksContract(chain).CARDS(), cards);
  requireWiring("the decks' catalogue", await decksContract(chain).CATALOGUE(), catalogue);
}

async function readDeck(chain: Connection, ref: DeckRef): Promise<LeagueDeckEvidence> {
  if (ref.isHouse) {
    const { name, designIds } = await houseDecksContract(chain).deck(ref.id);
    return { ref, name, owner: null, designIds: Array.from(designIds, Number) };
  }
  const { owner, pepemon, cards } = await readVersionCards(chain, ref.id);
  return { ref, name: null, owner, designIds: [pepemon, ...cards].map(({ designId }) => designId) };
}

async function readRecentWins(
  chain: Connection,
  { seasonId, rating, winsBefore }: LeagueBattle,
): Promise<LeagueBattle[]> {
  const count = Math.min(winsBefore, RECENT_WINS);
  const ids = count === 0 ? [] : await leagueContract(chain).wins(seasonId, bandOf(rating), winsBefore - count, count);
  return Promise.all(Array.from(ids, (id) => readLeagueBattle(chain, Number(id))));
}

function battleCollector(connection: Connection, battleId: number): Collector<LeagueEvidence> {
  const { league, house } = leagueAddresses(connection);
  const { decks, cards, catalogue } = addressesOf(connection, "pepemon");
  return {
    contracts: { League: league, HouseDecks: house, Decks: decks, PepemonCards: cards, Catalogue: catalogue },
    called: battleEngineOf(connection, "League"),
    async collect(chain, seedOf) {
      await requireLeagueWiring(chain);
      const record = await readLeagueBattle(chain, battleId);
      requireAskedFor("league battle", battleId, record);
      if (record.result === "pending") throw new InputError(`league battle ${battleId} is not settled yet`);
      const facts = {
        league,
        record,
        previous: record.previousId === null ? null : await readLeagueBattle(chain, record.previousId),
        house: ratingsOf(await readLeagueSeason(chain, record.seasonId)),
        recentWins: await readRecentWins(chain, record),
        pool: await readLeaguePool(chain, battleId),
        deck: await readDeck(chain, record.deck),
      };
      if (record.result === "expired") {
        const designs = await readDesigns(chain, facts.deck.designIds);
        return { status: "expired", ...facts, designs, expiry: await collectExpiry(chain, record.ticket) };
      }
      // A place outside the pool shows as a difference, with any deck in the foe's stead.
      const foeDeck = await readDeck(chain, (facts.pool.at(record.foePlace) ?? record).deck);
      const designs = await readDesigns(chain, [...facts.deck.designIds, ...foeDeck.designIds]);
      return { status: "fought", ...facts, foeDeck, designs, seed: await seedOf(record.ticket) };
    },
  };
}

/**
 * Replays a league battle from its seed's own source: the pool, the choice of the foe, the fight and the rating.
 * @example
 * const { status, replay } = await verifyLeagueBattle(connection, 1);
 */
export async function verifyLeagueBattle(connection: Connection, battleId: number): Promise<LeagueVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(connection, leagueChecker, battleCollector(connection, battleId));
  const { evidence } = verification.proof;
  if (evidence.status === "fought") return verification;
  const hasExpired = async (chain: Connection) => (await readLeagueBattle(chain, battleId)).result === "expired";
  return { ...verification, final: await isReleaseFinal(connection, evidence.expiry.ticket, hasExpired) };
}

async function readWins(
  chain: Connection,
  seasonId: number,
  battles: LeagueBattle[],
): Promise<LeagueSeasonEvidence["wins"]> {
  const wins = [];
  for (const band of new Set(battles.map(({ rating }) => bandOf(rating)))) {
    const won = battles.filter(({ rating, result }) => result === "won" && bandOf(rating) === band).length;
    // One more than there should be, so that a list which is too long shows.
    const ids = await readPages(won + 1, WINS_PER_PAGE, async (offset, count) => [
      ...(await leagueContract(chain).wins(seasonId, band, offset, count)),
    ]);
    if (ids.length > 0) wins.push({ band, battleIds: ids.map(Number) });
  }
  return wins;
}

async function collectSeason(chain: Connection, seasonId: number): Promise<LeagueSeasonEvidence> {
  const season = await readLeagueSeason(chain, seasonId);
  requireAskedFor("season", seasonId, season);
  const { battleCount, lastBattleId, playerCount, unsettled, closed } = season;
  const read = await readPages(battleCount, BATTLES_PER_PAGE, async (offset, count) =>
    Array.from(await leagueContract(chain).battles(lastBattleId - battleCount + 1 + offset, count), toLeagueBattle),
  );
  const battles = requireAll("league battles", battleCount, read);
  const standings = await readLeagueStandings(chain, seasonId, COMPARED_STANDINGS);
  const winners = season.winners.map(({ player, prize }) => ({ player, prize: String(prize) }));
  return {
    league: leagueAddresses(chain).league,
    seasonId,
    house: ratingsOf(season),
    minBattles: season.minBattles,
    sharesBps: season.prizeSharesBps,
    pot: String(season.pot),
    battles,
    wins: await readWins(chain, seasonId, battles),
    record: { battleCount, lastBattleId, playerCount, unsettled, closed, standings, winners },
  };
}

/** Replays every rating of a season, its standings and its prizes. It is final once a finalized block has it closed. */
export async function verifyLeagueSeason(connection: Connection, seasonId: number): Promise<LeagueSeasonVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(connection, leagueSeasonChecker, {
    contracts: { League: leagueAddresses(connection).league },
    called: battleEngineOf(connection, "League"),
    collect: (chain) => collectSeason(chain, seasonId),
  });
  const finalized = await readFinalized(connection);
  const closed =
    finalized &&
    (await leagueContract(atBlock(connection, finalized.number))
      .closedSeasons()
      .catch(() => 0n));
  return { ...verification, final: Number(closed) >= seasonId };
}
