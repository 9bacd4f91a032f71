import { expect } from "chai";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, startEachFrom, until } from "./support/stage";
import { TestWallet, WALLET_NAME } from "./support/wallet";

const MINT = "Mint for 0.01 ETH";
const MINTED = "You minted 1 card for 0.01 ETH.";
const CHAIN_INFO = {
  name: "Pond",
  currency: { name: "Pond Ether", symbol: "ETH", decimals: 18 as const },
  explorer: "https://explorer.invalid",
  rpc: "https://rpc.invalid",
  faucet: "https://faucet.invalid/pond",
};
const describedRecord = () => ({ ...chain.reader.deployment, version: sdk.DEPLOYMENT_VERSION, chain: CHAIN_INFO });

async function arriveUnconnected(options?: { announces: boolean }) {
  const visitor = await arrive();
  const wallet = new TestWallet(chain.url, chain.address("visitor"));
  await wallet.install(visitor.page.context(), options);
  await visitor.go("cards");
  return { visitor, wallet };
}

describe("wallets", () => {
  startEachFrom();

  it("asks for one only on sending, lists it once, and follows its account", async () => {
    const { visitor, wallet } = await arriveUnconnected();
    await visitor.press(MINT);
    expect(wallet.methods).to.deep.equal([]);
    expect(await visitor.page.locator(".wallet-choice").allInnerTexts()).to.deep.equal([WALLET_NAME]);
    const answer = wallet.ignoreNextPrompt();
    await visitor.press(WALLET_NAME);
    await visitor.press(WALLET_NAME);
    await visitor.sees("The wallet already has a prompt open: answer that one first.");
    wallet.rejecting = true;
    answer();
    await visitor.press(WALLET_NAME);
    await visitor.sees("The wallet did not agree to connect.");
    await visitor.inspect("wallet");

    wallet.rejecting = false;
    await visitor.press(WALLET_NAME);
    await visitor.send(MINT);
    await visitor.page.getByRole("img", { name: "#1: Unrevealed" }).waitFor();
    await wallet.switchAccount(chain.address("rival"));
    await visitor.sees("This account holds no Demmortal card.");
  });

  it("finds one that has only window.ethereum, and again after it is locked over a reload", async () => {
    const { visitor, wallet } = await arriveUnconnected({ announces: false });
    await visitor.connect("Browser wallet");
    await wallet.setLocked(true);
    await visitor.button("Connect").waitFor();
    wallet.methods.length = 0;
    await visitor.page.reload();
    await until(() => wallet.methods.includes("eth_accounts"));
    await wallet.setLocked(false);
    await visitor.button(/^Wallet: /).waitFor();
    expect(await visitor.send(MINT)).to.equal(MINTED);
  });

  it("shows progress while the wallet waits, and says that the signature was rejected", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    const answer = wallet.ignoreNextPrompt();
    await visitor.press(MINT);
    await visitor.sees("Minting 1 card. Confirm in your wallet…");
    await visitor.button(MINT).dispatchEvent("click");
    wallet.rejecting = true;
    answer();
    await visitor.sees("rejected");
    await visitor.inspect("rejected");
    expect(await visitor.outcome()).to.equal("The signature was rejected in the wallet.");
    expect(wallet.methods.filter((method) => method === "eth_sendTransaction")).to.have.length(1);
    expect((await sdk.readDemmortalCollection(chain.reader)).minted).to.equal(0);
  });

  it("names the errors of a wallet that is cut off or locked as the wallet's", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    wallet.isDisconnected = true;
    expect(await visitor.send(MINT)).to.equal("The wallet is not connected to any chain.");
    [wallet.isDisconnected, wallet.isLocked] = [false, true];
    expect(await visitor.send(MINT)).to.match(/^The wallet has not allowed this account here: unlock it/);
  });

  it("says beforehand that it is on another chain, sends nothing there, and switches", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    await wallet.switchChain(1);
    await visitor.sees("Your wallet is on chain 1, and these games are on local (chain 31337).");
    await visitor.press(MINT);
    await visitor.sees("The wallet is on chain 1, but the deployment is on chain 31337.");
    await visitor.inspect("wrong-chain");
    expect(wallet.methods).to.not.include("eth_sendTransaction");
    await visitor.press("Switch to local", visitor.region("Activity"));
    await visitor.page.getByText("wallet is on chain 1").first().waitFor({ state: "detached" });
    expect(await visitor.send(MINT)).to.equal(MINTED);
  });

  for (const isDescribed of [true, false]) {
    it(`adds an unknown chain, from a record ${isDescribed ? "that describes it" : "of release 0.2.0"}`, async () => {
      const record = isDescribed ? describedRecord() : { ...chain.reader.deployment, version: 1 };
      const name = isDescribed ? "Pond" : "local";
      const { visitor, wallet } = await arriveWithWallet("cards", record);
      wallet.knownChains.delete(31_337);
      await wallet.switchChain(1);
      await visitor.press(`Switch to ${name}`);
      await visitor.press(`Add ${name} to the wallet`);
      await visitor.page.getByRole("alert").waitFor({ state: "detached" });
      const facts = isDescribed
        ? { nativeCurrency: CHAIN_INFO.currency, rpcUrls: [CHAIN_INFO.rpc], blockExplorerUrls: [CHAIN_INFO.explorer] }
        : { nativeCurrency: { name: "Ether", symbol: "ETH", decimals: 18 }, rpcUrls: [chain.url] };
      expect(wallet.addedChains).to.deep.equal([{ chainId: "0x7a69", chainName: name, ...facts }]);
      expect(await visitor.send(MINT)).to.equal(MINTED);
    });
  }

  it("pays nothing if it is switched to another chain while it asks", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    const answer = wallet.ignoreNextPrompt();
    await visitor.press(MINT);
    await until(() => wallet.prompts.includes("eth_sendTransaction"));
    await wallet.switchChain(1);
    answer();
    expect(await visitor.outcome()).to.equal("The wallet refused: the chain id is not the wallet's.");
  });

  it("sees a transaction through when it leaves the chain just after sending", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    wallet.onSent = () => wallet.switchChain(1);
    expect(await visitor.send(MINT)).to.equal(MINTED);
  });

  it("does not go back to an account whose name it gave late", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    let answer = () => {};
    wallet.lag = new Promise((resolve) => (answer = resolve));
    wallet.methods.length = 0;
    await wallet.switchAccount(chain.address("rival"));
    await until(() => wallet.methods.includes("eth_accounts"));
    wallet.lag = undefined;
    await wallet.switchAccount(chain.address("keeper"));
    await visitor.button(new RegExp(`^Wallet: ${chain.address("keeper").slice(0, 6)}`)).waitFor();
    answer();
    await visitor.send(MINT);
    expect((await sdk.readDemmortalCard(chain.reader, 1)).holder).to.equal(chain.address("keeper"));
  });

  it("tells an account with no ETH where to get some, until it has some", async () => {
    await chain.rpc("anvil_setBalance", chain.address("visitor"), "0x0");
    const { visitor } = await arriveWithWallet("shop", describedRecord());
    await visitor.sees("This account has no ETH on Pond");
    expect(await visitor.page.getByRole("link", { name: "faucet.invalid" }).getAttribute("href")).to.equal(
      CHAIN_INFO.faucet,
    );
    await visitor.inspect("no-ether");
    await chain.rpc("anvil_setBalance", chain.address("visitor"), "0x1");
    await chain.skip(61);
    await visitor.page.getByText("This account has no ETH").waitFor({ state: "detached" });
    expect(await visitor.send(/^Take /)).to.equal(
      "The account has too little ETH for this transaction and its gas. Get some free from faucet.invalid.",
    );
  });
});
