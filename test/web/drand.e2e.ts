import { expect } from "chai";
import * as sdk from "../../src/entries/sdk";
import { type Relay, serveBeacons, TEST_NETWORK } from "../support/drand";
import type { TestChain } from "./support/chain";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

const WAIT_SECONDS = 86_400;
const OTHER_KEY = "The drand key is NOT evmnet's";

describe("a deployment under drand", () => {
  let drand: TestChain;
  let relay: Relay;

  async function skipPast(round: number, seconds = 0): Promise<void> {
    await drand.skipTo((await sdk.readSeedTime(drand.reader, round)) + seconds);
  }

  /** As a keeper does. */
  async function bringBeacon(round: number): Promise<void> {
    await skipPast(round);
    expect(await sdk.obtainSeed({ ...drand.as("keeper"), drandUrls: [relay.url] }, round)).to.equal("ready");
  }

  startEachFrom(async () => {
    relay = await serveBeacons();
    drand = await chain.deployAgain({
      kind: "drand",
      leadSeconds: 60,
      waitSeconds: WAIT_SECONDS,
      network: TEST_NETWORK,
    });
    await sdk.mintDemmortalCards(drand.as("visitor"), 10);
  });
  after(() => relay?.close());

  it("announces the reveal, waits for a keeper's beacon, and deals the cards", async () => {
    await drand.skipTo((await sdk.readDemmortalCollection(drand.reader)).deadline);
    const { visitor } = await arriveWithWallet("cards", drand.reader.deployment);
    await visitor.send("Announce the reveal");
    const round = Number((await sdk.readDemmortalCollection(drand.reader)).revealTicket);
    await visitor.sees(`Decided by drand round ${round}`);
    await skipPast(round);
    await visitor.sees("Waiting for a keeper to bring the beacon");
    await bringBeacon(round);
    expect(await visitor.send("Reveal the cards")).to.equal("The cards are revealed.");
  });

  it("voids no overdue draw, not even for a burn, and settles it when its beacon comes", async () => {
    await drand.skipTo((await sdk.readDemmortalCollection(drand.reader)).deadline);
    await bringBeacon((await sdk.commitReveal(drand.as("keeper"))).ticket);
    await sdk.completeReveal(drand.as("keeper"));
    const { ticket } = await sdk.readDraw(drand.reader, await drand.commitDraw());
    await skipPast(ticket, WAIT_SECONDS + 60);
    const { visitor } = await arriveWithWallet("cards/1", drand.reader.deployment);
    await visitor.press("Burn this card");
    expect(await visitor.send("Burn it for good")).to.match(/^Draw 1 is pending, and the deck is locked/);

    await visitor.follow("Draws");
    await visitor.sees("Overdue");
    await visitor.sees("It can be settled once a keeper has brought the beacon.");
    expect(await visitor.button("Void the draw").count()).to.equal(0);
    await visitor.inspect("drand-overdue");
    await bringBeacon(ticket);
    expect(await visitor.send("Settle the draw")).to.match(/^Draw 1 is settled/);
    expect(await visitor.verdict()).to.equal("Match");
    await visitor.sees(OTHER_KEY);
    await visitor.inspect("drand-draw");

    await visitor.follow("Verify");
    await visitor.press("Check the whole season");
    await visitor.sees("Your browser replayed the season, and the chain's record agrees.");
  });

  it("releases no overdue battle or pack, and plays each when its beacon comes", async () => {
    await drand.startBattle(
      ["rival", await drand.equip("rival", "Chorus", "Choir")],
      ["visitor", await drand.equip("visitor", "Comeback", "Mud")],
    );
    const battle = await sdk.readBattle(drand.reader, 1);
    // So that the pack has a round of its own.
    await skipPast(battle.ticket);
    const pack = await sdk.buyPacks(drand.as("visitor"), 1);
    await skipPast(pack.ticket, WAIT_SECONDS + 60);

    const { visitor } = await arriveWithWallet("", drand.reader.deployment);
    for (const [route, round, step] of [
      ["battles/1", battle.ticket, "Settle the battle"],
      ["packs/1", pack.ticket, "Open the pack"],
    ] as const) {
      await visitor.go(route);
      await visitor.sees("Waiting for a keeper to bring the beacon");
      expect(await visitor.button(step).count()).to.equal(0);
      await bringBeacon(round);
      await visitor.send(step);
      expect(await visitor.verdict()).to.equal("Match");
      await visitor.sees(OTHER_KEY);
    }
    expect((await sdk.readBattle(drand.reader, 1)).status).to.equal("fought");
    expect((await sdk.readPack(drand.reader, 1)).status).to.equal("opened");
  });
});
