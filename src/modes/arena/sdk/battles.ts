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
import { arenaContract } from "./contracts";

const BATTLES_PER_PAGE = 200;
const IDS_PER_SCAN = 2000;

/** In the order of the Solidity enum, from 1. */
const BATTLE_STATUSES = ["committed", "fought", "forfeited"] as const;
/** A forfeited battle is one whose seed expired unread, so that player 1 lost without a fight. */
export type BattleStatus = (typeof BATTLE_STATUSES)[number];

/** The arena's own record of a battle. */
export interface BattleRecord {
  id: number;
  status: BattleStatus;
  players: Pair<string>;
  versionIds: Pair<number>;
  ticket: number;
  startedAt: number;
  /** Null for a ranked battle. */
  challengeId: number | null;
  /** What each player put up. */
  stake: bigint;
  /** Null until it is settled. */
  winner: Seat | null;
  /** Like `hp`, zero unless it was fought. */
  turns: number;
  hp: Pair<number>;
  /** The points that went from the loser to the winner. */
  ratingChange: number;
}

/** A battle after a try at settling it. `transaction` is null if this call did not settle it. */
export interface Settlement {
  battle: BattleRecord;
  /** Null if someone else has settled the battle or is doing so, or if its seed does not exist yet. */
  transaction: Sent | null;
}

function toBattleRecord(view: IArena.BattleViewStructOutput): BattleRecord {
  const status = nameOf(BATTLE_STATUSES, view.status - 1n);
  return {
    id: Number(view.id),
    status,
    players: [view.players[0], view.players[1]],
    versionIds: [Number(view.versionIds[0]), Number(view.versionIds[1])],
    ticket: Number(view.ticket),
    startedAt: Number(view.startedAt),
    challengeId: Number(view.challengeId) || null,
    stake: view.stake,
    winner: status === "committed" ? null : (Number(view.winner) as Seat),
    turns: Number(view.turns),
    hp: [Number(view.hp[0]), Number(view.hp[1])],
    ratingChange: Number(view.ratingChange),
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
  return toBattleRecord(await arenaContract(connection).battle(battleId));
}

/** Whose battles to list, and which page of them. */
export interface BattleHistoryOptions {
  /** Whose battles. Without it, everyone's. */
  player?: string;
  /** At most this many. Without it, all. */
  limit?: number;
  /** How many of the newest to pass over. */
  skip?: number;
}

/** Battles, newest first, and how many there are in all. */
export async function readBattleHistory(
  connection: Connection,
  { player, limit = Infinity, skip = 0 }: BattleHistoryOptions = {},
): Promise<{ total: number; battles: BattleRecord[] }> {
  const arena = arenaContract(connection);
  const total = Number(await (player === undefined ? arena.battleCount() : arena.battleCountOf(player)));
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
    const page = await arenaContract(connection).battlesOf(player, offset, BATTLES_PER_PAGE);
    battles.push(...Array.from(page, toBattleRecord));
  }
  return battles;
}

/** Everyone's battles that wait to be settled, oldest first. */
export async function readUnsettledBattles(connection: Connection): Promise<{ id: number; ticket: number }[]> {
  const arena = arenaContract(connection);
  // The arena skips the settled battles at the start by itself, and says where the rest begin.
  const { found, next } = await arena.unsettledBattles(0, IDS_PER_SCAN);
  const left = next === 0n ? 0 : Number((await arena.battleCount()) - next) + 1;
  const rest = await readPages(left, IDS_PER_SCAN, async (offset, count) => [
    ...(await arena.unsettledBattles(Number(next) + offset, count)).found,
  ]);
  return [...found, ...rest].map(({ id, ticket }) => ({ id: Number(id), ticket: Number(ticket) }));
}

/**
 * Fights a battle, or ends it as a forfeit if its seed has expired. The signer earns both entry fees. With `wait`, it
 * returns only a settled battle.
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
