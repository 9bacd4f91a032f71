// The keeper's own loop and RPC client, on a simulated clock, so that an hour of its life takes seconds.
import { toQuantity } from "ethers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "../../src/core/ops/keeper/clock";
import { keepChain } from "../../src/core/ops/keeper/loop";
import { readHeader } from "../../src/core/sdk/blocks";
import { type KeeperEvent, type KeeperLook, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { serveBeacons, withTestDrand } from "./drand";
import { type PublicRpc, servePublicRpc } from "./public-rpc";
import { repeatUntil } from "./search";
import { openTestnet, type Testnet } from "./testnet";

const DAY = 86_400;
const [HOLDER, KEEPER] = [1, 5];

/** Every mode with the shipped `sepolia` settings, but one draw a day, of which the first has just been played. */
export interface QuietGame {
  testnet: Testnet;
  holder: sdk.Connection;
  /** Two free RPC plans in front of the chain. */
  rpcs: PublicRpc[];
  close(): Promise<void>;
}

export async function openQuietGame(): Promise<QuietGame> {
  const [sepolia, relay] = [shippedSettings("sepolia"), await serveBeacons()];
  const daily = { ...sepolia, demmortal: { ...sepolia.demmortal, periodSeconds: DAY } };
  // Only a chain that starts with fast blocks lets them share a timestamp.
  const testnet = await openTestnet(withTestDrand(daily, { beacons: [relay.url] }), {
    rules: "osaka",
    blockSeconds: 0.2,
  });
  await testnet.node.send("evm_setIntervalMining", [0]);
  await testnet.node.send("evm_setAutomine", [true]);
  const holder = await testnet.connect(await testnet.deploy(), HOLDER);
  await sdk.mintDemmortalCards(holder, 40);
  await testnet.wait(sepolia.demmortal.saleSeconds);
  await sdk.commitReveal(holder);
  await testnet.mine(6);
  await sdk.completeReveal(holder);
  const { id } = await sdk.commitDraw(holder);
  await testnet.mine(6);
  await sdk.settleDraw(holder, id);
  await testnet.mine(70);
  const rpcs = [testnet.rpc, await servePublicRpc(testnet.chain.url)];
  return { testnet, holder, rpcs, close: () => (relay.close(), rpcs[1].close(), testnet.close()) };
}

export interface Simulation {
  blockSeconds: number;
  seconds: number;
  /** Both by default. */
  rpcs?: PublicRpc[];
  /** What happens once so many seconds have passed. */
  script?: Record<number, () => unknown>;
}

/** Runs a keeper with default options that announces winners. Each `time` is by the chain's clock. */
export async function simulateKeeper(
  game: QuietGame,
  { blockSeconds, seconds, rpcs = game.rpcs, script = {} }: Simulation,
) {
  const { testnet, holder } = game;
  const { deployment } = holder;
  const rpc = sdk.openRpc(
    rpcs.map(({ url }) => url),
    deployment.chainId,
    { retryMs: 1, timeoutMs: 120_000, lagMs: 0 },
  );
  const ask = rpc.send.bind(rpc);
  let asking = 0;
  rpc.send = (method, params) => (asking++, ask(method, params).finally(() => asking--));
  const connection = await sdk.connect({ deployment, rpc, signer: testnet.chain.account(KEEPER) });

  const start = (await readHeader(holder, "latest")).timestamp;
  const [stopper, steps] = [new AbortController(), Object.entries(script)];
  let [nowMs, mined] = [0, 0];
  async function mineUntilNow(): Promise<void> {
    const due = Math.floor(nowMs / (blockSeconds * 1000));
    if (due === mined) return;
    const { timestamp } = await readHeader(holder, "latest");
    await testnet.node.send("evm_setNextBlockTimestamp", [Math.max(timestamp, start + Math.floor(due * blockSeconds))]);
    await testnet.node.send("hardhat_mine", [toQuantity(due - mined), "0x0"]);
    mined = due;
  }
  const clock: Clock = {
    now: () => nowMs,
    async pause(ms) {
      // What the keeper does in the background takes no simulated time.
      await repeatUntil(
        "the keeper's requests",
        () => asking === 0,
        () => sleep(2),
        30_000,
      );
      nowMs += ms;
      await mineUntilNow();
      while (steps.length > 0 && Number(steps[0][0]) * 1000 <= nowMs) await steps.shift()?.[1]();
      if (nowMs >= seconds * 1000) stopper.abort();
      stopper.signal.throwIfAborted();
    },
  };

  const [events, looks] = [[] as KeeperEvent[], [] as KeeperLook[]];
  const onEvent = (event: KeeperEvent) => events.push({ ...event, time: start + nowMs / 1000 });
  const options = {
    announcesWinners: true,
    signal: stopper.signal,
    onEvent,
    onLook: (look: KeeperLook) => looks.push(look),
  };
  await keepChain([connection], options, clock).catch(
    (error: unknown) => stopper.signal.aborted || Promise.reject(error),
  );
  return { start, events, looks };
}
