// A simulated week of every mode, on loopback, with block hashes for Demmortal and drand for Pepemon. Its two keepers
// meet kills, reorgs, RPCs that misbehave or stall, a clock that steps back, and a log on a full disk.
// Usage: npm run soak -- [players, 1000 by default]
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { wholeNumberText } from "../../src/core/formats/values";
import { readHeader } from "../../src/core/sdk/blocks";
import { pause } from "../../src/core/sdk/pause";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { TEST_NETWORK } from "../../test/support/drand";
import { FULL_DISK, until } from "../../test/support/processes";
import { openStage, type Stage } from "../../test/support/stage";
import { TEST_TIMELOCK } from "../../test/support/timelock";
import { accountForAll, checkPosts, contractsOf, etherOf, verifyAll, worstDelays } from "./audit";
import type { Order, Report } from "./hosts";
import { Keepers } from "./keepers";
import { buyLotteryCards, ENTRY_SECONDS, leaveGame, playDay, type Player, seatPlayers } from "./players";

const [DAY, DAYS, BLOCK_SECONDS] = [86_400, 7, 2];
const KEEPER_ACCOUNTS = [5, 6];
const [STALL_DAY, CLOCK_STEP_DAY, FULL_LOG_DAY] = [3, 4, 6];
const MOST_WASTED = 0.1;
/** Two epochs of the stage's Anvil. */
const BLOCKS_TO_FINALITY = 32;
const LONGEST_RUN_MS = 60 * 60_000;

type AskHosts = (order?: Order) => Promise<Report>;

function settingsOfSoak(): sdk.NetworkSettings {
  const { league, tournaments, ...settings } = shippedSettings("local");
  assert.ok(league && tournaments);
  return {
    ...settings,
    sources: { pepemon: { kind: "drand", leadSeconds: 6, waitSeconds: 60 * DAY, network: TEST_NETWORK } },
    league: { ...league, seasonSeconds: (DAYS + 1) * DAY - ENTRY_SECONDS },
    tournaments: { ...tournaments, timelockNetwork: TEST_TIMELOCK },
  };
}

async function isAllPlayed(chain: sdk.Connection): Promise<boolean> {
  for (const read of [sdk.readUnsettledBattles, sdk.readUnsettledLeagueBattles, sdk.readSealedPacks]) {
    if ((await read(chain)).length > 0) return false;
  }
  return true;
}

async function playWeek(
  stage: Stage,
  chain: sdk.Connection,
  players: Player[],
  keepers: Keepers,
  askHosts: AskHosts,
): Promise<void> {
  const { startTime } = await sdk.readLottery(chain);
  const waitUntil = async (time: number) => stage.wait(time - (await readHeader(chain, "latest")).timestamp);
  const isDrawn = async (day: number) => (await sdk.readDraws(chain)).at(day - 1)?.status === "settled";
  const cohort = (day: number) =>
    players.filter(({ number }) => Math.floor((number * DAYS) / players.length) === day - 1);
  for (let day = 1; day <= DAYS; day++) await buyLotteryCards(cohort(day));

  for (let day = 1; day <= DAYS; day++) {
    console.error(`Day ${day} of ${DAYS}`);
    await askHosts({ stalledAt: day === STALL_DAY ? await stage.node.getBlockNumber() : null });
    if (day === CLOCK_STEP_DAY) keepers.stepClocksBack();
    await waitUntil(startTime + day * DAY + ENTRY_SECONDS);
    const dawn = await stage.node.getBlockNumber();
    // On even days a reorg undoes the draw. On odd ones it is made amid the players, and a keeper dies.
    if (day % 2 === 0) {
      await until(() => isDrawn(day));
      await stage.node.send("anvil_reorg", [(await stage.node.getBlockNumber()) - dawn, []]);
    }
    if (day === FULL_LOG_DAY) {
      const isTold = async () => (await askHosts()).posts.some((post) => post.includes("logFailed"));
      await keepers.loggingTo(FULL_DISK, () => until(async () => (await isDrawn(day)) && isTold()));
    }
    const sentBefore = keepers.events.filter(({ event }) => event === "sent").length;
    const killOne = async () => {
      await until(() => keepers.events.filter(({ event }) => event === "sent").length > sentBefore + 3);
      await keepers.killAndRestart(((day - 1) / 2) % 2);
    };
    await Promise.all([playDay(cohort(day), cohort(day - 1)), day % 2 === 1 && killOne()]);
    await stage.wait(ENTRY_SECONDS + 120);
    await until(
      async () => (await isDrawn(day)) && (await sdk.readLiveTournaments(chain)).length === 0 && isAllPlayed(chain),
    );
  }
  await waitUntil((await sdk.readLeagueSeason(chain, 1)).end + 1);
  await until(async () => (await sdk.readLeagueSeason(chain, 1)).closed && isAllPlayed(chain));
  await stage.mine(BLOCKS_TO_FINALITY);
  const results = DAYS + (await sdk.readTournaments(chain, { limit: 1 })).total + 1;
  await until(async () => (await askHosts()).posts.filter((post) => / (wins|won) /.test(post)).length >= results);
}

