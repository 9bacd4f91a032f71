import { expect } from "chai";
import { computeAddress, parseEther, Wallet } from "ethers";
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { invitationsFormat } from "../../src/core/formats/invitations";
import { recoveryFileOf } from "../../src/core/formats/recovery";
import { bind } from "../../src/core/sdk";
import { Courier__factory, DisplayNames__factory } from "../../src/core/sdk/generated";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { troubleSends } from "../support/public-rpc";
import { openStage, seatPlayer, type Stage } from "../support/stage";

const PAGE = "https://play.example/";
const EACH = parseEther("0.01");
const REFUSED = { error: "insufficient funds for gas * price + value" };

describe("players' accounts", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let deployment: sdk.Deployment;
  let reader: sdk.Connection;
  let reset: () => Promise<void>;
  const addressOf = (index: number) => stage.anvil.account(index).address;
  const run = (args: string[], stdin = "", record = deployment) => fairdeck(args, { env: stage.env(1, record), stdin });
  async function text(args: string[], stdin?: string): Promise<string> {
    const { exitCode, stdout, stderr } = await run(args, stdin);
    expect(exitCode, stderr).to.equal(0);
    return stderr + stdout;
  }
  async function refusal(...given: Parameters<typeof run>): Promise<string> {
    const { exitCode, stdout, stderr } = await run(...given);
    expect(exitCode, stdout).to.equal(2);
    return stderr;
  }

  before(async () => {
    stage = await openStage();
    deployment = await stage.deploy(shippedSettings("local"));
    reader = await stage.connect(deployment, 9);
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  describe("fairdeck invite", () => {
    let out: string;
    const create = (...more: string[]) => ["invite", "create", "--eth", "0.01", "--page", PAGE, "--out", out, ...more];
    const linksIn = () => sdk.readFormat(invitationsFormat, readFileSync(out));
    const balances = () =>
      Promise.all(linksIn().invitations.map(({ key }) => stage.node.getBalance(computeAddress(key))));
    beforeEach(() => void (out = path.join(scratchFolder(), "invites.csv")));

    it("shows the cost and asks, and then writes a private file with the members' columns", async () => {
      const members = scratchFile("members.csv", 'Name;Discord\nZoë, Jr.;@zoe\n=1+1;"a\nb"\n');
      expect(await refusal(create("--members", members), "n\n"))
        .to.match(/2 invitations of 0\.01 ETH: about 0\.020\d ETH in all/)
        .and.match(/one link pays for about [4-9] league battles/);
      expect([existsSync(out), await stage.nonceOf(1)]).to.deep.equal([false, 0]);

      const said = await text(create("--members", members), "y\n");
      expect(said).to.contain("That file holds keys");
      expect(statSync(out).mode & 0o777).to.equal(0o600);
      expect(readFileSync(out, "utf8").replace(/[0-9a-f]{64}/g, "KEY")).to.equal(
        `\uFEFFName,Discord,link\n"Zoë, Jr.",'@zoe,${PAGE}#/invite/31337/KEY\n'=1+1,"a\nb",${PAGE}#/invite/31337/KEY\n`,
      );
      expect(await balances()).to.deep.equal([EACH, EACH]);
      for (const { key } of linksIn().invitations) expect(said).not.to.contain(key.slice(2));
      expect(await text(create("--members", members))).to.contain("Funded 0 links in 0 transactions");
      expect(await text(create("--members", members, "--eth", "0.02"))).to.contain(
        "less than 0.02 ETH, and got no more: 2.",
      );
    });

    it("has the keys on disk before any money moves, and resumes without paying a link twice", async () => {
      stage.rpc.trouble = troubleSends(REFUSED);
      await refusal(create("--count", "3", "--yes"));
      expect(await balances()).to.deep.equal([0n, 0n, 0n]);
      const [used, ...others] = linksIn().invitations;
      const payer = await stage.connect(deployment, 2);
      await sdk.fundInvitations(payer, [computeAddress(used.key)], EACH);
      await sdk.acceptInvitation(reader, used, addressOf(3));
      const [dust] = await balances();

      // An earlier transaction for these links is mined only after this run has looked at them.
      const addresses = others.map(({ key }) => computeAddress(key));
      stage.rpc.trouble = async (method) => {
        if (method !== "eth_getTransactionCount" || !stage.rpc.requests.includes("eth_estimateGas")) return;
        stage.rpc.trouble = () => undefined;
        await sdk.fundInvitations(payer, addresses, EACH);
      };
      stage.rpc.requests.length = 0;
      expect(await text(create("--count", "3", "--yes")))
        .to.contain("2 links of it still lack their ETH")
        .and.contain("no longer work: 1.\nFor new links, choose another --out.");
      expect([await balances(), await stage.nonceOf(1)]).to.deep.equal([[dust, EACH, EACH], 1]);
      expect(await refusal(create("--count", "4"))).to.contain("has invitations for 3 members");
      expect(await refusal(create("--count", "3", "--page", "https://other.example/"))).to.contain("to another page");
    });

    it("lists who has joined, and takes back the rest", async () => {
      await text(create("--members", scratchFile("members.csv", "name\nZoë\nBo\u001b[2J\n"), "--yes"));
      const [link] = linksIn().rows[0].slice(-1);
      expect(await text(["account", "accept"], `${link}\n`)).to.match(/has paid you 0\.0099\d+ ETH/);
      expect(await refusal(["account", "accept"], `${link}\n`)).to.contain("has been used already");
      expect(await text(["invite", "list", out]))
        .to.match(/Zoë +used .*\n +2 +Bo\\u001b\[2J +unused /)
        .and.contain("2 links: 1 used and 1 unused. The unused ones hold 0.01 ETH.");

      // A member who keeps using the link's own key keeps its ETH.
      const kept = computeAddress(linksIn().invitations[0].key);
      await sdk.fundInvitations(reader, [kept], EACH);
      const to = Wallet.createRandom().address;
      expect(await refusal(["invite", "reclaim", out, "--to", to], "n\n")).to.contain("Take back 1 unused link");
      const { reclaimed, eth } = JSON.parse(
        (await run(["invite", "reclaim", out, "--to", to, "--yes", "--json"])).stdout,
      );
      expect([reclaimed, await stage.node.getBalance(to)]).to.deep.equal([1, parseEther(eth)]);
      expect(parseEther(eth)).to.be.above((EACH * 99n) / 100n);
      expect(await stage.node.getBalance(kept)).to.equal(EACH);
      expect(await text(["invite", "list", out])).to.contain("1 used and 1 reclaimed");
      expect(statSync(out).mode & 0o777).to.equal(0o600);
    });

    it("makes no links that the page would refuse, or that nobody could use", async () => {
      const one = (...more: string[]) => create("--count", "1", "--yes", ...more);
      expect(await refusal(one(), "", { ...deployment, testNetwork: undefined })).to.contain('add "testNetwork": true');
      expect(await refusal(one("--page", "https://ipfs.io/ipfs/bafy/"))).to.contain("serves strangers' pages too");
      expect(await refusal(one("--eth", "0.0000001"))).to.contain("--eth is too little");
      expect(await refusal(one("--eth", "20000"))).to.match(/this needs about 20000 ETH, and 0x\w+ has 10000 ETH/);
      expect([existsSync(out), await stage.nonceOf(1)]).to.deep.equal([false, 0]);
    });
  });

  describe("fairdeck give", () => {
    const idsOf = async (index: number) => (await sdk.readPepemonCardsOf(reader, addressOf(index))).map(({ id }) => id);

    it("sends a list of gifts in one batch, spares the giver's deck, and gives nothing twice", async () => {
      const { connection, cardIds: deckCards } = await seatPlayer(stage, deployment, 1);
      const bought = [await sdk.buyKit(connection, "Bulwark"), await sdk.buyKit(connection, "Bulwark")];
      const [pepemon, lastCard] = [bought[0].cardIds[0], bought[1].cardIds[40]];
      const leader = (await sdk.readPepemonCardsOf(reader, addressOf(1)))[0].design.name;
      const rows = [`${addressOf(2)},`, `${addressOf(3)},${lastCard}`, `${addressOf(4)},${leader.toUpperCase()}`];
      const list = scratchFile("gifts.csv", ["address,cards", ...rows].join("\n"));
      const give = ["give", "--csv", list, "--each", "bulwark"];

      expect(await refusal(give, "n\n")).to.contain("Send 43 cards to 3 accounts?");
      stage.rpc.trouble = troubleSends(undefined, REFUSED);
      await refusal([...give, "--yes"]);
      expect(await text([...give, "--yes"])).to.contain("Sent 43 cards to 3 accounts, in 1 transaction.");
      expect([await idsOf(2), await idsOf(3), await idsOf(4)]).to.deep.equal([
        bought[0].cardIds,
        [lastCard],
        [pepemon + 41],
      ]);
      expect(await idsOf(1)).to.include.members(deckCards);
      await sdk.sendCards(await stage.connect(deployment, 3), "pepemon", [{ to: addressOf(1), cardIds: [lastCard] }]);
      expect(await text([...give, "--yes"])).to.contain("have been sent before");
      expect(await idsOf(3)).to.deep.equal([]);
      expect(await refusal([...give.slice(0, -1), "Hop Back"])).to.contain("is of other gifts");
    });

    it("does not send a card again that came back before a stopped run was resumed", async () => {
      await seatPlayer(stage, deployment, 1);
      const give = ["give", "--yes", "--csv", scratchFile("gifts.csv", `address,cards\n${addressOf(2)},2-4`)];
      stage.rpc.trouble = troubleSends(undefined, REFUSED);
      await refusal(give, "", { ...deployment, accounts: undefined });
      await sdk.sendCards(await stage.connect(deployment, 2), "pepemon", [{ to: addressOf(1), cardIds: [2] }]);
      await text(["give", addressOf(3), "4"]);
      expect(await text(give))
        .to.contain("Sent 1 card to")
        .and.contain("You no longer hold card 4");
      expect(await idsOf(2)).to.deep.equal([3]);
    });

    it("buys kits straight for their receivers, once each though it is stopped, with one kit's price in the treasury", async () => {
      const rows = [`${addressOf(2)},Stampede,2`, `${addressOf(3)},Haymaker,`, `${addressOf(4)},stampede,28`];
      const give = ["give", "--buy", "--csv", scratchFile("kits.csv", ["address,kit,count", ...rows].join("\n"))];
      const asTreasury = (...more: string[]) => fairdeck([...give, ...more], { env: stage.env(0, deployment) });
      for (const index of [0, 1]) await sdk.takeFromFaucet(await stage.connect(deployment, index));
      expect(await refusal(give, "y\n")).to.match(
        /Buy 30 Stampede kits and 1 Haymaker kit for 3 accounts.*this needs/s,
      );
      expect((await asTreasury("--each", "Rampart")).stderr).to.contain("--each has no use");

      stage.rpc.trouble = troubleSends(undefined, undefined, REFUSED);
      expect((await asTreasury("--yes")).exitCode).to.equal(2);
      expect(await idsOf(2)).to.have.length(82);
      stage.rpc.trouble = (method) => (method === "eth_getTransactionReceipt" ? { result: null } : undefined);
      expect((await asTreasury("--yes")).stderr).to.contain("it is unknown whether its kits were bought");
      stage.rpc.trouble = () => undefined;
      for (const said of ["Bought", "have been sent before"])
        expect((await asTreasury("--yes")).stdout).to.contain(said);
      expect((await Promise.all([2, 3, 4].map(idsOf))).map(({ length }) => length / 41)).to.deep.equal([2, 1, 28]);
      expect((await sdk.readBalances(reader, addressOf(0))).ppdex).to.equal(parseEther("1000"));
    });

    it("sends nothing if any row is wrong, and names them all", async () => {
      await seatPlayer(stage, deployment, 1);
      const sent = await stage.nonceOf(1);
      const list = scratchFile("gifts.csv", ["2-5", "#5", "#99"].map((ids) => `${addressOf(2)},${ids}`).join("\n"));
      expect(await refusal(["give", "--csv", list])).to.match(
        /row 2: card 5 is given twice; row 3: 0x\w+ does not hold card 99/,
      );
      const asked = await refusal(
        ["give", "--csv", scratchFile("gifts.csv", `address,cards\n${addressOf(2)},2`)],
        "n\n",
      );
      expect(asked).to.contain(`${addressOf(2)} gets Pepemon card 2.`);
      const ofLottery = scratchFile("gifts.csv", `address,card id,collection\n${addressOf(2)},2,Demmortal`);
      expect(await refusal(["give", "--csv", ofLottery, "--yes"])).to.contain(
        'row 2 names the collection "Demmortal", but --collection is pepemon',
      );
      expect(await refusal(["give", String(deployment.pepemon?.shop), "2"])).to.contain(
        "this deployment's own contracts",
      );
      expect(await refusal(["give", addressOf(2), "Nothing", "Much"])).to.contain(
        'no kit and no card is named "Nothing Much"',
      );
      const forged = { ...deployment, accounts: { names: addressOf(5), courier: String(deployment.pepemon?.farm) } };
      expect(await refusal(["give", addressOf(2), "2-3"], "", forged)).to.contain(
        "does not have the code of any release",
      );
      expect(await stage.nonceOf(1)).to.equal(sent);
    });

    it("sends Demmortal's cards too, one at a time where there is no courier", async () => {
      await sdk.mintDemmortalCards(await stage.connect(deployment, 1), 5);
      const give = (ids: string) => ["give", addressOf(2), ids, "--collection", "demmortal"];
      expect((await run(give("1-3"), "", { ...deployment, accounts: undefined })).stdout).to.contain(
        "in 3 transactions",
      );
      await text(give("4,5"));
      expect(await sdk.readDemmortalCardsOf(reader, addressOf(2))).to.have.length(5);
    });

    it("lets nobody use a holder's approval of the courier", async () => {
      const { connection } = await seatPlayer(stage, deployment, 1);
      await sdk.sendCards(connection, "pepemon", [{ to: addressOf(2), cardIds: [2, 3] }]);
      const courier = bind(Courier__factory, String(deployment.accounts?.courier), reader.runner);
      const theft = courier.sendCards(String(deployment.pepemon?.cards), [{ to: addressOf(9), cardIds: [4] }]);
      await expect(theft).to.be.rejectedWith(`card 4 is held by ${addressOf(1)}, not by ${addressOf(9)}`);
    });
  });

  describe("fairdeck account", () => {
    it("writes a private keystore that the commands open, and never replaces one", async () => {
      const out = path.join(scratchFolder(), "key.json");
      const phrase = "test test test test test test test test test test test junk";
      const made = await fairdeck(["account", "new", "--out", out, "--json"], { stdin: "secret\n" });
      const env = { ...stage.env(1, deployment), FAIRDECK_KEYSTORE: out, FAIRDECK_KEYSTORE_PASSWORD: "secret" };
      expect((await fairdeck(["account", "name"], { env })).stdout).to.contain(JSON.parse(made.stdout).address);
      expect(statSync(out).mode & 0o777).to.equal(0o600);
      expect(await refusal(["account", "new", "--out", out])).to.contain("exists already");
      expect(await refusal(["account", "new", "--out", `${out}2`], "\n")).to.contain("needs a password");

      const recovery = scratchFile("recovery.txt", recoveryFileOf({ address: addressOf(0), privateKey: "", phrase }));
      expect((await fairdeck(["account", "import", recovery, "--out", `${out}2`], { env })).stdout).to.contain(
        addressOf(0),
      );
    });

    it("sets a name, which the standings show as text beside the address", async () => {
      expect(await text(["account", "name", ' Zoë  "Z" '])).to.contain('is shown as "Zoë \\"Z\\""');
      expect(await refusal(["account", "name", "🐸".repeat(8)])).to.contain(
        "it takes 32 bytes of UTF-8, and the most is 31",
      );
      expect(await refusal(["account", "name", "a\u202eb"])).to.contain("cannot hold control characters");
      const names = bind(DisplayNames__factory, String(deployment.accounts?.names), reader.runner);
      await expect(names.setName("x".repeat(32))).to.be.rejectedWith("the name is too long");
      await (await names.setName("\u001b[2J")).wait();

      for (const index of [1, 9]) {
        const player = await stage.connect(deployment, index);
        const { battleId } = await sdk.enterLeague(player);
        await stage.mine(3);
        await sdk.settleLeagueBattle(player, battleId);
      }
      expect(await text(["league", "standings"]))
        .to.contain(`"Zoë \\"Z\\"" ${addressOf(1)}`)
        .and.contain(`"\\u001b[2J" ${addressOf(9)}`);
      expect(await text(["league", "replay", "1"])).to.contain(`"Zoë \\"Z\\"" ${addressOf(1)}`);
      expect(await text(["account", "name", ""])).to.contain("has no name");
    });

    it("moves everything, and leaves ETH only while more may come", async () => {
      const { connection } = await seatPlayer(stage, deployment, 1);
      const { packIds } = await sdk.buyPacks(connection, 1);
      const to = Wallet.createRandom().address;
      expect(await text(["account", "move", to, "--yes"])).to.contain(
        "More may come from pack 1, so a little ETH has stayed.",
      );
      await stage.mine(3);
      await sdk.openPacks(connection, packIds);
      expect(await text(["account", "move", to], "y\n")).to.match(/Sent \d Pepemon cards and [\d.]+ ETH to 0x\w+\.\n$/);
      const { eth, ppdex } = await sdk.readBalances(reader, addressOf(1));
      expect([await sdk.readPepemonCardsOf(reader, addressOf(1)), ppdex, eth < parseEther("0.0001")]).to.deep.equal([
        [],
        0n,
        true,
      ]);
    });
  });
});
