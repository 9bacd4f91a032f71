import {
  type Connection,
  ContractError,
  eventsIn,
  forGame,
  nameOf,
  readHeader,
  readPages,
  send,
  type Sent,
  settleGame,
  type SettleOptions,
  toSent,
} from "../../../core/sdk";
import type { ILeague } from "../../../core/sdk/generated/League";
import { namingCards } from "../../pepemon/sdk";
import type { DeckRef, LeagueFoe, LeagueResult } from "../engine";
import { leagueContract, leagueViews, pointsIn, readLeagueFee } from "./contracts";
import { coinsCollectedIn } from "./earnings";
import { type LeagueSeason, readLeagueSeason, renewLeagueSeason } from "./seasons";
import { readLeagueStanding } from "./standings";

const BATTLES_PER_PAGE = 200;
/** In the order of the Solidity enum. */
export const RESULTS = ["pending", "won", "lost", "expired", "refunded"] as const;

/** The league's own record of an entry. The entrant is player 0 of the battle. */
export interface LeagueBattle {
  id: number;
  seasonId: number;
  player: string;
  /** The entrant's deck. If it is a house deck, the entrant played it on loan. */
  deck: DeckRef;
  ticket: number;
  /** The entrant's rating when they entered. */
  rating: number;
  /** The player's battle before this one in the season. */
  previousId: number | null;
  /** How many wins the entrant's band had at the entry, which fixes the pool. */
  winsBefore: number;
  result: LeagueResult | "pending";
  /** Zero until it is settled. */
  ratingAfter: number;
  /** The foe's index in the battle's pool. Like `turns` and `winnerHp`, zero unless it was fought. */
  foePlace: number;
  turns: number;
  winnerHp: number;
  /** What a win earned, and otherwise zero. Left out on a league of release 0.3.0, which has no points. */
  points?: number;
}

/** What to enter with: a deck of the signer's, or else a house deck on loan, by default the best rated. */
export type LeagueEntry = { deckId: number } | { houseDeckId?: number };

const toDeckRef = ({ isHouse, id }: ILeague.DeckRefStructOutput): DeckRef => ({ isHouse, id: Number(id) });

function toLeagueBattle(view: ILeague.BattleViewStructOutput): LeagueBattle {
  return {
    id: Number(view.id),
    seasonId: Number(view.seasonId),
    player: view.player,
    deck: toDeckRef(view.deck),
    ticket: Number(view.ticket),
    rating: Number(view.rating),
    previousId: Number(view.previousId) || null,
    winsBefore: Number(view.winsBefore),
    result: nameOf(RESULTS, view.result),
    ratingAfter: Number(view.ratingAfter),
    foePlace: Number(view.foePlace),
    turns: Number(view.turns),
    winnerHp: Number(view.winnerHp),
    ...pointsIn(view),
  };
}

/** One league battle's record. */
export async function readLeagueBattle(connection: Connection, battleId: number): Promise<LeagueBattle> {
  return toLeagueBattle(await (await leagueViews(connection)).battle(battleId));
}

/** The foes of which a battle's seed picks one, as the league lists them. */
export async function readLeaguePool(connection: Connection, battleId: number): Promise<LeagueFoe[]> {
  return Array.from(await leagueContract(connection).pool(battleId), ({ ghostOf, deck, rating }) => ({
    ghostOf: Number(ghostOf) || null,
    deck: toDeckRef(deck),
    rating: Number(rating),
  }));
}

/** A player's battles in one season, newest first: all of them, or at most `limit`. */
export async function readLeagueHistory(
  connection: Connection,
  seasonId: number,
  player: string,
  limit = Infinity,
): Promise<LeagueBattle[]> {
  const battles: LeagueBattle[] = [];
  let next = (await readLeagueStanding(connection, seasonId, player)).lastBattleId;
  while (next !== null && battles.length < limit) {
    const page = await (
      await leagueViews(connection)
    ).history(next, Math.min(BATTLES_PER_PAGE, limit - battles.length));
    battles.push(...Array.from(page, toLeagueBattle));
    const older = battles.at(-1)?.previousId ?? null;
    // Ids must decrease, so a faulty RPC cannot cause an endless loop.
    next = older !== null && older < next ? older : null;
  }
  return battles;
}

