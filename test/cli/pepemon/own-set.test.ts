import { expect } from "chai";
import { type CardSet, FORMATS } from "../../../src/entries/engine";
import { shippedSettings } from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import type { Deployment } from "../../../src/entries/sdk";
import { fairdeck, scratchFile } from "../../support/cli";
import { openStage, type Stage } from "../../support/stage";
import { TOY_SET, toyDeck } from "../../support/toy-set";

const { pepemon: OUR_PEPEMON, cards: OUR_CARDS } = FORMATS.standard.starters[0];
/** Its starter has only names of ours, with other stats. */
const OWN_SET: CardSet = JSON.parse(
  JSON.stringify(TOY_SET).replaceAll("Flame", OUR_PEPEMON).replaceAll("Gust", OUR_CARDS[0].name),
);
const [DUD] = OWN_SET.starters;
const OWN_ODDS = { common: 9000, rare: 0, epic: 1000, legendary: 0 };

describe("fairdeck deck, on a deployment with its operator's own cards", () => {
  const local = { ...shippedSettings("local"), demmortal: undefined, league: undefined };
  let stage: Stage;
  let deployment: Deployment;
  const run = (...args: string[]) => fairdeck(["deck", ...args], { env: stage.env(0, deployment) });
  async function json(...args: string[]) {
    const { exitCode, stdout, stderr } = await run(...args, "--json");
    expect(exitCode, stderr).to.equal(0);
    return JSON.parse(stdout);
  }
  const deployWith = (changes: object) =>
    stage.deploy({ ...local, pepemon: local.pepemon && { ...local.pepemon, cardSets: undefined, ...changes } });

  before(async () => {
    stage = await openStage();
    deployment = await deployWith({ set: OWN_SET, packOddsBps: OWN_ODDS });
    const owner = await stage.connect(deployment, 0);
    await sdk.addKit(owner, "Too Few", [1, 5, 5]);
    await sdk.addKit(owner, "Hoard", [1, ...Array(40).fill(6)]);
    await sdk.takeFromFaucet(owner);
    await sdk.buyKit(owner, DUD.name);
    await sdk.createDeck(owner, "Mine", DUD);
  });
  after(() => stage.close());

  it("lists and exports the kits that are whole decks", async () => {
    const hoard = { name: "Hoard", description: "", ...toyDeck(OUR_PEPEMON, { Jewel: 40 }) };
    expect((await json("starters")).starters).to.deep.equal([DUD, hoard]);
    expect((await json("starters", "--format", "limited")).starters).to.deep.equal([DUD]);
    expect(await json("export", "dud")).to.deep.equal(DUD);
    expect((await run("export", "Wildfire")).stderr).to.contain('no starter or house deck is named "Wildfire"');
  });

  it("checks against format 1, or against Open where there is none", async () => {
    expect((await run("check", "1")).stdout).to.equal("Mine is legal in Limited.\n");
    const hoard = scratchFile("deck.txt", (await run("export", "Hoard")).stdout);
    expect(await run("check", hoard)).to.include({
      exitCode: 1,
      stdout: `${hoard} is not legal in Limited:\n  the deck holds 40 Jewel, and the format allows 2\n`,
    });
    const env = stage.env(0, await deployWith({}));
    expect((await fairdeck(["deck", "check", "Wildfire"], { env })).stdout).to.equal("Wildfire is legal in Open.\n");
  });

  it("coaches with the chain's stats and limits, just as with the set's file", async () => {
    const file = scratchFile("set.json", { format: "fairdeck-card-set", version: 2, ...OWN_SET });
    const expected = { ...(await json("coach", DUD.name, "--set", file)), field: "Limited" };
    expect(expected.swaps[0]).to.include({ in: "Jewel" });
    expect(await json("coach", "1")).to.deep.equal({
      ...expected,
      unowned: [],
      swaps: expected.swaps.map((swap: object) => ({ ...swap, isOwned: false })),
    });
    expect(await json("coach", DUD.name)).to.deep.equal(expected);
    expect(await json("coach", DUD.name, "--owned")).to.deep.equal({ ...expected, swaps: [], unowned: [] });
  });

  it("coaches against the league's house decks, unless told to solve", async () => {
    const { league, pepemon } = shippedSettings("local");
    const own = pepemon && { ...pepemon, cardSets: undefined, set: OWN_SET, packOddsBps: OWN_ODDS };
    const env = stage.env(0, await stage.deploy({ ...local, league, pepemon: own }));
    const coach = async (...flags: string[]) => (await fairdeck(["deck", "coach", DUD.name, ...flags], { env })).stdout;
    expect(await coach()).to.contain("against the house decks of Limited");
    expect(await coach("--solve"))
      .to.equal((await run("coach", DUD.name)).stdout)
      .and.contain("the field of Limited");
  });

  it("says when it completes a deck in a dearer way, for want of coins", async () => {
    const other = await deployWith({ cardSets: 3 });
    const [seller, buyer] = await Promise.all([1, 2].map((account) => stage.connect(other, account)));
    const [{ name }] = FORMATS.standard.starters;
    for (const player of [seller, buyer]) await sdk.takeFromFaucet(player);
    await sdk.buyKit(seller, name);
    const held = await sdk.readPepemonCardsOf(seller, await sdk.accountOf(seller));
    const toCraft = held.filter(({ design }) => design.rarity === "common").slice(-5);
    const cardIds = held.filter((card) => !toCraft.includes(card)).map(({ id }) => id);
    await sdk.transferPepemonCards(seller, await sdk.accountOf(buyer), cardIds);
    const { stdout, stderr } = await fairdeck(["deck", "complete", name, "--yes"], { env: stage.env(2, other) });
    expect(stderr).to.match(
      /You lack 300 COIN for the cheapest way to get them\. You can pay for this one:\n.*\nbuy +1 +\w+ kit/,
    );
    expect(stdout).to.contain("Registered deck 1");
  });

  it("coaches in Open a deck that format 1 refuses, unless told the format", async () => {
    expect(await json("coach", "Hoard")).to.include({ field: "Open" });
    expect((await run("coach", "Hoard", "--format", "1")).stderr).to.contain("not legal in Limited");
  });

  it("uses the cards that ship only with --offline, or with no RPC URL", async () => {
    const shipped = JSON.parse((await fairdeck(["deck", "starters", "--json"])).stdout);
    expect(await json("starters", "--offline")).to.deep.equal(shipped);
    const env = { ...stage.env(0, deployment), FAIRDECK_RPC_URL: undefined };
    expect(JSON.parse((await fairdeck(["deck", "starters", "--json"], { env })).stdout)).to.deep.equal(shipped);
    expect((await fairdeck(["deck", "starters", "--on-chain"], { env })).stderr).to.contain("this needs a chain");
    expect((await run("starters", "--offline", "--on-chain")).stderr).to.contain("--offline or --on-chain, not both");
    const simulate = ["battle", "simulate", DUD.name, "Hoard", "--battles", "5"];
    expect((await fairdeck(simulate, { env: stage.env(0, deployment) })).stdout).to.contain(`${DUD.name} beats Hoard`);
  });

  it("names the designs that a new pack can never draw", async () => {
    const owner = await stage.connect(
      await deployWith({ packOddsBps: { common: 7000, rare: 2500, epic: 500, legendary: 0 } }),
      0,
    );
    const designs = await sdk.readCatalogue(owner);
    await sdk.addFormat(owner, "All", designs);
    const { stderr } = await fairdeck(["shop", "add-pack", "All"], { env: stage.env(0, owner.deployment) });
    const never = designs.filter(({ rarity }) => rarity === "legendary");
    expect(stderr)
      .to.contain(`It draws from ${designs.length - never.length} designs`)
      .and.contain(`It never draws ${never[0].name}`);
  });

  it("finds a kit whose name looks like a file's, and deploys none whose name is a number", async () => {
    const set = { ...OWN_SET, starters: [{ ...DUD, name: "300" }] };
    await expect(deployWith({ set, packOddsBps: OWN_ODDS })).to.be.rejectedWith("must be more than digits");
    const other = await deployWith({});
    const [owner, env] = [await stage.connect(other, 0), stage.env(0, other)];
    const [{ designIds }] = await sdk.readKits(owner);
    await sdk.takeFromFaucet(owner);
    for (const name of ["Dr. Owl", "v1.2"]) {
      await sdk.addKit(owner, name, designIds);
      expect((await fairdeck(["shop", "buy", "kit", name], { env })).stdout).to.contain(`You bought the ${name} kit`);
      expect((await fairdeck(["deck", "create", name], { env })).stdout).to.contain("Registered deck");
    }
  });

  it("refuses a set's file together with --on-chain", async () => {
    for (const command of [["starters"], ["export", "Dud"], ["coach", "Dud"]]) {
      expect((await run(...command, "--on-chain", "--set", "x.json")).stderr).to.contain(
        "--set or --on-chain, not both",
      );
    }
  });
});
