import { Wallet } from "ethers";
import { InputError } from "../../core/engine";
import { countOf, roundAmount, showEther } from "../../core/formats";
import { type Connection, ContractError, estimateNetworkFee, readEtherBalance } from "../../core/sdk";
import { fundingCall } from "../../core/sdk/accounts/invitations";
import { battlesFor, readEntryCost } from "../../modes/league/sdk/entry-cost";

/** A node cannot estimate all the links at once, so the rest are priced as these are. */
const SAMPLE = 20;

/** What invitations cost and buy at today's prices. Amounts are in wei. */
export interface InvitationQuote {
  networkFees: bigint;
  total: bigint;
  /** League battles with a deck on loan. Null if no season can be entered now. */
  battlesPerLink: number | null;
}

const about = (wei: bigint) => showEther(roundAmount(wei, "up"));

async function readBattlesPerLink(connection: Connection, payer: string, amount: bigint): Promise<number | null> {
  const call = { to: Wallet.createRandom().address, data: "0x", value: 1n };
  const { gas, maxFeePerGas, mostDataFee } = await estimateNetworkFee(connection.provider, payer, call);
  const arrives = amount - gas * maxFeePerGas - mostDataFee;
  if (arrives <= 0n)
    throw new InputError(`--eth is too little: accepting a link costs up to ${about(amount - arrives)}`);
  if (!connection.deployment.league) return null;
  try {
    return battlesFor(arrives, await readEntryCost(connection, payer));
  } catch (error) {
    if (error instanceof ContractError) return null;
    throw error;
  }
}

/** It refuses if the payer cannot afford them. */
export async function quoteInvitations(
  connection: Connection,
  payer: string,
  addresses: string[],
  amount: bigint,
): Promise<InvitationQuote> {
  const [count, balance] = [BigInt(addresses.length), await readEtherBalance(connection, payer)];
  function requireFunds(needed: bigint) {
    if (balance >= needed) return;
    throw new InputError(
      `this needs about ${about(needed)}, and ${payer} has ${showEther(roundAmount(balance, "down"))}`,
    );
  }
  requireFunds(count * amount);
  const sample = addresses.slice(0, SAMPLE);
  const { expected } = await estimateNetworkFee(connection.provider, payer, fundingCall(sample, amount));
  const networkFees = (expected * count) / BigInt(sample.length);
  const total = count * amount + networkFees;
  requireFunds(total);
  return { networkFees, total, battlesPerLink: await readBattlesPerLink(connection, payer, amount) };
}

export function showQuote(
  count: number,
  amount: bigint,
  { networkFees, total, battlesPerLink }: InvitationQuote,
): string[] {
  return [
    `${countOf(count, "invitation")} of ${showEther(amount)}: about ${about(total)} in all, of which ${about(networkFees)} is the network's fee.`,
    battlesPerLink === null
      ? "No league season can be entered now, so the price of a battle is unknown."
      : `At today's prices, one link pays for about ${countOf(battlesPerLink, "league battle")}.`,
  ];
}
