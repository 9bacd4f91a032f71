// A node that takes no state overrides cannot estimate a step on top of contracts that do not exist yet. But chains
// differ almost only in what new state costs, and small creations show that on any node.
import { toBeHex } from "ethers";
import { explained, fillSlots, type RpcProvider } from "../../sdk";

/** The new state that a step leaves, or the gas for one of each. */
export interface Growth {
  contracts: number;
  codeBytes: number;
  slots: number;
}

const [PROBE_SLOTS, PROBE_BYTES] = [32, 4096];

/** Creation code that deploys `count` zero bytes. */
const returnBytes = (count: number) => `0x61${toBeHex(count, 2).slice(2)}6000f3`;

export async function readStatePrices(provider: RpcProvider, from: string): Promise<Growth> {
  const estimate = async (data: string) => Number(await explained(provider.estimateGas({ from, data })));
  const empty = await estimate(returnBytes(0));
  return {
    contracts: empty,
    codeBytes: ((await estimate(returnBytes(PROBE_BYTES))) - empty) / PROBE_BYTES,
    slots: ((await estimate(fillSlots(PROBE_SLOTS))) - empty) / PROBE_SLOTS,
  };
}

/** How much more a step's new state costs at the target's prices than at the local chain's. */
export function surchargeOf(growth: Growth, target: Growth, local: Growth): number {
  const kinds = Object.keys(growth) as (keyof Growth)[];
  return Math.round(kinds.reduce((sum, kind) => sum + growth[kind] * (target[kind] - local[kind]), 0));
}
