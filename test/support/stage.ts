import { toQuantity } from "ethers";
import { FIRST_SET } from "../../src/entries/engine";
import { type Anvil, deploy, shippedSettings, startAnvil } from "../../src/entries/ops";
import {
  buyKit,
  connect,
  type Connection,
  createDeck,
  type Deployment,
  type NetworkSettings,
  openRpc,
  type RpcProvider,
  takeFromFaucet,
} from "../../src/entries/sdk";
import { scratchFile } from "./cli";
import { NO_HEADER, type PublicRpc, servePublicRpc } from "./public-rpc";

/** Short waits, for a chain on loopback. */
export const QUICK = { pollingMs: 20, retryMs: 5 };

/** An Anvil, with a public RPC in front of it. */
export interface Stage {
  anvil: Anvil;
  /** Reaches Anvil itself. */
  node: RpcProvider;
  rpc: PublicRpc;
  mine(blocks?: number): Promise<unknown>;
  /** Moves the clock, and mines a block. */
  wait(seconds: number): Promise<unknown>;
  /**
   * A `trouble` that moves the clock after each transaction, before its sender hears that it is mined. Anvil answers a
   * send before it mines, so a plain `wait` at that point sometimes comes before the transaction.
   */
  waitAfterMining(seconds: number): PublicRpc["trouble"];
  nonceOf(index: number): Promise<number>;
  deploy(settings: NetworkSettings): Promise<Deployment>;
  connect(deployment: Deployment, index: number, drandUrls?: string[]): Promise<Connection>;
  /** The environment in which `fairdeck` goes through the public RPC, as the account at `index`. */
  env(index: number, deployment?: Deployment): Record<string, string>;
  /** Remembers the chain, and gives a way to go back there, any number of times. */
  snapshot(): Promise<() => Promise<void>>;
  close(): Promise<void>;
}

/** A block is final once it is two epochs old. */
export async function openStage(
  blockSeconds?: number,
  { epochBlocks = 16, genesisTime = 0, args = [] as string[] } = {},
): Promise<Stage> {
  const anvil = await startAnvil({
    blockSeconds,
    args: [
      ...args,
      // Without the IR pipeline some contracts are too large.
      ...(process.env.QUICK_BUILD === "true" ? ["--disable-code-size-limit"] : []),
      "--enable-tx-gas-limit",
      "--slots-in-an-epoch",
      String(epochBlocks),
      ...(genesisTime ? ["--timestamp", String(genesisTime)] : []),
    ],
  });
  // Tests turn the chain back, so a receipt says nothing of its later height.
  const node = openRpc(anvil.url, anvil.chainId, { ...QUICK, timeoutMs: 120_000, lagMs: 0 });
  const rpc = await servePublicRpc(anvil.url);
  const mine = (blocks = 1) => node.send("anvil_mine", [toQuantity(blocks)]);
  const wait = (seconds: number) => node.send("evm_increaseTime", [seconds]).then(() => mine());
  return {
    anvil,
    node,
    rpc,
    mine,
    wait,
    waitAfterMining: (seconds) => async (method, params) => {
      if (method !== "eth_getTransactionReceipt") return undefined;
      const result: unknown = await node.send(method, params);
      if (result !== null) await wait(seconds);
      return { result };
    },
    nonceOf: (index) => node.getTransactionCount(anvil.account(index).address),
    deploy: (settings) => deploy({ ...QUICK, settings, rpc: node, signer: anvil.account(0) }),
    connect: (deployment, index, drandUrls) =>
      // The tests' drand key is not the public one.
      connect({ deployment, rpc: node, signer: anvil.account(index), drandUrls, payUnverified: true }),
    env: (index, deployment) => ({
      FAIRDECK_RPC_URL: rpc.url,
      FAIRDECK_PRIVATE_KEY: anvil.account(index).privateKey,
      ...(deployment && { FAIRDECK_DEPLOYMENT: scratchFile("deployment.json", deployment) }),
    }),
    async snapshot() {
      let id = await node.send("evm_snapshot", []);
      return async () => {
        Object.assign(rpc, { trouble: () => undefined, lagMs: 0, lagAnswer: NO_HEADER });
        await node.send("evm_revert", [id]);
        id = await node.send("evm_snapshot", []);
      };
    },
    async close() {
      rpc.close();
      await anvil.stop();
    },
  };
}

export function demmortalOnly(changes: Partial<NetworkSettings> = {}): NetworkSettings {
  return { ...shippedSettings("local"), pepemon: undefined, market: undefined, ...changes };
}

export interface Player {
  connection: Connection;
  address: string;
  deckId: number;
  cardIds: number[];
}

/** The account at `index`, with PPDEX and a starter deck. */
export async function seatPlayer(stage: Stage, deployment: Deployment, index: number): Promise<Player> {
  const connection = await stage.connect(deployment, index);
  const starter = FIRST_SET.starters[index % FIRST_SET.starters.length];
  await takeFromFaucet(connection);
  const { cardIds } = await buyKit(connection, starter.name);
  const { deckId } = await createDeck(connection, starter.name, starter);
  return { connection, address: stage.anvil.account(index).address, deckId, cardIds };
}
