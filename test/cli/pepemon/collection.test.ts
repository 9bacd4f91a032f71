import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { Wallet } from "ethers";
import { ethers, network } from "hardhat";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseCardIds } from "../../../src/core/formats";
import { accountOf } from "../../../src/core/sdk";
import * as engine from "../../../src/entries/engine";
import { deploy, shippedSettings } from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import { knownFieldOf } from "../../../src/modes/pepemon/sdk";
import { accountKey, cliEnvironment, connectLocally, type LoopbackServer, serveChain } from "../../support/chain";
import { fairdeck, scratchFile } from "../../support/cli";
import { mineUntilReady } from "../../support/entropy";

const LOCAL = { ...shippedSettings("local"), demmortal: undefined };
const [STARTER, OTHER_STARTER] = engine.FORMATS.standard.starters;
const BEST_OF_HOUSE = engine.STANDARD_HOUSE[engine.STANDARD_HOUSE.length - 1];
const PLAYER = 3;

const deployWith = (settings: sdk.NetworkSettings) =>
  deploy({ settings, rpc: ethers.provider, signer: new Wallet(accountKey(0)), pollingMs: 1 });

async function deployWithPlayer() {
  const deployment = await deployWith(LOCAL);
  const player = await connectLocally(deployment, (await ethers.getSigners())[PLAYER]);
  await sdk.takeFromFaucet(player);
  for (const kit of ["Wildfire", STARTER.name, OTHER_STARTER.name]) await sdk.buyKit(player, kit);
  return { deployment, player };
}

