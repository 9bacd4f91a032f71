import { expect } from "chai";
import * as sdk from "../../src/sdk";
import { arrive, arriveWithWallet, chain, siteUrl } from "./support/stage";
import { TestWallet, WALLET_NAME } from "./support/wallet";

const MINT = "Mint for 0.01 ETH";
const minted = async () => (await sdk.readDemmortalCollection(chain.reader)).minted;

describe("when things go wrong", () => {
  beforeEach(() => chain.reset());

  it("shows progress while the wallet waits, and says that the signature was rejected", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    let decide = () => {};
    wallet.hesitation = new Promise((resolve) => (decide = resolve));
    await visitor.press(MINT);
    await visitor.sees("Minting 1 card…");
    await visitor.button(MINT).dispatchEvent("click");
    wallet.rejecting = true;
    decide();
    await visitor.sees("rejected");
    await visitor.inspect("rejected");
    expect(await visitor.outcome()).to.equal("The signature was rejected in the wallet.");
    expect(wallet.methods.filter((method) => method === "eth_sendTransaction")).to.have.length(1);
    expect(await minted()).to.equal(0);
  });

  it("sends nothing on a wrong network, and offers to switch", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    wallet.wrongChainId = 1;
    await visitor.press(MINT);
    await visitor.sees("The wallet is on chain 1, but the deployment is on chain 31337.");
    expect(wallet.methods).to.not.include("eth_sendTransaction");
    await visitor.press("Switch to chain 31337");
    await visitor.sees("The wallet has switched network.");
    await visitor.outcome();
    expect(await visitor.send(MINT)).to.equal("You minted 1 card for 0.01 ETH.");
  });

  it("puts a contract's refusal, too little money and bad input in plain words", async () => {
    await chain.equip("visitor", "Wildfire", "Mine");
    const { visitor } = await arriveWithWallet("arena");
    await visitor.type("Opponent's address", chain.address("visitor"));
    expect(await visitor.send("Challenge")).to.match(/^[A-Z][\w :,']+self\.$/);
    await visitor.type("Opponent's address", "0x12");
    expect(await visitor.send("Challenge")).to.equal("The opponent must be an address: 0x and 40 hex digits.");
    await visitor.type("Opponent's address", chain.address("rival"));
    await visitor.type("Stake in", "5000");
    expect(await visitor.send("Challenge")).to.match(/^This needs 5000 \w+, and the account has \d+\.$/);

    await chain.rpc("anvil_setBalance", chain.address("visitor"), "0x1");
    expect(await visitor.send("Find a battle")).to.equal(
      "The account has too little ETH for this transaction and its gas.",
    );
  });

  it("says that the RPC has died, and recovers by itself", async () => {
    const visitor = await arrive();
    await visitor.go("draws");
    await visitor.region("Treasury").waitFor();
    await visitor.page.route(chain.url, (route) => route.abort());
    await visitor.sees("The RPC cannot be reached. What you see may be out of date.");
    await visitor.page.unrouteAll();
    await visitor.page.getByRole("alert").waitFor({ state: "detached" });
  });

  it("starts on a dead RPC, and keeps another one that the visitor chooses", async () => {
    const visitor = await arrive();
    await visitor.page.route(`${chain.url}/`, (route) => route.abort());
    await visitor.page.route(`${chain.url}/?mainnet`, (route) =>
      route.fulfill({
        json: { id: route.request().postDataJSON().id, result: "0x1" },
        headers: { "access-control-allow-origin": "*" },
      }),
    );
    await visitor.go("draws");
    await visitor.sees("The RPC cannot be reached.");
    await visitor.press("Choose another RPC");

    for (const [url, sentence] of [
      ["nonsense", "The RPC URL must start with http:// or https://."],
      [`${chain.url}/?mainnet`, "The RPC is on chain 1, but the deployment is on chain 31337."],
    ]) {
      await visitor.type("RPC URL", url);
      await visitor.press("Use this RPC");
      await visitor.sees(sentence);
    }
    await visitor.inspect("network");
    await visitor.type("RPC URL", `${chain.url}/?mine`);
    await visitor.press("Use this RPC");
    await visitor.region("Treasury").waitFor();
    await visitor.page.reload();
    await visitor.region("Treasury").waitFor();
  });

  it("takes a deployment record from the visitor when none is served", async () => {
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("draws");
    await visitor.sees("No deployment record is served beside this page.");
    await visitor.press("Load a record");
    await visitor.choose(
      "Load a deployment record",
      "record.json",
      JSON.stringify({ ...chain.reader.deployment, chainId: "one" }),
    );
    await visitor.sees('chainId must be a number, not "one".');
    await visitor.choose(
      "Load a deployment record",
      "record.json",
      JSON.stringify({ ...chain.reader.deployment, pepemon: undefined }),
    );
    await visitor.button("Forget my record").waitFor();
    await visitor.press("Close");
    await visitor.region("Treasury").waitFor();
    await visitor.go("shop");
    await visitor.sees("This deployment has no Pepemon contracts.");
  });

  it("asks for a wallet only on sending, and follows its account", async () => {
    const visitor = await arrive();
    const wallet = new TestWallet(chain.url, chain.address("visitor"));
    await wallet.install(visitor.page);
    await visitor.go("cards");
    await visitor.press(MINT);
    expect(wallet.methods).to.deep.equal([]);
    wallet.rejecting = true;
    await visitor.press(WALLET_NAME);
    await visitor.sees("The wallet did not agree to connect.");
    await visitor.inspect("wallet");

    wallet.rejecting = false;
    await visitor.press(WALLET_NAME);
    await visitor.send(MINT);
    await visitor.page.getByRole("img", { name: "#1: Unrevealed" }).waitFor();
    await wallet.switchAccount(visitor.page, chain.address("rival"));
    await visitor.sees("This account holds no Demmortal card.");
  });

  it("names a game or a page that does not exist", async () => {
    const visitor = await arrive();
    const sentences = {
      "draws/7": "There is no draw 7",
      "battles/7": "The contract refused: unknown battle (battle id 7).",
      "packs/7": "There is no pack 7",
      "cards/7": "Card 7 was never minted",
      "draws/%E0": "There is no such page",
      constructor: "There is no such page",
    };
    for (const [route, sentence] of Object.entries(sentences)) {
      await visitor.go(route);
      await visitor.sees(sentence);
    }
  });
});
