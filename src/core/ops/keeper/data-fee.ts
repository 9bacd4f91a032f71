import type { RpcProvider } from "../../sdk";

/** The providers whose receipts have shown that their chain has no L1 data fee. */
const withoutDataFee = new WeakSet<RpcProvider>();

/** What an OP Stack chain such as Base charged for a transaction's data, on top of its gas. ethers drops that field. */
export async function readDataFee(provider: RpcProvider, hash: string): Promise<bigint> {
  if (withoutDataFee.has(provider)) return 0n;
  // The job is done, so a failure here must not count against it.
  const asked = provider.send("eth_getTransactionReceipt", [hash]).catch(() => null);
  const receipt = (await asked) as { l1Fee?: string | null } | null;
  if (receipt !== null && receipt.l1Fee === undefined) withoutDataFee.add(provider);
  return BigInt(receipt?.l1Fee ?? 0);
}
