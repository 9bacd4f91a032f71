import type { JsonRpcError, JsonRpcPayload, JsonRpcResult } from "ethers";
import { showRefusal } from "../refusal";
import { meaningOf } from "./answers";
import { hideSecrets, urlSecrets } from "./urls";

export type Answer = JsonRpcResult | JsonRpcError;

/** Why a request has no answer to act on. */
export interface Failure {
  /** "rateLimit" and "transient" failures are expected to end by themselves. */
  failure: "rateLimit" | "transient" | "broken";
  reason: string;
}

const TRANSIENT_STATUSES = [502, 503, 504];
const rateLimited = (said: string): Failure => ({
  failure: "rateLimit",
  reason: `the RPC keeps refusing with a rate limit (${said})`,
});

/** `btoa` takes one character for each byte, which is also what a URL's escapes stand for. */
function loginHeader({ username, password }: URL): { authorization?: string } {
  const login = `${username}:${password}`.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return login === ":" ? {} : { authorization: `Basic ${btoa(login)}` };
}

/**
 * Normalises an error to geth's shape. Some gateways send bare text, and Nethermind puts a word before its revert data.
 */
function normaliseError(error: JsonRpcError["error"] | string): JsonRpcError["error"] {
  if (typeof error === "string") return { code: 0, message: error };
  const revert = /^revert(?:ed)? ?(0x[0-9a-f]*)?$/i.exec(String(error.data));
  return revert === null ? error : { code: 3, message: "execution reverted", data: revert[1] ?? "0x" };
}

function readAnswer(body: string, id: number): Answer | undefined {
  try {
    const answer = JSON.parse(body) as Partial<JsonRpcResult & JsonRpcError>;
    if (answer.error) return { id, error: normaliseError(answer.error) };
    return answer.id === id && answer.result !== undefined ? { id, result: answer.result } : undefined;
  } catch {
    return undefined;
  }
}

/** Posts one request, with no retry. The result never contains the URL. */
export async function post(url: URL, payload: JsonRpcPayload, timeoutMs: number): Promise<Answer | Failure> {
  let response: Response;
  let body: string;
  try {
    response = await fetch(url.origin + url.pathname + url.search, {
      method: "POST",
      headers: { "content-type": "application/json", ...loginHeader(url) },
      body: JSON.stringify(payload),
      signal: AbortSignal.timeout(timeoutMs),
    });
    body = await response.text();
  } catch (cause) {
    const timedOut = (cause as Error).name === "TimeoutError";
    const reason = timedOut ? `the RPC did not answer within ${timeoutMs / 1000} s` : "the RPC cannot be reached";
    return { failure: "broken", reason };
  }
  const { status, ok } = response;
  const answer = readAnswer(body, payload.id);
  const hide = (text: unknown) => hideSecrets(String(text), urlSecrets(url.href));
  const refusal = () => showRefusal(status, hide((answer && "error" in answer && answer.error.message) || body));
  if (status === 429) return rateLimited(refusal());
  if (TRANSIENT_STATUSES.includes(status)) return { failure: "transient", reason: `the RPC answered ${refusal()}` };

  if (answer === undefined) {
    return { failure: "broken", reason: ok ? "the RPC's answer is not JSON-RPC" : `the RPC answered ${refusal()}` };
  }
  if (!("error" in answer)) return answer;
  const error = { ...answer.error, message: hide(answer.error.message) };
  const meaning = meaningOf(error);
  if (meaning === "rateLimit" || (error.data as { code?: unknown } | null)?.code === 429)
    return rateLimited(error.message.slice(0, 200));
  if (meaning === "behind") return { failure: "transient", reason: `the RPC refused: ${error.message.slice(0, 200)}` };
  return { ...answer, error };
}
