import { readEtherBalance } from "../../sdk";
import { readGasMarket } from "../../sdk/sending/fees";
import { modesIn } from "../modes";
import type { Pass } from "./jobs";

/** An estimate of how long a keeper can go on, at today's gas price and pace of play. Amounts are in wei. */
export interface Runway {
  account: string;
  balance: bigint;
  spendsPerDay: bigint;
  earnsPerDay: bigint;
  /** Null if its rewards cover its gas. */
  days: number | null;
}

export async function readRunway(pass: Pass, account: string): Promise<Runway> {
  const { connection } = pass;
  const { baseFee, tip } = await readGasMarket(connection.provider);
  let [spendsPerDay, earnsPerDay] = [0n, 0n];
  for (const { jobs } of modesIn(connection.deployment)) {
    const { gas = 0, rewards = 0n } = (await jobs.readUpkeep?.(pass)) ?? {};
    spendsPerDay += BigInt(Math.ceil(gas)) * (baseFee + tip);
    earnsPerDay += rewards;
  }
  const balance = await readEtherBalance(connection, account);
  const days = balance === 0n ? 0 : earnsPerDay >= spendsPerDay ? null : Number(balance / (spendsPerDay - earnsPerDay));
  return { account, balance, spendsPerDay, earnsPerDay, days };
}
