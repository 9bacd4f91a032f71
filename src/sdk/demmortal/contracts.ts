import type { TransactionReceipt, TransactionResponse } from "ethers";
import { InputError } from "../../engine";
import { bind } from "../bind";
import { addressesOf, atBlock, type Connection } from "../connection";
import { ContractError, RpcError } from "../errors";
import { CraftDrops__factory, DemmortalCards__factory, Lottery__factory } from "../generated";
import { send } from "../transactions";
import { readHeader } from "../verify";

export function cardsContract(connection: Connection) {
  return bind(DemmortalCards__factory, addressesOf(connection, "demmortal").cards, connection.runner);
}

export function lotteryContract(connection: Connection) {
  return bind(Lottery__factory, addressesOf(connection, "demmortal").lottery, connection.runner);
}

export function dropsContract(connection: Connection) {
  return bind(CraftDrops__factory, addressesOf(connection, "demmortal").drops, connection.runner);
}

/** For an answer that takes several reads, which must agree while the chain moves on. */
export async function atLatestBlock(connection: Connection): Promise<Connection> {
  return atBlock(connection, (await readHeader(connection, "latest")).number);
}

const utc = (seconds: unknown) => new Date(Number(seconds) * 1000).toISOString().replace(/T(.*)\.000Z/, " $1 UTC");

/** The refusals that a holder meets in normal use, with what to do next. */
const SENTENCES: Partial<Record<string, (values: Record<string, unknown>) => string>> = {
  DeckLockedByDraw: ({ drawId }) => `draw ${drawId} is pending, and the deck is locked until it is settled or void`,
  DrawNotDue: ({ dueTime }) => `the next draw is not due until ${utc(dueTime)}`,
  DrawNotExpired: ({ drawId }) => `draw ${drawId} has not expired, so it can only be settled`,
  DrawNotPending: ({ drawId }) => `draw ${drawId} has already ended`,
  ERC721NonexistentToken: ({ tokenId }) => `card ${tokenId} was never minted, or is burned`,
  NotASmith: ({ cardId }) => `card ${cardId} is not a Smith`,
  NotCardHolder: ({ id, caller }) => `card ${id} is not held by ${caller}`,
  NotEnoughPotl: ({ id, potl, cost }) => `card ${id} has ${potl} POTL, and an upgrade costs ${cost}`,
  NotRevealed: () => "the cards are not revealed yet",
  NoWethToUnwrap: () => "the treasury holds no WETH",
  RevealAlreadyCommitted: ({ ticket }) => `the reveal is committed to ticket ${ticket}, which has not expired`,
  SeedExpired: ({ ticket }) => `the seed of ticket ${ticket} has expired: void the draw, or commit the reveal anew`,
  SeedPending: ({ ticket }) => `the seed of ticket ${ticket} has not come yet`,
};

/** `send`, with those refusals in plain words. */
export async function transact(
  connection: Connection,
  step: string,
  call: () => Promise<TransactionResponse>,
): Promise<TransactionReceipt> {
  try {
    return await send(connection, step, call);
  } catch (cause) {
    if (!(cause instanceof ContractError)) throw cause;
    const sentence = SENTENCES[cause.reason];
    throw sentence ? new ContractError(sentence(cause.values), cause.reason, cause.values, { cause }) : cause;
  }
}

/** Cuts a list into the parts that each go in one transaction. */
export function inBatches<T>(items: readonly T[], size: number): T[][] {
  if (!Number.isInteger(size) || size < 1) throw new InputError(`the batch size must be at least 1, not ${size}`);
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** The name of a Solidity enum's value. */
export function nameOf<Name>(names: readonly Name[], value: bigint): Name {
  const name = names[Number(value)];
  if (name === undefined) throw new RpcError(`the RPC's answer holds ${value} where ${names.join(" or ")} belongs`);
  return name;
}
