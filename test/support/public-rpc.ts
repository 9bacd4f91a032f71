import { keccak256, toQuantity } from "ethers";
import { text } from "node:stream/consumers";
import { listenOnLoopback, type LoopbackServer } from "./chain";

/** An API key, in the path of the URL as providers put it. */
export const RPC_SECRET = "k3y-0f-the-pr0vider";
const KEPT_STATES = 64;
const MAX_LOG_BLOCKS = 5;
const MAX_LOG_ADDRESSES = 5;
const BLOCK_PARAMETER: Partial<Record<string, number>> = {
  eth_getBlockByNumber: 0,
  eth_call: 1,
  eth_estimateGas: 1,
  eth_getBalance: 1,
  eth_getCode: 1,
  eth_getTransactionCount: 1,
  eth_getStorageAt: 2,
};

export type Trouble =
  | "rate-limit"
  /** The request is lost, and no answer comes. */
  | "hang"
  /** The request is carried out, and no answer comes. */
  | "lose-answer"
  /** A transaction is acknowledged, and forgotten. */
  | "drop"
  /** A gateway answers with this HTTP status, whether or not it passes the request on. */
  | { status: number; passOn?: boolean }
  | { error: string; code?: number }
  | { result: unknown };

export interface PublicRpc extends LoopbackServer {
  /** The method of every request so far. */
  requests: string[];
  /** The node that holds the state gets each block this much later than the one that gives receipts. */
  lagMs: number;
  /** While this is set, the node has stopped at that block. It answers as of then, and passes on no transaction. */
  stalledAt?: number;
  /** What that node says of a block that it lacks. */
  lagAnswer: Trouble;
  /** Decides what befalls each request. It may change `params`. */
  trouble: (method: string, params: unknown[]) => Trouble | undefined | Promise<Trouble | undefined>;
}

export const NO_HEADER = { error: "header not found" };
export const UNDERPRICED = { error: "transaction underpriced" };

/** A free RPC plan in front of a node: only `eth_` reads and raw transactions, no old state, and few logs. */
export async function servePublicRpc(nodeUrl: string): Promise<PublicRpc> {
  async function forward(method: string, params: unknown[]): Promise<{ result?: unknown }> {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (await fetch(nodeUrl, { method: "POST", headers: { "content-type": "application/json" }, body })).json();
  }

  async function limitOfPlan(method: string, params: unknown[]): Promise<Trouble | undefined> {
    if (!method.startsWith("eth_") || method === "eth_sendTransaction") return { error: "method not found" };
    if (method === "eth_getLogs") {
      const { address, fromBlock, toBlock } = params[0] as Record<string, string>;
      if (!(Number(toBlock) - Number(fromBlock) < MAX_LOG_BLOCKS)) return { error: "block range too large" };
      if ([address].flat().length > MAX_LOG_ADDRESSES) return { error: "request blocked", code: -32602 };
    }
    const block = Number(params[BLOCK_PARAMETER[method] ?? -1]);
    if (Number.isNaN(block) || method === "eth_getBlockByNumber") return undefined;
    return block < Number((await forward("eth_blockNumber", [])).result) - KEPT_STATES
      ? { error: "missing trie node" }
      : undefined;
  }

  const firstSeen = new Map<number, number>();
  async function lag(method: string, params: unknown[]): Promise<Trouble | undefined> {
    if (state.lagMs === 0) return void firstSeen.clear();
    const head = Number((await forward("eth_blockNumber", [])).result);
    if (head < Math.max(...firstSeen.keys())) firstSeen.clear();
    if (!firstSeen.has(head)) firstSeen.set(head, firstSeen.size === 0 ? 0 : Date.now());
    const known = Math.max(
      ...[...firstSeen].filter(([, at]) => at <= Date.now() - state.lagMs).map(([block]) => block),
    );
    const index = BLOCK_PARAMETER[method];
    if (index === undefined) return undefined;
    if (["latest", "pending"].includes(String(params[index] ?? "latest"))) params[index] = toQuantity(known);
    return Number(params[index]) > known ? state.lagAnswer : undefined;
  }

  async function stall(method: string, params: unknown[]): Promise<Trouble | undefined> {
    const { stalledAt } = state;
    if (stalledAt === undefined) return undefined;
    if (method === "eth_blockNumber") return { result: toQuantity(stalledAt) };
    if (method === "eth_sendRawTransaction") return "drop";
    if (method === "eth_getTransactionReceipt") {
      const receipt = (await forward(method, params)).result as { blockNumber: string } | null;
      return { result: Number(receipt?.blockNumber) <= stalledAt ? receipt : null };
    }
    const index = BLOCK_PARAMETER[method];
    if (index === undefined) return undefined;
    if (["latest", "pending"].includes(String(params[index] ?? "latest"))) params[index] = toQuantity(stalledAt);
    if (params[index] === "finalized") params[index] = toQuantity(Math.max(0, stalledAt - KEPT_STATES));
    return Number(params[index]) > stalledAt ? { error: "header not found" } : undefined;
  }

  async function answer(method: string, params: unknown[], trouble?: Trouble): Promise<object | undefined> {
    if (trouble === "hang") return undefined;
    if (trouble === "drop") return { result: keccak256(params[0] as string) };
    if (typeof trouble === "object")
      return "error" in trouble ? { error: { code: trouble.code ?? -32000, message: trouble.error } } : trouble;
    const forwarded = await forward(method, params).catch(() => undefined);
    return trouble === "lose-answer" ? undefined : forwarded;
  }

  const state: Pick<PublicRpc, "requests" | "trouble" | "lagMs" | "lagAnswer" | "stalledAt"> = {
    requests: [],
    lagMs: 0,
    lagAnswer: NO_HEADER,
    trouble: () => undefined,
  };
  const server = await listenOnLoopback(async (request, response) => {
    const body = await text(request).catch(() => "");
    if (body === "") return;
    const { id, method, params = [] } = JSON.parse(body);
    state.requests.push(method);
    const trouble =
      (await limitOfPlan(method, params)) ??
      (await state.trouble(method, params)) ??
      (await stall(method, params)) ??
      (await lag(method, params));
    if (trouble === "rate-limit") return void response.writeHead(429).end("Too Many Requests");
    if (typeof trouble === "object" && "status" in trouble) {
      if (trouble.passOn) await forward(method, params);
      return void response.writeHead(trouble.status).end("<html>");
    }
    const outcome = await answer(method, params, trouble);
    if (outcome !== undefined) response.end(JSON.stringify({ ...outcome, jsonrpc: "2.0", id }));
  });
  return Object.assign(state, server, { url: `${server.url}/v2/${RPC_SECRET}` });
}

