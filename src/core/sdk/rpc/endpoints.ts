import type { JsonRpcPayload } from "ethers";
import { RpcError } from "../errors";
import { pause } from "../pause";
import { meaningOf } from "./answers";
import { Heads } from "./heads";
import { type Answer, type Failure, post } from "./post";

/** Timeouts and retries for an RPC. */
export interface RpcOptions {
  /** How long one request may take. */
  timeoutMs?: number;
  /** How often to look for a new block while waiting. */
  pollingMs?: number;
  /** The first pause before a request is tried again. Each later pause is twice as long. */
  retryMs?: number;
  /** How many times each URL is asked at most. */
  tries?: number;
  /** For how long after a receipt every read waits for a node that has its block. */
  lagMs?: number;
}

/**
 * Sends a request, with retries. With `needsResult`, a null or an unknown error is taken to mean that the node is
 * behind.
 */
export type Ask = (payload: JsonRpcPayload, needsResult?: boolean) => Promise<Answer>;

export const TIMEOUT_MS = 15_000;
const TRIES = 7;
const TRIES_IF_BROKEN = 3;
/** Enough retries to outlast a per-second rate limit, while a lasting error is still reported within seconds. */
const TRIES_IF_UNKNOWN = 5;

const isRead = ({ method }: JsonRpcPayload) => /^(eth_(?!send|sign)|net_|web3_)/.test(method);
/** Errors that say something of one URL, and nothing of the chain. */
const OF_ONE_URL = [undefined, "unserved", "tooWide"];

const reasonOf = ({ error }: Extract<Answer, { error: unknown }>) =>
  `the RPC refused: ${String(error.message).slice(0, 200)}`;

/** All RPC retries happen here: at the next URL at once, and after a pause when every URL has failed. */
export function openEndpoints(urls: readonly URL[], chainId: number, options: RpcOptions): { ask: Ask; heads: Heads } {
  const { timeoutMs = TIMEOUT_MS, retryMs = 250, tries = TRIES } = options;
  const onOurChain = new Set(urls.length === 1 ? urls : []);
  let current = 0;

  async function askAt(url: URL, payload: JsonRpcPayload): Promise<Answer | Failure> {
    if (!onOurChain.has(url)) {
      const answer = await post(url, { ...payload, method: "eth_chainId", params: [] }, timeoutMs);
      if ("failure" in answer) return answer;
      if ("error" in answer) return { failure: "broken", reason: reasonOf(answer) };
      if (Number(answer.result) !== chainId) {
        const reason = `RPC URL ${urls.indexOf(url) + 1} is on chain ${Number(answer.result)}, not on chain ${chainId}`;
        return { failure: "broken", reason };
      }
      onOurChain.add(url);
    }
    return post(url, payload, timeoutMs);
  }

  const heads = new Heads(urls, askAt);
  const inTurn = () => [...urls.slice(current), ...urls.slice(0, current)].filter((url) => !heads.behind.has(url));

  const ask: Ask = async (payload, needsResult = false) => {
    // A signed transaction can be resent safely. `eth_sendTransaction` cannot, since the node would sign a second one.
    if (payload.method === "eth_sendTransaction") {
      const answer = await askAt(inTurn()[0], payload);
      if ("failure" in answer) throw new RpcError(answer.reason);
      return answer;
    }
    let hasFailed = false;
    for (let round = 1, brokenRounds = 0; ; round++) {
      const failures: Failure[] = [];
      const refusals: Extract<Answer, { error: unknown }>[] = [];
      for (const url of inTurn()) {
        const answer = await askAt(url, payload);
        if ("failure" in answer) failures.push(answer);
        else if ("result" in answer && answer.result === null && needsResult) {
          failures.push({ failure: "transient", reason: "the RPC's node is behind the chain" });
        } else if ("error" in answer && OF_ONE_URL.includes(meaningOf(answer.error))) refusals.push(answer);
        else {
          current = urls.indexOf(url);
          return rejectAmbiguousBroadcast(answer, payload, hasFailed);
        }
        hasFailed ||= urls.length > 1 || failures.length > 0;
      }
      if (refusals.length > 0) {
        const mayBeTransient = isRead(payload) && refusals.some(({ error }) => meaningOf(error) === undefined);
        const maxRounds = needsResult ? tries : Math.min(tries, TRIES_IF_UNKNOWN);
        if (!mayBeTransient || round >= maxRounds) return rejectAmbiguousBroadcast(refusals[0], payload, hasFailed);
      } else if (failures.every(({ failure }) => failure === "broken")) brokenRounds++;
      if (round >= tries || brokenRounds >= TRIES_IF_BROKEN) {
        const rateLimited = failures.some(({ failure }) => failure === "rateLimit");
        throw new RpcError([...new Set(failures.map(({ reason }) => reason))].join(", and "), { rateLimited });
      }
      await pause(retryMs * 2 ** (round - 1));
    }
  };
  return { ask, heads };
}

/**
 * A failed attempt may still have broadcast the transaction, so a later rejection is thrown as an `RpcError`: it is not
 * final.
 */
function rejectAmbiguousBroadcast(answer: Answer, { method }: JsonRpcPayload, hasFailed: boolean): Answer {
  if ("error" in answer && hasFailed && method === "eth_sendRawTransaction") throw new RpcError(reasonOf(answer));
  return answer;
}
