// What a transaction costs beyond the ETH that it carries.
import { Contract, concat, id as hashText } from "ethers";
import { explained } from "../explain";
import type { RpcProvider } from "../rpc";
import { firstFees, readGasMarket } from "./fees";
import { chooseGasLimit } from "./gas";
import type { Call } from "./pending";

/** Where every OP Stack chain prices the data that it posts to Ethereum. */
const GAS_PRICE_ORACLE = "0x420000000000000000000000000000000000000F";
/** Incompressible filler that stands in for a transaction's other fields. */
const ENVELOPE = concat([hashText("to"), hashText("fees")]);

/** What an OP Stack chain, such as Base, would charge for posting each of these as a transaction. */
export async function estimateDataFee(provider: RpcProvider, transactions: readonly string[]): Promise<bigint> {
  if ((await explained(provider.getCode(GAS_PRICE_ORACLE))) === "0x") return 0n;
  const oracle = new Contract(GAS_PRICE_ORACLE, ["function getL1Fee(bytes) view returns (uint256)"], provider);
  let total = 0n;
  for (const data of transactions) total += (await explained(oracle.getL1Fee(data))) as bigint;
  return total;
}

/** The network's fee for one transaction, at today's prices. Amounts are in wei. */
export interface NetworkFee {
  gas: bigint;
  /** What it will probably cost. */
  expected: bigint;
  /** The most that a unit of gas will be offered. */
  maxFeePerGas: bigint;
  /** Twice the estimated L1 data fee, in case it rises. */
  mostDataFee: bigint;
}

export async function estimateNetworkFee(provider: RpcProvider, from: string, call: Call): Promise<NetworkFee> {
  const [gas, market, dataFee] = await Promise.all([
    explained(provider.estimateGas({ from, to: call.to, value: call.value, data: call.estimateAs ?? call.data })),
    explained(readGasMarket(provider)),
    estimateDataFee(provider, [concat([ENVELOPE, call.data])]),
  ]);
  const expected = gas * (market.baseFee + market.tip) + dataFee;
  return { gas, expected, maxFeePerGas: firstFees(market).maxFeePerGas, mostDataFee: 2n * dataFee };
}

/** A node takes a transaction only from an account that could pay its whole gas limit at its highest fee. */
export async function readBalanceNeeded(provider: RpcProvider, from: string, call: Call, fee: NetworkFee) {
  const gasLimit = await chooseGasLimit(provider, { ...call, from });
  return (call.value ?? 0n) + gasLimit * fee.maxFeePerGas + fee.mostDataFee;
}