/** Gives the next transactions these troubles, one each, and leaves all else alone. */
export function troubleSends(...troubles: (Trouble | undefined)[]): PublicRpc["trouble"] {
  return (method) => (method === "eth_sendRawTransaction" ? troubles.shift() : undefined);
}

/** Rate-limits every 7th request, and lets every 150th hang. Transactions get `sends` as well. */
export function badDay(...sends: (Trouble | undefined)[]): PublicRpc["trouble"] {
  const troubleOfSend = troubleSends(...sends);
  let count = 0;
  return (method, params) => {
    if (++count % 7 === 0) return "rate-limit";
    return count % 150 === 0 ? "hang" : troubleOfSend(method, params);
  };
}

export const GATEWAY_TIMEOUT: Trouble = { status: 504, passOn: true };

/** Every way in which hosted nodes say "ask again". */
export const PASSING_ANSWERS: Trouble[] = [
  ...[429, 502, 503, 504].map((status) => ({ status })),
  { error: "limit exceeded", code: -32005 },
  { error: "over rate limit", code: -32016 },
  { error: "Error: 429 Too Many Requests" },
  { error: "header not found" },
  { error: "transaction indexing is in progress" },
  { error: "25/second request limit reached", code: -32007 },
  { error: "block is out of range", code: -32019 },
  { error: "block range extends beyond current head block", code: -32602 },
  { error: "request beyond head block" },
];

/** An answer that passes, in words that no list has. */
export const UNHEARD_OF: Trouble = { error: "the gremlins are at lunch", code: -32099 };
const HICCUPS = [...PASSING_ANSWERS, UNHEARD_OF];

/** Gives every 25th request the next of the answers that pass, and every third transaction a trouble of its own. */
export function hostedNode({ dropsSome = true } = {}): PublicRpc["trouble"] {
  const ofSends: Trouble[] = [
    GATEWAY_TIMEOUT,
    dropsSome ? "drop" : "rate-limit",
    { error: "FeeTooLow" },
    { status: 502, passOn: true },
  ];
  let [requests, sends] = [0, 0];
  return (method) => {
    if (method === "eth_sendRawTransaction")
      return ++sends % 3 === 0 ? ofSends[(sends / 3) % ofSends.length] : undefined;
    return ++requests % 25 === 0 ? HICCUPS[(requests / 25) % HICCUPS.length] : undefined;
  };
}
