import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { network } from "hardhat";
import { readFileSync } from "node:fs";
import path from "node:path";
import { deckDesignIds, FIRST_SET } from "../../../src/entries/engine";
import { checkProof, packChecker, proofFormat, readFormat } from "../../../src/entries/sdk";
import { cliEnvironment, serveChain } from "../../support/chain";
import { fairdeck, scratchFile, scratchFolder } from "../../support/cli";
import { deployEconomy, deployOddEconomy, type Economy, economyRecord, FIXED_COMMONS } from "../../support/economy";
import { mineUntilExpired } from "../../support/entropy";
import { savedForms } from "../../support/saved-forms";

/** Hardhat's account of the fixture's first player. */
const PLAYER = 3;
const [starter] = FIRST_SET.starters;

describe("the economy's commands", () => {
  let node: Awaited<ReturnType<typeof serveChain>>;
  let afterSending: () => Promise<unknown>;

  before(async () => {
    node = await serveChain(async (method, params) => {
      const result = await network.provider.send(method, params);
      if (method === "eth_sendRawTransaction") await afterSending();
      return result;
    });
  });
  beforeEach(() => (afterSending = async () => undefined));
  after(() => node.close());

  async function start<E extends Economy>(fixture: () => Promise<E>) {
    const economy = await loadFixture(fixture);
    const env = cliEnvironment(await economyRecord(economy), node.url, PLAYER);
    const run = (line: string, ...more: string[]) =>
      fairdeck([...line.split(" "), ...more], { env, isUnverified: true });
    async function text(line: string, ...more: string[]) {
      const { exitCode, stdout, stderr } = await run(line, ...more);
      expect(exitCode, stderr).to.equal(0);
      return stdout;
    }
    async function refusal(line: string) {
      const { exitCode, stderr } = await run(line);
      expect(exitCode, line).to.equal(2);
      return stderr;
    }
    const json = async (line: string, ...more: string[]) => JSON.parse(await text(line, ...more, "--json"));
    return { ...economy, env, text, json, refusal, me: economy.players[0].address };
  }

  const mineSeeds = async () => {
    for (let block = 0; block < 3; block++) await mine();
  };

  it("has help for every command, with no chain", async () => {
    const commands = [
      "faucet",
      "balance",
      "farm status",
      "farm stake",
      "farm unstake",
      "farm harvest",
      "shop list",
      "shop add-kit",
      "shop add-pack",
      "shop scrap",
      "shop craft",
      "deck complete",
      "league earnings",
      "shop buy kit",
      "shop buy pack",
      "shop open",
      "shop packs",
      "verify pack",
    ];
    for (const command of commands) {
      const { exitCode, stdout } = await fairdeck([...command.split(" "), "--help"]);
      expect([exitCode, stdout.includes(`fairdeck ${command}`), stdout.includes("--json")], command).to.deep.equal([
        0,
        true,
        true,
      ]);
    }
  });

  it("takes a newcomer from the faucet through the farm to a kit paid in coins", async () => {
    const { text, json, refusal, me } = await start(deployEconomy);
    expect(await text("faucet")).to.include("You got 1000 PPDEX.");
    expect(await refusal("faucet")).to.include("can use the faucet again on");
    expect(await json("farm stake 0.000000000000000001")).to.include({ amount: "0.000000000000000001" });
    await time.increase(9999);
    expect(await json("farm status")).to.include({ account: me, earned: "999.9", coinsPerDay: "8640" });
    expect(await text("farm status")).to.include("The farm shares 0.1 COIN a second");

    await time.setNextBlockTimestamp((await time.latest()) + 1);
    expect(await text("farm unstake ALL")).to.include("You took back 0.000000000000000001 PPDEX.");
    expect(await text("farm harvest")).to.include("You harvested 1000 COIN.");
    const kit = await json("shop buy kit", ` ${starter.name.toUpperCase()} `, "--pay", "coin");
    expect(kit).to.include({ id: 1, name: starter.name, currency: "coin" });
    expect(kit.cardIds).to.have.length(41);
    expect(await json("balance")).to.include({
      ppdex: "1000",
      coin: `${1000 - Number(kit.paid)}`,
      staked: "0",
      earned: "0",
    });
    expect(await text("shop buy kit 2")).to.include("41 cards, with ids 42 to 82");
    await text("farm stake all");
    expect(await text("balance")).to.include("  0 PPDEX, and 9");
  });

  it("reads anyone's balance and packs without a key", async () => {
    const { env, me } = await start(deployEconomy);
    const keyless = { env: { FAIRDECK_DEPLOYMENT: env.FAIRDECK_DEPLOYMENT, FAIRDECK_RPC_URL: node.url } };
    expect(JSON.parse((await fairdeck(["balance", me.toLowerCase(), "--json"], keyless)).stdout)).to.include({
      account: me,
      ppdex: "0",
    });
    expect((await fairdeck(["shop", "packs", me], keyless)).stdout).to.include("has bought no pack");
    expect((await fairdeck(["balance"], keyless)).stderr).to.include("this needs an account: give an address");
  });

  it("uses the token's own decimals, and refuses what is no exact amount", async () => {
    const { json, refusal, odd, farm, players } = await start(deployOddEconomy);
    await odd.connect(players[0]).faucet();
    expect(await json("farm stake 1.000001")).to.include({ amount: "1.000001" });
    expect(await farm.totalStaked()).to.equal(1_000_001);
    expect(await refusal("farm stake 1.0000001")).to.include("more than 6 decimal places");
    for (const amount of ["1e3", "1,5", "0x10", "some"]) {
      expect(await refusal(`farm unstake ${amount}`)).to.include("must be a decimal amount");
    }
    expect(await refusal("faucet")).to.include("has no faucet");
  });

  it("lists kits, prices and odds, and keeps a kit's name off the terminal's controls", async () => {
    const { text, json, refusal, shop } = await start(deployEconomy);
    await shop.addKit("Bad\u001b[2J\nkit", [FIXED_COMMONS[0]], 0);
    const { kits, pack } = await json("shop list");
    expect(
      kits[0].cards.slice(1).map(({ count, name }: { count: number; name: string }) => ({ count, name })),
    ).to.deep.equal(starter.cards);
    expect(kits.at(-1)).to.deep.include({ name: "Bad\u001b[2J\nkit", price: { ppdex: "1", coin: "10" }, size: 1 });
    expect(pack).to.deep.include({ price: { ppdex: "15", coin: "150" }, drawnCards: 5 });

    const listing = await text("shop list");
    expect(listing)
      .to.match(/legendary +1% +3.33% +7.14% /)
      .and.to.include("Bad\\u001b[2J\\u000akit");
    expect(await refusal("shop buy kit Nope"))
      .to.include('no kit "Nope"')
      .and.not.to.include("\u001b");
  });

  it("lets the owner alone add a kit, under a name that buyers can tell from others", async () => {
    const { text, json, refusal, shop, me, players } = await start(deployEconomy);
    const deck = scratchFile("deck.txt", await text("deck export", starter.name));
    expect(await refusal(`shop add-kit Spring ${starter.name}`)).to.include("is not the owner");
    await shop.transferOwnership(me);
    await shop.connect(players[0]).acceptOwnership();

    const [original] = (await json("shop list")).kits;
    expect(await json("shop add-kit Spring", deck)).to.deep.include({
      id: FIRST_SET.starters.length + 1,
      price: original.price,
      designIds: deckDesignIds(starter),
    });
    expect(await refusal(`shop add-kit SPRING ${starter.name}`)).to.include('is already named "Spring"');
    expect(await refusal(`shop add-kit 2 ${starter.name}`)).to.include("must be more than digits");
  });

  it("buys, opens and verifies packs, and saves a proof that survives any editor", async () => {
    const { text, json, refusal } = await start(deployEconomy);
    await text("faucet");
    expect(await json("shop buy pack 2")).to.deep.include({ packIds: [1, 2], paid: "30" });
    expect(await text("shop open --ready-only")).to.include("Pack 2 is sealed");
    expect(await refusal("verify pack 1")).to.include("cannot check: pack 1 is still sealed");
    await mineSeeds();
    const [first] = (await json("shop open 1")).packs;
    expect(await text("shop open"))
      .to.include("Pack 2 gave:")
      .and.not.to.include("Pack 1");
    expect(await text("shop open")).to.include("You have no sealed pack");
    expect((await json("shop packs")).packs[0]).to.deep.equal(first);

    const file = path.join(scratchFolder(), "pack.json");
    expect(await text("verify pack 1 --save", file))
      .to.include("Pack 1 matches")
      .and.to.include(first.cards[0].name);
    const verdict = await json("verify pack 1");
    expect(verdict.replay.designIds).to.deep.equal(first.cards.map(({ designId }: { designId: number }) => designId));
    for (const [form, bytes] of Object.entries(savedForms(readFileSync(file, "utf8")))) {
      expect(checkProof(packChecker, readFormat(proofFormat, bytes)), form).to.deep.include({
        status: "match",
        replay: verdict.replay,
      });
    }
  });

  it("opens at once with --open", async () => {
    const { text, json } = await start(deployEconomy);
    await text("faucet");
    afterSending = mineSeeds;
    const { packs } = await json("shop buy pack --open");
    expect([packs[0].status, packs[0].cards.length]).to.deep.equal(["opened", 5 + FIXED_COMMONS.length]);
  });

  it("says that the packs are bought when only their opening fails", async () => {
    const { text, refusal, shop, me } = await start(deployEconomy);
    await text("faucet");
    afterSending = async () => {
      await mineSeeds();
      if ((await shop.packCount()) > 0n) await network.provider.send("hardhat_setBalance", [me, "0x0"]);
    };
    expect(await refusal("shop buy pack --open")).to.include("You bought 1 pack for 15 PPDEX: 1. Do not buy again");
  });

  it("gives an expired pack the fixed commons", async () => {
    const { text, json } = await start(deployEconomy);
    await text("faucet");
    await mineUntilExpired((await json("shop buy pack")).ticket);
    expect(await text("shop open")).to.include("Pack 1 expired unopened");
    expect(await text("verify pack 1"))
      .to.include("expired unopened")
      .and.to.include("Pack 1 matches");
  });

  it("names a bad count, currency or id", async () => {
    const { refusal } = await start(deployEconomy);
    expect(await refusal("shop buy pack 0")).to.include("count must be at least 1");
    expect(await refusal("shop buy pack 101")).to.include("count must be at most 100");
    expect(await refusal("shop buy pack --pay eth")).to.include('--pay must be "ppdex" or "coin"');
    expect(await refusal("shop buy pack")).to.include(
      "Buying a pack: this needs 15 PPDEX, and the account has 0. Get 15 more",
    );
    expect(await refusal("shop open one")).to.include("must be a whole number");
    expect(await refusal("verify pack 7")).to.include("there is no pack 7");
  });
});
