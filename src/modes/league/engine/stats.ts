// What a season's battles say about its players and cards.
import { estimateShare } from "../../../core/engine";
import { type WinRate, winRate } from "../../pepemon/engine";

const DAY = 86_400;

/** One entry, as far as statistics need it. */
export interface PlayedBattle {
  player: string;
  /** The Unix time at which its UTC day began. */
  day: number;
  /** Null unless it was fought. */
  fight: { won: boolean; onLoan: boolean; designIds: readonly number[] } | null;
}

/** One UTC day of a season. */
export interface DayStats {
  /** The Unix time at which it began. */
  day: number;
  battles: number;
  players: number;
  /** Those of `players` who had not played on an earlier day of the season. */
  newPlayers: number;
}

/** How often entrants brought a design, and how those decks did. */
export interface DesignUse extends WinRate {
  id: number;
  battles: number;
  wins: number;
  /** How many accounts brought it. One account with many battles can sway the rates. */
  players: number;
  /** The share of all fights, with its 95% interval. */
  playRate: { value: number; low: number; high: number };
  /** The mean number of copies in a deck that had it. */
  copies: number;
}

/** How many players came back. */
export interface Retention {
  players: number;
  /** Those who played on two days or more. */
  returned: number;
  /**
   * Next-day retention: the players for whom the day after their first is over, and how many of them played on that
   * day.
   */
  nextDay: { players: number; returned: number };
}

/** Every day from `first` to `last`, the empty ones too, and who came back. `last` may still be running. */
export function countPlayers(battles: readonly PlayedBattle[], first: number, last: number) {
  const days: DayStats[] = [];
  for (let day = first; day <= last; day += DAY) days.push({ day, battles: 0, players: 0, newPlayers: 0 });
  const daysOf = new Map<string, Set<number>>();
  for (const { player, day } of battles) {
    const [row, played] = [days[(day - first) / DAY], daysOf.get(player) ?? new Set<number>()];
    row.battles++;
    if (played.size === 0) row.newPlayers++;
    if (!played.has(day)) row.players++;
    daysOf.set(player, played.add(day));
  }
  const all = [...daysOf.values()];
  const secondDayOf = (played: Set<number>) => Math.min(...played) + DAY;
  const judged = all.filter((played) => secondDayOf(played) < last);
  const retention: Retention = {
    players: all.length,
    returned: all.filter(({ size }) => size > 1).length,
    nextDay: { players: judged.length, returned: judged.filter((played) => played.has(secondDayOf(played))).length },
  };
  return { days, retention };
}

/** Each design that was brought to a fight, the most played first. */
export function countDesigns(battles: readonly PlayedBattle[]): DesignUse[] {
  const counts = new Map<number, { battles: number; wins: number; copies: number; players: Set<string> }>();
  let fights = 0;
  for (const { player, fight } of battles) {
    if (fight === null) continue;
    fights++;
    const seen = new Set<number>();
    for (const id of fight.designIds) {
      const count = counts.get(id) ?? { battles: 0, wins: 0, copies: 0, players: new Set() };
      counts.set(id, count);
      count.copies++;
      if (seen.has(id)) continue;
      seen.add(id);
      count.battles++;
      count.wins += Number(fight.won);
      count.players.add(player);
    }
  }
  return Array.from(counts, ([id, { battles: played, wins, copies, players }]) => ({
    id,
    battles: played,
    wins,
    players: players.size,
    playRate: estimateShare(played, fights),
    copies: copies / played,
    ...winRate(wins, played),
  })).sort((a, b) => b.battles - a.battles || a.id - b.id);
}

/**
 * The decks that were played, each with its share of the fights. If there are more than `most` different decks, it
 * samples `most` evenly spaced fights, so that rare decks together keep their share.
 */
export function sampleField(battles: readonly PlayedBattle[], most: number): { designIds: number[]; share: number }[] {
  const keyOf = ([pepemon, ...cards]: readonly number[]) => [pepemon, ...cards.sort((a, b) => a - b)].join();
  const all = battles.flatMap(({ fight }) => (fight ? keyOf(fight.designIds) : [])).sort();
  const taken =
    new Set(all).size <= most
      ? all
      : Array.from({ length: most }, (_, i) => all[Math.floor(((i + 0.5) * all.length) / most)]);
  const counts = new Map<string, number>();
  for (const key of taken) counts.set(key, (counts.get(key) ?? 0) + 1);
  return Array.from(counts, ([key, count]) => ({
    designIds: key.split(",").map(Number),
    share: count / taken.length,
  })).sort((a, b) => b.share - a.share);
}
