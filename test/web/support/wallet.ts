import type { Page } from "playwright-core";

interface Request {
  method: string;
  params?: unknown[];
}
type Answer = { result: unknown } | { error: { code: number; message: string } };

export const WALLET_NAME = "Test wallet";

/** A wallet on another chain knows nothing of Anvil's, and sends whatever does not name a chain. */
function answerElsewhere(chainId: number, { method, params = [] }: Request): Answer {
  if (method === "eth_chainId") return { result: `0x${chainId.toString(16)}` };
  if (method !== "eth_sendTransaction") return { result: null };
  const [{ chainId: named }] = params as { chainId?: string }[];
  const message = named === undefined ? "it was paid on another chain" : "the chain id is not the wallet's";
  return { error: { code: -32602, message } };
}

/** An EIP-6963 wallet. Anvil signs for it, and a test says how its user behaves. */
export class TestWallet {
  /** Its user rejects every prompt. */
  rejecting = false;
  /** It is on this chain, and not on Anvil's. */
  wrongChainId?: number;
  /** Each signature waits for this. */
  hesitation?: Promise<void>;
  /** Each request for the shared account waits for this, and then gives the account that it began with. */
  lag?: Promise<void>;
  /** Called when it has sent a transaction, before it says so. */
  onSent?: () => void;
  readonly methods: string[] = [];

  constructor(
    private readonly rpcUrl: string,
    public address: string,
  ) {}

  private async answer({ method, params = [] }: Request): Promise<Answer> {
    this.methods.push(method);
    const account = this.address.toLowerCase();
    if (method === "eth_accounts") await this.lag;
    if (method === "eth_sendTransaction") await this.hesitation;
    if (this.rejecting && ["eth_requestAccounts", "eth_sendTransaction"].includes(method)) {
      return { error: { code: 4001, message: "User rejected the request." } };
    }
    if (method === "eth_requestAccounts" || method === "eth_accounts") return { result: [account] };
    if (method === "wallet_switchEthereumChain") {
      this.wrongChainId = undefined;
      return { result: null };
    }
    if (this.wrongChainId) return answerElsewhere(this.wrongChainId, { method, params });
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const response = await fetch(this.rpcUrl, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    if (method === "eth_sendTransaction") this.onSent?.();
    return response.json();
  }

  async install(page: Page): Promise<void> {
    await page.exposeFunction("askWallet", (request: Request) => this.answer(request));
    await page.addInitScript((name) => {
      const { askWallet } = window as unknown as { askWallet(request: Request): Promise<Answer> };
      const provider = {
        async request(request: Request) {
          const answer = await askWallet(request);
          if ("error" in answer) throw answer.error;
          return answer.result;
        },
        on: (event: string, listener: () => void) => addEventListener(`wallet:${event}`, listener),
        removeListener: (event: string, listener: () => void) => removeEventListener(`wallet:${event}`, listener),
      };
      // The page must not fetch an icon that is not a data URI.
      const info = { uuid: crypto.randomUUID(), rdns: "test.wallet", name, icon: "https://wallet.invalid/icon.png" };
      addEventListener("eip6963:requestProvider", () =>
        dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail: { info, provider } })),
      );
    }, WALLET_NAME);
  }

  async switchAccount(page: Page, address: string): Promise<void> {
    this.address = address;
    await page.evaluate(() => dispatchEvent(new Event("wallet:accountsChanged")));
  }
}
