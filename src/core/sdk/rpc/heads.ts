import type { JsonRpcPayload } from "ethers";
import type { Answer, Failure } from "./post";

/** Healthy nodes differ by up to one block, which is 12 s on Ethereum. */
const MAX_SECONDS_BEHIND = 20;
const HEAD: JsonRpcPayload = { id: 0, jsonrpc: "2.0", method: "eth_getBlockByNumber", params: ["latest", false] };

type AskAt = (url: URL, payload: JsonRpcPayload) => Promise<Answer | Failure>;

/** Finds the URLs whose node still answers, but has stopped following the chain. */
export class Heads {
  /** As of the last comparison. The URL with the newest block is never among them. */
  behind = new Set<URL>();
  private lastNumbers = new Map<URL, number>();

  constructor(
    private readonly urls: readonly URL[],
    private readonly askAt: AskAt,
  ) {}

  private async read(url: URL) {
    const answer = await this.askAt(url, HEAD);
    const block = ("result" in answer ? answer.result : null) as Record<string, unknown> | null;
    const [number, timestamp] = [Number(block?.number), Number(block?.timestamp)];
    return Number.isSafeInteger(number) && Number.isSafeInteger(timestamp) ? [{ url, number, timestamp }] : [];
  }

  /** Asks each URL once for its newest block, and gives a sentence for each one that is behind. */
  async compare(): Promise<string[]> {
    if (this.urls.length === 1) return [];
    const heads = (await Promise.all(this.urls.map((url) => this.read(url)))).flat();
    const [newest] = heads.toSorted((a, b) => b.number - a.number);
    const behind = heads.filter(
      ({ url, number, timestamp }) =>
        number < newest.number &&
        (newest.timestamp - timestamp > MAX_SECONDS_BEHIND || number === this.lastNumbers.get(url)),
    );
    this.behind = new Set(behind.map(({ url }) => url));
    this.lastNumbers = new Map(heads.map(({ url, number }) => [url, number]));
    const show = ({ url, number }: typeof newest) => `RPC URL ${this.urls.indexOf(url) + 1} is at block ${number}`;
    return behind.map((head) => `${show(head)} while ${show(newest)}, so it is not used until it catches up`);
  }
}
