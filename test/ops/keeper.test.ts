import { expect } from "chai";
import { parseEther, ZeroHash } from "ethers";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import {
  type KeeperEvent,
  type KeeperOptions,
  keeperPass,
  runKeeper,
  shippedSettings,
  type Status,
} from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import type { Deployment } from "../../src/entries/sdk";
import { lotteryContract } from "../../src/modes/demmortal/sdk/contracts";
import { listenOnLoopback } from "../support/chain";
import { startChallenge } from "../support/challenge";
import { fairdeck, scratchFile } from "../support/cli";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { demmortalOnly, openStage, type Player, QUICK, seatPlayer, type Stage } from "../support/stage";

const DAY = 86_400;
const KEEPER = 5;
const UNIT = "deploy/fairdeck-keeper.service";
const HISTORY_CONTRACT = "0x0000F90827F1C53a10cb7A02335B175320002935";

describe("the keeper", function () {
  this.timeout(LONG_TIMEOUT_MS);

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

  const startBattle = () => startChallenge(alice, bob);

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

  it("releases what has expired", async () => {
    await commitFirstDraw();
    for (let i = 0; i < 4; i++) await startBattle();
    await sdk.buyPacks(bob.connection, 2);
    await stage.mine(260);
    expect(await jobsOfPass()).to.deep.equal(["voidDraw", ...Array(4).fill("forfeitBattle"), "releasePacks"]);
  });

  it("commits the reveal anew once its hash has expired", async () => {
    await stage.wait(DAY);
    await sdk.commitReveal(bob.connection);
    await stage.mine(260);
    expect(await jobsOfPass()).to.deep.equal(["commitReveal"]);
  });

  it("leaves an expired challenge to its maker", async () => {
    await sdk.makeChallenge(bob.connection, { opponent: alice.address, deckId: bob.deckId });
    await stage.wait(DAY);
    expect(await jobsOfPass()).to.deep.equal(["commitReveal"]);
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

  it("goes on although its listeners throw", async () => {
    await startBattle();
    const fail = () => {
      throw new Error("the log is gone");
    };
    await jobsOfPass({ onEvent: fail, onLook: fail });
    expect(await sdk.readUnsettledBattles(bob.connection)).to.deep.equal([]);
  });

  describe("as `fairdeck status` sees it", () => {
    async function status(): Promise<{ exitCode: number; problems: string[]; stdout: string }> {
      const env = { ...stage.env(KEEPER, deployment), FAIRDECK_PRIVATE_KEY: "" };
      const [{ exitCode, stdout }, json] = [
        await fairdeck(["status"], { env }),
        await fairdeck(["status", "--json"], { env }),
      ];
      const { findings } = JSON.parse(json.stdout) as Status;
      return { exitCode, stdout, problems: findings.filter(({ isProblem }) => isProblem).map(({ kind }) => kind) };
    }

    it("is healthy while games are young, and not once one is overdue", async () => {
      await startBattle();
      await stage.mine(3);
      const young = await status();
      expect([young.exitCode, young.stdout]).to.deep.equal([
        0,
        young.stdout.match(/.*Waiting to be settled: battles \(1\)\.\nHealthy\.\n/s)?.[0],
      ]);
      await stage.wait(601);
      expect(await status()).to.deep.include({ exitCode: 1, problems: ["overdue"] });
    });

    it("is not healthy with a seed near expiry, or past it", async () => {
      await sdk.buyPacks(bob.connection, 1);
      await stage.mine(135);
      expect(await status()).to.deep.include({ exitCode: 1, problems: ["nearExpiry"] });
      await stage.mine(130);
      expect(await status()).to.deep.include({ exitCode: 1, problems: ["expired"] });
    });

    it("is not healthy after missed periods, until a keeper is back", async () => {
      await commitFirstDraw();
      await jobsOfPass();
      await stage.wait(3 * DAY + 601);
      const dead = await status();
      expect(dead).to.deep.include({ exitCode: 1, problems: ["missed", "overdue"] });
      expect(dead.stdout.split("\n").length).to.be.below(24);
      await jobsOfPass();
      const back = await status();
      expect(back.exitCode).to.equal(0);
      expect(back.stdout).to.contain("Earlier  2 periods had no draw");
    });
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

    it("takes the options that the systemd unit and the manual's cron line give it", async () => {
      for (const file of [UNIT, "docs/guides/run-a-keeper.md"]) {
        const calls = [...readFileSync(file, "utf8").matchAll(/main\.js keeper ([^|>\n]+)/g)];
        expect(calls, file).not.to.have.length(0);
        for (const [, options] of calls) {
          // On any free port, and for one pass.
          const words = options.replace(/(?<=--metrics-port )\d+/, "0").match(/\S+/g) ?? [];
          const { exitCode, stderr } = await keeper(...words.filter((word) => word !== "--once"));
          expect(exitCode, stderr).to.equal(0);
        }
      }
    });

    it("has a systemd unit that uses no specifier, since Ubuntu 22.04 lacks some, and that systemd accepts", function () {
      expect(readFileSync(UNIT, "utf8").replace(/^#.*/gm, "")).not.to.contain("%");
      const { error, status, stderr } = spawnSync("systemd-analyze", ["verify", UNIT], { encoding: "utf8" });
      if (error !== undefined) this.skip();
      expect([status, stderr.split("\n").filter((line) => line.includes("fairdeck"))]).to.deep.equal([0, []]);
    });

    it("does not exit 0 while due work was put off", async () => {
      await stage.wait(DAY);
      const { exitCode, stderr } = await keeper("--max-fee", "0.000000001");
      expect([exitCode, stderr]).to.deep.equal([2, "fairdeck: work that is due was put off; the log says why\n"]);
    });

    it("keeps several deployments with one account, each through the RPC of its chain", async () => {
      const other = await stage.deploy(demmortalOnly());
      await sdk.mintDemmortalCards(await stage.connect(other, 1), 1);
      await stage.wait(DAY);
      const { FAIRDECK_RPC_URL, ...env } = stage.env(KEEPER);
      const records = [deployment, other].map((record) => scratchFile("deployment.json", record));
      const { exitCode, stdout } = await fairdeck(["keeper", "--once", ...records], {
        env: { ...env, FAIRDECK_RPC_URL_31337: FAIRDECK_RPC_URL },
      });
      const kept = [...stdout.matchAll(/event=done job=commitReveal .* deployment=local:(\w+)/g)].map(
        ([, start]) => start,
      );
      expect([exitCode, ...kept]).to.deep.equal([
        0,
        ...[deployment, other].map(({ entropy }) => entropy.address.slice(0, 10)),
      ]);
    });

    it("says what was missed, posts that and the winner, and waits for no webhook", async () => {
      await commitFirstDraw();
      await stage.mine(3);
      await stage.wait(8 * DAY);
      const [posts, hanging] = [[] as string[], [] as ServerResponse[]];
      const hook = await listenOnLoopback(async (request, response) => {
        posts.push(JSON.parse(await text(request)).content);
        if (hanging.push(response) > 1) response.end();
      });
      // The first post is answered only once the draw is settled.
      stage.rpc.trouble = async () => {
        if ((await sdk.readDraw(bob.connection, 1)).status === "settled") hanging[0]?.end();
        return undefined;
      };
      const env = { ...stage.env(KEEPER, deployment), FAIRDECK_WEBHOOK_URL: `${hook.url}/hook/s3cret-token` };
      const { exitCode, stdout } = await fairdeck(["keeper", "--once"], { env });
      // The winner is posted once its block is final.
      await stage.mine(32);
      await fairdeck(["keeper", "--once"], { env }).finally(() => hook.close());
      expect(exitCode).to.equal(0);
      expect(stdout)
        .to.contain('event=missed reason="7 periods, with a weekly one, had no draw')
        .and.not.match(/s3cret|webhookFailed/);
      expect(posts[0]).to.contain("WARN missed: 7 periods");
      expect(posts.join()).to.match(new RegExp(`Daily draw 1: card \\d+ of ${alice.address} wins 0.000?\\d+ ETH`));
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