/** All of a season's battles, oldest first. */
export async function readSeasonBattles(
  connection: Connection,
  { battleCount, lastBattleId }: LeagueSeason,
  perPage = BATTLES_PER_PAGE,
): Promise<LeagueBattle[]> {
  const views = await leagueViews(connection);
  return readPages(battleCount, perPage, async (offset, count) =>
    Array.from(await views.battles(lastBattleId - battleCount + 1 + offset, count), toLeagueBattle),
  );
}

/** The transaction that enters a season. `value` is the entry fee. */
export function entryCall(connection: Connection, { id, house }: LeagueSeason, entry: LeagueEntry, value: bigint) {
  const { enter, enterOnLoan } = leagueContract(connection);
  if ("deckId" in entry) return enter.populateTransaction(id, entry.deckId, { value });
  const bestOnLoan = house.findLast(({ onLoan }) => onLoan)?.id as number;
  return enterOnLoan.populateTransaction(id, entry.houseDeckId ?? bestOnLoan, { value });
}

/** The open season. If the last one has ended and no keeper has renewed it, the entrant renews it. */
async function seasonToEnter(connection: Connection): Promise<LeagueSeason> {
  const season = await readLeagueSeason(connection);
  if ((await readHeader(connection, "latest")).timestamp < season.end) return season;
  await renewLeagueSeason(connection).catch((error: unknown) => {
    if (!(error instanceof ContractError) || error.reason !== "SeasonHasNotEnded") throw error;
  });
  return readLeagueSeason(connection);
}

/**
 * Pays the entry fee, and enters the season that is open. On loan that is one transaction, and needs only ETH. The entry
 * also collects the `coins` of the player's last finished day, if there are any.
 * @example
 * const { battleId } = await enterLeague(connection);
 * const { battle } = await settleLeagueBattle(connection, battleId, { wait: true });
 */
export async function enterLeague(
  connection: Connection,
  entry: LeagueEntry = {},
): Promise<Sent & { battleId: number; seasonId: number; coins?: bigint }> {
  const league = leagueContract(connection);
  const season = await seasonToEnter(connection);
  const call = entryCall(connection, season, entry, await readLeagueFee(connection));
  const receipt = await namingCards(connection, send(connection, "Entering the league", call));
  const battleId = Number(eventsIn(receipt, league, "LeagueEntered")[0].battleId);
  const coins = coinsCollectedIn(connection, receipt);
  return { battleId, seasonId: season.id, ...(coins > 0n && { coins }), ...toSent(receipt) };
}

/**
 * Fights a league battle, or ends it if its seed has expired. The signer earns the entry fee, less the pot's part. With
 * `wait`, it returns only a settled battle. `transaction` is null if this call did not settle it. `wasOvertaken` says that
 * the signer paid gas all the same, because someone else's settlement was mined first.
 */
export async function settleLeagueBattle(
  connection: Connection,
  battleId: number,
  options: SettleOptions = {},
): Promise<{ battle: LeagueBattle; transaction: Sent | null; wasOvertaken: boolean }> {
  const source = forGame(connection, "pepemon");
  const sentSteps: string[] = [];
  connection = {
    ...source,
    onTransaction(pending) {
      sentSteps.push(pending.step);
      source.onTransaction?.(pending);
    },
  };
  const { settle, forfeit } = leagueContract(connection);
  const settleable = {
    name: `league battle ${battleId}`,
    read: () => readLeagueBattle(connection, battleId),
    isSettled: ({ result }: LeagueBattle) => result !== "pending",
    settle: () => settle.populateTransaction(battleId),
    release: () => forfeit.populateTransaction(battleId),
    alreadySettled: "LeagueBattleAlreadySettled",
  };
  const { game, transaction } = await settleGame(connection, settleable, options);
  const wasOvertaken = sentSteps.length > 0 && transaction === null && settleable.isSettled(game);
  return { battle: game, transaction, wasOvertaken };
}
