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
      expect(await jobsAfter(2 * WAIT)).to.deep.equal([]);
      expect(events).to.have.length(1);
      expect(events[0]).to.include({ level: "warn", event: "noBeacon", ticket: round, secondsLeft: 0 });
    });
  }

  it("is voided after the wait if the network never signed its round, and stays void", async () => {
    relay.newest = round - 1;
    expect(await jobsAfter(WAIT - 600)).to.deep.equal([]);
    expect(await jobsAfter(1200)).to.deep.equal(["voidDraw", "commitDraw"]);
    await sdk.submitBeacon(holder, { round, signature: signRound(round) });
    await expect(sdk.settleDraw(holder, 1)).to.be.rejectedWith(sdk.ContractError);
    expect((await sdk.readDraw(holder, 1)).status).to.equal("void");
  });

  it("lets a holder fetch the beacon, from configured relays only", async () => {
    await stage.wait(2 * WAIT);
    await expect(sdk.obtainSeed(holder, round)).to.be.rejectedWith(sdk.UnprovenExpiryError);
    expect(await sdk.waitForSeed(await stage.connect(deployment, 1, [relay.url]), round)).to.equal("ready");
    expect(await sdk.readSeedStatus(holder, round)).to.equal("ready");
  });

  it("is voided by a command with no relay only when a flag says so", async () => {
    await stage.wait(2 * WAIT);
    const env = stage.env(1, deployment);
    const refused = await fairdeck(["lottery", "void"], { env });
    expect([refused.exitCode, (await sdk.readDraw(holder, 1)).status]).to.deep.equal([2, "pending"]);
    expect(refused.stderr).to.contain("may still be playable").and.contain("--release-without-relay");
    await fairdeck(["lottery", "void", "--release-without-relay"], { env });
    expect((await sdk.readDraw(holder, 1)).status).to.equal("void");
  });

  it("needs a relay for the keeper's command, which warns of the test key", async () => {
    const env = stage.env(5, deployment);
    expect((await fairdeck(["keeper", "--once"], { env })).stderr).to.contain("set FAIRDECK_DRAND_URLS");
    await stage.wait(LEAD + 3);
    const { stdout } = await fairdeck(["keeper", "--once"], { env: { ...env, FAIRDECK_DRAND_URLS: relay.url } });
    expect(stdout).to.contain("event=notEvmnet").and.contain("event=done job=settleDraw");
  });
});
