import { formatAmount } from "../../formats";
import { FeeCeilingError, RpcError } from "../errors";
import type { RpcProvider } from "../rpc";

export interface Fees {
  maxFeePerGas: bigint;
  maxPriorityFeePerGas: bigint;
}

export interface GasMarket {
  baseFee: bigint;
  tip: bigint;
}

const smaller = (a: bigint, b = a) => (a < b ? a : b);
const larger = (a: bigint, b: bigint) => (a > b ? a : b);
const showGwei = (wei: bigint) => `${formatAmount(wei, 9)} gwei`;

export async function readGasMarket(provider: RpcProvider): Promise<GasMarket> {
  const baseFee = (await provider.getBlock("latest"))?.baseFeePerGas;
  if (typeof baseFee !== "bigint") throw new RpcError("the RPC's latest block has no base fee");
  return { baseFee, tip: BigInt((await provider.send("eth_maxPriorityFeePerGas", [])) as string) };
}

/** Leaves room for the base fee to double, as far as the ceiling allows. */
export function firstFees({ baseFee, tip }: GasMarket, ceiling?: bigint): Fees {
  if (ceiling !== undefined && baseFee > ceiling) {
    throw new FeeCeilingError(`the base fee is ${showGwei(baseFee)}, above the ceiling of ${showGwei(ceiling)}`);
  }
  const maxFeePerGas = smaller(2n * baseFee + tip, ceiling);
  return { maxFeePerGas, maxPriorityFeePerGas: smaller(tip, maxFeePerGas) };
}

/** Fees that can replace a waiting transaction, or nothing if the ceiling leaves no room for them. */
export function raisedFees(last: Fees, { baseFee, tip }: GasMarket, ceiling?: bigint): Fees | undefined {
  const raise = (fee: bigint, percent: bigint) => fee + (fee * percent) / 100n + 1n;
  const maxFeePerGas = smaller(larger(raise(last.maxFeePerGas, 25n), 2n * baseFee + tip), ceiling);
  // Nodes take a replacement only if both of its fees are a tenth higher.
  if (maxFeePerGas < raise(last.maxFeePerGas, 10n)) return undefined;
  return {
    maxFeePerGas,
    maxPriorityFeePerGas: smaller(larger(raise(last.maxPriorityFeePerGas, 25n), tip), maxFeePerGas),
  };
}