describe("a player's cards and decks on the command line", () => {
  let node: LoopbackServer;
  let player: sdk.Connection;
  let run: (...args: string[]) => ReturnType<typeof fairdeck>;
  before(async () => {
    node = await serveChain(async (method, params) => {
      const answer = await network.provider.send(method, params);
      if (method === "eth_sendRawTransaction") await mineUntilReady((await time.latestBlock()) + 2);
      return answer;
    });
  });
  after(() => node.close());
  beforeEach(async () => {
    const game = await loadFixture(deployWithPlayer);
    player = game.player;
    run = (...args) => fairdeck(args, { env: cliEnvironment(game.deployment, node.url, PLAYER) });
  });

  async function text(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await run(...args);
    expect(exitCode, stderr).to.equal(0);
    return stdout;
  }
  const json = async (...args: string[]) => JSON.parse(await text(...args, "--json"));

  it("lists cards in 80 columns, with every id, their spares and what the season allows", async () => {
    const [listed, { cards, spareIds }] = [await text("cards"), await json("cards")];
    expect(Math.max(...listed.split("\n").map((line) => line.length))).to.be.at.most(80);
    expect(listed)
      .to.match(/\n +1 +1 +Cinderhop +common +not legal\n/)
      .and.match(/Belly Flop +common +up to 12\n/);
    const ids = [...listed.replace(/\n {17}/g, " ").matchAll(/Ids: (.*)/g)].flatMap(([, some]) => parseCardIds(some));
    expect(ids).to.have.members(cards.map(({ id }: { id: number }) => id));
    const spares = await sdk.readSpares(player, await accountOf(player), await sdk.readSeasonFormat(player));
    expect(spareIds).to.deep.equal(spares.map(({ id }) => id));
  });

  it("says that a deck is not legal in the season when it is saved, listed or shown", async () => {
    const reason = "is not legal in Standard:\n  the deck holds 1 Cinderhop, and the format allows none";
    expect(await text("deck", "create", "Wildfire")).to.include(reason);
    expect(await text("deck", "create", STARTER.name)).not.to.include("legal");
    expect(await text("deck", "list")).to.match(/Wildfire +not legal\n.* legal\n$/);
    expect(await text("deck", "show", "1")).to.include(reason);
    expect(await text("deck", "edit", "2", "Wildfire")).to.include(reason);
  });

  it("builds a deck list of held cards that is no worse than a kit, and saves it", async () => {
    const printed = await text("deck", "build", "--save", "Found");
    expect(printed).to.include("# Registered deck 1: Found");
    const file = scratchFile("found.txt", printed);
    expect(await text("deck", "check", file)).to.include("is legal in Standard");
    const [found, kit] = [await json("deck", "coach", file, "--owned"), await json("deck", "coach", STARTER.name)];
    expect(found.unowned).to.deep.equal([]);
    expect(found.winRate).to.be.above(kit.winRate);

    const { exitCode, stderr } = await run("deck", "build", "--holder", new Wallet(accountKey(9)).address);
    expect(exitCode).to.equal(2);
    expect(stderr).to.include("no Pepemon and only 0 of the 40");
  });

  it("has the coach say when its deck, or a swap, needs cards that are not held", async () => {
    expect(await text("deck", "coach", BEST_OF_HOUSE.name, "--owned")).to.include("This deck cannot be saved until");
    await text("deck", "create", STARTER.name);
    expect(await text("deck", "coach", "1")).to.include("needs a card that is not held");
    expect(await text("deck", "coach", STARTER.name)).to.include("The coach has not seen your cards");
  });

  it("takes a house deck's name where it takes a starter's, with or without the chain", async () => {
    const { name, deck } = BEST_OF_HOUSE;
    for (const where of [["--offline"], ["--on-chain"]]) {
      const exported = await json("deck", "export", name.toUpperCase(), ...where);
      expect(engine.deckDesignIds(exported)).to.have.members(engine.deckDesignIds(deck));
      expect((await json("deck", "check", name, ...where)).legal).to.equal(true);
    }
    expect(await text("battle", "simulate", name, STARTER.name, "--battles", "10")).to.include(`${name} beats`);
    expect((await run("deck", "create", name)).stderr).to.include("the deck needs");
  });

  it("names the deck and the foe of a league battle, and leads from its replay to the coach", async () => {
    await text("deck", "create", STARTER.name, "--name", "Mine");
    await text("league", "play", "--settle");
    const { fight } = (await sdk.verifyLeagueBattle(player, 1)).replay;
    const { foe, decks } = fight as NonNullable<typeof fight>;
    expect(await text("league", "history")).to.match(new RegExp(`Mine \\(version:1\\) +${foe.name} \\(house\\)`));

    const replay = await text("league", "replay", "1", "--brief");
    const told = Number(/wins ([\d.]+)% of 2,000 battles against this foe/.exec(replay)?.[1]) / 100;
    const coaching = await json(...(/To do better: fairdeck (.*)/.exec(replay)?.[1].split(" ") ?? []));
    expect([coaching.against, coaching.matchups.length]).to.deep.equal([foe.name, 1]);
    expect(coaching.winRate).to.be.closeTo(told, 0.04);

    await text("deck", "delete", "Mine");
    expect((await json("league", "history")).battles[0].deckName).to.equal(decks[0].pepemon.name);
  });
});

describe("settings with cardSets: 2", () => {
  it("deploy the Standard, the kits and the house of release 0.3.0, whose best decks are still known", async () => {
    const stored = path.join(__dirname, "../../compatibility/version-2/standard.card-set.json");
    const then = JSON.parse(readFileSync(stored, "utf8")) as engine.CardSet;
    const pepemon = { ...LOCAL.pepemon, cardSets: 2 } as sdk.NetworkSettings["pepemon"];
    const chain = await connectLocally(await deployWith({ ...LOCAL, pepemon }));
    const format = await sdk.readSeasonFormat(chain);
    expect(format.designs).to.deep.equal(
      then.designs.map((design, i) => ({ designId: format.designs[i].designId, ...design })),
    );
    expect(await sdk.readCatalogue(chain)).to.have.length(103);
    expect((await sdk.readKits(chain)).slice(5).map(({ designIds }) => designIds.toSorted())).to.deep.equal(
      then.starters.map((starter) => engine.deckDesignIds(starter).toSorted()),
    );
    expect(await sdk.readHouseDecks(chain, await sdk.readLeagueSeason(chain))).to.have.length(16);
    const field = knownFieldOf(format.designs)?.field ?? [];
    expect(field.map(({ deck }) => engine.illegalCards(engine.resolveDeckList(deck), format))).to.deep.equal(
      Array(11).fill([]),
    );
  });
});
