import type { Signer } from "ethers";
import { setTimeout as sleep } from "node:timers/promises";
import { KeeperPoll } from "../../src/core/sdk/generated/lens-code";
import { type KeeperEvent, type KeeperLoopOptions, runKeeper } from "../../src/entries/ops";
import { connect, type Deployment, openRpc } from "../../src/entries/sdk";
import { repeatUntil } from "./search";

const POLLS = ["eth_getBlockByNumber", "eth_getTransactionReceipt", "eth_getTransactionCount", "eth_blockNumber"];
/** More than any work asks for in a row. */
const HEADERS_OF_REST = 16;

/** A keeper in this process. A test mines a block only when it rests, so no count of blocks depends on the machine. */
export interface WatchedKeeper {
  events: KeeperEvent[];
  /** Waits until it does nothing but look for a new block. */
  rest(): Promise<void>;
  stop(): Promise<void>;
}

export async function watchKeeper(
  url: string,
  kept: Deployment | Deployment[],
  signer: Signer,
  options: KeeperLoopOptions = {},
): Promise<WatchedKeeper> {
  const deployments = [kept].flat();
  const rpc = openRpc(url, deployments[0].chainId, { retryMs: 5, timeoutMs: 120_000 });
  const ask = rpc.send.bind(rpc);
  let [working, headers] = [0, 0];
  rpc.send = async (method, params) => {
    const isPoll = method === "eth_call" && (params as { data: string }[])[0].data.startsWith(KeeperPoll);
    if (isPoll || POLLS.includes(method))
      return ask(method, params).finally(() => (headers += Number(isPoll || method === POLLS[0])));
    working++;
    return ask(method, params).finally(() => ([working, headers] = [working - 1, 0]));
  };
  const connections = await Promise.all(deployments.map((deployment) => connect({ deployment, rpc, signer })));
  const [events, stopper] = [[] as KeeperEvent[], new AbortController()];
  const running = runKeeper(connections, {
    pollingMs: 2,
    intervalMs: 2,
    ...options,
    signal: stopper.signal,
    onEvent: (event) => events.push(event),
  });
  return {
    events,
    rest() {
      headers = 0;
      const isResting = () => working === 0 && headers >= HEADERS_OF_REST;
      return repeatUntil("the keeper to rest", isResting, () => sleep(5), 24_000);
    },
    stop: () => (stopper.abort(), running),
  };
}
