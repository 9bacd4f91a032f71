import { InputError } from "../../../core/engine";
import {
  addressesOf,
  atBlock,
  collectExpiry,
  type Collector,
  type Connection,
  forGame,
  isReleaseFinal,
  peekSeed,
  readFinalized,
  readPages,
  requireAll,
  requireAskedFor,
  requireWiring,
  type Verification,
  verifyOnChain,
} from "../../../core/sdk";
import { battleEngineOf, readDesigns, readVersionCards, requireModeWiring } from "../../pepemon/sdk";
import { bandOf, type DeckRef, RECENT_WINS } from "../engine";
import {
  leagueChecker,
  type LeagueDeckEvidence,
  type LeagueEvidence,
  type LeagueFightFacts,
  type LeagueReplay,
  placeOfFoe,
  playLeagueFight,
} from "./battle-proof";
import { type LeagueBattle, readLeagueBattle, readLeaguePool, readSeasonBattles } from "./battles";
import { houseDecksContract, leagueAddresses, leagueContract, leagueViews, readLeagueFees } from "./contracts";
import type { LeaguePayments } from "./payments-proof";
import {
  COMPARED_STANDINGS,
  leagueSeasonChecker,
  type LeagueSeasonEvidence,
  type LeagueSeasonReplay,
} from "./season-proof";
import { type LeagueSeason, readLeagueSeason } from "./seasons";
import { readLeagueStandings } from "./standings";

const WINS_PER_PAGE = 2000;
const PAYMENTS_PER_PAGE = 500;

/** What `verifyLeagueBattle` gives. */
export type LeagueVerification = Verification<LeagueEvidence, LeagueReplay>;
/** What `verifyLeagueSeason` gives. */
export type LeagueSeasonVerification = Verification<LeagueSeasonEvidence, LeagueSeasonReplay>;

const ratingsOf = ({ house }: LeagueSeason) => house.map(({ id, rating }) => ({ id, rating }));

async function requireLeagueWiring(chain: Connection): Promise<void> {
  const { catalogue } = addressesOf(chain, "pepemon");
  const settings = await (await leagueViews(chain)).settings();
  await requireModeWiring(chain, "the league's", settings);
  requireWiring("the league's house decks contract", settings.house, leagueAddresses(chain).house);
  requireWiring("the house decks' catalogue", await houseDecksContract(chain).CATALOGUE(), catalogue);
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

async function readFacts(chain: Connection, record: LeagueBattle) {
  return {
    league: leagueAddresses(chain).league,
    record,
    previous: record.previousId === null ? null : await readLeagueBattle(chain, record.previousId),
    house: ratingsOf(await readLeagueSeason(chain, record.seasonId)),
    recentWins: await readRecentWins(chain, record),
    pool: await readLeaguePool(chain, record.id),
    deck: await readDeck(chain, record.deck),
  };
}

async function withFoe(
  chain: Connection,
  facts: Awaited<ReturnType<typeof readFacts>>,
  place: number,
): Promise<LeagueFightFacts> {
  // If the recorded place is outside the pool, the entrant's deck stands in, and the checker reports the difference.
  const foeDeck = await readDeck(chain, (facts.pool.at(place) ?? facts.record).deck);
  return { ...facts, foeDeck, designs: await readDesigns(chain, [...facts.deck.designIds, ...foeDeck.designIds]) };
}

/** Plays a league battle as soon as its seed exists, also before anyone has settled it. Null while there is no seed. */
export async function previewLeagueBattle(
  connection: Connection,
  battleId: number,
): Promise<{ facts: LeagueFightFacts; replay: LeagueReplay } | null> {
  const record = await readLeagueBattle(connection, battleId);
  const seed = await peekSeed(forGame(connection, "pepemon"), record.ticket);
  if (seed === null) return null;
  const { chainId, streamVersion } = connection.deployment;
  const entry = await readFacts(connection, record);
  const facts = await withFoe(connection, entry, placeOfFoe(entry, { chainId, streamVersion }, seed));
  return { facts, replay: playLeagueFight(facts, { chainId, streamVersion }, seed) };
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
      const facts = await readFacts(chain, record);
      if (record.result === "expired" || record.result === "refunded") {
        const designs = await readDesigns(chain, facts.deck.designIds);
        return { status: "expired", ...facts, designs, expiry: await collectExpiry(chain, record.ticket) };
      }
      return { status: "fought", ...(await withFoe(chain, facts, record.foePlace)), seed: await seedOf(record.ticket) };
    },
  };
}

