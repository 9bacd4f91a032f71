import { getAddress, toQuantity } from "ethers";
import type { RpcProvider } from "../../src/entries/sdk";

interface Receipt {
  from: string;
  gasUsed: string;
  effectiveGasPrice: string;
}

/** The wei that each sender has paid for gas, in the blocks after `since`. */
export async function readGasPaid(node: RpcProvider, since = 0): Promise<Map<string, bigint>> {
  const paid = new Map<string, bigint>();
  for (let block = Number(await node.send("eth_blockNumber", [])); block > since; block--) {
    for (const { from, gasUsed, effectiveGasPrice } of (await node.send("eth_getBlockReceipts", [
      toQuantity(block),
    ])) as Receipt[])
      paid.set(getAddress(from), (paid.get(getAddress(from)) ?? 0n) + BigInt(gasUsed) * BigInt(effectiveGasPrice));
  }
  return paid;
}
