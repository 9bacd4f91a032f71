import { expect } from "chai";
import { COLLECTION_SIZE } from "../../src/entries/engine";
import { keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import type { Deployment } from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { until } from "../support/processes";
import { badDay } from "../support/public-rpc";
import { openStage, QUICK, seatPlayer, type Stage } from "../support/stage";
import { startChallenge } from "../support/challenge";

const DAY = 86_400;
/** Long, so that no game becomes final while the first checks run. */
const EPOCH_BLOCKS = 150;
const FEW_DOZEN = 36;
const SINGLE_GAMES = ["draw", "battle", "pack"].map((kind) => [kind, "1"]);
const CHECKS = [...SINGLE_GAMES, ["season"]];

describe("fairdeck verify, with timed blocks and an RPC with no old state and few logs", () => {
  let stage: Stage;
  let deployment: Deployment;
  let holder: sdk.Connection;

  async function keep(): Promise<void> {
    const seedsHaveCome = (await stage.node.getBlockNumber()) + 3;
    await until(async () => (await stage.node.getBlockNumber()) >= seedsHaveCome);
    expect(await keeperPass(await stage.connect(deployment, 5), QUICK)).to.include({ failed: 0 });
  }

  async function playDraw(): Promise<void> {
    await stage.wait(DAY);
    await keep();
    await keep();
  }

  async function verify(check: string[]) {
    stage.rpc.requests.length = 0;
    const { exitCode, stdout } = await fairdeck(["verify", ...check, "--json"], { env: stage.env(9, deployment) });
    const { status, final } = JSON.parse(stdout);
    return { outcome: { exitCode, status, final }, requests: stage.rpc.requests.length };
  }

  before(async () => {
    stage = await openStage(undefined, { epochBlocks: EPOCH_BLOCKS });
    deployment = await stage.deploy(shippedSettings("local"));
    const players = [await seatPlayer(stage, deployment, 1), await seatPlayer(stage, deployment, 2)];
    holder = players[0].connection;
    for (let left = COLLECTION_SIZE; left > 0; left -= 500) await sdk.mintDemmortalCards(holder, Math.min(left, 500));
    // From the reveal on, every game is played and checked on a chain that moves by itself.
    await stage.node.send("evm_setIntervalMining", [1]);
    await keep();
    await keep();
    await startChallenge(players[0], players[1]);
    await sdk.buyPacks(holder, 1);
    await keep();
  });
  after(() => stage.close());

  it("matches each game as not final while its block is recent", async () => {
    for (const check of CHECKS)
      expect((await verify(check)).outcome, check[0]).to.deep.equal({ exitCode: 0, status: "match", final: false });
  });

  it("matches each a year later, after a burn, in a few dozen requests", async () => {
    await sdk.burnDemmortalCard(holder, 7);
    await stage.wait(365 * DAY);
    await stage.mine(2 * EPOCH_BLOCKS);
    await expect(
      sdk.readDraw(sdk.atBlock(await sdk.connect({ deployment, rpc: stage.rpc.url }), 50), 1),
    ).to.be.rejectedWith("missing trie node");
    for (const check of CHECKS) {
      const { outcome, requests } = await verify(check);
      expect(outcome, check[0]).to.deep.equal({ exitCode: 0, status: "match", final: true });
      expect(requests, check[0]).to.be.at.most(FEW_DOZEN);
      process.stdout.write(`      verify ${check[0]}: ${requests} requests\n`);
    }
  });

  it("adds one request to a season for each draw", async () => {
    const { requests } = await verify(["season"]);
    for (let draw = 0; draw < 3; draw++) await playDraw();
    expect((await sdk.readLottery(holder)).drawCount).to.equal(4);
    expect((await verify(["season"])).requests).to.equal(requests + 3);
  });

  it("gets through rate limits", async () => {
    stage.rpc.trouble = badDay();
    for (const check of SINGLE_GAMES)
      expect((await verify(check)).outcome, check[0]).to.include({ exitCode: 0, status: "match" });
  });

  it("cannot check when a block's header is missing", async () => {
    stage.rpc.trouble = (method, [tag]) =>
      method === "eth_getBlockByNumber" && tag !== "latest" ? { result: null } : undefined;
    for (const check of SINGLE_GAMES)
      expect((await verify(check)).outcome, check[0]).to.include({ exitCode: 2, status: "cannotCheck" });
  });
});
