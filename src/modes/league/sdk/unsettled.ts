// The entries that wait to be settled, and the seasons that they keep from closing.
import { InputError } from "../../../core/engine";
import { type Connection, readHeader, type Sent, showTime } from "../../../core/sdk";
import { closeEarlierSeason, earlierLeague, readUnclosedIds } from "../../../earlier/league/contract";
import { type LeagueBattle, readLeagueBattle, readLeagueHistory, settleLeagueBattle } from "./battles";
import { leagueContract } from "./contracts";
import { type LeagueSeason, readLeagueSchedule, readLeagueSeason } from "./seasons";

/** Unsettled battles are mostly the newest few, so a search begins small. */
const IDS_PER_SCAN = { first: 125, most: 2000 };

type Span = Pick<LeagueSeason, "lastBattleId" | "battleCount" | "unsettled">;

async function readUnsettledOf(connection: Connection, { lastBattleId, battleCount, unsettled }: Span) {
  const found: { id: number; ticket: number }[] = [];
  let [end, size] = [lastBattleId, IDS_PER_SCAN.first];
  while (found.length < unsettled && end > lastBattleId - battleCount) {
    const count = Math.min(size, end - (lastBattleId - battleCount));
    const { ids, tickets } = await leagueContract(connection).unsettledBattles(end - count + 1, count);
    found.unshift(...Array.from(ids, (id, i) => ({ id: Number(id), ticket: Number(tickets[i]) })));
    [end, size] = [end - count, Math.min(2 * size, IDS_PER_SCAN.most)];
  }
  return found;
}

/** Everyone's entries that wait to be settled, oldest first. It reads no further back than the oldest of them. */
export async function readUnsettledLeagueBattles(connection: Connection): Promise<{ id: number; ticket: number }[]> {
  const league = leagueContract(connection);
  if (await earlierLeague(connection)) {
    const seasons = await readOpenLeagueSeasons(connection);
    return (await Promise.all(seasons.map((season) => readUnsettledOf(connection, season)))).flat();
  }
  const { battleCount, unsettled } = await league.schedule();
  const count = Number(battleCount);
  return readUnsettledOf(connection, { lastBattleId: count, battleCount: count, unsettled: Number(unsettled) });
}

/** An account's entries that wait to be settled. It has at most one, except on a league of release 0.3.0. */
export async function readUnsettledLeagueBattlesOf(connection: Connection, account: string): Promise<LeagueBattle[]> {
  const league = leagueContract(connection);
  const newest: LeagueBattle[] = [];
  if (await earlierLeague(connection)) {
    for (const { id, unsettled } of await readOpenLeagueSeasons(connection))
      if (unsettled > 0) newest.push(...(await readLeagueHistory(connection, id, account, 1)));
  } else {
    const id = Number(await league.lastBattleOf(account));
    if (id > 0) newest.push(await readLeagueBattle(connection, id));
  }
  return newest.filter(({ result }) => result === "pending");
}

/** The seasons that are not closed, by their start. */
export async function readOpenLeagueSeasons(connection: Connection): Promise<LeagueSeason[]> {
  const earlier = await earlierLeague(connection);
  if (earlier) return Promise.all((await readUnclosedIds(earlier)).map((id) => readLeagueSeason(connection, id)));

  const seasons: LeagueSeason[] = [];
  for (const { id } of await readUnsettledLeagueBattles(connection)) {
    if (id > (seasons.at(-1)?.lastBattleId ?? 0))
      seasons.push(await readLeagueSeason(connection, (await readLeagueBattle(connection, id)).seasonId));
  }
  const { currentId, nextId } = await readLeagueSchedule(connection);
  for (const id of [currentId, nextId])
    if (id !== null && seasons.every((season) => season.id !== id))
      seasons.push(await readLeagueSeason(connection, id));
  return seasons.filter(({ closed }) => !closed);
}

/**
 * Makes the pot of a season that has ended ready to claim. It settles the battles that still wait, and earns their fees.
 * Anyone may, and `claimLeagueDues` does it when needed. It gives the transactions that it sent, which may be none.
 */
export async function closeLeagueSeason(connection: Connection, id: number): Promise<Sent[]> {
  const season = await readLeagueSeason(connection, id);
  if (season.closed) return [];
  if ((await readHeader(connection, "latest")).timestamp < season.end)
    throw new InputError(`season ${id} has not ended: it runs until ${showTime(season.end)}`);
  const earlier = await earlierLeague(connection);
  const sent: Sent[] = [];
  if (earlier && id > 1) sent.push(...(await closeLeagueSeason(connection, id - 1)));
  for (const battle of await readUnsettledOf(connection, season)) {
    const { transaction } = await settleLeagueBattle(connection, battle.id, { wait: true });
    if (transaction) sent.push(transaction);
  }
  if (earlier) sent.push(await closeEarlierSeason(connection, earlier, id));
  return sent;
}
