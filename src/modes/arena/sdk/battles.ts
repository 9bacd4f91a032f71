import type { TransactionReceipt } from "ethers";
import {
  type Connection,
  eventsIn,
  forGame,
  nameOf,
  readPages,
  type Sent,
  settleGame,
  type SettleOptions,
} from "../../../core/sdk";
import type { IArena } from "../../../core/sdk/generated/Arena";
import type { Pair, Seat } from "../../pepemon/engine";
import { arenaContract, arenaViews } from "./contracts";

const BATTLES_PER_PAGE = 200;
const IDS_PER_SCAN = 2000;

/** In the order of the Solidity enum, from 1. */
const BATTLE_STATUSES = ["committed", "fought", "forfeited", "refunded"] as const;
/** If its block hash expires unread, a battle is forfeited by player 1. If drand stops, it is refunded. */
export type BattleStatus = (typeof BATTLE_STATUSES)[number];

/** The arena's own record of a battle. */
export interface BattleRecord {
  id: number;
  status: BattleStatus;
  players: Pair<string>;
  versionIds: Pair<number>;
  ticket: number;
  startedAt: number;
  /** Null for a battle from an earlier arena's ranked queue. */
  challengeId: number | null;
  /** What each player put up, in an arena of release 0.2.0 or 0.3.0. Otherwise zero. */
  stake: bigint;
  /** Null until it is settled, and if it was refunded. */
  winner: Seat | null;
  /** Like `hp`, zero unless it was fought. */
  turns: number;
  hp: Pair<number>;
  /** The points that went from the loser to the winner, in an arena of release 0.2.0 or 0.3.0. Otherwise zero. */
  ratingChange: number;
}

/** The result of `settleBattle`. */
export interface Settlement {
  battle: BattleRecord;
  /** Null if someone else has settled the battle or is doing so, or if its seed does not exist yet. */
  transaction: Sent | null;
}

function toBattleRecord(view: IArena.BattleViewStructOutput & { stake?: bigint; ratingChange?: bigint }): BattleRecord {
  const status = nameOf(BATTLE_STATUSES, view.status - 1n);
  return {
    id: Number(view.id),
    status,
    players: [view.players[0], view.players[1]],
    versionIds: [Number(view.versionIds[0]), Number(view.versionIds[1])],
    ticket: Number(view.ticket),
    startedAt: Number(view.startedAt),
    challengeId: Number(view.challengeId) || null,
    stake: view.stake ?? 0n,
    winner: status === "committed" || status === "refunded" ? null : (Number(view.winner) as Seat),
    turns: Number(view.turns),
    hp: [Number(view.hp[0]), Number(view.hp[1])],
    ratingChange: Number(view.ratingChange ?? 0),
  };
}

/** The id of the battle that a transaction started, if any. */
export function battleStartedIn(connection: Connection, receipt: TransactionReceipt): number | null {
  const started = eventsIn(receipt, arenaContract(connection), "BattleStarted").at(0);
  return started === undefined ? null : Number(started.battleId);
}

/** How many battles have been started. */
export async function readBattleCount(connection: Connection): Promise<number> {
  return Number(await arenaContract(connection).battleCount());
}

/** One battle's record. */
export async function readBattle(connection: Connection, battleId: number): Promise<BattleRecord> {
  return toBattleRecord(await (await arenaViews(connection)).battle(battleId));
}

/** Whose battles to list, and which page of them. */
export interface BattleHistoryOptions {
  /** Only this player's battles. The default is everyone's. */
  player?: string;
  /** The most battles to return. The default is all. */
  limit?: number;
  /** How many of the newest to skip. */
  skip?: number;
}

/** Battles, newest first, and how many there are in all. */
export async function readBattleHistory(
  connection: Connection,
  { player, limit = Infinity, skip = 0 }: BattleHistoryOptions = {},
): Promise<{ total: number; battles: BattleRecord[] }> {
  const [arena, { battleCount, battleCountOf }] = [await arenaViews(connection), arenaContract(connection)];
  const total = Number(await (player === undefined ? battleCount() : battleCountOf(player)));
  const first = Math.max(0, total - skip - limit);
  const views = await readPages(total - skip - first, BATTLES_PER_PAGE, (offset, count) =>
    player === undefined ? arena.battles(first + offset + 1, count) : arena.battlesOf(player, first + offset, count),
  );
  return { total, battles: views.map(toBattleRecord).reverse() };
}

/** All of one player's battles, oldest first. A short page marks the end, which saves asking for their number. */
export async function readAllBattlesOf(connection: Connection, player: string): Promise<BattleRecord[]> {
  const battles: BattleRecord[] = [];
  for (let offset = 0; battles.length === offset; offset += BATTLES_PER_PAGE) {
    const page = await (await arenaViews(connection)).battlesOf(player, offset, BATTLES_PER_PAGE);
    battles.push(...Array.from(page, toBattleRecord));
  }
  return battles;
}

/** Everyone's battles that wait to be settled, oldest first. */
export async function readUnsettledBattles(connection: Connection): Promise<{ id: number; ticket: number }[]> {
  const battles = new Map<number, number>();
  let from = 0n;
  do {
    const { found, next } = await arenaContract(connection).unsettledBattles(from, IDS_PER_SCAN);
    for (const { id, ticket } of found) battles.set(Number(id), Number(ticket));
    // A page that does not lead forward ends the search, whatever an RPC says.
    from = next > from ? next : 0n;
  } while (from !== 0n);
  return Array.from(battles, ([id, ticket]) => ({ id, ticket })).sort((a, b) => a.id - b.id);
}

/**
 * Fights a battle, for which the signer earns both entry fees. If its seed has expired, this forfeits or refunds it.
 * With `wait`, it returns only a settled battle.
 */
export async function settleBattle(
  connection: Connection,
  battleId: number,
  options: SettleOptions = {},
): Promise<Settlement> {
  connection = forGame(connection, "pepemon");
  const { settle, forfeit } = arenaContract(connection);
  const settleable = {
    name: `battle ${battleId}`,
    read: () => readBattle(connection, battleId),
    isSettled: ({ status }: BattleRecord) => status !== "committed",
    settle: () => settle.populateTransaction(battleId),
    release: () => forfeit.populateTransaction(battleId),
    alreadySettled: "BattleAlreadySettled",
  };
  const { game, transaction } = await settleGame(connection, settleable, options);
  return { battle: game, transaction };
}
