import { toQuantity } from "ethers";
import type { BrowserContext } from "playwright-core";
import { LOCAL_CHAIN_ID } from "../../../src/entries/ops";

type Fields = Record<string, string>;
interface Request {
  method: string;
  params?: unknown[];
}
interface Failure {
  code: number;
  message: string;
}
type Answer = { result: unknown } | { error: Failure };

export const WALLET_NAME = "Test wallet";

/** As MetaMask words them. */
const MESSAGES: Record<number, string> = {
  4001: "User rejected the request.",
  4100: "The requested account and/or method has not been authorized by the user.",
  4200: "The requested method is not supported by this Ethereum provider.",
  4900: "The provider is disconnected from all chains.",
  4902: "Unrecognized chain ID. Try adding the chain using wallet_addEthereumChain first.",
  [-32002]: "Request already pending for origin. Please wait.",
};

function fail(code: number, message = MESSAGES[code]): never {
  throw { code, message } satisfies Failure;
}

/** A browser's wallet. Anvil signs for it, and a test says how its user behaves. */
export class TestWallet {
  /** Its user rejects every prompt. */
  rejecting = false;
  /** It has lost its node, and has not told the page. */
  isDisconnected = false;
  isLocked = false;
  /** It takes several calls in one prompt (EIP-5792). */
  batches = false;
  chainId = LOCAL_CHAIN_ID;
  readonly knownChains = new Set([1, LOCAL_CHAIN_ID]);
  /** Each request for the shared account waits for this, and then gives the account that it began with. */
  lag?: Promise<void>;
  /** Called when it has sent a transaction, before it says so. */
  onSent?: () => unknown;
  readonly methods: string[] = [];
  /** The methods about which it has asked its user. */
  readonly prompts: string[] = [];
  readonly addedChains: unknown[] = [];
  readonly hashes: string[] = [];
  private isShared = false;
  private hesitation?: Promise<void>;
  private readonly openPrompts = new Set<string>();
  private readonly sentBatches: string[][] = [];
  private context?: BrowserContext;

  constructor(
    private readonly rpcUrl: string,
    public address: string,
  ) {}

  /** Its user leaves the next prompt alone until the result is called. */
  ignoreNextPrompt(): () => void {
    let answer = () => {};
    this.hesitation = new Promise((resolve) => (answer = resolve));
    return answer;
  }

  switchAccount(address: string): Promise<void> {
    this.address = address;
    return this.emit("accountsChanged", this.accounts());
  }

  setLocked(isLocked: boolean): Promise<void> {
    this.isLocked = isLocked;
    return this.emit("accountsChanged", this.accounts());
  }

  switchChain(chainId: number): Promise<void> {
    this.chainId = chainId;
    return this.emit("chainChanged", toQuantity(chainId));
  }

  /** Replaces its last transaction with the same call at a higher fee. The page is not told. */
  speedUp(): Promise<void> {
    return this.replace(({ to, input, value, gas }) => ({ to, data: input, value, gas }));
  }

  cancel(): Promise<void> {
    return this.replace(({ from }) => ({ to: from, value: "0x0" }));
  }

