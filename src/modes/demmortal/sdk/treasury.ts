import { getAddress } from "ethers";
import { InputError } from "../../../core/engine";
import {
  accountOf,
  addressesOf,
  atLatestBlock,
  type Connection,
  eventsIn,
  isTooBig,
  readPages,
  readTokenBalance,
  send,
  sendInBatches,
  type Sent,
  toSent,
} from "../../../core/sdk";
import { hasEditions, prizesIn } from "../../../earlier/demmortal";
import { lotteryContract } from "./contracts";
import { type PrizeShare, readDraws, readLottery } from "./draws";

const PRIZES_PER_TRANSACTION = 100;
/** Over ten years of daily draws, in 10 million gas. */
const DRAWS_PER_SEARCH = 4000;
/** This many draws fit in any node's gas limit for a call, even if one holder has won them all. */
const DRAWS_PER_SMALL_SEARCH = 1000;

/** What the lottery holds, in wei. */
export interface Treasury {
  free: bigint;
  /** The pending draw's prize and all unclaimed ones. */
  reserved: bigint;
  /** WETH that has arrived, and that counts once it is unwrapped. */
  wrapped: bigint;
}

/** What the lottery holds: free, reserved for prizes, and still wrapped. */
export async function readTreasury(connection: Connection): Promise<Treasury> {
  const chain = await atLatestBlock(connection);
  const { freeTreasury, reserved, weth } = await readLottery(chain);
  const wrapped = weth === null ? 0n : await readTokenBalance(chain, weth, addressesOf(chain, "demmortal").lottery);
  return { free: freeTreasury, reserved, wrapped };
}

/** Gives ether to the treasury, for good. */
export async function donateToTreasury(connection: Connection, amount: bigint): Promise<Sent> {
  if (amount <= 0n) throw new InputError("amount must be more than 0");
  // Any address takes ether, so first make sure that a lottery answers at this one.
  await readLottery(connection);
  const { fallback } = lotteryContract(connection);
  if (fallback === null) throw new InputError("this lottery takes no ether");
  return toSent(await send(connection, "Adding to the treasury", fallback.populateTransaction({ value: amount })));
}

/** Turns the treasury's wrapped ether into ether: `token`, or else the WETH that the deployment names. Anyone may. */
export async function unwrapTreasuryWeth(connection: Connection, token?: string): Promise<Sent & { amount: bigint }> {
  const lottery = lotteryContract(connection);
  const call =
    token === undefined ? lottery.unwrapWeth.populateTransaction() : lottery.unwrap.populateTransaction(token);
  const receipt = await send(connection, "Unwrapping WETH", call);
  const funded = eventsIn(receipt, lottery, "TreasuryFunded");
  return { ...toSent(receipt), amount: funded.reduce((sum, { amount }) => sum + (amount as bigint), 0n) };
}

/** A share of a prize, with the draw in which it was won. */
export interface DrawPrize extends PrizeShare {
  drawId: number;
}

/** Every prize that an address has won, claimed or not, oldest first. */
export async function readPrizes(connection: Connection, holder: string): Promise<DrawPrize[]> {
  const address = getAddress(holder);
  const chain = await atLatestBlock(connection);
  if (!(await hasEditions(chain))) return prizesIn(await readDraws(chain), address);
  const lottery = lotteryContract(chain);
  const { drawCount } = await readLottery(chain);
  const search = (pageSize: number) =>
    readPages(drawCount, pageSize, (offset, count) => lottery.getPrizesOf(address, offset, count));
  const won = await search(DRAWS_PER_SEARCH).catch((error: unknown) => {
    if (isTooBig(error)) return search(DRAWS_PER_SMALL_SEARCH);
    throw error;
  });
  return won.map(({ drawId, share: { cardId, amount, claimed } }) => {
    return { drawId: Number(drawId), cardId: Number(cardId), holder: address, amount, claimed };
  });
}

/** Prizes that were paid, and to whom. */
export interface PrizePayment {
  to: string;
  amount: bigint;
  /** Empty if nothing was owed, and then nothing was sent. */
  drawIds: number[];
  transactions: Sent[];
}

async function unclaimedDrawIds(connection: Connection, holder: string): Promise<number[]> {
  return (await readPrizes(connection, holder)).filter(({ claimed }) => !claimed).map(({ drawId }) => drawId);
}

async function payPrizes(
  connection: Connection,
  method: "claimPrizes" | "pushPrizes",
  ids: readonly number[],
  to: string,
): Promise<PrizePayment> {
  const lottery = lotteryContract(connection);
  // Both halves of a shared prize may be one holder's, and the contract pays them together.
  const drawIds = [...new Set(ids)];
  const receipts = await sendInBatches(connection, drawIds, {
    batchSize: PRIZES_PER_TRANSACTION,
    step: () => "Paying prizes",
    call: (batch) => lottery[method].populateTransaction(batch, to),
  });
  const paid = receipts.flatMap((receipt) => eventsIn(receipt, lottery, "PrizePaid"));
  const amount = paid.reduce((sum, prize) => sum + (prize.amount as bigint), 0n);
  return { to, amount, drawIds, transactions: receipts.map(toSent) };
}

/** Withdraws the signer's prizes: all of them and to the signer, unless told otherwise. */
export async function claimPrizes(
  connection: Connection,
  { drawIds, to }: { drawIds?: readonly number[]; to?: string } = {},
): Promise<PrizePayment> {
  const account = await accountOf(connection);
  const receiver = getAddress(to ?? account);
  if (receiver === getAddress(addressesOf(connection, "demmortal").lottery)) {
    throw new InputError(`${receiver} is the lottery itself, which would keep the prize`);
  }
  return payPrizes(connection, "claimPrizes", drawIds ?? (await unclaimedDrawIds(connection, account)), receiver);
}

/** Sends a winner their prizes: all of them, unless told which. Anyone may. */
export async function pushPrizes(
  connection: Connection,
  holder: string,
  drawIds?: readonly number[],
): Promise<PrizePayment> {
  return payPrizes(connection, "pushPrizes", drawIds ?? (await unclaimedDrawIds(connection, holder)), holder);
}
