import { expect } from "chai";
import { type KeeperEvent, keeperPass, quoteDeployment, readStatus, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { DRAND_WAIT_SECONDS, type Relay, serveBeacons, withTestDrand } from "../support/drand";
import { openStage, QUICK, type Stage } from "../support/stage";

const DAY = 86_400;

describe("a deployment with block hashes for Demmortal and drand for Pepemon", () => {
  let stage: Stage;
  let relay: Relay;
  let deployment: sdk.Deployment;
  let player: sdk.Connection;
  let reset: () => Promise<void>;

  async function keep(): Promise<KeeperEvent[]> {
    const events: KeeperEvent[] = [];
    await keeperPass(await stage.connect(deployment, 5), { ...QUICK, onEvent: (event) => events.push(event) });
    expect(events.filter(({ event }) => event === "failed")).to.deep.equal([]);
    return events.filter(({ event }) => event === "done");
  }

  before(async () => {
    [stage, relay] = [await openStage(), await serveBeacons()];
    const settings = { ...shippedSettings("local"), sources: shippedSettings("sepolia").sources };
    deployment = await stage.deploy(withTestDrand(settings, { beacons: [relay.url] }));
    player = await stage.connect(deployment, 1);
    await sdk.takeFromFaucet(player);
    await sdk.mintDemmortalCards(player, 40);
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => (relay.close(), stage.close()));

  it("plays and verifies each game from its own source, with the record's relays", async () => {
    await sdk.enterLeague(player, {});
    await sdk.buyPacks(player, 1);
    await stage.wait(DAY);
    expect((await readStatus(player)).findings.map(({ text }) => text.split(":")[0])).to.include("packs");
    for (let pass = 0; pass < 3; pass++) await keep().then(() => stage.mine(3));

    const verdicts = [
      await sdk.verifyDraw(player, 1),
      await sdk.verifyLeagueBattle(player, 1),
      await sdk.verifyPack(player, 1),
    ];
    const sourceIn = ({ proof }: sdk.Verdict) => /"source":"(\w+)"/.exec(JSON.stringify(proof))?.[1];
    expect(verdicts.map((verdict) => `${verdict.status} ${sourceIn(verdict)}`)).to.deep.equal([
      "match blockHash",
      "match drand",
      "match drand",
    ]);
  });

  it("brings a beacon in the transaction that earns its games' fees", async () => {
    await sdk.buyPacks(player, 1);
    await sdk.enterLeague(player, {});
    await stage.wait(70);
    const done = await keep();
    expect(done.map(({ job }) => job)).to.include.members(["submitBeacon", "openPacks", "settleLeagueBattle"]);
    expect(new Set(done.map(({ hash }) => hash)).size).to.equal(1);
  });

  it("gives a pack and a league battle the same results after 30 days with no keeper, though a loser posts a notice", async () => {
    await sdk.enterLeague(player, {});
    await sdk.buyPacks(player, 2);
    const entered = await stage.snapshot();
    async function resultsAfter(seconds: number) {
      await stage.wait(seconds);
      await keep();
      const packs = (await sdk.readPacksOf(player, await sdk.accountOf(player))).map(({ status, cards }) => ({
        status,
        cards,
      }));
      return { packs, battle: await sdk.readLeagueBattle(player, 1) };
    }
    const atOnce = await resultsAfter(70);
    expect(atOnce.packs.map(({ status }) => status)).to.deep.equal(["opened", "opened"]);
    await entered();
    await sdk.postDrandNotice(sdk.forGame(player, "pepemon"));
    expect(30 * DAY).to.be.below(DRAND_WAIT_SECONDS);
    expect(await resultsAfter(30 * DAY)).to.deep.equal(atOnce);
  });

  it("deploys no source that its games do not use", async () => {
    const { sources } = shippedSettings("sepolia");
    const { steps } = await quoteDeployment({
      settings: withTestDrand({
        ...shippedSettings("local"),
        sources,
        demmortal: undefined,
        league: undefined,
        tournaments: undefined,
      }),
      rpc: stage.node,
      deployer: stage.anvil.account(0).address,
    });
    expect(steps.map(({ id }) => id).filter((id) => id.startsWith("Chance"))).to.deep.equal(["Chance#DrandEntropy"]);
  });
});
