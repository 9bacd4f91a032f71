import { expect } from "chai";
import { Wallet } from "ethers";
import { ethers } from "hardhat";
import { deploy, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { accountKey, cliEnvironment, connectLocally, type LoopbackServer, serveChain } from "../support/chain";
import { fairdeck } from "../support/cli";

const [SELLER, BUYER] = [1, 2];

describe("fairdeck market", () => {
  let node: LoopbackServer;
  let record: sdk.Deployment;
  let addresses: string[];
  /** Two kits of the seller's, of which the first is a saved deck, and one of the buyer's. */
  let kits: number[][];
  let name: string;

  before(async () => {
    node = await serveChain();
    record = await deploy({
      settings: shippedSettings("local"),
      rpc: ethers.provider,
      signer: new Wallet(accountKey(0)),
      pollingMs: 1,
    });
    const signers = await ethers.getSigners();
    addresses = signers.map(({ address }) => address);
    const [seller, buyer] = await Promise.all([SELLER, BUYER].map((index) => connectLocally(record, signers[index])));
    for (const player of [seller, buyer]) await sdk.takeFromFaucet(player);
    kits = [];
    for (const player of [seller, seller, buyer]) kits.push((await sdk.buyKit(player, 1)).cardIds);
    await sdk.createDeck(seller, "Pond", { pepemonId: kits[0][0], actionIds: kits[0].slice(1) });
    await sdk.mintDemmortalCards(buyer, 2);
    name = (await sdk.readPepemonCardsOf(seller, addresses[SELLER]))[0].design.name;
  });
  after(() => node.close());

  const run = (index: number, line: string, more: string[] = [], stdin?: string) =>
    fairdeck(["market", ...line.split(" "), ...more], { env: cliEnvironment(record, node.url, index), stdin });
  async function json(index: number, line: string, more: string[] = []) {
    const { exitCode, stdout, stderr } = await run(index, `${line} --json`, more);
    expect(exitCode, stdout + stderr).to.equal(0);
    return JSON.parse(stdout);
  }

  it("lists, shows, buys and cancels, and tells the seller of the sale", async () => {
    const sold = await run(SELLER, `sell pepemon ${kits[1][0]} --price 0.02`, [], "y\n");
    expect(sold.stderr).to.contain("A sale pays you 0.019 ETH, after a royalty of 0.001 ETH.");
    await json(SELLER, `sell pepemon ${kits[0][0]} --price 0.03 --yes`);
    await json(BUYER, "sell demmortal 1-2 --price 1 --yes");
    const { listings } = await json(BUYER, "list");
    expect(listings.map(({ collection, price }: Record<string, string>) => `${collection} ${price}`)).to.deep.equal([
      "demmortal 1",
      "demmortal 1",
      "pepemon 0.02",
      "pepemon 0.03",
    ]);

    const purchase = await json(BUYER, "buy pepemon --yes", ["--design", name.toLowerCase()]);
    expect([purchase.bought[0].cardId, purchase.paid]).to.deep.equal([kits[1][0], { eth: "0.02", ppdex: "0" }]);
    const { stdout } = await run(SELLER, "list --mine");
    expect(stdout).to.contain(`Pepemon card ${kits[1][0]}, for 0.02 ETH, to ${addresses[BUYER]}`);
    expect(stdout).to.contain(`Your deck "Pond" needs card ${kits[0][0]}`);

    expect((await json(SELLER, "buy demmortal 2 3 --yes")).skipped).to.have.length(1);
    expect((await json(BUYER, "cancel demmortal --all --yes")).cardIds).to.deep.equal([1]);
    expect((await run(BUYER, "list demmortal")).stdout).to.equal("Nothing is for sale.\n");
  });

  it("lists all spares at once, none of a saved deck's, and leaves a listed spare its price", async () => {
    await json(SELLER, `sell pepemon ${kits[1][0]} --price 5 --yes`);
    const { listings } = await json(SELLER, "sell pepemon --spares --price 2 --currency ppdex --yes");
    const ids = listings.map(({ cardId }: { cardId: number }) => cardId);
    expect(ids).to.not.be.empty;
    expect(kits[1].slice(1)).to.include.members(ids);
    expect((await run(SELLER, "sell pepemon --spares --price 2 --yes")).stderr).to.contain(
      "no spare that is not listed already",
    );
    expect((await sdk.quoteScrap(await connectLocally(record), addresses[SELLER], "spares")).cards).to.deep.equal([]);
    const { designId } = listings[0];
    const { paid, bought } = await json(BUYER, `buy pepemon --design ${designId} --count 75 --currency ppdex --yes`);
    expect(Number(paid.ppdex)).to.equal(2 * bought.length);
  });

  it("swaps by a link", async () => {
    const offer = `swap offer ${addresses[BUYER]} --give pepemon:${kits[1][0]} --take demmortal:1 pepemon:${kits[2][1]} --ask 0.1 --yes`;
    const { link } = await json(SELLER, offer, ["--page", "https://cards.example/"]);
    expect((await run(SELLER, "swap accept --yes", [link])).stderr).to.contain(`offered to ${addresses[BUYER]}`);
    const { stderr, stdout } = await run(BUYER, "swap accept", [link], "y\n");
    expect(stderr).to.contain(`You get:\n  Pepemon card ${kits[1][0]}: ${name}`);
    expect(stderr).to.contain("You also pay 0.1 ETH, which includes a royalty of 0.005 ETH.");
    expect([stdout, (await json(3, "swap show", [link])).status]).to.deep.equal(["The swap is made.\n", "done"]);

    const second = await json(SELLER, `swap offer ${addresses[BUYER]} --give demmortal:1 --take demmortal:2 --yes`);
    await json(SELLER, "swap cancel --yes", [second.link]);
    expect((await json(3, "swap show", [second.link])).status).to.equal("cancelled");
  });

  it("sends nothing for bad input, a price above the limit, or an answer that is not yes", async () => {
    await json(BUYER, "sell demmortal 1 --price 1 --yes");
    const before = await ethers.provider.getBlockNumber();
    const cases = {
      [`sell pepemon ${kits[0][1]} --price 1`]: "nothing was sent",
      "buy demmortal 1": "nothing was sent",
      "buy demmortal 1 --max-price 0.5 --yes": "costs 1 ETH, and --max-price is 0.5 ETH",
      "buy demmortal 2 --yes": "Demmortal card 2 is not for sale",
      "buy pepemon 1-100 --yes": "1 to 75 cards",
      "buy pepemon --design 1 --yes": "nobody else has listed",
      "buy demmortal --design 1": "only for the pepemon collection",
      "sell pepemon --price 1": "either the cards' ids or --spares",
      "sell pepemon 1 --price 1,5": "must be a decimal amount",
      "sell pokemon 1 --price 1": "collection",
      "sell pepemon 1-40000 --price 1 --yes": `is held by ${addresses[BUYER]}`,
      "cancel demmortal 1 --yes": "you have no listing of Demmortal card 1",
      "swap accept nonsense": "not a swap's link",
    };
    for (const [line, words] of Object.entries(cases)) {
      const { exitCode, stderr } = await run(SELLER, line, [], "n\n");
      expect([exitCode, stderr.includes(words)], `${line}: ${stderr}`).to.deep.equal([2, true]);
    }
    expect(await ethers.provider.getBlockNumber()).to.equal(before);
  });
});
