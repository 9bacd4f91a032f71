import { expect } from "chai";
import { AbiCoder } from "ethers";
import { DemmortalCards__factory } from "../../src/core/sdk/generated";
import { arrive, arriveWithWallet, chain, siteUrl, startEachFrom } from "./support/stage";
import { tamper } from "./support/tamper";

const MINT = "Mint for 0.01 ETH";

describe("when things go wrong", () => {
  startEachFrom();

  it("marks what it could not read again after a transaction, quotes the RPC as text, and recovers", async () => {
    const { visitor } = await arriveWithWallet("cards");
    await visitor.sees("This account holds no Demmortal card.");
    const { selector } = DemmortalCards__factory.createInterface().getFunction("getCardsOf");
    let isRefusing = true;
    await tamper(visitor, (method, [call], answer) => {
      if (isRefusing && method === "eth_call" && call.data?.startsWith(selector))
        answer.error = { code: -32000, message: "busy\u202e" };
    });
    await visitor.send(MINT);
    await visitor.sees("This could not be brought up to date. The RPC refused: busy\\u202e.");
    isRefusing = false;
    await visitor.page.getByRole("img", { name: "#1: Unrevealed" }).waitFor();
  });

  it("keeps the RPC that was chosen last, when an earlier choice answers late", async () => {
    const visitor = await arrive();
    let answer = () => {};
    const lag = new Promise<void>((resolve) => (answer = resolve));
    await visitor.page.route(`${chain.url}/?slow`, (route) => lag.then(() => route.continue()));
    await visitor.go("draws");
    await visitor.press("Network: local, online");
    for (const query of ["slow", "quick"]) {
      await visitor.type("RPC URL", `${chain.url}/?${query}`);
      await visitor.press("Use this RPC");
    }
    await visitor.page.locator("dialog").waitFor({ state: "detached" });
    const late = visitor.page.waitForEvent("requestfinished", (request) => request.url().endsWith("?slow"));
    answer();
    await late;
    await visitor.region("Treasury").waitFor();
    await visitor.press("Network: local, online");
    expect(await visitor.page.getByLabel("RPC URL").inputValue()).to.equal(`${chain.url}/?quick`);
  });

  it("takes the cards' art afresh from a newly chosen RPC", async () => {
    const visitor = await arrive();
    const faces = visitor.page.locator(".portal .card img");
    const blank = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
    const uri = `data:application/json;base64,${btoa(JSON.stringify({ image: blank }))}`;
    await tamper(visitor, (method, _, answer) => {
      if (method === "eth_call") answer.result = AbiCoder.defaultAbiCoder().encode(["string"], [uri]);
    });
    await visitor.go("");
    await faces.nth(5).waitFor();
    expect(await faces.first().getAttribute("src")).to.equal(blank);
    await visitor.press("Network: local, online");
    await visitor.type("RPC URL", `${chain.url}/?honest`);
    await visitor.press("Use this RPC");
    await faces.and(visitor.page.locator("[src*=base64]")).nth(5).waitFor();
  });

  it("puts a contract's refusal, too little money and bad input in plain words", async () => {
    const deckId = await chain.equip("visitor", "Wildfire", "Mine");
    const { visitor } = await arriveWithWallet(`decks/${deckId}`);
    await visitor.type("Deck name", "long ".repeat(40));
    expect(await visitor.send("Save deck")).to.match(/^(?!The contract refused)[A-Z][^()]*name[^()]*\.$/);

    await visitor.go("arena");
    await visitor.type("Opponent's address", chain.address("visitor"));
    expect(await visitor.send("Challenge")).to.match(/^[A-Z][\w :,']+self\.$/);
    await visitor.type("Opponent's address", "0x12");
    expect(await visitor.send("Challenge")).to.equal("The opponent must be an address: 0x and 40 hex digits.");
    await visitor.type("Opponent's address", `0x${"0".repeat(40)}`);
    expect(await visitor.send("Challenge")).to.contain("zero address");
    await visitor.type("Opponent's address", chain.address("rival"));
    await chain.rpc("anvil_setBalance", chain.address("visitor"), "0x1");
    expect(await visitor.send("Challenge")).to.equal(
      "The account has too little ETH for this transaction and its gas. Send it some from another account, or on a test network from a faucet for local.",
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
    await visitor.sees("This site does not have that game.");
  });

  it("names a game or a page that does not exist", async () => {
    const visitor = await arrive();
    const sentences = {
      "draws/7": "There is no draw 7",
      "battles/7": "There is no battle 7.",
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
