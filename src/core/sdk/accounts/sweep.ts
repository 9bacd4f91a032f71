import { accountOf, type Connection, readEtherBalance } from "../connection";
import { estimateNetworkFee, send, type Sent, toSent } from "../sending";

/** The transaction that empties an account of its ETH. Amounts are in wei. */
interface Sweep {
  /** What arrives. It is zero if the balance does not pay for the transaction. */
  amount: bigint;
  gas: bigint;
  feeCeiling: bigint;
}

/** @param keep Wei that stays in the account. */
async function planSweep(connection: Connection, from: string, to: string, keep = 0n): Promise<Sweep> {
  const spare = (await readEtherBalance(connection, from)) - keep;
  if (spare <= 0n) return { amount: 0n, gas: 0n, feeCeiling: 0n };
  // With no value, the estimate would leave out what a new account costs under Amsterdam.
  const fee = await estimateNetworkFee(connection.provider, from, { to, data: "0x", value: 1n });
  const amount = spare - fee.gas * fee.maxFeePerGas - fee.mostDataFee;
  return { amount: amount > 0n ? amount : 0n, gas: fee.gas, feeCeiling: fee.maxFeePerGas };
}

/** Sends all the signer's ETH. The part of the fee that the chain does not take stays behind. Null if there is too little. */
export async function sweepEther(
  connection: Connection,
  step: string,
  to: string,
  keep = 0n,
): Promise<(Sent & { amount: bigint }) | null> {
  const { amount, gas, feeCeiling } = await planSweep(connection, await accountOf(connection), to, keep);
  if (amount === 0n) return null;
  const receipt = await send({ ...connection, feeCeiling }, step, { to, data: "0x", value: amount, exactGas: gas });
  return { ...toSent(receipt), amount };
}
