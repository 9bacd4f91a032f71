import type { TransactionRequest } from "ethers";
import { showNumber } from "../../formats";
import { OutOfGasError, RpcError } from "../errors";
import { explained } from "../explain";
import type { RpcProvider } from "../rpc";

/** EIP-7825's cap on a transaction. Under Amsterdam only gas for new state may go beyond it. */
const TRANSACTION_CAP = 2n ** 24n;

/** Creation code that fills `count` new storage slots, and deploys nothing. */
export const fillSlots = (count: number) =>
  `0x${Array.from({ length: count }, (_, slot) => `600160${slot.toString(16).padStart(2, "0")}55`).join("")}00`;

/**
 * The most slots that an estimate can miss. A harvest that was estimated to earn nothing fills the farm's two sums, a
 * balance and a supply.
 */
const SPARE_SLOTS = 4;
/** The gas for one new slot under Amsterdam, the most expensive fork rules. */
const MAX_SLOT_GAS = 120_000n;
const spareGasByProvider = new WeakMap<RpcProvider, bigint>();

/** What the spare slots cost under the chain's own rules. */
async function readSpareGas(provider: RpcProvider, from: TransactionRequest["from"]): Promise<bigint> {
  const estimate = (count: number) => provider.estimateGas({ from, data: fillSlots(count) });
  try {
    const gas = spareGasByProvider.get(provider) ?? (await estimate(SPARE_SLOTS)) - (await estimate(0));
    spareGasByProvider.set(provider, gas);
    return gas;
  } catch {
    // Some chains let nobody but their operator create a contract.
    return BigInt(SPARE_SLOTS) * MAX_SLOT_GAS;
  }
}

export async function readBlockGasLimit(provider: RpcProvider): Promise<bigint> {
  const block = await explained(provider.getBlock("latest"));
  if (block === null) throw new RpcError("the RPC has no latest block");
  return block.gasLimit;
}

/**
 * Limits `wanted` to the block gas limit, and to the per-transaction cap unless `estimate` is above that cap already.
 */
export function withinLimits(estimate: bigint, wanted: bigint, blockGasLimit: bigint): bigint {
  if (estimate > blockGasLimit) {
    const [needs, holds] = [estimate, blockGasLimit].map((gas) => showNumber(Number(gas)));
    throw new OutOfGasError(`the transaction needs ${needs} gas, and a block of this chain holds ${holds}`);
  }
  // A block's limit moves by up to a 1,024th from the last one's.
  const nextBlock = blockGasLimit - blockGasLimit / 1024n;
  const limits = [wanted, nextBlock, ...(estimate <= TRANSACTION_CAP ? [TRANSACTION_CAP] : [])];
  const lowest = limits.reduce((a, b) => (a < b ? a : b));
  return lowest > estimate ? lowest : estimate;
}

/**
 * The estimate, plus 25% and the cost of a few new storage slots, since state changes between the estimate and the
 * block. A request's own `gasLimit` is a minimum.
 */
export async function chooseGasLimit(provider: RpcProvider, request: TransactionRequest): Promise<bigint> {
  const estimate = await explained(provider.estimateGas({ ...request, gasLimit: undefined }));
  const padded = estimate + estimate / 4n + (await readSpareGas(provider, request.from));
  const floor = BigInt(request.gasLimit ?? 0n);
  return withinLimits(estimate, floor > padded ? floor : padded, await readBlockGasLimit(provider));
}

/**
 * A batch is limited to 40% of the block gas limit and 80% of the per-transaction cap, which leaves room for its
 * margin.
 */
export async function readBatchGas(provider: RpcProvider): Promise<bigint> {
  const halfBlock = (await readBlockGasLimit(provider)) / 2n;
  return ((halfBlock < TRANSACTION_CAP ? halfBlock : TRANSACTION_CAP) * 4n) / 5n;
}
