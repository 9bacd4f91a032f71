import { expect } from "chai";
import { Contract, Wallet, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { GUILD_SIZES, scaledGuildSizes, supplyOf } from "../../src/entries/engine";
import { deploy, loadSettings, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { readFormat, settingsFormat, toJson } from "../../src/entries/sdk";
import { accountKey, cliEnvironment, connectLocally, serveChain } from "../support/chain";
import { fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { TOY_ANSWER, TOY_SET } from "../support/toy-set";

const LOCAL = shippedSettings("local");
const ACCOUNT = `0x${"11".repeat(20)}`;
const PHASE = { start: "2030-01-01T00:00Z", end: "2030-01-02 01:00:00+01:00", maxPerWallet: 2 };
const CARD_SET = { format: "fairdeck-card-set", version: 2, ...TOY_SET };
const ODDS = { common: 9000, rare: 0, epic: 1000, legendary: 0 };

const demmortal = (changes: object) => ({
  ...LOCAL,
  pepemon: undefined,
  demmortal: { ...LOCAL.demmortal, ...changes },
});
const phased = (...phases: object[]) => demmortal({ saleSeconds: undefined, phases });
const pepemon = (changes: object) => ({
  ...LOCAL,
  demmortal: undefined,
  pepemon: { ...LOCAL.pepemon, cardSets: undefined, ...changes },
});

async function deployFile(settings: object) {
  const loaded = await loadSettings(scratchFile("settings.json", settings));
  return deploy({ settings: loaded.settings, rpc: ethers.provider, signer: new Wallet(accountKey(0)), pollingMs: 1 });
}

describe("A launch's settings", () => {
  it("scale the usual guilds to every supply", () => {
    expect(scaledGuildSizes(7777)).to.eql(GUILD_SIZES);
    for (let supply = 10; supply <= 10_000; supply++) {
      const sizes = scaledGuildSizes(supply);
      if (supplyOf(sizes) !== supply || Math.min(...Object.values(sizes)) < 1) expect.fail(`a supply of ${supply}`);
    }
  });

  it("are refused with the field and the cause", () => {
    const refused: [object, string][] = [
      [demmortal({ supply: 9 }), "demmortal.supply must be at least 10"],
      [demmortal({ supply: 10_001 }), "demmortal.supply must be at most 10000"],
      [demmortal({ supply: 100, guilds: GUILD_SIZES }), "demmortal.guilds add up to 7777, but the supply is 100"],
      [demmortal({ guilds: { ...GUILD_SIZES, god: 9000 } }), "demmortal.guilds must add up to 10 to 10000 cards"],
      [demmortal({ supply: 10, reserve: { cards: 10, to: ACCOUNT } }), "demmortal.reserve.cards must be less than"],
      [demmortal({ name: "é".repeat(33) }), "demmortal.name must have at most 64 bytes"],
      [demmortal({ name: "a\u202eb" }), "demmortal.name must be one line"],
      [demmortal({ name: "\ud800" }), "demmortal.name must be one line"],
      [demmortal({ link: "javascript:alert(1)" }), "demmortal.link must be an http or https URL"],
      [demmortal({ colours: { frame: "red", ground: "#000000" } }), "demmortal.colours.frame must be a colour"],
      [demmortal({ renderer: ACCOUNT, link: "https://example.org" }), "demmortal.renderer makes all of the metadata"],
      [demmortal({ firstDrawAt: "2030-01-01T18:00:00" }), "demmortal.firstDrawAt must be a time with its zone"],
      [demmortal({ saleSeconds: undefined }), "demmortal.saleSeconds is missing"],
      [demmortal({ phases: [PHASE] }), "demmortal.saleSeconds must be left out"],
      [phased(PHASE, PHASE), "demmortal.phases[1].start must not be before"],
      [phased({ ...PHASE, end: PHASE.start }), "demmortal.phases[0].end must be after its start"],
      [pepemon({ set: "own.json", cardSets: 2 }), "pepemon.cardSets must be left out"],
    ];
    for (const [settings, message] of refused)
      expect(() => readFormat(settingsFormat, toJson(settings))).to.throw(message);
  });

  it("are held to the chain and to their files before anything is sent", async () => {
    const withSet = (set: object, packOddsBps = ODDS) =>
      pepemon({ set: scratchFile("set.json", { ...CARD_SET, ...set }), packOddsBps });
    const refused: [object, string][] = [
      [demmortal({ colours: { frame: "#000000", ground: "#959595" } }), "colours.ground is #959595, too light"],
      [pepemon({ colours: { frame: "#000000", ground: "#fafafa" } }), "colours.ground is #fafafa, too light"],
      [
        phased({ ...PHASE, start: "2020-01-01T00:00Z", end: "2020-01-02T00:00Z" }),
        "demmortal.phases[0].end has passed",
      ],
      [phased({ ...PHASE, allowlist: "missing.csv" }), "missing.csv: there is no such file"],
      [
        phased({ ...PHASE, allowlist: scratchFile("list.csv", `${ACCOUNT}\n0x12`) }),
        'list.csv: row 2, "0x12", must be',
      ],
      [demmortal({ firstDrawAt: "2020-01-01T00:00Z" }), "demmortal.firstDrawAt is before the sale ends"],
      [demmortal({ renderer: ACCOUNT }), "which is no contract on this chain"],
      [withSet({ starters: [] }), "pepemon.set has no starters"],
      [withSet({}, LOCAL.pepemon.packOddsBps), "pepemon.packOddsBps.rare must be 0"],
    ];
    for (const [settings, message] of refused) await expect(deployFile(settings)).to.be.rejectedWith(message);
    expect(await ethers.provider.getBlockNumber()).to.equal(0);
  });

  it("take a renderer of one's own, and a receiver for the royalty", async () => {
    const renderer = await (await ethers.deployContract("EchoRenderer")).getAddress();
    const record = await deployFile(demmortal({ renderer, name: "Night", symbol: "N", royaltyReceiver: ACCOUNT }));
    const cards = await ethers.getContractAt("IDemmortalCards", record.demmortal?.cards ?? ZeroAddress);
    const drops = await ethers.getContractAt("ICraftDrops", record.demmortal?.drops ?? ZeroAddress);
    expect([await cards.contractURI(), await drops.name(), await drops.symbol()]).to.eql([
      "cards",
      "Night Craft",
      "N-CRAFT",
    ]);
    expect([...(await drops.royaltyInfo(1, 10_000))]).to.eql([ACCOUNT, 500n]);
    expect(record.names).to.eql({ demmortal: "Night" });
  });

  it("put one's own card set in place of Fairdeck's, with its starters and format", async () => {
    const own = {
      set: scratchFile("set.json", CARD_SET),
      packOddsBps: ODDS,
      name: "Pond Wars",
      royaltyReceiver: ACCOUNT,
    };
    const record = await deployFile(pepemon(own));
    const chain = await connectLocally(record);
    expect((await sdk.readCatalogue(chain)).map(({ name }) => name)).to.eql(TOY_SET.designs.map(({ name }) => name));
    expect((await sdk.readDeckFormat(chain, 1)).designs.at(-1)).to.include({ name: "Jewel", maxCopies: 2 });
    const season = await sdk.readLeagueSeason(chain);
    expect(season.formatId).to.equal(1);
    expect((await sdk.readHouseDecks(chain, season)).map(({ name }) => name)).to.include("Dud");
    const cards = new Contract(
      record.pepemon?.cards ?? ZeroAddress,
      ["function name() view returns (string)", "function royaltyInfo(uint,uint) view returns (address,uint)"],
      ethers.provider,
    );
    expect([await cards.name(), (await cards.royaltyInfo(1, 1))[0]]).to.eql(["Pond Wars", ACCOUNT]);

    const server = await serveChain();
    const env = cliEnvironment(record, server.url, 0);
    async function run(...args: string[]): Promise<string> {
      const { exitCode, stdout, stderr } = await fairdeck(args, { env });
      expect(exitCode, stderr).to.equal(0);
      return stdout;
    }
    const more = scratchFile("more.json", {
      ...CARD_SET,
      starters: [...TOY_SET.starters, { name: "Ace", description: "", ...TOY_ANSWER }],
    });
    expect(await run("catalogue", "add", more)).to.contain("Not on sale: the set's starters Ace.");
    const { stdout, stderr } = await fairdeck(["catalogue", "add", more, "--kits"], { env });
    const { price } = JSON.parse(await run("shop", "list", "--json")).kits.at(-1);
    expect(stderr.split("\n")[0], "before anything is sent").to.equal(
      `The kit "Ace" sells 41 cards for ${price.ppdex} PPDEX or ${price.coin} COIN, for good.`,
    );
    expect(stdout).to.contain("Put the Ace kit on sale.");
    await run("faucet");
    await run("shop", "buy", "kit", "Dud");
    await run("deck", "create", "Dud");
    server.close();
  });
});

describe("fairdeck init", () => {
  it("writes settings that mean the shipped ones, with a schema that describes them, and overwrites none", async () => {
    const file = path.join(scratchFolder(), "mine.json");
    expect((await fairdeck(["init", file, "--network", "hoodi"])).exitCode).to.equal(0);
    const { $schema = "", ...written } = (await loadSettings(file)).settings;
    const shipped = shippedSettings("hoodi");
    expect(written).to.eql({ ...shipped, demmortal: { ...shipped.demmortal, supply: 7777, guilds: GUILD_SIZES } });
    const schema = JSON.parse(readFileSync(path.resolve(file, "..", $schema), "utf8"));
    expect(schema.properties.demmortal.properties.supply).to.include({ type: "integer", minimum: 10, maximum: 10_000 });
    expect(schema.properties.pepemon.properties.set.description).to.contain("card set file");
    expect(JSON.parse((await fairdeck(["schema"])).stdout)).to.eql(schema);

    writeFileSync(file, "mine");
    expect((await fairdeck(["init", file])).stderr).to.contain("exists");
    expect(readFileSync(file, "utf8")).to.equal("mine");
  });
});
