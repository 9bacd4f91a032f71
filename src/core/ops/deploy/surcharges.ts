// Without state overrides, a node cannot estimate a step that calls contracts which do not exist yet. But chains differ
// mostly in the gas cost of new state, and any node can measure that by estimating small contract creations.
import { toBeHex } from "ethers";
import { explained, fillSlots, type RpcProvider } from "../../sdk";

/** Amounts of new state: either how much a step creates, or the gas cost of one unit of each kind. */
export interface NewState {
  contracts: number;
  codeBytes: number;
  slots: number;
}

const [PROBE_SLOTS, PROBE_BYTES] = [32, 4096];

/** Creation code that deploys `count` zero bytes. */
const returnBytes = (count: number) => `0x61${toBeHex(count, 2).slice(2)}6000f3`;

export async function readStatePrices(provider: RpcProvider, from: string): Promise<NewState> {
  const estimate = async (data: string) => Number(await explained(provider.estimateGas({ from, data })));
  const empty = await estimate(returnBytes(0));
  return {
    contracts: empty,
    codeBytes: ((await estimate(returnBytes(PROBE_BYTES))) - empty) / PROBE_BYTES,
    slots: ((await estimate(fillSlots(PROBE_SLOTS))) - empty) / PROBE_SLOTS,
  };
}

/** How much more a step's new state costs at the target's prices than at the local chain's. */
export function surchargeOf(newState: NewState, target: NewState, local: NewState): number {
  const kinds = Object.keys(newState) as (keyof NewState)[];
  return Math.round(kinds.reduce((sum, kind) => sum + newState[kind] * (target[kind] - local[kind]), 0));
}