/**
 * Replays a league battle from its seed's own source: the pool, the choice of the foe, the fight, the rating and the points.
 * @example
 * const { status, replay } = await verifyLeagueBattle(connection, 1);
 */
export async function verifyLeagueBattle(connection: Connection, battleId: number): Promise<LeagueVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(connection, leagueChecker, battleCollector(connection, battleId));
  const { evidence } = verification.proof;
  if (evidence.status === "fought") return verification;
  const hasExpired = async (chain: Connection) =>
    (await readLeagueBattle(chain, battleId)).result === evidence.record.result;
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
    // Asks for one more than expected, so that a list which is too long is detected.
    const ids = await readPages(won + 1, WINS_PER_PAGE, async (offset, count) => [
      ...(await leagueContract(chain).wins(seasonId, band, offset, count)),
    ]);
    if (ids.length > 0) wins.push({ band, battleIds: ids.map(Number) });
  }
  return wins;
}

export async function readPayments(chain: Connection, { id, playerCount }: LeagueSeason): Promise<LeaguePayments> {
  const league = leagueContract(chain);
  const [{ gifts, points }, { potFee }] = [await league.season(id), await readLeagueFees(chain)];
  const players = await readPages(playerCount, PAYMENTS_PER_PAGE, async (offset, count) =>
    Array.from(await league.payments(id, offset + 1, count), (payment) => ({
      player: payment.player,
      points: Number(payment.points),
      gift: String(payment.gift),
      paid: payment.claimed ? String(payment.paid) : null,
    })),
  );
  return { potFee: String(potFee), gifts: String(gifts), points: Number(points), players };
}

async function collectSeason(chain: Connection, seasonId: number): Promise<LeagueSeasonEvidence> {
  const season = await readLeagueSeason(chain, seasonId);
  requireAskedFor("season", seasonId, season);
  const { battleCount, lastBattleId, playerCount, unsettled, closed } = season;
  const battles = requireAll("league battles", battleCount, await readSeasonBattles(chain, season));
  const standings = await readLeagueStandings(chain, seasonId, COMPARED_STANDINGS);
  const winners = season.winners?.map(({ player, prize }) => ({ player, prize: String(prize) }));
  return {
    league: leagueAddresses(chain).league,
    seasonId,
    house: ratingsOf(season),
    ...(winners
      ? { minBattles: season.minBattles, sharesBps: season.prizeSharesBps }
      : { payments: await readPayments(chain, season) }),
    pot: String(season.pot),
    battles,
    wins: await readWins(chain, seasonId, battles),
    record: { battleCount, lastBattleId, playerCount, unsettled, closed, standings, ...(winners && { winners }) },
  };
}

/** Replays a season's ratings, points and payments. It is final once a finalized block has it closed. */
export async function verifyLeagueSeason(connection: Connection, seasonId: number): Promise<LeagueSeasonVerification> {
  connection = forGame(connection, "pepemon");
  const verification = await verifyOnChain(connection, leagueSeasonChecker, {
    contracts: { League: leagueAddresses(connection).league },
    called: battleEngineOf(connection, "League"),
    collect: (chain) => collectSeason(chain, seasonId),
  });
  const finalized = await readFinalized(connection);
  const then =
    finalized && (await readLeagueSeason(atBlock(connection, finalized.number), seasonId).catch(() => undefined));
  return { ...verification, final: then?.closed === true };
}
