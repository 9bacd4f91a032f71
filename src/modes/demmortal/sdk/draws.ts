import { ZeroAddress, ZeroHash } from "ethers";
import { InputError } from "../../../core/engine";
import {
  type Connection,
  ContractError,
  eventsIn,
  nameOf,
  obtainSeed,
  readPages,
  RpcError,
  send,
  type Sent,
  toSent,
  waitForSeed,
} from "../../../core/sdk";
import type { ILottery } from "../../../core/sdk/generated/Lottery";
import { DRAW_ENDINGS, type DrawOutcome, RULE_SETS, type RuleSet } from "../engine";
import { DRAW_STATUSES, type DrawStatus } from "../formats/evidence";
import { lotteryContract } from "./contracts";

const DRAWS_PER_PAGE = 250;

const STEPS = [
  "awaitReveal",
  "awaitPeriod",
  "awaitFunds",
  "deckEmpty",
  "commit",
  "awaitSeed",
  "settle",
  "void",
] as const;
/** What the lottery waits for. `commit`, `settle` and `void` are calls that anyone can make now. */
export type LotteryStep = (typeof STEPS)[number];

/** The lottery's settings and state. Times are Unix times, and amounts are in wei. */
export interface LotteryState {
  step: LotteryStep;
  rules: RuleSet;
  startTime: number;
  periodSeconds: number;
  dailyPrizeBps: number;
  rewardBps: number;
  rewardCap: bigint;
  /** Draws have the ids 1 to `drawCount`. */
  drawCount: number;
  /** The draw that is committed and has not ended. */
  pending: { id: number; ticket: number; expectedTime: number } | null;
  /** The next draw to commit. Its `dueTime` may have passed, and its `prize` follows the treasury until then. */
  next: { id: number; period: number; weekly: boolean; dueTime: number; prize: bigint };
  freeTreasury: bigint;
  /** The pending draw's prize and all unclaimed ones. */
  reserved: bigint;
  cards: string;
  entropy: string;
  weth: string | null;
}

/** What one winning card's holder gets. */
export interface PrizeShare {
  cardId: number;
  /** Who held the card at the end of the block in which the draw was committed. */
  holder: string;
  amount: bigint;
  claimed: boolean;
}

/** The contract's record of a draw. */
export interface DrawRecord {
  id: number;
  status: DrawStatus;
  period: number;
  weekly: boolean;
  ticket: number;
  /** The seed that the source of chance keeps for the ticket, if it does. */
  seed: string | null;
  commitBlock: number;
  deckSize: number;
  /** How many burns and upgrades came before this draw. */
  changeCount: number;
  /** The free treasury that the prize is a share of. */
  treasury: bigint;
  prize: bigint;
  /** Null unless the draw is settled. */
  result: DrawOutcome | null;
  shares: PrizeShare[];
}

/** The lottery's settings, its treasury and its next step. */
export async function readLottery(connection: Connection): Promise<LotteryState> {
  const state = await lotteryContract(connection).lotteryState();
  const { settings, pendingTicket } = state;
  const drawCount = Number(state.drawCount);
  const pending = { id: drawCount, ticket: Number(pendingTicket), expectedTime: Number(state.pendingTime) };
  return {
    step: nameOf(STEPS, state.step),
    rules: nameOf(RULE_SETS, settings.rules),
    startTime: Number(settings.startTime),
    periodSeconds: Number(settings.periodSeconds),
    dailyPrizeBps: Number(settings.dailyPrizeBps),
    rewardBps: Number(settings.rewardBps),
    rewardCap: settings.rewardCap,
    drawCount,
    pending: pendingTicket === 0n ? null : pending,
    next: {
      id: drawCount + 1,
      period: Number(state.nextPeriod),
      weekly: state.nextIsWeekly,
      dueTime: Number(state.nextDrawTime),
      prize: state.nextPrize,
    },
    freeTreasury: state.freeTreasury,
    reserved: state.reserved,
    cards: state.cards,
    entropy: state.entropy,
    weth: state.weth === ZeroAddress ? null : state.weth,
  };
}

