import { expect } from "chai";
import { keccak256 } from "ethers";
import { checkSeed, collectSeed } from "../../src/core/sdk/verify";
import { type KeeperEvent, keeperPass } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { type Deployment, EVMNET } from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { type Relay, serveBeacons, signRound, TEST_NETWORK } from "../support/drand";
import { demmortalOnly, openStage, QUICK, type Stage } from "../support/stage";

const DAY = 86_400;
const [LEAD, WAIT] = [60, 7 * DAY];

describe("a game under drand", () => {
  let stage: Stage;
  let relay: Relay;
  let deployment: Deployment;
  let holder: sdk.Connection;
  let reset: () => Promise<void>;
  let round: number;
  let events: KeeperEvent[];

  async function jobsAfter(seconds: number): Promise<unknown[]> {
    await stage.wait(seconds);
    events = [];
    await keeperPass(await stage.connect(deployment, 5, [relay.url]), {
      ...QUICK,
      onEvent: (event) => events.push(event),
    });
    expect(events.filter(({ event }) => event === "failed")).to.deep.equal([]);
    return events.filter(({ event }) => event === "done").map(({ job }) => job);
  }

  before(async () => {
    [stage, relay] = [await openStage(), await serveBeacons()];
    deployment = await stage.deploy(
      demmortalOnly({ entropy: { kind: "drand", leadSeconds: LEAD, waitSeconds: WAIT, network: TEST_NETWORK } }),
    );
    holder = await stage.connect(deployment, 1);
    await sdk.mintDemmortalCards(holder, 40);
    expect(await jobsAfter(DAY)).to.deep.equal(["commitReveal"]);
    expect(await jobsAfter(LEAD + 3)).to.deep.equal(["submitBeacon", "reveal", "commitDraw"]);
    round = (await sdk.readDraw(holder, 1)).ticket;
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await reset();
    Object.assign(relay, { mood: "honest", newest: 2 ** 32 });
  });
  after(() => (relay.close(), stage.close()));

  it("is settled by the keeper, and verified from the signature", async () => {
    expect(await jobsAfter(LEAD + 3)).to.deep.equal(["submitBeacon", "settleDraw"]);
    await stage.mine(40);
    const { status, final, trusted, proof } = await sdk.verifyDraw(holder, 1);
    expect([status, final]).to.deep.equal(["match", true]);
    expect(JSON.stringify(proof)).to.contain(signRound(round));
    expect(trusted.filter((note) => note.includes("key is NOT evmnet's"))).to.have.length(1);
    expect((await sdk.verifySeason(holder)).status).to.equal("match");
  });

  it("is not final until a block after its round is", async () => {
    await stage.mine(40);
    await jobsAfter(LEAD + 3);
    expect(await sdk.verifyDraw(holder, 1)).to.include({ status: "match", final: false });
  });

  it("does not match with another signature or key, even if the contract kept that seed", async () => {
    await jobsAfter(LEAD + 3);
    const evidence = await collectSeed(holder, round);
    const forged = signRound(round, 7n);
    const wrongBeacon = [{ where: "draw: beacon", recorded: "valid", replayed: "not valid" }];
    expect(checkSeed("draw", evidence)).to.deep.equal({ seed: keccak256(signRound(round)), differences: [] });
    for (const change of [
      { signature: forged, kept: keccak256(forged) },
      { publicKey: EVMNET.publicKey },
      { ticket: round + 1 },
    ]) {
      expect(checkSeed("draw", { ...evidence, ...change }).differences).to.deep.equal(wrongBeacon);
    }
  });

  it("is played, not voided, when the beacon can be had after the wait", async () => {
    expect(await jobsAfter(2 * WAIT)).to.deep.equal(["submitBeacon", "settleDraw", "commitDraw"]);
  });

  for (const mood of ["down", "forging"] as const) {
    it(`is not voided because a relay is ${mood}`, async () => {
      relay.mood = mood;
      expect(await jobsAfter(2 * WAIT)).to.deep.equal(["postNotice"]);
      expect(events[0]).to.include({ level: "warn", event: "noBeacon", ticket: round });
      expect(await jobsAfter(WAIT - 600)).to.deep.equal([]);
      relay.mood = "honest";
      expect(await jobsAfter(1)).to.include.members(["settleDraw", "cancelNotice"]);
      expect(await sdk.readDrandNotice(holder)).to.equal(null);
    });
  }

  it("is voided once the keeper's notice has run out, with no relay left to ask, and stays void", async () => {
    relay.mood = "down";
    expect(await jobsAfter(WAIT / 10 - 600)).to.deep.equal([]);
    expect(await jobsAfter(1200)).to.deep.equal(["postNotice"]);
    expect(await jobsAfter(WAIT + 1)).to.include("voidDraw");
    await sdk.submitBeacon(holder, { round: round + 10 ** 6, signature: signRound(round + 10 ** 6) });
    await expect(sdk.submitBeacon(holder, { round, signature: signRound(round) })).to.be.rejectedWith("has expired");
    expect((await sdk.verifyVoidDraw(holder, 1)).status).to.equal("match");
  });

  it("lets a holder fetch the beacon however late, from the record's relays or from others", async () => {
    await stage.wait(2 * WAIT);
    const named = { ...deployment, relays: { beacons: [relay.url] } };
    expect(await sdk.obtainSeed(await stage.connect(named, 1, []), round)).to.equal("pending");
    expect(await sdk.peekSeed(await stage.connect(named, 1), round)).to.equal(keccak256(signRound(round)));
    expect(await sdk.readSeedStatus(holder, round)).to.equal("pending");
    expect(await sdk.waitForSeed(await stage.connect(named, 1), round)).to.equal("ready");
    expect(await sdk.readSeedStatus(holder, round)).to.equal("ready");
  });

  it("has a notice posted, shown and cancelled by commands", async () => {
    const env = stage.env(1, { ...deployment, relays: { beacons: [relay.url] } });
    const run = async (...args: string[]) => (await fairdeck(args, { env })).stdout;
    expect(await run("drand", "notice")).to.contain("says that drand has stopped. Unless a newer beacon cancels it by");
    expect(await run("status")).to.contain("says that drand has stopped");
    expect(await run("drand", "cancel")).to.equal("The notice is cancelled.\n");
    expect(await run("drand", "cancel")).to.equal("No notice stands.\n");
  });

  it("needs a relay for the keeper's command, which warns of the test key", async () => {
    const env = stage.env(5, deployment);
    expect((await fairdeck(["keeper", "--once"], { env })).stderr).to.contain("set FAIRDECK_DRAND_URLS");
    await stage.wait(LEAD + 3);
    const { stdout } = await fairdeck(["keeper", "--once"], { env: { ...env, FAIRDECK_DRAND_URLS: relay.url } });
    expect(stdout).to.contain("event=notEvmnet").and.contain("event=done job=settleDraw");
  });
});
