import { expect } from "chai";
import { CLIENT_BUDGETS } from "../../scripts/bench/clients";
import { BLOCK_SECONDS, countIdleRequests } from "../../scripts/bench/keeper-idle";
import { Metrics } from "../../src/core/ops/monitor/metrics";
import { readHeader } from "../../src/core/sdk/blocks";
import { FORMATS } from "../../src/entries/engine";
import type { KeeperEvent, Status } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck, scratchFile } from "../support/cli";
import { withClockAt } from "../support/clock";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { openQuietGame, type QuietGame, simulateKeeper } from "../support/simulated-keeper";

const DAY = 86_400;

describe("a keeper that is left alone", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let game: QuietGame;
  let snapshot: unknown;

  const readHead = () => readHeader(game.holder, "latest");
  const first = (events: KeeperEvent[], name: string, job?: string) =>
    events.find((event) => event.event === name && event.job === job) as KeeperEvent;

  async function moveToBeforeDraw(seconds: number): Promise<number> {
    const { dueTime } = (await sdk.readLottery(game.holder)).next;
    await game.testnet.node.send("evm_mine", [dueTime - seconds]);
    return dueTime;
  }

  before(async () => void (game = await openQuietGame()));
  beforeEach(async () => void (snapshot = await game.testnet.node.send("evm_snapshot", [])));
  afterEach(async () => {
    for (const rpc of game.rpcs) Object.assign(rpc, { stalledAt: undefined, trouble: () => undefined });
    await game.testnet.node.send("evm_revert", [snapshot]);
  });
  after(() => game.close());

  for (const blockSeconds of BLOCK_SECONDS) {
    it(`stays within its budget of requests, with blocks of ${blockSeconds} s`, async () => {
      const requests = await countIdleRequests(game, blockSeconds);
      expect(requests).to.be.within(DAY / 6, CLIENT_BUDGETS.keeperIdleRequests.max);
    });

    it(`commits and settles a draw within a second of the block that allows it, with blocks of ${blockSeconds} s`, async () => {
      const dueTime = await moveToBeforeDraw(63);
      const { start, events } = await simulateKeeper(game, { blockSeconds, seconds: 160 });
      const firstBlockTime = start + Math.ceil((dueTime - start) / blockSeconds) * blockSeconds;
      expect(Number(first(events, "sent", "commitDraw").time) - firstBlockTime).to.be.within(-1, 1);
      const { ticket } = await sdk.readDraw(game.holder, 2);
      const blocksLate = Number(first(events, "done", "settleDraw").block) - (ticket + 2);
      expect(blocksLate).to.be.within(0, Math.floor(1 / blockSeconds));
    });
  }

  it("costs no more after many challenges, tournaments and days", async () => {
    const { holder, testnet } = game;
    const fresh = await countIdleRequests(game, 12);
    // The kit that one visit to a public faucet pays for.
    const [starter] = FORMATS.standard.starters.filter(({ name }) => name === "Overgrowth");
    await sdk.takeFromFaucet(holder);
    await sdk.buyKit(holder, starter.name);
    const { deckId } = await sdk.createDeck(holder, starter.name, starter);
    for (let i = 0; i < 30; i++) {
      await sdk.makeChallenge(holder, { opponent: testnet.chain.account(2).address, deckId });
      await sdk.createTournament(holder, { formatId: 1, places: 2, stake: 0n });
    }
    await testnet.wait(100 * DAY);
    // It makes the draw and renews the season that are now due.
    await simulateKeeper(game, { blockSeconds: 12, seconds: 100 });
    await testnet.mine(70);
    expect(await countIdleRequests(game, 12)).to.be.at.most(fresh);
  });

  it("notices a new game, and brings its beacon with the first block after that is due", async () => {
    await sdk.takeFromFaucet(game.holder);
    const script = { 30: () => sdk.buyPacks(game.holder, 1) };
    const { events } = await simulateKeeper(game, { blockSeconds: 1, seconds: 110, script });
    const terms = await sdk.readDrandTerms(sdk.forGame(game.holder, "pepemon"));
    const dueTime = terms.genesisTime + ((await sdk.readPack(game.holder, 1)).ticket - 1) * terms.periodSeconds;
    expect(Number(first(events, "done", "openPacks").time) - dueTime).to.be.within(-1, 1);
  });

  it("watches as it starts, and stands by if someone else is doing the jobs", async () => {
    await sdk.takeFromFaucet(game.holder);
    await sdk.buyPacks(game.holder, 1);
    await game.testnet.wait(70);
    const script = { 5: () => sdk.openPacks(game.holder, [1]) };
    const { events } = await simulateKeeper(game, { blockSeconds: 1, seconds: 30, script });
    expect(events.map(({ event }) => event)).to.deep.equal(["standingBy"]);
  });

  it("slows down on a job that keeps failing, and stays unhealthy between its tries", async () => {
    await moveToBeforeDraw(0);
    game.rpcs[0].trouble = (method) => (method === "eth_estimateGas" ? { error: "internal error" } : undefined);
    const { events, looks } = await simulateKeeper(game, { blockSeconds: 1, seconds: 300, rpcs: [game.rpcs[0]] });
    expect(events.filter(({ event }) => event === "failed").length).to.be.within(10, 20);
    expect(looks.slice(1).filter(({ isFailing }) => !isFailing)).to.deep.equal([]);
  });

  describe("behind a node that stalls", () => {
    const stall = async () => (game.rpcs[0].stalledAt = (await readHead()).number);

    it("moves to the sound URL, and draws on time", async () => {
      const dueTime = await moveToBeforeDraw(120);
      const { events, looks } = await simulateKeeper(game, { blockSeconds: 12, seconds: 220, script: { 20: stall } });
      expect(first(events, "rpcBehind").reason).to.match(/^RPC URL 1 is at block \d+ while RPC URL 2 is at block \d+/);
      expect(Number(first(events, "done", "commitDraw").time) - dueTime).to.be.within(-1, 1);
      expect(first(events, "done", "settleDraw")).to.include({ id: 2 });
      expect(looks.filter(({ isStalled }) => isStalled)).to.deep.equal([]);
    });

    it("raises the alarm if there is no other URL, until the node is back", async () => {
      const script = { 20: stall, 300: () => (game.rpcs[0].stalledAt = undefined) };
      const run = await simulateKeeper(game, { blockSeconds: 12, seconds: 360, rpcs: [game.rpcs[0]], script });
      expect(Number(first(run.events, "stalled").time) - run.start).to.be.within(180, 270);
      const metrics = new Metrics([run.looks[0].deployment]);
      const health = run.looks.map((look) => (metrics.see(look), metrics.ailing().length === 0));
      expect(health.filter((isHealthy, i) => isHealthy !== health[i - 1])).to.deep.equal([true, false, true]);
    });

    it("is not passed as healthy by `status` or `--once`, which use a sound URL if they have one", async () => {
      await stall();
      await game.testnet.wait(600);
      // Pepemon has the tests' drand key, which `status` would report too.
      const record = {
        ...game.holder.deployment,
        pepemon: undefined,
        league: undefined,
        tournaments: undefined,
        market: undefined,
      };
      const run = (args: string[], urls: number) =>
        fairdeck(args, {
          env: {
            FAIRDECK_DEPLOYMENT: scratchFile("deployment.json", record),
            FAIRDECK_RPC_URL: game.rpcs
              .slice(0, urls)
              .map(({ url }) => url)
              .join(),
            FAIRDECK_PRIVATE_KEY: game.testnet.chain.account(5).privateKey,
          },
        });
      const head = await readHead();
      await withClockAt(head.timestamp * 1000, async () => {
        const [alone, withSound] = [await run(["status", "--json"], 1), await run(["status", "--json"], 2)];
        const [stalled, sound] = [alone, withSound].map(({ stdout }) => JSON.parse(stdout) as Status);
        expect([alone.exitCode, stalled.findings.map(({ kind }) => kind)]).to.deep.equal([1, ["stalled"]]);
        expect([withSound.exitCode, sound.block]).to.deep.equal([0, head.number]);
        expect(sound.facts.at(-1)).to.contain("RPC URL 1 is at block");
        expect(await run(["keeper", "--once"], 1)).to.include({
          exitCode: 2,
          stderr: "fairdeck: the RPC has stalled; the log says why\n",
        });
        expect(await run(["keeper", "--once"], 2)).to.include({ exitCode: 0 });
      });
    });
  });
});