function toOutcome({ result }: ILottery.DrawViewStructOutput): DrawOutcome {
  return {
    ending: nameOf(DRAW_ENDINGS, result.ending),
    rounds: Number(result.rounds),
    talent: Number(result.talent),
    determination: Number(result.determination),
    revealer: Number(result.revealer),
    winners: [result.winner, result.coWinner].map(Number).filter((id) => id !== 0),
    potlCount: Number(result.potlCount),
  };
}

function toDrawRecord(draw: ILottery.DrawViewStructOutput): DrawRecord {
  const status = nameOf(DRAW_STATUSES, draw.status);
  return {
    id: Number(draw.id),
    status,
    period: Number(draw.period),
    weekly: draw.weekly,
    ticket: Number(draw.ticket),
    seed: draw.seed === ZeroHash ? null : draw.seed,
    commitBlock: Number(draw.commitBlock),
    deckSize: Number(draw.deckSize),
    changeCount: Number(draw.changeCount),
    treasury: draw.treasury,
    prize: draw.prize,
    result: status === "settled" ? toOutcome(draw) : null,
    shares: Array.from(draw.shares, ({ cardId, holder, amount, claimed }) => {
      return { cardId: Number(cardId), holder, amount, claimed };
    }),
  };
}

/** One draw's record. It throws `InputError` if there is none. */
export async function readDraw(connection: Connection, id: number): Promise<DrawRecord> {
  try {
    return toDrawRecord(await lotteryContract(connection).getDraw(id));
  } catch (cause) {
    const isUnknown = cause instanceof ContractError && cause.reason === "UnknownDraw";
    throw isUnknown ? new InputError(`there is no draw ${id}`, { cause }) : cause;
  }
}

/** Draws by ascending id: all of them, or `limit` after the first `offset`. */
export async function readDraws(connection: Connection, { offset = 0, limit = Infinity } = {}): Promise<DrawRecord[]> {
  const total = Math.min(limit, (await readLottery(connection)).drawCount - offset);
  const lottery = lotteryContract(connection);
  const draws = await readPages(total, DRAWS_PER_PAGE, async (skipped, count) => {
    const page = await lottery.getDraws(offset + skipped, count);
    if (page.length < count)
      throw new RpcError(`the RPC's answer leaves out draw ${offset + skipped + page.length + 1}`);
    return page;
  });
  return draws.map(toDrawRecord);
}

/** A draw that now waits for its seed. */
export interface CommittedDraw extends Sent {
  id: number;
  ticket: number;
  expectedTime: number;
  prize: bigint;
  /** What the caller earned. */
  reward: bigint;
}

/** Commits the draw that is due. Anyone may. */
export async function commitDraw(connection: Connection): Promise<CommittedDraw> {
  const lottery = lotteryContract(connection);
  const receipt = await send(connection, "Committing a draw", lottery.commitDraw.populateTransaction());
  const [{ drawId, ticket, expectedTime, prize, reward }] = eventsIn(receipt, lottery, "DrawCommitted");
  return {
    ...toSent(receipt),
    id: Number(drawId),
    ticket: Number(ticket),
    expectedTime: Number(expectedTime),
    prize,
    reward,
  };
}

/** Plays a pending draw whose seed has come, or first waits for that with `wait`. Anyone may. */
export async function settleDraw(
  connection: Connection,
  id: number,
  { wait = false } = {},
): Promise<Sent & { id: number; winners: number[]; reward: bigint }> {
  await (wait ? waitForSeed : obtainSeed)(connection, (await readDraw(connection, id)).ticket);
  const lottery = lotteryContract(connection);
  const receipt = await send(connection, `Settling draw ${id}`, lottery.settleDraw.populateTransaction(id));
  const [{ winner, coWinner, reward }] = eventsIn(receipt, lottery, "DrawSettled");
  return { ...toSent(receipt), id, winners: [winner, coWinner].map(Number).filter((card) => card !== 0), reward };
}

/** Ends a pending draw whose seed has expired, which frees its prize. Anyone may. */
export async function voidDraw(connection: Connection, id: number): Promise<Sent> {
  // A late beacon can still save the draw, and the contract then refuses to void it.
  await obtainSeed(connection, (await readDraw(connection, id)).ticket);
  return toSent(
    await send(connection, `Voiding draw ${id}`, lotteryContract(connection).voidDraw.populateTransaction(id)),
  );
}
