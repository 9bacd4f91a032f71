import { expect } from "chai";
import { formatEther, parseEther, toQuantity } from "ethers";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { FORMATS } from "../../src/entries/engine";
import { type KeeperEvent, keeperPass, readStatus, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { withClockAt } from "../support/clock";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { FAIRDECK_MAIN, FULL_DISK, startNode } from "../support/processes";
import { openStage, QUICK, type Stage } from "../support/stage";
import { serveTimelock, TEST_TIMELOCK } from "../support/timelock";
import { serveWebhook, type TestWebhook } from "../support/webhook";

const [HOUR, DAY] = [3600, 86_400];
const KEEPER = 5;
/** Two epochs of the stage's Anvil. */
const BLOCKS_TO_FINALITY = 8;

describe("`fairdeck keeper --once`, on a schedule", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let holder: sdk.Connection;
  let reset: () => Promise<void>;
  let hook: TestWebhook;
  let env: Record<string, string>;

  async function once(...args: string[]): Promise<KeeperEvent[]> {
    const { exitCode, stdout, stderr } = await fairdeck(["keeper", "--once", "--json", ...args], { env });
    expect(exitCode, stdout + stderr).to.equal(0);
    return stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }
  const named = (events: KeeperEvent[], name: string) => events.filter(({ event }) => event === name);
  const posted = (pattern: RegExp) => hook.lines.filter((line) => pattern.test(line));
  const stateFile = () => env.FAIRDECK_DEPLOYMENT.replace(/json$/, "keeper.json");

  async function reveal(): Promise<void> {
    await sdk.commitReveal(holder);
    await stage.mine(3);
    await sdk.completeReveal(holder);
  }

  /** A holder plays the draw that is due. It gives the winning card. */
  async function draw(): Promise<number> {
    const { id } = await sdk.commitDraw(holder);
    await stage.mine(3);
    return (await sdk.settleDraw(holder, id)).winners[0];
  }

  /** The keeper has run before, and the first draw is due. */
  async function begin(): Promise<void> {
    await once();
    await stage.wait(DAY);
    await reveal();
  }

  before(async () => {
    stage = await openStage(undefined, { epochBlocks: BLOCKS_TO_FINALITY / 2 });
    const local = shippedSettings("local");
    const tournaments = { ...local.tournaments, timelockNetwork: TEST_TIMELOCK };
    holder = await stage.connect(await stage.deploy({ ...local, tournaments }), 1);
    await sdk.mintDemmortalCards(holder, 200);
    await stage.mine(BLOCKS_TO_FINALITY);
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await reset();
    hook = await serveWebhook();
    env = { ...stage.env(KEEPER, holder.deployment), FAIRDECK_WEBHOOK_URL: hook.url };
  });
  afterEach(() => hook.close());
  after(() => stage.close());

  it("stays for the seeds of the reveal and the draw that it commits", async () => {
    await stage.wait(DAY);
    // A block comes for every few headers that it asks for, however slow the machine is.
    let headers = 0;
    stage.rpc.trouble = async (method) =>
      void (method === "eth_getBlockByNumber" && ++headers % 2 === 0 && (await stage.mine()));
    const jobs = named(await once(), "done").map(({ job }) => job);
    expect(jobs).to.deep.equal(["commitReveal", "reveal", "commitDraw", "settleDraw"]);
  });

  it("does not stay on a chain that mines only on demand, nor call it stalled a year later", async () => {
    await stage.wait(DAY);
    await withClockAt(Date.now() + 365 * DAY * 1000, async () => {
      expect((await once()).map(({ event }) => event)).to.deep.equal(["started", "sent", "done", "stopped"]);
      expect((await readStatus(holder)).findings).to.deep.equal([]);
    });
  });

  it("posts once a draw that a holder settled between two runs", async () => {
    await begin();
    const card = await draw();
    await stage.mine(BLOCKS_TO_FINALITY);
    for (let run = 0; run < 3; run++) await once();
    expect(hook.lines).to.have.length(1);
    expect(hook.lines[0]).to.contain(`Daily draw 1: card ${card} of`);
  });

  for (const state of ["kept", "dropped"]) {
    it(`posts only the winner that a reorg leaves, where old state is ${state}`, async () => {
      await begin();
      const undo = await stage.snapshot();
      async function onceAfter(blocks: number): Promise<void> {
        await stage.mine(blocks);
        const head = await stage.node.getBlockNumber();
        stage.rpc.trouble = (method, [, block]) =>
          state === "dropped" && method === "eth_call" && Number(block) < head
            ? { error: "missing trie node" }
            : undefined;
        await once();
      }
      await draw();
      await onceAfter(1);
      expect(readFileSync(stateFile(), "utf8")).to.contain("Daily draw 1");
      await undo();
      // The new chain has a larger prize, so the two results differ even if one card wins both.
      await sdk.donateToTreasury(holder, parseEther("100"));
      await draw();
      const [{ cardId, amount }] = (await sdk.readDraw(holder, 1)).shares;
      expect(hook.lines).to.deep.equal([]);
      for (let run = 0; run < 3; run++) await onceAfter(BLOCKS_TO_FINALITY);
      expect(hook.lines).to.have.length(1);
      expect(hook.lines[0])
        .to.contain(`Daily draw 1: card ${cardId} of`)
        .and.contain(`wins ${formatEther(amount)} ETH`);
    });
  }

  it("posts a tournament's winner although ten duels were created meanwhile, and a season's", async () => {
    const relay = await serveTimelock(async () => Number((await stage.node.getBlock("latest"))?.timestamp));
    env.FAIRDECK_TIMELOCK_URLS = relay.url;
    const terms = { formatId: 1, places: 2, stake: 0n, entrySeconds: HOUR, openingSeconds: 6 * HOUR };
    await sdk.createTournament(holder, terms);
    for (const index of [2, 3]) {
      const player = { ...(await stage.connect(holder.deployment, index)), timelockUrls: [relay.url] };
      await sdk.enterTournament(player, 1, FORMATS.standard.starters[index], terms);
    }
    await sdk.enterLeague(holder);
    await once();
    for (let duel = 0; duel < 10; duel++) await sdk.createTournament(holder, terms);
    await stage.wait(HOUR + 120);
    for (let run = 0; run < 4; run++) await once().then(() => stage.mine(BLOCKS_TO_FINALITY));
    relay.close();
    expect(posted(/has won tournament 1, of 2 players/)).to.have.length(1);

    await stage.wait((await sdk.readLeagueSeason(holder, 1)).seasonSeconds);
    for (let run = 0; run < 2; run++) await stage.mine(BLOCKS_TO_FINALITY).then(() => once());
    expect([posted(/won season 1 of the league/).length, posted(/tournament/).length]).to.deep.equal([1, 1]);
  });

  it("logs why the webhook refused a winner, and posts it in the next run", async () => {
    await begin();
    await draw();
    await stage.mine(BLOCKS_TO_FINALITY);
    hook.refusal = '{"message": "Unknown Webhook", "code": 10015}';
    expect(named(await once(), "webhookFailed")[0].reason).to.equal(`it answered HTTP 404: ${hook.refusal}`);
    hook.refusal = undefined;
    for (let run = 0; run < 2; run++) await once();
    expect(posted(/draw 1/)).to.have.length(1);
  });

  it("posts an alert once an hour, however often it runs", async () => {
    const poor = () => once("--low-balance", "20000");
    for (let run = 0; run < 4; run++) await poor();
    expect(posted(/lowBalance/)).to.have.length(1);
    await withClockAt(Date.now() + HOUR * 1000, poor);
    expect(posted(/lowBalance/)).to.have.length(2);
  });

  it("leaves alone a state file that is something else, and says so", async () => {
    writeFileSync(stateFile(), "my notes");
    expect(named(await once(), "stateFailed")).to.have.length(1);
    expect([readFileSync(stateFile(), "utf8"), posted(/stateFailed/).length]).to.deep.equal(["my notes", 1]);
  });

  it("works on when its metrics port is taken, and tells the webhook", async () => {
    await stage.wait(DAY);
    const events = await once("--metrics-port", new URL(hook.url).port);
    expect([named(events, "done").length, posted(/metricsFailed.*the port is in use/).length]).to.deep.equal([1, 1]);
  });

  it("works on when its log is on a full disk, and tells the webhook", async function () {
    if (!existsSync(FULL_DISK)) this.skip();
    await stage.wait(DAY);
    const keeper = startNode([...FAIRDECK_MAIN, "keeper", "--once"], env, FULL_DISK);
    expect(await keeper.ended, keeper.output()).to.equal(0);
    expect((await sdk.readDemmortalCollection(holder)).phase).to.equal("committed");
    expect(posted(/logFailed: the disk is full/)).to.have.length(1);
  });

  it("counts an L2's data fee in what a job cost", async () => {
    await begin();
    const dataFee = parseEther("0.01");
    stage.rpc.trouble = async (method, params) => {
      if (method !== "eth_getTransactionReceipt") return undefined;
      const receipt = (await stage.node.send(method, params)) as object | null;
      return { result: receipt && { ...receipt, l1Fee: toQuantity(dataFee) } };
    };
    const events: KeeperEvent[] = [];
    const keeper = await sdk.connect({
      deployment: holder.deployment,
      rpc: stage.rpc.url,
      signer: stage.anvil.account(KEEPER),
    });
    await keeperPass(keeper, { ...QUICK, onEvent: (event) => events.push(event) });
    const [done] = named(events, "done");
    const costEth = formatEther(((await stage.node.getTransactionReceipt(String(done.hash)))?.fee ?? 0n) + dataFee);
    expect(done).to.include({ job: "commitDraw", costEth });
    expect(named(events, "atALoss")[0]).to.include({ costEth, breakEvenGwei: "0" });
  });
});
