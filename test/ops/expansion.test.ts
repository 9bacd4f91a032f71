import { expect } from "chai";
import { readFileSync } from "node:fs";
import { FIRST_SET } from "../../src/entries/engine";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { houseDecksContract } from "../../src/modes/league/sdk";
import { shopContract } from "../../src/modes/pepemon/sdk";
import { fairdeck, scratchFile } from "../support/cli";
import { deploySafe } from "../support/safe";
import { openStage, type Stage } from "../support/stage";

const creature = FIRST_SET.designs.find((design) => "pepemon" in design);
const kit = (name: string, card: string) => ({
  name,
  description: "",
  pepemon: "Newt",
  cards: [{ count: 40, name: card }],
});
const EXPANSION = {
  format: "fairdeck-expansion",
  version: 1,
  name: "Thaw",
  basedOn: "Open",
  without: ["Duck Under"],
  cards: [{ name: "tongue flick", maxCopies: 40 }],
  designs: [
    { ...creature, name: "Newt" },
    { name: "Drip", rarity: "common", action: { kind: "offense", amount: 2 } },
  ],
  starters: [kit("Drips", "Drip"), kit("Flicks", "Tongue Flick")],
  season: { days: 7 },
};

describe("fairdeck expand", () => {
  let stage: Stage;
  let chain: sdk.Connection;
  let restore: () => Promise<void>;

  const expand = (changes: object, args: string[] = ["--yes"], { stdin = "", account = 0 } = {}) =>
    fairdeck(["expand", scratchFile("thaw.json", { ...EXPANSION, ...changes }), "--battles", "20", ...args], {
      env: stage.env(account, chain.deployment),
      stdin,
    });

  async function expectAddedOnce() {
    const [season, format, kits] = [
      await sdk.readLeagueSeason(chain, 2),
      await sdk.readDeckFormat(chain, "Thaw"),
      await sdk.readKits(chain),
    ];
    expect(season).to.include({
      formatId: format.id,
      start: (await sdk.readLeagueSeason(chain, 1)).end,
      seasonSeconds: 7 * 86_400,
    });
    expect(await sdk.readLeagueSeasonCount(chain)).to.equal(2);
    expect(await sdk.readFormats(chain)).to.have.length(2);
    expect(await sdk.readCatalogue(chain)).to.have.length(FIRST_SET.designs.length + 2);
    expect(format.designs.map(({ name }) => name))
      .to.include("Newt")
      .and.not.include("Duck Under");
    expect(format.designs.find(({ name }) => name === "Tongue Flick")).to.include({ maxCopies: 40 });
    expect(kits.slice(FIRST_SET.starters.length).map(({ name, saleStart }) => [name, saleStart])).to.eql([
      ["Drips", season.start],
      ["Flicks", season.start],
    ]);
    expect(await sdk.readPackTerms(chain, "Thaw")).to.include({ saleStart: season.start });
    const inUse = new Set([...season.house, ...(await sdk.readLeagueSeason(chain, 1)).house].map(({ id }) => id));
    expect(await houseDecksContract(chain).deckCount()).to.equal(inUse.size);
  }

  before(async () => {
    stage = await openStage();
    const { pepemon, ...local } = shippedSettings("local");
    const settings = {
      ...local,
      demmortal: undefined,
      market: undefined,
      tournaments: undefined,
      pepemon: pepemon && { ...pepemon, cardSets: 1 },
    };
    chain = await stage.connect(await stage.deploy(settings), 0);
    restore = await stage.snapshot();
  });
  beforeEach(() => restore());
  after(() => stage.close());

  it("shows the balance and the date, and sends nothing unless the owner agrees", async () => {
    const nonce = await stage.nonceOf(0);
    const { stdout, stderr } = await expand({}, ["--json"], { stdin: "n\n" });
    const { end } = await sdk.readLeagueSeason(chain);
    expect(JSON.parse(stdout)).to.include({ added: false, legalFrom: end });
    expect(stderr).to.match(/The balance of Thaw:.*\nDrips .*The cards become legal at .*\(in 28 days\).*\[y\/N\]/s);
    expect(await stage.nonceOf(0)).to.equal(nonce);
  });

  it("names a starter's card that is on chain but not in the format", async () => {
    const { stderr } = await expand({ starters: [kit("Ducks", "Duck Under")] });
    expect(stderr).to.contain('"Duck Under", which is on chain but not in the new format');
  });

  it("has the coach play against the house decks of its season, with no solving", async () => {
    await expand({});
    await stage.node.send("evm_mine", [(await sdk.readLeagueSeason(chain, 2)).start]);
    const { stdout } = await fairdeck(["deck", "coach", "Flicks"], { env: stage.env(0, chain.deployment) });
    expect(stdout).to.contain("against the house decks of Thaw");
  });

  it("adds nothing twice, though it is stopped after every transaction", async () => {
    let [runs, last] = [0, ""];
    for (; runs < 12 && !last.includes("already"); runs++) {
      let sends = 0;
      stage.rpc.trouble = (method) =>
        method === "eth_sendRawTransaction" && ++sends > 1 ? { error: "insufficient funds" } : undefined;
      const nonce = await stage.nonceOf(0);
      last = (await expand({})).stdout;
      expect((await stage.nonceOf(0)) - nonce).to.equal(last.includes("already") ? 0 : 1);
    }
    expect(last).to.contain("All of this expansion is on chain already.");
    await expectAddedOnce();
  });

  it("does not repeat a transaction that is still on its way", async () => {
    const nonce = await stage.nonceOf(0);
    await stage.node.send("evm_setAutomine", [false]);
    await stage.anvil
      .account(0)
      .connect(stage.node)
      .sendTransaction({ to: stage.anvil.account(1).address });
    const { stderr } = await expand({});
    await stage.node.send("evm_setAutomine", [true]);
    await stage.mine();
    expect(stderr).to.contain("is not mined yet");
    expect(await stage.nonceOf(0)).to.equal(nonce + 1);
  });

  it("refuses before its first transaction what a later one would", async () => {
    const nonce = await stage.nonceOf(0);
    const mistakes: [object, string][] = [
      [{ cards: [{ name: "Tongue Flik" }] }, 'did you mean "Tongue Flick"'],
      [{ cards: [{ name: "Tongue Flick", maxCopies: 3 }] }, "starters[1]: the deck holds 40 Tongue Flick"],
      [{ without: ["Drip"] }, "is named twice"],
      [
        {
          basedOn: undefined,
          without: [],
          designs: [{ ...creature, name: "Newt", rarity: "rare" }, EXPANSION.designs[1]],
        },
        "has no epic card",
      ],
      [{ starters: [kit(FIRST_SET.starters[0].name, "Drip")] }, "is already named"],
      [{ name: "x".repeat(33) }, "32"],
      [{ season: { start: "2001-01-01T00:00Z" } }, "the earliest start is"],
    ];
    for (const [changes, said] of mistakes) expect((await expand(changes)).stderr).to.contain(said);
    expect((await expand({}, ["--yes"], { account: 1 })).stderr).to.contain("owner");
    expect([await stage.nonceOf(0), await stage.nonceOf(1)]).to.eql([nonce, 0]);

    await sdk.addLeagueSeason(chain, { ...(await sdk.readLeagueSeason(chain)), start: undefined });
    expect((await expand({})).stderr).to.contain("season 2 is planned already");
  });

  it("withholds its pack and kits with a season that is dropped, and sells them with the next that plays them", async () => {
    async function startsAfter(...args: string[]) {
      const { exitCode, stderr } = await fairdeck([...args, "--yes"], { env: stage.env(0, chain.deployment) });
      expect(exitCode, stderr).to.equal(0);
      return (await sdk.readComingSales(chain)).map(({ saleStart }) => saleStart);
    }
    const { end } = await sdk.readLeagueSeason(chain);
    const [withheld, later] = [[null, null, null], end + 86_400];
    const laterText = new Date(later * 1000).toISOString().replace(".000", "");
    await expand({});
    await sdk.takeFromFaucet(chain);
    await sdk.buyKit(chain, FIRST_SET.starters[0].name);
    // Even if today's format banned them all, the cards that the planned season allows are no spares.
    const banningAll = { ...(await sdk.readSeasonFormat(chain)), designs: [] };
    const spares = async () => (await sdk.readSpares(chain, stage.anvil.account(0).address, banningAll)).length;
    expect(await spares()).to.be.below(41);
    expect(await startsAfter("league", "cancel-season")).to.eql(withheld);
    expect(await spares()).to.equal(41);
    expect(await sdk.readKits(chain)).to.have.length(FIRST_SET.starters.length);
    await expect(sdk.buyPacks(chain, 1, "ppdex", "Thaw")).to.be.rejectedWith("has no pack for");
    await expect(shopContract(chain).buyKit(FIRST_SET.starters.length + 1, 0)).to.be.rejectedWith("has withheld that");

    expect((await expand({})).stderr).to.contain("This brings back the Thaw pack, the Drips kit and the Flicks kit");
    expect((await sdk.readComingSales(chain)).map(({ saleStart }) => saleStart)).to.eql([end, end, end]);
    expect(await startsAfter("league", "new-season", "--start", laterText)).to.eql([later, later, later]);
    expect(await startsAfter("league", "new-season", "--format", "Open")).to.eql([null, end, end]);
    expect(await startsAfter("end")).to.eql(withheld);
    expect(await startsAfter("shop", "reschedule", "kit", "drips", "--from", laterText)).to.eql([null, later, null]);
  });

  it("moves or withholds them for the SDK's callers too, but not if the league refuses the change", async () => {
    const starts = async () => (await sdk.readComingSales(chain)).map(({ saleStart }) => saleStart);
    await expand({});
    const planned = await sdk.readLeagueSeason(chain, 2);
    const [{ start }, { house }] = [planned, await sdk.readLeagueSeason(chain, 1)];
    const later = { ...planned, start: start + 86_400, replaces: 2 };
    await expect(sdk.addLeagueSeason(chain, { ...later, house })).to.be.rejectedWith("the format allows");
    expect(await starts()).to.eql([start, start, start]);
    const { seasonId } = await sdk.addLeagueSeason(chain, later);
    expect(await starts()).to.eql([later.start, later.start, later.start]);
    await sdk.cancelLeagueSeason(chain, seasonId);
    expect(await starts()).to.eql([null, null, null]);
  });

  it("sells at once where there is no league", async () => {
    const env = stage.env(0, { ...chain.deployment, league: undefined });
    const file = scratchFile("thaw.json", { ...EXPANSION, season: undefined });
    const { stdout } = await fairdeck(["expand", file, "--battles", "20", "--yes", "--json"], { env });
    expect(JSON.parse(stdout)).to.include({ added: true, seasonId: null });
    expect((await sdk.readKits(chain)).at(-1)).to.include({ name: "Flicks", saleStart: 0 });
  });

  it("writes a Safe batch, which fails whole if a renewal has taken its date", async () => {
    const safe = await deploySafe(stage.node, [5, 6, 7].map(stage.anvil.account));
    const [env, file] = [stage.env(0, chain.deployment), scratchFile("batch.json", "")];
    const execute = () => safe.execute(JSON.parse(readFileSync(file, "utf8")));
    await fairdeck(["ownership", "offer", safe.address, "--yes"], { env });
    await fairdeck(["ownership", "accept", "--safe", safe.address, "--batch", file], { env });
    await execute();
    const { exitCode, stderr } = await expand({}, ["--safe", safe.address, "--batch", file]);
    expect(exitCode, stderr).to.equal(0);

    const beforeRenewal = await stage.snapshot();
    await stage.wait(29 * 86_400);
    await sdk.renewLeagueSeason(chain);
    await expect(execute()).to.be.rejected;
    await beforeRenewal();
    await execute();
    await expectAddedOnce();
  });
});
