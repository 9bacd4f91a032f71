import { expect } from "chai";
import { parseEther, ZeroHash } from "ethers";
import type { Deployment } from "../../src/formats";
import { type KeeperEvent, type KeeperOptions, keeperPass, runKeeper, shippedSettings } from "../../src/ops";
import * as sdk from "../../src/sdk";
import { lotteryContract } from "../../src/sdk/demmortal/contracts";
import { fairdeck } from "../support/cli";
import { openStage, type Player, QUICK, seatPlayer, type Stage } from "../support/stage";

const DAY = 86_400;
const KEEPER = 5;
const HISTORY_CONTRACT = "0x0000F90827F1C53a10cb7A02335B175320002935";

describe("the keeper", () => {
  let stage: Stage;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  let alice: Player;
  let bob: Player;
  let events: KeeperEvent[];

  const onEvent = (event: KeeperEvent) => void events.push(event);
  const logged = (name: string) => events.filter(({ event }) => event === name);
  const keeperAt = (index: number) =>
    sdk.connect({ ...QUICK, deployment, rpc: stage.rpc.url, signer: stage.anvil.account(index) });

  /** Makes a pass after the next seeds have come, and gives the jobs that it did. */
  async function jobsOfPass(options: KeeperOptions = {}, failures = 0): Promise<unknown[]> {
    await stage.mine(3);
    events = [];
    const { failed } = await keeperPass(await keeperAt(KEEPER), { ...QUICK, onEvent, ...options });
    expect(failed, JSON.stringify(logged("failed"))).to.equal(failures);
    return logged("done").map(({ job }) => job);
  }

  async function startBattle(): Promise<number> {
    await sdk.joinQueue(alice.connection, alice.deckId);
    return Number((await sdk.joinQueue(bob.connection, bob.deckId)).battleId);
  }

  async function commitFirstDraw(): Promise<void> {
    await stage.wait(DAY);
    expect(await jobsOfPass()).to.deep.equal(["commitReveal"]);
    expect(await jobsOfPass({ revealBatch: 16 })).to.deep.equal(["reveal", "reveal", "reveal", "commitDraw"]);
  }

  before(async () => {
    stage = await openStage();
    deployment = await stage.deploy(shippedSettings("local"));
    // Without it a hash lasts 256 blocks, which Anvil can mine in a moment.
    await stage.node.send("anvil_setCode", [HISTORY_CONTRACT, "0x"]);
    [alice, bob] = [await seatPlayer(stage, deployment, 1), await seatPlayer(stage, deployment, 2)];
    await sdk.mintDemmortalCards(alice.connection, 40);
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("sends nothing while nothing is due", async () => {
    await sdk.makeChallenge(alice.connection, { opponent: bob.address, deckId: alice.deckId });
    await sdk.joinQueue(alice.connection, alice.deckId);
    expect([await jobsOfPass(), events, await stage.nonceOf(KEEPER)]).to.deep.equal([[], [], 0]);
  });

  it("reveals, draws, fights and opens packs in batches", async () => {
    await commitFirstDraw();
    const battleId = await startBattle();
    const { packIds } = await sdk.buyPacks(bob.connection, 3);
    await stage.wait(DAY);
    expect(await jobsOfPass({ packBatch: 2 })).to.deep.equal([
      "settleDraw",
      "settleBattle",
      "openPacks",
      "openPacks",
      "commitDraw",
    ]);
    expect((await sdk.readDraw(bob.connection, 1)).status).to.equal("settled");
    expect((await sdk.readBattle(bob.connection, battleId)).status).to.equal("fought");
    for (const id of packIds) expect((await sdk.readPack(bob.connection, id)).status).to.equal("opened");
  });

  it("releases what has expired, and then matches players whose ranges have come to meet", async () => {
    await commitFirstDraw();
    // Four forfeits put the two players out of each other's first range.
    for (let i = 0; i < 4; i++) await startBattle();
    await sdk.buyPacks(bob.connection, 2);
    await stage.mine(260);
    expect(await jobsOfPass()).to.deep.equal(["voidDraw", ...Array(4).fill("forfeitBattle"), "releasePacks"]);

    expect(await startBattle()).to.equal(0);
    await stage.wait(600);
    expect(await jobsOfPass()).to.deep.equal(["matchWaiting"]);
    expect(await jobsOfPass()).to.deep.equal(["settleBattle"]);
  });

  it("commits the reveal anew once its hash has expired", async () => {
    await stage.wait(DAY);
    await sdk.commitReveal(bob.connection);
    await stage.mine(260);
    expect(await jobsOfPass()).to.deep.equal(["commitReveal"]);
  });

  it("drops a stale entry, and closes only the challenges that are open and overdue", async () => {
    const challenge = () => sdk.makeChallenge(bob.connection, { opponent: alice.address, deckId: bob.deckId });
    await sdk.declineChallenge(alice.connection, (await challenge()).challengeId);
    const overdue = await challenge();
    await stage.wait(DAY);
    await challenge();
    await sdk.joinQueue(alice.connection, alice.deckId);
    await sdk.transferPepemonCards(alice.connection, bob.address, alice.cardIds.slice(0, 1));
    expect(await jobsOfPass()).to.deep.equal(["commitReveal", "dropStale", "expireChallenge"]);
    expect(logged("done")[2].id).to.equal(overdue.challengeId);
  });

  it("warns of a hash near expiry, and keeps it before it plays", async () => {
    await startBattle();
    await stage.mine(130);
    expect(await jobsOfPass()).to.deep.equal(["keepSeed", "settleBattle"]);
    expect(logged("nearExpiry")).to.deep.equal([
      { level: "warn", event: "nearExpiry", ticket: events[0].ticket, blocksLeft: 125, secondsLeft: 125 },
    ]);
  });

  it("goes on past a job and a game that fail, and keeps the failed job's hash", async () => {
    await commitFirstDraw();
    await startBattle();
    await sdk.buyPacks(bob.connection, 1);
    const settleDraw = lotteryContract(bob.connection).interface.getFunction("settleDraw").selector;
    const unsettled = sdk.arenaContract(bob.connection).interface.getFunction("unsettledBattles").selector;
    stage.rpc.trouble = (_, [call]) => {
      const selector = String((call as { data?: string } | undefined)?.data).slice(0, 10);
      return [settleDraw, unsettled].includes(selector) ? { error: "internal error" } : undefined;
    };
    expect(await jobsOfPass({}, 2)).to.deep.equal(["openPacks", "keepSeed"]);
    const { ticket } = await sdk.readDraw(bob.connection, 1);
    expect(await sdk.entropyContract(bob.connection).keptSeed(ticket)).not.to.equal(ZeroHash);
  });

  it("waits while gas is above its ceiling, and warns of a low balance", async () => {
    await startBattle();
    expect(await jobsOfPass({ feeCeiling: 1n, lowBalance: parseEther("10001") })).to.deep.equal([]);
    expect(events.map(({ level, event }) => `${level} ${event}`)).to.deep.equal(["warn deferred", "warn lowBalance"]);
    expect(await stage.nonceOf(KEEPER)).to.equal(0);
  });

  it("keeps to its connection's ceiling if it is given none", async () => {
    await startBattle();
    await stage.mine(3);
    const connection = { ...(await keeperAt(KEEPER)), feeCeiling: 1n };
    expect(await keeperPass(connection, QUICK)).to.include({ done: 0, deferred: 1 });
  });

  for (const method of ["eth_estimateGas", "eth_sendRawTransaction"]) {
    it(`counts it as no failure when a second keeper comes just before its ${method}`, async () => {
      await startBattle();
      stage.rpc.trouble = async (asked) => {
        if (asked === method) await keeperPass(await stage.connect(deployment, 6), QUICK);
        return undefined;
      };
      expect(await jobsOfPass()).to.deep.equal([]);
      expect(logged("overtaken")[0]).to.include({ job: "settleBattle" });
    });
  }

  it("loops through an outage until it is told to stop", async () => {
    await startBattle();
    await stage.mine(3);
    events = [];
    const stopper = new AbortController();
    stage.rpc.trouble = (method) =>
      method === "eth_getBlockByNumber" && logged("failed").length < 2 ? { error: "no backend" } : undefined;
    const stopWhenDone = (event: KeeperEvent) => void (onEvent(event), event.event === "done" && stopper.abort());
    await runKeeper(await keeperAt(KEEPER), { ...QUICK, intervalMs: 1, signal: stopper.signal, onEvent: stopWhenDone });
    expect(events.map(({ event }) => event)).to.deep.equal(["started", "failed", "failed", "sent", "done", "stopped"]);
  });

  describe("as a command", () => {
    const keeper = (...args: string[]) =>
      fairdeck(["keeper", "--once", ...args], { env: stage.env(KEEPER, deployment) });

    it("logs one structured line for each event", async () => {
      await startBattle();
      await stage.mine(3);
      const { exitCode, stdout } = await keeper("--json");
      const lines = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      expect([exitCode, ...lines.map(({ event }) => event)]).to.deep.equal([0, "started", "sent", "done", "stopped"]);
      expect(lines[2]).to.include({ level: "info", job: "settleBattle", id: 1 });
      expect((await keeper()).stdout).to.match(
        /^time=\S+ level=info event=stopped done=0 overtaken=0 deferred=0 failed=0$/m,
      );
    });

    it("exits 2 when a job fails, or the deployment is not there", async () => {
      await startBattle();
      await stage.mine(3);
      await stage.node.send("anvil_setBalance", [stage.anvil.account(KEEPER).address, "0x0"]);
      const broke = await keeper();
      expect(broke.exitCode).to.equal(2);
      expect(broke.stdout).to.contain("too little ETH").and.contain("event=lowBalance");
      await stage.node.send("anvil_setCode", [deployment.entropy.address, "0x"]);
      expect((await keeper()).stderr).to.contain("the deployment is not on this chain");
    });
  });
});