async function soak(stage: Stage, count: number) {
  const deployment = await stage.deploy(settingsOfSoak());
  const hosts = fork(require.resolve("./hosts"), [stage.anvil.url, String(stage.anvil.chainId)]);
  const hear = async () => (await once(hosts, "message"))[0] as Report;
  const askHosts: AskHosts = (order = {}) => (hosts.send(order), hear());
  const { FAIRDECK_WEBHOOK_URL, ...urls } = (await hear()).env;
  // The soak's drand key is not the public one.
  const chain = await sdk.connect({
    deployment,
    rpc: stage.node,
    payUnverified: true,
    timelockUrls: [urls.FAIRDECK_TIMELOCK_URLS],
  });
  const players = await seatPlayers(stage, chain, count);
  const accounts = [...players, ...[0, ...KEEPER_ACCOUNTS].map((index) => stage.anvil.account(index))].map(
    ({ address }) => address,
  );
  const before = {
    block: await stage.node.getBlockNumber(),
    ether: await etherOf(chain, [...accounts, ...contractsOf(chain)]),
  };

  await stage.node.send("evm_setIntervalMining", [BLOCK_SECONDS]);
  const keepers = new Keepers(
    KEEPER_ACCOUNTS.map((index, place) => ({
      ...stage.env(index, deployment),
      ...urls,
      ...(place === 0 && { FAIRDECK_WEBHOOK_URL }),
    })),
  );
  try {
    await playWeek(stage, chain, players, keepers, askHosts);
  } catch (error) {
    console.error(keepers.events.filter(({ level }) => level !== "info").slice(-20));
    throw error;
  } finally {
    await keepers.stop();
  }
  const blocks = (await stage.node.getBlockNumber()) - before.block;
  await stage.node.send("evm_setIntervalMining", [0]);
  await stage.node.send("evm_setAutomine", [true]);
  await leaveGame(players);

  console.error("Verifying");
  const draws = await sdk.readDraws(chain);
  const week = Array.from({ length: DAYS }, (_, i) => [i + 1, "settled"]);
  assert.deepEqual(
    draws.map(({ period, status }) => [period, status]),
    week,
    "a draw on each day",
  );
  await accountForAll(chain, accounts, before);
  const { requests, posts } = await askHosts();
  await checkPosts(chain, posts);
  const events = keepers.events;
  const jobBlocks = events.filter(({ event }) => event === "done").map(({ block }) => block);
  const logged = (name: string) => events.filter(({ event }) => event === name).length;
  const jobs = { done: logged("done"), wasted: keepers.wastedJobs, failed: logged("failed") };
  assert.ok(logged("rpcBehind") > 0, "no keeper left the stalled RPC");
  return {
    players: count,
    blocks,
    verified: await verifyAll(chain),
    jobs,
    mostJobsInABlock: Math.max(
      ...[...new Set(jobBlocks)].map((block) => jobBlocks.filter((other) => other === block).length),
    ),
    worstDelayInBlocks: await worstDelays(chain),
    requestsOfBothKeepers: requests,
    peakMegabytesOfAKeeper: keepers.peakMegabytes,
  };
}

async function main(): Promise<void> {
  const count = wholeNumberText(28, 1000).parse(process.argv[2] ?? "1000");
  const stage = await openStage(undefined, { args: ["--gas-limit", "60000000"] });
  const tooLong = pause(LONGEST_RUN_MS).then(() => Promise.reject(new Error("the soak has taken an hour")));
  try {
    const figures = await Promise.race([soak(stage, count), tooLong]);
    console.log(sdk.toJson(figures));
    const { done, wasted } = figures.jobs;
    assert.ok(wasted < MOST_WASTED * (done + wasted), "too many jobs were wasted");
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  await stage.close();
  process.exit();
}

void main();
