import { InputError } from "../../../core/engine";
import {
  accountOf,
  addressesOf,
  type Connection,
  ContractError,
  readEtherBalance,
  readToken,
  readTokenBalance,
  send,
  type Sent,
  type TokenInfo,
  toSent,
} from "../../../core/sdk";
import { faucetContract } from "./contracts";

/** In the order of the Solidity enum. Each is also its token's field in a deployment record. */
export const CURRENCIES = ["ppdex", "coin"] as const;
/** A token that the shop takes. */
export type Currency = (typeof CURRENCIES)[number];

/** Both tokens that the shop takes. */
export type EconomyTokens = Record<Currency, TokenInfo>;

/** Amounts are in each token's smallest unit, here and in the rest of the SDK. */
export interface Balances {
  eth: bigint;
  ppdex: bigint;
  coin: bigint;
}

/** What the faucet gives, and when an account may next take it. */
export interface Faucet {
  amount: bigint;
  cooldownSeconds: number;
  /** The Unix time from which the account may use it. Zero if it never has. */
  nextTime: number;
}

/** The symbols and decimals of PPDEX and the in-game coin. */
export async function readEconomyTokens(connection: Connection): Promise<EconomyTokens> {
  const { ppdex, coin } = addressesOf(connection, "pepemon");
  return { ppdex: await readToken(connection, ppdex), coin: await readToken(connection, coin) };
}

/** An account's ETH, PPDEX and in-game coins. */
export async function readBalances(connection: Connection, account: string): Promise<Balances> {
  const addresses = addressesOf(connection, "pepemon");
  const [eth, ppdex, coin] = await Promise.all([
    readEtherBalance(connection, account),
    readTokenBalance(connection, addresses.ppdex, account),
    readTokenBalance(connection, addresses.coin, account),
  ]);
  return { eth, ppdex, coin };
}

/** Null where PPDEX is a real token, which has no faucet. */
export async function readFaucet(connection: Connection, account: string): Promise<Faucet | null> {
  const faucet = faucetContract(connection);
  let amount: bigint;
  try {
    amount = await faucet.FAUCET_AMOUNT();
  } catch (error) {
    if (error instanceof ContractError) return null;
    throw error;
  }
  const [cooldown, nextTime] = await Promise.all([faucet.COOLDOWN_SECONDS(), faucet.nextFaucetTime(account)]);
  return { amount, cooldownSeconds: Number(cooldown), nextTime: Number(nextTime) };
}

/** Takes free PPDEX. It throws `InputError` where the token has no faucet. */
export async function takeFromFaucet(connection: Connection): Promise<Sent & { amount: bigint }> {
  const faucet = await readFaucet(connection, await accountOf(connection));
  if (faucet === null) throw new InputError("this deployment's PPDEX has no faucet");
  const receipt = await send(
    connection,
    "Taking PPDEX from the faucet",
    faucetContract(connection).faucet.populateTransaction(),
  );
  return { ...toSent(receipt), amount: faucet.amount };
}
