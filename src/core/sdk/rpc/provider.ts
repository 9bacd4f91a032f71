import { BrowserProvider, JsonRpcApiProvider, type JsonRpcPayload, Network, type Provider } from "ethers";
import type { EsmProvider } from "../esm-ethers";
import { type Ask, openEndpoints, type RpcOptions } from "./endpoints";
import type { Heads } from "./heads";
import { neverBehindReceipts } from "./lag";
import type { Answer } from "./post";
import { parseRpcUrls } from "./urls";

/** An ethers provider that also takes raw requests, as `openRpc`'s and `JsonRpcProvider` do. */
export type RpcProvider = Provider & { send(method: string, params: unknown[]): Promise<unknown> };

/** A provider as EIP-1193 defines it, such as `window.ethereum` or a client of viem. */
export interface Eip1193Provider {
  request(request: never): Promise<unknown>;
}

/** One http or https URL, several of one chain (in a list, or with commas between them), or a provider of your own. */
export type RpcSource =
  string | readonly string[] | RpcProvider | (EsmProvider & Pick<RpcProvider, "send">) | Eip1193Provider;

const headsByProvider = new WeakMap<RpcProvider, Heads>();

/**
 * Unlike the provider of ethers, this one also times out a slow response body, and its errors never contain the URL.
 */
class RetryingProvider extends JsonRpcApiProvider {
  readonly #ask: Ask;
  readonly #pollingMs: number;

  constructor(ask: Ask, chainId: number, pollingMs = 1000) {
    const network = new Network(`chain ${chainId}`, chainId);
    super(network, { staticNetwork: network, batchMaxCount: 1, cacheTimeout: -1 });
    this.#ask = ask;
    this.#pollingMs = pollingMs;
    this._start();
  }

  override get pollingInterval(): number {
    return this.#pollingMs;
  }

  override _getSubscriber(...subscription: Parameters<JsonRpcApiProvider["_getSubscriber"]>) {
    const subscriber = super._getSubscriber(...subscription);
    return "pollingInterval" in subscriber
      ? Object.assign(subscriber, { pollingInterval: this.pollingInterval })
      : subscriber;
  }

  override _send(payload: JsonRpcPayload | JsonRpcPayload[]): Promise<Answer[]> {
    return Promise.all([payload].flat().map((request) => this.#ask(request)));
  }
}

/**
 * A provider for hosted RPCs. It has timeouts, retries failed reads, fails over to the next URL, and never reads state
 * older than a receipt that it has just returned. It contacts no other host.
 * @example
 * const provider = openRpc(["https://first.example/KEY", "https://second.example"], 11155111);
 */
export function openRpc(
  urls: string | readonly string[],
  chainId: number,
  options: RpcOptions = {},
): JsonRpcApiProvider {
  const { ask, heads } = openEndpoints(parseRpcUrls(urls), chainId, options);
  const provider = new RetryingProvider(neverBehindReceipts(ask, options.lagMs), chainId, options.pollingMs);
  headsByProvider.set(provider, heads);
  return provider;
}

/**
 * Compares the newest blocks of a provider's URLs, and stops using those that are behind, until a later comparison finds
 * that they have caught up. It gives a sentence for each of them. With a single URL it asks nothing.
 */
export async function avoidLaggingUrls(provider: RpcProvider): Promise<string[]> {
  return (await headsByProvider.get(provider)?.compare()) ?? [];
}

/** Wraps a wallet. Its chain may change at any time, and caching is off, since a cached answer could repeat a nonce. */
export function bridgeTo(provider: Eip1193Provider): BrowserProvider {
  return new BrowserProvider(provider, "any", { cacheTimeout: -1 });
}

export function providerOf(rpc: RpcSource, chainId: number, options: RpcOptions): RpcProvider {
  if (typeof rpc === "string") return openRpc(rpc, chainId, options);
  // Wallets have a `send` too, of an older kind.
  if ("request" in rpc) return bridgeTo(rpc);
  return "send" in rpc ? (rpc as RpcProvider) : openRpc(rpc, chainId, options);
}
