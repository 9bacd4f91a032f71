import type { TransactionReceipt, TransactionResponse } from "ethers";
import type { Connection } from "../connection";
import { ContractError } from "../errors";
import { send } from "../transactions";
import { showTime } from "../words";

/** The refusals that a holder meets in normal use, with what to do next. */
const SENTENCES: Partial<Record<string, (values: Record<string, unknown>) => string>> = {
  DeckLockedByDraw: ({ drawId }) => `draw ${drawId} is pending, and the deck is locked until it is settled or void`,
  DrawNotDue: ({ dueTime }) => `the next draw is not due until ${showTime(Number(dueTime))}`,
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
export async function sendPlainly(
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
