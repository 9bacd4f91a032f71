import { expect } from "chai";
import * as sdk from "../../src/entries/sdk";
import { arriveWithWallet, chain, startEachFrom, until } from "./support/stage";
import { failRpc } from "./support/tamper";

const MINT = "Mint for 0.01 ETH";
const MINTED = "You minted 1 card for 0.01 ETH.";
const PACK = "Buy for 15 PPDEX: a pack";
const minted = async () => (await sdk.readDemmortalCollection(chain.reader)).minted;

/** The visitor has pressed the button, and the transaction waits in the pool. */
async function leavePending(route = "cards", button = MINT) {
  const { visitor, wallet } = await arriveWithWallet(route);
  await chain.rpc("evm_setAutomine", false);
  await visitor.press(button);
  await visitor.sees(/: waiting for 0x/);
  return { visitor, wallet };
}

describe("a pending transaction", () => {
  startEachFrom(() => sdk.takeFromFaucet(chain.as("visitor")));

  it("counts as done when the wallet speeds it up", async () => {
    const { visitor, wallet } = await leavePending();
    await wallet.speedUp();
    await chain.resumeMining();
    expect(await visitor.outcome()).to.equal(MINTED);
    await visitor.type("Cards, up to", "1");
    expect(await visitor.send(MINT)).to.equal(MINTED);
    expect(await minted()).to.equal(2);
  });

  it("is called cancelled when the wallet cancels it, and can be sent again", async () => {
    const { visitor, wallet } = await leavePending();
    await wallet.cancel();
    await chain.resumeMining();
    const [sent, canceller] = wallet.hashes.map((hash) => `${hash.slice(0, 6)}…${hash.slice(-4)}`);
    expect(await visitor.outcome()).to.equal(`Transaction ${sent} was cancelled by ${canceller}.`);
    expect(await visitor.send(MINT)).to.equal(MINTED);
    expect(await minted()).to.equal(1);
  });

  it("is listed after a reload and in another tab, cannot be sent twice, and is followed through a speed-up", async () => {
    const { visitor, wallet } = await leavePending();
    const other = await visitor.openTab("cards");
    await other.sees("Minting 1 card: waiting for 0x");
    await other.page.close();

    await visitor.page.reload();
    await visitor.press("Hide");
    await visitor.press(/^Wallet: /);
    await visitor.sees(wallet.hashes[0], visitor.page.getByRole("list", { name: "Pending transactions" }));
    await visitor.inspect("pending");
    await visitor.press("Close");
    await visitor.button(MINT).dispatchEvent("click");
    await visitor.sees("Minting 1 card: waiting for 0x");

    await wallet.speedUp();
    await chain.resumeMining();
    expect(await visitor.outcome()).to.equal("Minting 1 card: done.");
    await visitor.page.getByRole("img", { name: "#1: Unrevealed" }).waitFor();
    expect(wallet.prompts.filter((method) => method === "eth_sendTransaction")).to.have.length(1);
    expect(await visitor.page.evaluate(() => Object.keys(localStorage).join())).to.not.contain("pending");
  });

  it("is not called failed while the RPC gives 502", async () => {
    const { visitor } = await leavePending();
    const outage = await failRpc(visitor, 502);
    await chain.resumeMining();
    await visitor.sees("What you see may be out of date.");
    // More than the SDK tries one request.
    await until(() => outage.methods.filter((method) => method === "eth_getTransactionReceipt").length > 7);
    await outage.end();
    expect(await visitor.outcome()).to.equal(MINTED);
  });

  it("goes on to its payment through another RPC, when the first has died", async () => {
    const { visitor } = await leavePending("shop", PACK);
    await visitor.page.route(`${chain.url}/`, (route) => route.abort());
    await chain.resumeMining();
    await visitor.press("Choose another RPC");
    await visitor.type("RPC URL", `${chain.url}/?second`);
    await visitor.press("Use this RPC");
    expect(await visitor.outcome()).to.equal("Pack 1 is yours.");
  });

  it("says after a reload that an approval alone has bought nothing", async () => {
    const { visitor } = await leavePending("shop", PACK);
    await visitor.page.reload();
    await chain.resumeMining();
    expect(await visitor.outcome()).to.match(/^Approving the payment: done\. That was only the approval/);
    expect(await visitor.send(PACK)).to.equal("Pack 1 is yours.");
  });

  it("approves and pays in one prompt where the wallet can, also across a reload", async () => {
    const { visitor, wallet } = await arriveWithWallet("shop");
    wallet.batches = true;
    expect(await visitor.send(PACK)).to.equal("Pack 1 is yours.");
    expect(wallet.prompts).to.deep.equal(["eth_requestAccounts", "wallet_sendCalls"]);

    await visitor.go("shop");
    await chain.rpc("evm_setAutomine", false);
    await visitor.press(PACK);
    await visitor.button("Hide").waitFor();
    await visitor.page.reload();
    await chain.resumeMining();
    expect(await visitor.outcome()).to.equal("Buying a pack: done.");
    await visitor.sees("Pack 2, sealed");
  });

  it("leaves other buttons working while a prompt is ignored, and is followed if that is answered late", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    const answer = wallet.ignoreNextPrompt();
    await visitor.press(MINT);
    await until(() => wallet.prompts.includes("eth_sendTransaction"));
    await visitor.go("shop");
    expect(await visitor.send(PACK)).to.equal("Pack 1 is yours.");

    await visitor.press("Stop waiting");
    await visitor.go("cards");
    expect(await visitor.send(MINT)).to.equal(MINTED);
    answer();
    expect(await visitor.outcome()).to.equal("Minting 1 card: done.");
    await visitor.sees("2 cards");
  });

  it("clears each form, so that a second Enter pays nothing", async () => {
    await chain.saveKit("visitor", "Chorus", "Choir");
    const { visitor, wallet } = await arriveWithWallet("cards");
    const enterTwice = async (label: string, outcome: RegExp, confirmation?: string) => {
      await visitor.page.getByLabel(label).press("Enter");
      if (confirmation) await visitor.press(confirmation);
      expect(await visitor.outcome()).to.match(outcome);
      const sent = wallet.hashes.length;
      await visitor.page.getByLabel(label).press("Enter");
      expect(await visitor.outcome()).to.match(/^The (number of cards|amount|opponent) /);
      expect(wallet.hashes).to.have.length(sent);
    };
    await enterTwice("Cards, up to", /^You minted 1 card/);
    await visitor.go("shop");
    await visitor.type("Amount of", "100");
    await enterTwice("Amount of", /^You staked 100 /, "Stake it");
    await visitor.go(`arena/${chain.address("rival")}`);
    await enterTwice("Opponent's address", /^Challenge 1 is sent/);
  });
});
