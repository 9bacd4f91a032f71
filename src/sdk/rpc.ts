import { JsonRpcApiProvider, type JsonRpcError, type JsonRpcPayload, type JsonRpcResult, Network } from "ethers";
import { InputError } from "../engine";
import { RpcError } from "./errors";

export interface RpcOptions {
  /** How long one request may take. */
  timeoutMs?: number;
  /** How often to look for a new block while waiting. */
  pollingMs?: number;
  /** The first pause before a request is tried again. Each later pause is twice as long. */
  retryMs?: number;
}

type Answer = JsonRpcResult | JsonRpcError;

const RATE_LIMIT_TRIES = 7;
const FAILURE_TRIES = 3;
const SHORTEST_SECRET = 8;

function parseUrl(text: string): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new InputError("the RPC URL must start with http:// or https://");
  }
  return url;
}

/** The parts of an RPC URL in which providers put API keys. */
export function urlSecrets(text: string): string[] {
  if (!URL.canParse(text.trim())) return [];
  const { username, password, pathname, searchParams } = new URL(text.trim());
  const parts = [username, password, ...pathname.split("/"), ...searchParams.values()];
  return parts.filter((part) => part.length >= SHORTEST_SECRET);
}

export function hideSecrets(text: string, secrets: readonly string[]): string {
  return secrets.reduce((shown, secret) => shown.replaceAll(secret, "***"), text);
}

/** `btoa` takes one character for each byte, which is also what a URL's escapes stand for. */
function loginHeader({ username, password }: URL): { authorization?: string } {
  const login = `${username}:${password}`.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return login === ":" ? {} : { authorization: `Basic ${btoa(login)}` };
}

/** Posts one request, once. */
async function post(url: URL, payload: JsonRpcPayload, timeoutMs: number): Promise<Answer | "rate-limited"> {
  const { origin, pathname, search } = url;
  let response: Response;
  let body: string;
  try {
    response = await fetch(origin + pathname + search, {
      method: "POST",
      headers: { "content-type": "application/json", ...loginHeader(url) },
      body: JSON.stringify(payload),
      signal: AbortSignal.timeout(timeoutMs),
    });
    body = await response.text();
  } catch (cause) {
    const timedOut = (cause as Error).name === "TimeoutError";
    throw new RpcError(timedOut ? `the RPC did not answer within ${timeoutMs / 1000} s` : "the RPC cannot be reached");
  }
  if (response.status === 429) return "rate-limited";

  const answer = readAnswer(body, payload.id);
  if (answer === undefined) {
    throw new RpcError(response.ok ? "the RPC's answer is not JSON-RPC" : `the RPC answered HTTP ${response.status}`);
  }
  if (!("error" in answer)) return answer;
  // -32005 is EIP-1474's "limit exceeded", which some providers send with HTTP 200.
  if (answer.error.code === -32005 || answer.error.code === 429) return "rate-limited";
  return {
    ...answer,
    error: { ...answer.error, message: hideSecrets(String(answer.error.message), urlSecrets(url.href)) },
  };
}

function readAnswer(body: string, id: number): Answer | undefined {
  try {
    const answer = JSON.parse(body) as Partial<JsonRpcResult & JsonRpcError>;
    // Some gateways send an error as bare text.
    if (answer.error)
      return { id, error: typeof answer.error === "string" ? { code: 0, message: answer.error } : answer.error };
    return answer.id === id && answer.result !== undefined ? { id, result: answer.result } : undefined;
  } catch {
    return undefined;
  }
}

async function postWithRetries(url: URL, payload: JsonRpcPayload, options: RpcOptions): Promise<Answer> {
  const { timeoutMs = 15_000, retryMs = 250 } = options;
  // A transaction whose answer was lost may have arrived all the same.
  const failureTries = payload.method.startsWith("eth_send") ? 1 : FAILURE_TRIES;
  for (let tries = 1, failures = 0; ; tries++) {
    try {
      const answer = await post(url, payload, timeoutMs);
      if (answer !== "rate-limited") return answer;
    } catch (error) {
      if (++failures >= failureTries) throw error;
    }
    if (tries >= RATE_LIMIT_TRIES) throw new RpcError("the RPC keeps refusing with a rate limit (HTTP 429)");
    await new Promise((resolve) => setTimeout(resolve, retryMs * 2 ** (tries - 1)));
  }
}

/** Unlike the provider of ethers, it bounds a slow answer too, and no error of it holds the URL. */
class PatientProvider extends JsonRpcApiProvider {
  readonly #url: URL;
  readonly #options: RpcOptions;

  constructor(url: URL, chainId: number, options: RpcOptions) {
    const network = new Network(`chain ${chainId}`, chainId);
    super(network, { staticNetwork: network, batchMaxCount: 1, cacheTimeout: -1 });
    this.#url = url;
    this.#options = options;
    this._start();
  }

  override get pollingInterval(): number {
    return this.#options.pollingMs ?? 1000;
  }

  override _getSubscriber(...subscription: Parameters<JsonRpcApiProvider["_getSubscriber"]>) {
    const subscriber = super._getSubscriber(...subscription);
    return "pollingInterval" in subscriber
      ? Object.assign(subscriber, { pollingInterval: this.pollingInterval })
      : subscriber;
  }

  override _send(payload: JsonRpcPayload | JsonRpcPayload[]): Promise<Answer[]> {
    return Promise.all([payload].flat().map((request) => postWithRetries(this.#url, request, this.#options)));
  }
}

/** A provider for a free public RPC: one request at a time, with time-outs, and retries when it is rate-limited. */
export function openRpc(url: string, chainId: number, options: RpcOptions = {}): JsonRpcApiProvider {
  return new PatientProvider(parseUrl(url), chainId, options);
}
