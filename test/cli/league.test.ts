import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { Wallet } from "ethers";
import { ethers, network } from "hardhat";
import path from "node:path";
import { type DeckList, FIRST_SET, STANDARD_HOUSE } from "../../src/entries/engine";
import { deploy, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { accountKey, cliEnvironment, connectLocally, type LoopbackServer, serveChain } from "../support/chain";
import { fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { mineUntilExpired, mineUntilReady } from "../support/entropy";
import { serveMiningChain } from "../support/mining-node";

const LOCAL = { ...shippedSettings("local"), demmortal: undefined };
const deployWith = (settings: sdk.NetworkSettings) =>
  deploy({ settings, rpc: ethers.provider, signer: new Wallet(accountKey(0)), pollingMs: 1 });
const deployShipped = () =>
  deployWith({
    ...LOCAL,
    league: { entryFee: "0.001", seasonSeconds: 86_400 },
  });

describe("fairdeck league", () => {
  let node: LoopbackServer;
  before(async () => void (node = await serveMiningChain()));
  after(() => node.close());

  function terminal(deployment: sdk.Deployment, account?: number) {
    const env = cliEnvironment(deployment, node.url, account);
    async function run(code: number, line: string, more: string[]) {
      const { exitCode, stdout, stderr } = await fairdeck([...line.split(" "), ...more], { env });
      expect(exitCode, stderr).to.equal(code);
      return code === 0 ? stdout : stderr;
    }
    return {
      text: (line: string, ...more: string[]) => run(0, line, more),
      json: async (line: string, ...more: string[]) => JSON.parse(await run(0, line, [...more, "--json"])),
      refusal: (line: string, ...more: string[]) => run(2, line, more),
    };
  }

  it("takes an account with only ETH through a battle, its check, the standings and its share", async () => {
    const deployment = await loadFixture(deployShipped);
    const [ann, guest] = [terminal(deployment, 3), terminal(deployment)];
    const { address } = new Wallet(accountKey(3));
    expect(await ann.text("league play --settle")).to.match(
      /with Quickstep, on loan, for 0.001 ETH.\n.* (won|lost) in \d+ turns, and went from 1200 to/,
    );
    let proof = path.join(scratchFolder(), "league-1.json");
    expect(await guest.text("verify league 1 --save", proof)).to.contain("League battle 1 matches its replay.");
    expect(await guest.text("verify file", proof)).to.contain(
      "Of 16 house decks and 0 ghosts, the seed picked the house deck",
    );
    expect(await guest.text("league replay 1")).to.contain("      attack ");
    expect(await guest.text("league standings")).to.match(new RegExp(`Points\n +1 +${address}`));
    expect((await ann.json("league history")).battles).to.have.length(1);

    expect(await ann.json("league fund 1")).to.include({ seasonId: 1, pot: "1.0002" });
    await time.increase(86_400);
    expect(await ann.text("todo")).to.contain(
      "Collect 1.0002 ETH from the pot of league season 1.\n  fairdeck league claim",
    );
    expect(await ann.text("league claim")).to.match(/^Collected 1.0002 ETH( and \d+ COIN)?\./);
    expect(await ann.text("todo")).to.contain("Nothing is waiting");
    await guest.text("verify league-season 1 --save", (proof = path.join(scratchFolder(), "season-1.json")));
    expect(await guest.json("verify file", proof)).to.include({ status: "match" });
  });

  it("says so when a keeper settles first, and the player's own settlement has cost gas", async () => {
    const deployment = await loadFixture(deployShipped);
    const keeper = await connectLocally(deployment, new Wallet(accountKey(5)));
    let sent = 0;
    const racing = await serveChain(async (method, params) => {
      if (method !== "eth_sendRawTransaction") return network.provider.send(method, params);
      if (++sent === 2) await sdk.settleLeagueBattle(keeper, 1);
      // Hardhat mines a transaction that reverts, and then throws. A node gives its hash.
      await network.provider.send(method, params).catch(() => undefined);
      await mineUntilReady((await time.latestBlock()) + 2);
      return ethers.keccak256(params[0] as string);
    });
    const env = cliEnvironment(deployment, racing.url, 3);
    const { exitCode, stdout, stderr } = await fairdeck(["league", "play", "--settle"], { env }).finally(racing.close);
    expect(exitCode, stderr).to.equal(0);
    expect(stdout).to.contain("Someone else settled it first, so you earn no fee. Your own transaction came too late");
    const again = await terminal(deployment, 3).text("league settle 1");
    expect(again).to.contain("Someone else settled it first").and.not.contain("too late");
  });

  it("shows a new season's dates and asks, refuses a start inside the current one, and corrects a mistake", async () => {
    const deployment = await loadFixture(deployShipped);
    const [owner, ann] = [terminal(deployment, 0), terminal(deployment, 3)];
    const { end } = await ann.json("league season");
    const dateIn = (days: number) => new Date((end + days * 86_400) * 1000).toISOString();
    const answering = (stdin: string, ...line: string[]) =>
      fairdeck(["league", ...line], { env: cliEnvironment(deployment, node.url, 0), stdin });

    const declined = await answering("n\n", "new-season", "--start", dateIn(299));
    expect(declined.stderr).to.match(/It starts at .* UTC \(in 300 days\)[^]*seasons renew on the current terms/);
    expect(declined.stdout).to.contain("No season was added.");
    expect(await owner.refusal("league new-season")).to.contain("pass --yes");
    const refusal = await owner.refusal("league new-season --yes --start", dateIn(-0.5));
    const [earliest] = /(?<=the earliest start is ).* UTC/.exec(refusal) ?? [""];
    expect(Date.parse(earliest)).to.equal(end * 1000);

    await answering("y\n", "new-season", "--start", dateIn(299));
    await ann.text("league fund 1 --season 2");
    expect((await answering("y\n", "new-season", "--start", earliest)).stderr).to.contain("It replaces season 2");
    expect(await ann.json("league season 3")).to.include({ start: end, phase: "coming" });
    expect((await ann.json("league claim")).pots).to.deep.equal([{ seasonId: 2, prize: "0", refund: "1" }]);
    expect(await owner.text("league cancel-season --yes")).to.contain("Season 3 is cancelled.");
    expect(await owner.refusal("league cancel-season --yes")).to.contain("no season is planned");

    await owner.text("league new-season --yes --start", dateIn(299));
    await time.increaseTo(end);
    const { stderr } = await fairdeck(["league", "renewal", "off"], { env: cliEnvironment(deployment, node.url, 0) });
    expect(stderr, "before anything is sent").to.match(
      /^This stops seasons from renewing\.\nSeason \d+ end.* nobody can play until /,
    );
    expect(await ann.refusal("league play")).to.contain("season 4 is not open");
    await owner.text("league renewal on");
    expect(await ann.json("league play")).to.include({ seasonId: 5 });
  });

  it("plays a legal deck of one's own, borrows past an illegal one, and says why that is refused", async () => {
    const ann = terminal(await loadFixture(deployShipped), 3);
    const equip = async (kit: string) => {
      await ann.text("shop buy kit", kit);
      await ann.text("deck create", kit);
    };
    await ann.text("faucet");
    await equip("Wildfire");
    expect(await ann.refusal("league play --deck Wildfire")).to.match(
      /the deck holds \d+ of ".+", and the format allows/,
    );
    expect(await ann.refusal("league play --loan Rampert")).to.contain('did you mean "Rampart"?');
    expect(await ann.text("league play")).to.contain("on loan");
    expect(await ann.refusal("league play")).to.contain("your league battle 1 is not settled yet");
    expect((await ann.json("league settle")).battles).to.have.length(1);
    await equip("Stampede");
    expect(await ann.text("league play")).to.contain("with your deck 2");
  });

  it("adds seasons on the last one's terms or on others, and sends nothing for one that would be refused", async () => {
    const deployment = await loadFixture(deployShipped);
    const [owner, ann] = [terminal(deployment, 0), terminal(deployment, 3)];
    const { decks } = await ann.json("league house");
    expect(decks.map(({ name, rating }: sdk.HouseDeck) => [name, rating])).to.deep.equal(
      STANDARD_HOUSE.map(({ name, rating }) => [name, rating]),
    );
    const first = await ann.json("league season");
    expect(await owner.json("league new-season --days 7 --yes")).to.deep.include({
      id: 2,
      start: first.end,
      end: first.end + 7 * 86_400,
      house: first.house,
    });

    const list = scratchFile("Mine.txt", await ann.text("league house Rampart"));
    const before = await time.latestBlock();
    expect(await ann.refusal("league new-season")).to.contain("only the catalogue's owner");
    expect(await owner.refusal("league new-season --start 01/03/2027")).to.contain("must be such as 2027-03-01");
    expect(await owner.refusal("league new-season --house Wildfire")).to.contain("is not legal in Standard");
    expect(await owner.refusal("league new-season --start 2099-01-01 --house Rampart Stampede", list)).to.contain(
      "begin within 366 days",
    );
    expect(await time.latestBlock()).to.equal(before);

    expect(await owner.json("league new-season --yes --format open --house Wildfire Chorus", list)).to.include({
      id: 3,
      format: "Open",
    });
    expect((await ann.json("league house --season 3")).decks.map(({ name }: sdk.HouseDeck) => name)).to.have.members([
      "Wildfire",
      "Chorus",
      "Mine",
    ]);
  });

  it("is kept: a keeper settles, ends an expired entry, and begins the next", async () => {
    const deployment = await loadFixture(deployShipped);
    const [ann, bob, keeper] = await Promise.all(
      [3, 4, 5].map((index) => connectLocally(deployment, new Wallet(accountKey(index)))),
    );
    await sdk.enterLeague(ann);
    await mineUntilExpired((await sdk.readLeagueBattle(ann, 1)).ticket);
    await sdk.enterLeague(bob);
    await mineUntilReady((await sdk.readLeagueBattle(bob, 2)).ticket);
    await time.increase(86_400);
    for (let pass = 0; pass < 2; pass++) expect((await keeperPass(keeper)).failed).to.equal(0);
    expect((await sdk.readLeagueBattle(ann, 1)).result).to.equal("expired");
    expect(await sdk.readLeagueSeason(ann, 1)).to.include({ unsettled: 0, closed: true });
    expect(await sdk.readLeagueSeasonCount(ann)).to.equal(2);
  });

  it("says that a deployment has none", async () => {
    const ann = terminal({ ...(await loadFixture(deployShipped)), league: undefined }, 3);
    for (const line of [
      "play --settle",
      "standings",
      "history",
      "season",
      "house",
      "fund 1",
      "claim",
      "close",
      "settle",
      "new-season",
      "cancel-season",
      "renewal off",
      "replay 1",
    ]) {
      expect(await ann.refusal(`league ${line}`), line).to.contain("this deployment has no league");
    }
    for (const line of ["league 1", "league-season"])
      expect(await ann.refusal(`verify ${line}`)).to.contain("this deployment has no league");
  });

  it("makes its house of the starters of an operator's own set, even of one", async () => {
    const set = {
      designs: FIRST_SET.designs.toReversed(),
      starters: FIRST_SET.starters.slice(0, 1),
    };
    const pepemon = { ...LOCAL.pepemon, cardSets: undefined, set };
    const ann = terminal(await deployWith({ ...LOCAL, pepemon } as sdk.NetworkSettings), 3);
    const { decks } = await ann.json("league house");
    expect(
      decks
        .filter(({ onLoan }: sdk.HouseDeck) => onLoan)
        .map(({ name, pepemon }: DeckList & sdk.HouseDeck) => [name, pepemon]),
    ).to.deep.equal([["Wildfire", "Cinderhop"]]);
    expect(decks).to.have.length(3);
    await ann.text("league play --settle");
    expect(await ann.json("verify league 1")).to.include({ status: "match" });
  });

  it("plays Open with the starters where there is only the first card set", async () => {
    const ann = terminal(await deployWith({ ...LOCAL, pepemon: { ...LOCAL.pepemon, cardSets: 1 } }), 3);
    expect(await ann.json("league season")).to.include({ format: "Open" });
    await ann.text("league play --settle --loan Chorus");
    expect(await ann.json("verify league 1")).to.include({ status: "match" });
  });
});
