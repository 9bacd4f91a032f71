import {
  BaseWallet,
  type Eip1193Provider,
  getAddress,
  JsonRpcSigner,
  type Signer,
  SigningKey,
  toQuantity,
} from "ethers";
import { z } from "zod";
import { type Deployment, hexSchema, jsonFormat, KIB } from "../../../src/core/formats";
import type { Recoverable } from "../../../src/core/formats/recovery";
import { bridgeTo } from "../../../src/core/sdk";
import { chainInfoOf } from "../../../src/earlier/chain-info";
import { fetchSiteFile } from "../lib/files";
import { chainNameOf, rpcOfRecord, splitUrls } from "./use-network";

export interface WalletAccount {
  address: string;
  signer: Signer;
  /** The chain that the wallet is on. Missing for a key, which signs for any. */
  chainId?: number;
}

/** Something that can sign: a browser's wallet, a guest account, or the demo's account. */
export interface WalletChoice {
  id: string;
  name: string;
  icon?: string;
  /** Only for a guest account. */
  guest?: Recoverable;
  /** With `ask`, the wallet may prompt its user. Without, it gives only an account that it has shared before. */
  open(ask: boolean): Promise<WalletAccount | undefined>;
  /**
   * Calls `listener` when the account or chain changes, or the wallet locks or unlocks. Returns a function that
   * unsubscribes.
   */
  onChange?(listener: () => void): () => void;
  switchChain?(deployment: Deployment): Promise<void>;
  /** `ownRpc` is given to the wallet only if the record names none. */
  addChain?(deployment: Deployment, ownRpc?: string): Promise<void>;
}

export class UnknownChainError extends Error {}

type Provider = Eip1193Provider &
  Partial<Record<"on" | "removeListener", (event: string, listener: () => void) => void>>;

interface Announcement {
  info: { rdns: string; name: string; icon?: string };
  provider: Provider;
}

const EVENTS = ["accountsChanged", "chainChanged", "connect"];
/** The id of a wallet that does not announce itself. */
const INJECTED = "window.ethereum";
const DEMO = "demo";

/** `purpose` ends the sentence "The wallet did not agree to". */
function explainWallet(cause: unknown, purpose: string): Error {
  const { code, message, data } = Object(cause) as {
    code?: unknown;
    message?: unknown;
    data?: { originalError?: { code?: unknown } };
  };
  // MetaMask's mobile app wraps this code in another.
  if (code === 4902 || data?.originalError?.code === 4902)
    return new UnknownChainError("the wallet does not know the chain");
  if (code === -32002) return new Error("the wallet already has a prompt open: answer that one first", { cause });
  const reason = code === 4001 || typeof message !== "string" ? "" : `: ${message.slice(0, 200)}`;
  return new Error(`the wallet did not agree to ${purpose}${reason}`, { cause });
}

/** EIP-3085's parameter. */
function describeChain(deployment: Deployment, ownRpc = "") {
  const { currency, rpc, explorer } = chainInfoOf(deployment);
  return {
    chainId: toQuantity(deployment.chainId),
    chainName: chainNameOf(deployment),
    nativeCurrency: currency,
    rpcUrls: splitUrls(rpc ?? rpcOfRecord(deployment) ?? ownRpc),
    ...(explorer && { blockExplorerUrls: [explorer] }),
  };
}

function browserWallet({ info, provider }: Announcement): WalletChoice {
  const bridge = bridgeTo(provider);
  const request = (purpose: string, method: string, ...params: unknown[]): Promise<unknown> =>
    provider.request({ method, params }).catch((cause: unknown) => Promise.reject(explainWallet(cause, purpose)));
  return {
    id: String(info.rdns),
    name: String(info.name),
    icon: String(info.icon).trim().startsWith("data:image/") ? info.icon : undefined,
    async open(ask) {
      const [shared] = (await request("connect", ask ? "eth_requestAccounts" : "eth_accounts")) as string[];
      if (shared === undefined) return undefined;
      const address = getAddress(shared);
      const chainId = Number(await request("name its chain", "eth_chainId").catch(() => undefined)) || undefined;
      return { address, chainId, signer: new JsonRpcSigner(bridge, address) };
    },
    onChange(listener) {
      for (const event of EVENTS) provider.on?.(event, listener);
      return () => EVENTS.forEach((event) => provider.removeListener?.(event, listener));
    },
    async switchChain({ chainId }) {
      await request("switch", "wallet_switchEthereumChain", { chainId: toQuantity(chainId) });
    },
    async addChain(deployment, ownRpc) {
      await request("add the chain", "wallet_addEthereumChain", describeChain(deployment, ownRpc));
    },
  };
}

/** A key that the page holds itself, and that signs with no prompt. */
export function keyWallet(id: string, name: string, privateKey: string): WalletChoice {
  const open = async () => {
    // `Wallet` would bring keystores and word lists into the home page.
    const signer = new BaseWallet(new SigningKey(privateKey));
    return { address: signer.address, signer };
  };
  return { id, name, icon: "./icon.svg", open };
}

const demoFormat = jsonFormat("demo account", KIB, z.object({ privateKey: hexSchema(32) }));

async function demoWallet(): Promise<WalletChoice | undefined> {
  const demo = await fetchSiteFile(demoFormat, "demo.json").catch(() => undefined);
  return demo && keyWallet(DEMO, "Demo account", demo.privateKey);
}

/** Reports each wallet in the browser, and the demo account if one is served. Returns a function that stops looking. */
export function discoverWallets(onFound: (wallet: WalletChoice) => void): () => void {
  const stop = new AbortController();
  const hear = (event: Event) => onFound(browserWallet((event as CustomEvent<Announcement>).detail));
  function findInjected() {
    const { ethereum: provider } = window as { ethereum?: Provider };
    if (provider?.request) onFound(browserWallet({ info: { rdns: INJECTED, name: "Browser wallet" }, provider }));
  }
  addEventListener("eip6963:announceProvider", hear, { signal: stop.signal });
  dispatchEvent(new Event("eip6963:requestProvider"));
  // A wallet's own browser may set `window.ethereum` after the page has started.
  for (const event of ["ethereum#initialized", "load", "pointerdown", "keydown"])
    addEventListener(event, findInjected, { signal: stop.signal });
  findInjected();
  void demoWallet().then((demo) => demo && onFound(demo));
  return () => stop.abort();
}

/** A wallet that announces itself usually sets `window.ethereum` too, and would be listed twice. */
export function withoutDuplicates(wallets: readonly WalletChoice[]): WalletChoice[] {
  const isAnyAnnounced = wallets.some(({ id }) => id !== INJECTED && id !== DEMO);
  return wallets.filter(({ id }) => id !== INJECTED || !isAnyAnnounced);
}