  /** With `announces`, by EIP-6963 as well as through `window.ethereum`. */
  async install(context: BrowserContext, { announces = true } = {}): Promise<void> {
    this.context = context;
    await context.exposeFunction("askWallet", (request: Request) =>
      this.answer(request).then(
        (result): Answer => ({ result }),
        (error: Failure): Answer => ({ error }),
      ),
    );
    await context.addInitScript(
      (wallet) => {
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
        Object.assign(window, { ethereum: provider });
        // The page must not fetch an icon that is not a data URI.
        const info = { uuid: "1", rdns: "test.wallet", name: wallet.name, icon: "https://wallet.invalid/icon.png" };
        const announce = () =>
          dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail: { info, provider } }));
        if (wallet.announces) addEventListener("eip6963:requestProvider", announce);
      },
      { name: WALLET_NAME, announces },
    );
  }

  private accounts(): string[] {
    return this.isShared && !this.isLocked ? [this.address.toLowerCase()] : [];
  }

  private async emit(event: string, detail: unknown): Promise<void> {
    for (const page of this.context?.pages() ?? []) {
      await page.evaluate((news) => dispatchEvent(new CustomEvent(`wallet:${news.event}`, news)), { event, detail });
    }
  }

  private async askNode(method: string, ...params: unknown[]): Promise<unknown> {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const response = await fetch(this.rpcUrl, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const answer = (await response.json()) as Answer;
    if ("error" in answer) throw { code: -32603, message: "Internal JSON-RPC error.", data: answer.error };
    return answer.result;
  }

  private async replace(change: (old: Fields) => Fields): Promise<void> {
    const old = (await this.askNode("eth_getTransactionByHash", this.hashes.at(-1))) as Fields;
    const raise = (fee: string) => toQuantity(2n * BigInt(fee) + 1n);
    const fees = { maxFeePerGas: raise(old.maxFeePerGas), maxPriorityFeePerGas: raise(old.maxPriorityFeePerGas) };
    await this.broadcast({ from: old.from, nonce: old.nonce, ...fees, ...change(old) });
  }

  private async broadcast(transaction: Fields): Promise<string> {
    const hash = (await this.askNode("eth_sendTransaction", transaction)) as string;
    this.hashes.push(hash);
    await this.onSent?.();
    return hash;
  }

  /** Transactions queue up. Any other prompt is refused while one like it is open. */
  private async prompt(method: string, queues = false): Promise<void> {
    if (!queues && this.openPrompts.has(method)) fail(-32002);
    this.prompts.push(method);
    this.openPrompts.add(method);
    const wait = this.hesitation;
    this.hesitation = undefined;
    await wait;
    this.openPrompts.delete(method);
    if (this.rejecting) fail(4001);
  }

  private async confirm(method: string, { from, chainId }: Fields): Promise<void> {
    if (!this.accounts().includes(from.toLowerCase())) fail(4100);
    await this.prompt(method, true);
    if (this.chainId === LOCAL_CHAIN_ID) return;
    fail(-32602, chainId === undefined ? "it was paid on another chain" : "the chain id is not the wallet's");
  }

  private async answer({ method, params = [] }: Request): Promise<unknown> {
    this.methods.push(method);
    const first = params[0] as Fields;
    if (method === "eth_chainId") return toQuantity(this.chainId);
    if (method === "eth_accounts") return Promise.all([this.accounts(), this.lag]).then(([accounts]) => accounts);
    if (method === "eth_requestAccounts") {
      if (this.accounts().length === 0) await this.prompt(method);
      [this.isShared, this.isLocked] = [true, false];
      return this.accounts();
    }
    if (this.isDisconnected) fail(4900);
    if (method === "eth_sendTransaction") return this.confirm(method, first).then(() => this.broadcast(first));
    if (method === "eth_signTypedData_v4") await this.prompt(method, true);
    if (method.startsWith("wallet_")) return this.answerOwn(method, first);
    // The node of another chain knows nothing of Anvil's.
    return this.chainId === LOCAL_CHAIN_ID ? this.askNode(method, ...params) : null;
  }

  private async answerOwn(method: string, first: Fields): Promise<unknown> {
    if (method === "wallet_switchEthereumChain") {
      if (!this.knownChains.has(Number(first.chainId))) fail(4902);
      await this.prompt(method);
      return this.switchChain(Number(first.chainId)).then(() => null);
    }
    if (method === "wallet_addEthereumChain") {
      if (!/^https?:/.test(first.rpcUrls?.[0] ?? "") || !first.nativeCurrency) fail(-32602, "Invalid parameters.");
      await this.prompt(method);
      this.addedChains.push(first);
      this.knownChains.add(Number(first.chainId));
      return null;
    }
    if (!this.batches) fail(4200);
    if (method === "wallet_getCapabilities")
      return { [toQuantity(LOCAL_CHAIN_ID)]: { atomic: { status: "supported" } } };
    if (method === "wallet_sendCalls") return this.sendCalls(first);
    return method === "wallet_getCallsStatus" ? this.callsStatus(String(first)) : fail(4200);
  }

  /** One transaction for each call. A later one cannot be estimated before the earlier is mined, so gas is fixed. */
  private async sendCalls(batch: Fields): Promise<{ id: string }> {
    if (batch.version !== "2.0.0" || typeof batch.atomicRequired !== "boolean") fail(-32602, "Invalid parameters.");
    await this.confirm("wallet_sendCalls", batch);
    const hashes = [];
    for (const call of batch.calls as unknown as Fields[]) {
      hashes.push(await this.broadcast({ ...call, from: batch.from, gas: toQuantity(5_000_000) }));
    }
    return { id: toQuantity(this.sentBatches.push(hashes)) };
  }

  private async callsStatus(id: string): Promise<unknown> {
    const hashes = this.sentBatches[Number(id) - 1] ?? fail(5730, "No matching bundle found");
    const receipts = await Promise.all(hashes.map((hash) => this.askNode("eth_getTransactionReceipt", hash)));
    const about = { version: "2.0.0", id, chainId: toQuantity(LOCAL_CHAIN_ID), atomic: true };
    if (receipts.includes(null)) return { ...about, status: 100 };
    return { ...about, status: (receipts as Fields[]).every(({ status }) => status === "0x1") ? 200 : 500, receipts };
  }
}
