import { HDNodeWallet, Mnemonic, Wallet } from "ethers";
import { gethProxy } from "./geth-proxy";
import { serveJsonRpc } from "./json-rpc";
import { createNode } from "./node";
import type { Rules } from "./rules";

export { RPC_GAS_CAP } from "./geth-proxy";
export { BLOCK_GAS_LIMIT, RULE_SETS, type Rules, TRANSACTION_GAS_LIMIT } from "./rules";

/** Public, so its accounts must never hold anything of value. */
const MNEMONIC = "test test test test test test test test test test test junk";
export const FUNDED_ACCOUNTS = 20;

export interface ChainOptions {
  rules: Rules;
  /** 31337 by default. */
  chainId?: number;
  /** Seconds between blocks. Without it, each transaction is mined at once. */
  blockSeconds?: number;
  /** The port of `url`. A free one by default. */
  port?: number;
  /** The first block's time, in seconds since 1970. Now, by default. */
  genesisTime?: number;
}

export interface Chain {
  /** Answers as geth does. */
  url: string;
  /** The node itself, with Hardhat's `evm_` and `hardhat_` methods. */
  nodeUrl: string;
  chainId: number;
  /** An account with no provider. The first `FUNDED_ACCOUNTS` hold 10,000 ether each. */
  account(index: number): Wallet;
  stop(): Promise<void>;
}

let accountRoot: HDNodeWallet | undefined;

function account(index: number): Wallet {
  accountRoot ??= HDNodeWallet.fromMnemonic(Mnemonic.fromPhrase(MNEMONIC), "m/44'/60'/0'/0");
  return new Wallet(accountRoot.deriveChild(index).privateKey);
}

/** Starts a chain in this process, on loopback. */
export async function startChain({ chainId = 31_337, port, ...options }: ChainOptions): Promise<Chain> {
  const funded = Array.from({ length: FUNDED_ACCOUNTS }, (_, index) => account(index));
  const node = await createNode({ ...options, chainId, funded });
  const proxy = await serveJsonRpc(gethProxy(node, options.rules), port);
  const direct = await serveJsonRpc(node);
  return {
    url: proxy.url,
    nodeUrl: direct.url,
    chainId,
    account,
    async stop() {
      proxy.close();
      direct.close();
      await node("evm_setIntervalMining", [0]);
    },
  };
}
