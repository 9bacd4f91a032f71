import { type JsonRpcPayload, toQuantity } from "ethers";
import type { Ask } from "./endpoints";

const LAG_MS = 30_000;

/** Where each method that reads the newest state has its block. */
const BLOCK_PARAMETER: Partial<Record<string, number>> = {
  eth_getBlockByNumber: 0,
  eth_call: 1,
  eth_estimateGas: 1,
  eth_getBalance: 1,
  eth_getCode: 1,
  eth_getTransactionCount: 1,
};

/**
 * The node that gave a receipt may be ahead of the one that takes the next request. So for a while "latest" becomes a
 * number no lower than the receipt's block. A node that lacks it says so and is asked again, where it would have
 * answered from an older state.
 */
export function neverBehindReceipts(ask: Ask, lagMs = LAG_MS): Ask {
  let seen = { block: 0, until: 0 };

  async function newestBlock(payload: JsonRpcPayload): Promise<string> {
    const head = await ask({ ...payload, method: "eth_blockNumber", params: [] });
    return toQuantity(Math.max(("result" in head && Number(head.result)) || 0, seen.block));
  }

  return async (payload) => {
    const { id, method, params } = payload;
    const index = BLOCK_PARAMETER[method];
    if (Date.now() < seen.until && Array.isArray(params)) {
      if (method === "eth_blockNumber") return { id, result: await newestBlock(payload) };
      if (index !== undefined && (params[index] ?? "latest") === "latest") {
        return ask({ ...payload, params: params.toSpliced(index, 1, await newestBlock(payload)) }, true);
      }
      if (index !== undefined && Number(params[index]) <= seen.block) return ask(payload, true);
    }
    const answer = await ask(payload);
    if (method !== "eth_getTransactionReceipt" || !("result" in answer)) return answer;
    const block = Number((answer.result as { blockNumber?: unknown } | null)?.blockNumber);
    if (block > 0)
      seen = { block: Math.max(block, Date.now() < seen.until ? seen.block : 0), until: Date.now() + lagMs };
    return answer;
  };
}
