// The league of release 0.3.0: its views lack points, its seasons are in the order of their ids, and each must be closed.
import { Contract, dataLength, Interface } from "ethers";
import type { Deployment } from "../../core/formats";
import { type Connection, readHeader, send, type Sent, toSent } from "../../core/sdk";
import { rankForPrizes } from "./rules";

const TERMS =
  "(uint16 formatId, uint32 duration, uint16 minBattles, uint16[] shares, uint16[] houseDeckIds, uint16[] houseRatings, uint16 loans)";
const SEASON = `(uint256 id, ${TERMS} terms, uint256 start, uint256 end, uint256 playerCount, uint256 battleCount, uint256 lastBattleId, uint256 unsettled, uint256 pot, bool closed, address[] winners, uint256[] prizes)`;
const STANDING = "(address player, uint256 rating, uint256 wins, uint256 losses, uint256 lastBattleId)";
const BATTLE =
  "(uint256 id, uint256 seasonId, address player, (bool isHouse, uint32 id) deck, uint48 ticket, uint256 rating, uint256 previousId, uint256 winsBefore, uint8 result, uint256 ratingAfter, uint256 foePlace, uint256 turns, uint256 winnerHp)";

const ABI = new Interface([
  "function settings() view returns ((address decks, address formats, address house, address entropy, uint256 entryFee))",
  `function season(uint256) view returns (${SEASON})`,
  `function standingOf(uint256, address) view returns (${STANDING})`,
  `function leaders(uint256, uint256) view returns (${STANDING}[])`,
  `function battle(uint256) view returns (${BATTLE})`,
  `function battles(uint256, uint256) view returns (${BATTLE}[])`,
  `function history(uint256, uint256) view returns (${BATTLE}[])`,
  "function seasonCount() view returns (uint16)",
  "function closedSeasons() view returns (uint16)",
  "function closeSeason(uint256)",
  `function addSeason(uint40, ${TERMS})`,
]);
/** The size of this league's `settings()`, by which it is recognised. Today's league returns more fields. */
const BYTES_OF_SETTINGS = 5 * 32;

interface EarlierSeason {
  terms: { minBattles: bigint; shares: bigint[] };
  start: bigint;
  end: bigint;
  unsettled: bigint;
  pot: bigint;
  winners: string[];
  prizes: bigint[];
}

const seasonOf = (league: Contract, id: number) => league.season(id) as Promise<EarlierSeason>;
const isEarlier = new WeakMap<Deployment, boolean>();

/** The deployment's league if it is of release 0.3.0. */
export async function earlierLeague(connection: Connection): Promise<Contract | undefined> {
  const { deployment, runner } = connection;
  const to = deployment.league?.league;
  if (to === undefined) return undefined;
  if (!isEarlier.has(deployment)) {
    const settings = await runner.call?.({ to, data: ABI.encodeFunctionData("settings") });
    // A node that is behind may know no contract there yet.
    if (settings !== undefined && settings !== "0x")
      isEarlier.set(deployment, dataLength(settings) === BYTES_OF_SETTINGS);
  }
  return isEarlier.get(deployment) ? new Contract(to, ABI, runner) : undefined;
}

/** A 0.3.0 season's prizes by rank, which it has in place of points. */
export function rankPrizesOf(view: object) {
  const { terms, winners, prizes } = view as EarlierSeason;
  return {
    minBattles: Number(terms.minBattles),
    prizeSharesBps: Array.from(terms.shares, Number),
    winners: Array.from(winners, (player, place) => ({ player, prize: prizes[place] })),
  };
}

/** The schedule of a 0.3.0 league. It can renew only the season that was added last. */
export async function readEarlierSchedule(connection: Connection, league: Contract) {
  const [count, { timestamp }] = [Number(await league.seasonCount()), await readHeader(connection, "latest")];
  let id = count;
  while (id > 0 && (await seasonOf(league, id)).start > timestamp) id--;
  return {
    previousId: id > 1 ? id - 1 : null,
    currentId: id || null,
    nextId: id < count ? id + 1 : null,
    renews: id === count,
  };
}

/** The ids of the seasons that are not closed, oldest first, which is the order in which they must be closed. */
export async function readUnclosedIds(league: Contract): Promise<number[]> {
  const [closed, count] = (await Promise.all([league.closedSeasons(), league.seasonCount()])).map(Number);
  return Array.from({ length: count - closed }, (_, i) => closed + 1 + i);
}

/**
 * The seasons that are not closed, and would give the account a prize if they were. A 0.3.0 league's `duesOf` leaves
 * them out.
 */
export async function readUnclosedWins(league: Contract, account: string): Promise<number[]> {
  const ids = [];
  for (const id of await readUnclosedIds(league)) {
    const season = await seasonOf(league, id);
    const { minBattles, prizeSharesBps: sharesBps } = rankPrizesOf(season);
    const leaders = Array.from(await league.leaders(id, sharesBps.length), (leader: Record<string, unknown>) => ({
      player: String(leader.player),
      rating: Number(leader.rating),
      wins: Number(leader.wins),
      losses: Number(leader.losses),
    }));
    const { winners } = rankForPrizes(leaders, season.pot, { minBattles, sharesBps });
    if (winners.some(({ player, prize }) => player === account && prize !== "0")) ids.push(id);
  }
  return ids;
}

export async function closeEarlierSeason(connection: Connection, league: Contract, id: number): Promise<Sent> {
  return toSent(await send(connection, `Closing season ${id}`, league.closeSeason.populateTransaction(id)));
}

/** The terms for a 0.3.0 league's `addSeason`, with the last season's prizes, and the new season's earliest start. */
export async function planEarlierSeason(league: Contract, terms: object) {
  const last = await seasonOf(league, Number(await league.seasonCount()));
  const { minBattles, prizeSharesBps: shares } = rankPrizesOf(last);
  return { struct: { ...terms, minBattles, shares }, earliest: Number(last.end) };
}
