import { toQuantity } from "ethers";
import { type Chain, type ChainOptions, startChain } from "../../scripts/chains";
import { deploy } from "../../src/entries/ops";
import {
  connect,
  type Connection,
  type Deployment,
  type NetworkSettings,
  openRpc,
  type RpcProvider,
} from "../../src/entries/sdk";
import { type PublicRpc, servePublicRpc } from "./public-rpc";
import { QUICK } from "./stage";

/** Code that answers every call with zero, as a WETH does of which nobody holds any. */
const EMPTY_WETH = "0x60205ff3";

/** A chain with a testnet's rules and id, which answers as geth does, behind a free RPC plan. */
export interface Testnet {
  chain: Chain;
  /** Reaches the node itself. */
  node: RpcProvider;
  rpc: PublicRpc;
  mine(blocks?: number): Promise<unknown>;
  wait(seconds: number): Promise<unknown>;
  deploy(): Promise<Deployment>;
  /** Through geth, with no plan in front. */
  connect(deployment: Deployment, index: number): Promise<Connection>;
  close(): Promise<void>;
}

export async function openTestnet(settings: NetworkSettings, options: ChainOptions): Promise<Testnet> {
  const chain = await startChain({ chainId: settings.chainId, ...options });
  const direct = { ...QUICK, timeoutMs: 120_000, lagMs: 0 };
  const node = openRpc(chain.nodeUrl, chain.chainId, direct);
  const rpc = await servePublicRpc(chain.url);
  if (settings.demmortal?.weth) await node.send("hardhat_setCode", [settings.demmortal.weth, EMPTY_WETH]);
  async function mine(blocks = 1) {
    for (let i = 0; i < blocks; i++) await node.send("hardhat_mine", [toQuantity(1)]);
  }
  await mine();
  return {
    chain,
    node,
    rpc,
    mine,
    wait: (seconds) => node.send("evm_increaseTime", [seconds]).then(() => mine()),
    deploy: () =>
      deploy({ ...direct, settings: { ...settings, confirmations: 1 }, rpc: chain.url, signer: chain.account(0) }),
    connect: (deployment, index) =>
      connect({ ...direct, deployment, rpc: chain.url, signer: chain.account(index), payUnverified: true }),
    async close() {
      rpc.close();
      await chain.stop();
    },
  };
}
