import { InputError } from "../../../core/engine";
import { formatAmount } from "../../../core/formats";
import {
  accountOf,
  addressesOf,
  type Connection,
  eventsIn,
  readToken,
  send,
  sendWithPayment,
  type Sent,
  toSent,
} from "../../../core/sdk";
import { farmContract } from "./contracts";

/** The farm's rate, which all stakes share. */
export interface FarmState {
  /** What all stakers earn together. */
  coinsPerSecond: bigint;
  totalStaked: bigint;
}

/** An account's stake in PPDEX, and its unharvested coins. */
export interface FarmPosition {
  staked: bigint;
  /** Coins that a harvest would mint now. */
  earned: bigint;
}

const SECONDS_PER_DAY = 86_400n;

/** The farm's rate, and all that is staked in it. */
export async function readFarm(connection: Connection): Promise<FarmState> {
  const farm = farmContract(connection);
  const [coinsPerSecond, totalStaked] = await Promise.all([farm.COINS_PER_SECOND(), farm.totalStaked()]);
  return { coinsPerSecond, totalStaked };
}

/** An account's stake, and the coins that it can harvest. */
export async function readFarmPosition(connection: Connection, account: string): Promise<FarmPosition> {
  const farm = farmContract(connection);
  const [staked, earned] = await Promise.all([farm.stakeOf(account), farm.earned(account)]);
  return { staked, earned };
}

/** What `staked`, a part of the farm's total, earns in a day if no stake changes. */
export function coinsPerDay({ coinsPerSecond, totalStaked }: FarmState, staked: bigint): bigint {
  return totalStaked === 0n ? 0n : (coinsPerSecond * SECONDS_PER_DAY * staked) / totalStaked;
}

/** The result's `amount` is what arrived, which is less if PPDEX takes a fee. */
export async function stakePpdex(connection: Connection, amount: bigint): Promise<Sent & { amount: bigint }> {
  if (amount <= 0n) throw new InputError("the amount to stake must be more than 0");
  const farm = farmContract(connection);
  const payment = { token: addressesOf(connection, "pepemon").ppdex, amount };
  const receipt = await sendWithPayment(connection, "Staking", farm.stake.populateTransaction(amount), payment);
  return { ...toSent(receipt), amount: eventsIn(receipt, farm, "Staked")[0].amount };
}

/** What the stake earned stays to be harvested. */
export async function unstakePpdex(connection: Connection, wanted: bigint | "all"): Promise<Sent & { amount: bigint }> {
  const farm = farmContract(connection);
  const staked = await farm.stakeOf(await accountOf(connection));
  if (staked === 0n) throw new InputError("this account has nothing staked");
  const amount = wanted === "all" ? staked : wanted;
  if (amount <= 0n) throw new InputError("the amount to unstake must be more than 0");
  if (amount > staked) {
    const { symbol, decimals } = await readToken(connection, addressesOf(connection, "pepemon").ppdex);
    throw new InputError(`this account has only ${formatAmount(staked, decimals)} ${symbol} staked`);
  }
  return { ...toSent(await send(connection, "Unstaking", farm.unstake.populateTransaction(amount))), amount };
}

/** Collects the coins that the signer's stake has earned. */
export async function harvestCoins(connection: Connection): Promise<Sent & { amount: bigint }> {
  const farm = farmContract(connection);
  const { staked, earned } = await readFarmPosition(connection, await accountOf(connection));
  // In the block of a stake nothing is earned yet, and that is the block on which geth estimates.
  const earnsByNextBlock = earned === 0n && coinsPerDay(await readFarm(connection), staked) >= SECONDS_PER_DAY;
  const estimateAs = earnsByNextBlock ? farm.interface.encodeFunctionData("unstake", [1]) : undefined;
  const receipt = await send(connection, "Harvesting", { ...(await farm.harvest.populateTransaction()), estimateAs });
  return { ...toSent(receipt), amount: eventsIn(receipt, farm, "Harvested")[0].coins };
}
