import { type JsonRpcPayload, toQuantity } from "ethers";
import type { RpcError } from "../errors";
import type { Ask } from "./endpoints";
import type { Answer } from "./post";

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
 * Gives read-your-writes consistency behind a load balancer. The node that returned a receipt may be ahead of the node
 * that gets the next request, so for a while "latest" is replaced by a block number no lower than the receipt's. A node
 * that lacks that block then fails and is retried, instead of answering from older state.
 */
export function neverBehindReceipts(ask: Ask, lagMs = LAG_MS): Ask {
  let seen = { block: 0, until: 0, receipt: undefined as JsonRpcPayload | undefined };

  async function headOf(payload: JsonRpcPayload): Promise<number> {
    const head = await ask({ ...payload, method: "eth_blockNumber", params: [] });
    return ("result" in head && Number(head.result)) || 0;
  }

  /** Whether the receipt's block was rolled back, which the error alone does not show. */
  async function isReceiptGone(): Promise<boolean> {
    const answer = seen.receipt && (await ask(seen.receipt));
    return answer !== undefined && "result" in answer && answer.result === null;
  }

  async function askPinned(payload: JsonRpcPayload, params: unknown[], index: number): Promise<Answer> {
    const head = await headOf(payload);
    const asked = ask({ ...payload, params: params.toSpliced(index, 1, toQuantity(Math.max(head, seen.block))) }, true);
    if (head >= seen.block) return asked;
    return asked.catch(async (error: unknown) => {
      if ((error as RpcError).rateLimited || !(await isReceiptGone())) throw error;
      seen.until = 0;
      return ask(payload);
    });
  }

  return async (payload) => {
    const { id, method, params } = payload;
    // A development chain's own methods may roll it back.
    if (/^(evm|anvil|hardhat)_/.test(method)) seen.until = 0;
    const index = BLOCK_PARAMETER[method];
    if (performance.now() < seen.until && Array.isArray(params)) {
      if (method === "eth_blockNumber") return { id, result: toQuantity(Math.max(await headOf(payload), seen.block)) };
      if (index !== undefined && (params[index] ?? "latest") === "latest") {
        return askPinned(payload, params, index);
      }
      if (index !== undefined && Number(params[index]) <= seen.block) return ask(payload, true);
    }
    const answer = await ask(payload);
    if (method !== "eth_getTransactionReceipt" || !("result" in answer)) return answer;
    const block = Number((answer.result as { blockNumber?: unknown } | null)?.blockNumber);
    const isNewest = block >= seen.block || performance.now() >= seen.until;
    if (block > 0) seen = { ...(isNewest ? { block, receipt: payload } : seen), until: performance.now() + lagMs };
    return answer;
  };
}
