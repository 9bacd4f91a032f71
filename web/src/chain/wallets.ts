import {
  BrowserProvider,
  JsonRpcSigner,
  type Eip1193Provider,
  getAddress,
  type Signer,
  toQuantity,
  Wallet,
} from "ethers";
import { z } from "zod";
import { type Connection, type Deployment, hexSchema, jsonFormat, KIB } from "../../../src/sdk";
import { fetchBeside } from "../lib/files";

export interface WalletAccount {
  address: string;
  signerFor(reader: Connection): Signer;
}

/** Something that can sign: a browser's wallet, or the demo's account. */
export interface WalletChoice {
  id: string;
  name: string;
  icon?: string;
  /** With `ask`, the wallet may prompt its user. Without, it gives only an account that it has shared before. */
  open(ask: boolean): Promise<WalletAccount | undefined>;
  /** Returns a function that stops listening. */
  onAccountChange?(listener: () => void): () => void;
  switchChain?(deployment: Deployment): Promise<void>;
}

interface Announcement {
  info: { rdns: string; name: string; icon: string };
  provider: Eip1193Provider & Partial<Record<"on" | "removeListener", (event: string, listener: () => void) => void>>;
}

const failWith = (message: string) => (cause: unknown) => Promise.reject(new Error(message, { cause }));

function browserWallet({ info, provider }: Announcement): WalletChoice {
  const bridge = new BrowserProvider(provider, "any", { cacheTimeout: -1 });
  return {
    id: String(info.rdns),
    name: String(info.name),
    icon: String(info.icon).trim().startsWith("data:image/") ? info.icon : undefined,
    async open(ask) {
      const request = bridge.send(ask ? "eth_requestAccounts" : "eth_accounts", []);
      const [shared] = (await request.catch(failWith("the wallet did not agree to connect"))) as string[];
      if (shared === undefined) return undefined;
      const address = getAddress(shared);
      return { address, signerFor: () => new JsonRpcSigner(bridge, address) };
    },
    onAccountChange(listener) {
      provider.on?.("accountsChanged", listener);
      return () => provider.removeListener?.("accountsChanged", listener);
    },
    async switchChain({ chainId }) {
      const request = bridge.send("wallet_switchEthereumChain", [{ chainId: toQuantity(chainId) }]);
      await request.catch(failWith(`the wallet did not switch; add or choose chain ${chainId} in the wallet itself`));
    },
  };
}

const demoFormat = jsonFormat("demo account", KIB, z.object({ privateKey: hexSchema(32) }));

async function demoWallet(): Promise<WalletChoice | undefined> {
  const demo = await fetchBeside(demoFormat, "demo.json").catch(() => undefined);
  if (!demo) return undefined;
  const open = async () => {
    const signer = new Wallet(demo.privateKey);
    return { address: signer.address, signerFor: () => signer };
  };
  return { id: "demo", name: "Demo account", icon: "./icon.svg", open };
}

/** Reports each EIP-6963 wallet, and the demo account if one is served. Returns a function that stops looking. */
export function discoverWallets(onFound: (wallet: WalletChoice) => void): () => void {
  const hear = (event: Event) => onFound(browserWallet((event as CustomEvent<Announcement>).detail));
  addEventListener("eip6963:announceProvider", hear);
  dispatchEvent(new Event("eip6963:requestProvider"));
  void demoWallet().then((demo) => demo && onFound(demo));
  return () => removeEventListener("eip6963:announceProvider", hear);
}
