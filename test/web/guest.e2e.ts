import { expect } from "chai";
import { computeAddress, formatEther, parseEther, parseUnits, toQuantity, Wallet } from "ethers";
import * as sdk from "../../src/entries/sdk";
import { fairdeck, scratchFile } from "../support/cli";
import { arrive, chain, siteUrl, startEachFrom } from "./support/stage";
import { PHONE, type Visitor } from "./support/visitor";
import { TestWallet, WALLET_NAME } from "./support/wallet";

const GIFT = parseEther("0.05");
const balanceOf = (address: string) => chain.reader.provider.getBalance(address);

async function invite(page = siteUrl()) {
  const invitation = sdk.newInvitation(chain.reader);
  await sdk.fundInvitations(chain.as("operator"), [computeAddress(invitation.key)], GIFT);
  return { ...invitation, link: sdk.invitationLink(page, invitation) };
}

/** The guest accounts in a visitor's storage. */
const guestsOf = ({ page }: Visitor): Promise<{ address: string; privateKey: string; phrase: string }[]> =>
  page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) => (key.includes("/guest/") ? JSON.parse(localStorage[key]) : [])),
  );

async function accept(visitor: Visitor, link: string) {
  await visitor.page.goto(link);
  expect(await visitor.send("Accept the invitation")).to.match(/^Your account has received 0\.049\d* ETH\.$/);
  const [guest] = await guestsOf(visitor);
  return { ...guest, connection: sdk.withSigner(chain.reader, new Wallet(guest.privateKey)) };
}

/** In ETH. */
async function shownFeeOf(visitor: Visitor, button: string): Promise<string> {
  const caption = await visitor.button(button).and(visitor.page.locator("[data-fee]")).getAttribute("data-fee");
  return /^network fee up to ([\d.]+) ETH$/.exec(String(caption))?.[1] ?? "none";
}

async function agreeToEachFee(visitor: Visitor): Promise<void> {
  const [question, ending] = [visitor.button("Pay the fee"), visitor.button("Dismiss")];
  for (await question.or(ending).waitFor(); await question.isVisible(); await question.or(ending).waitFor())
    await question.click();
}

async function setBaseFee(gwei: number): Promise<void> {
  await chain.rpc("anvil_setNextBlockBaseFeePerGas", toQuantity(parseUnits(String(gwei), "gwei")));
  await chain.rpc("evm_mine");
}

describe("a guest", () => {
  startEachFrom();

  it("plays from a link on a phone in two presses, loses the browser's storage, and recovers", async () => {
    const { link, key } = await invite();
    const visitor = await arrive(siteUrl(), { viewport: PHONE, isMobile: true, hasTouch: true });
    const { page } = visitor;
    const seen: string[] = [];
    page.on("request", (request) =>
      seen.push(request.url().replace(/#.*/, ""), request.postData() ?? "", JSON.stringify(request.headers())),
    );
    page.on("console", (message) => seen.push(message.text()));

    await page.goto(link);
    await visitor.sees("0.05 ETH to play with");
    expect(page.url()).to.equal(`${siteUrl()}#/invite`);
    expect([await guestsOf(visitor), await balanceOf(computeAddress(key))]).to.deep.equal([[], GIFT]);
    await visitor.inspect("invitation");
    await visitor.press("Accept the invitation");
    await visitor.sees(/^You have 0\.049\d* ETH, enough for about \d\d battles\.$/);
    await visitor.sees(/^With .*, on loan, for 0\.001 ETH\./);
    await visitor.button("Play a ranked battle").and(page.locator("[data-fee]")).waitFor();
    const play = await visitor.button("Play a ranked battle").boundingBox();
    expect(Number(play?.y) + Number(play?.height), "the button's foot").to.be.below(PHONE.height);
    await visitor.inspect("guest-home");
    await visitor.press("Play a ranked battle");
    await visitor.sees("The seed will pick a foe");
    await chain.passTicket((await sdk.readLeagueBattle(chain.reader, 1)).ticket);
    await visitor.sees("New hands!");
    await sdk.settleLeagueBattle(chain.as("keeper"), 1);

    const [guest] = await guestsOf(visitor);
    expect((await sdk.readLeagueBattle(chain.reader, 1)).player).to.equal(guest.address);
    await visitor.go("");
    await visitor.sees("Next: Get cards of your own.");
    await page.reload();
    await visitor.follow("Save a backup");
    const file = await visitor.download("Download the recovery file");
    await visitor.go("");
    await visitor.follow("Save a backup");
    await visitor.press("Show the words");
    await visitor.inspect("guest-account");
    expect(
      (await page.getByRole("list", { name: "Your twelve words" }).innerText()).trim().split(/\s+/).join(" "),
    ).to.equal(guest.phrase);
    await visitor.press("I have saved it");
    await visitor.go("");
    await visitor.sees("Next:");
    expect(await page.getByText("Save a backup").count()).to.equal(0);

    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    await page.reload();
    await visitor.press("Connect");
    await visitor.follow("Restore a guest account");
    await visitor.type("The twelve words", guest.phrase.replace(/^\w+/, "fairdeck"));
    await visitor.press("Restore");
    await visitor.sees("Word 1 of the recovery phrase is misspelled.");
    await visitor.choose("Load a recovery file", "recovery.txt", file);
    await visitor.sees(guest.address, visitor.region("Your address"));
    expect(await guestsOf(visitor)).to.deep.equal([guest]);

    const env = {
      FAIRDECK_RPC_URL: chain.url,
      FAIRDECK_DEPLOYMENT: scratchFile("record.json", chain.reader.deployment),
    };
    const named = await fairdeck(["account", "name", "--keystore", scratchFile("recovery.txt", file)], { env });
    expect(named.stdout).to.equal(`${guest.address} has no name.\n`);

    const history = await page
      .context()
      .newCDPSession(page)
      .then((session) => session.send("Page.getNavigationHistory"));
    const exposed = [...seen, ...history.entries.map(({ url }) => url)].join("\n");
    for (const secret of [key.slice(2), guest.privateKey.slice(2), guest.phrase])
      expect(exposed).not.to.contain(secret);
  });

  it("tops up the same account from a second link, and says what is wrong with any other", async () => {
    const [first, second, visitor] = [await invite(), await invite(), await arrive()];
    const guest = await accept(visitor, first.link);
    await visitor.press(/^Wallet: /);
    await visitor.press("Disconnect");
    await visitor.press("Close");
    await accept(visitor, `${second.link}).`);
    expect(await guestsOf(visitor)).to.have.length(1);
    expect(Number(formatEther(await balanceOf(guest.address)))).to.be.within(0.099, 0.1);

    for (const [link, text] of [
      [first.link, "This invitation has been used already"],
      [first.link.slice(0, -1), "This invitation link is not whole"],
      [sdk.invitationLink(siteUrl(), { ...first, chainId: 84_532 }), "This invitation is for chain 84532"],
      [sdk.invitationLink(siteUrl(), sdk.newInvitation(chain.reader)), "This invitation holds no ETH yet"],
    ]) {
      await visitor.page.goto(link);
      await visitor.sees(text);
      expect(await visitor.button("Accept the invitation").count()).to.equal(0);
    }
    await visitor.inspect("invitation-refused");
  });

  it("keeps its key when a wallet connects, and moves everything to that wallet", async () => {
    const visitor = await arrive();
    const wallet = new TestWallet(chain.url, Wallet.createRandom().address);
    await wallet.install(visitor.page.context());
    const guest = await accept(visitor, (await invite()).link);
    const { amount } = await sdk.takeFromFaucet(guest.connection);
    const { paid, cardIds } = await sdk.buyKit(guest.connection, "Stampede");
    await sdk.stakePpdex(guest.connection, 1000n);
    await sdk.mintDemmortalCards(guest.connection, 2);

    await visitor.press(/^Wallet: /);
    await visitor.press(WALLET_NAME);
    await visitor.press(`Wallet: ${wallet.address.slice(0, 6)}…${wallet.address.slice(-4)}`);
    await visitor.press(/^Guest 0x/);
    await visitor.go("account");
    await visitor.press(`Use the address of ${WALLET_NAME}`);
    await visitor.page.waitForFunction(() => document.querySelector<HTMLInputElement>("[placeholder='0x…']")?.value);
    const before = await chain.reader.provider.getTransactionCount(guest.address);
    await visitor.press("Move everything");
    await visitor.sees(`go to ${wallet.address} for good`);
    const shown = await shownFeeOf(visitor, "Move it all");
    await visitor.press("Move it all");
    // Its nine transactions together cost more than the button showed, though the first few do not.
    await visitor.sees(
      new RegExp(`^The earlier steps cost about 0\\.\\d+ ETH\\. The button showed up to ${shown} ETH`),
    );
    await agreeToEachFee(visitor);
    expect(await visitor.outcome()).to.match(
      /^Sent 2 Demmortal cards, 41 Pepemon cards, [\d.]+ PPDEX, [\d.]+ COIN and 0\.02\d+ ETH to 0x/,
    );

    expect((await sdk.readPepemonCardsOf(chain.reader, wallet.address)).map(({ id }) => id)).to.deep.equal(cardIds);
    expect((await sdk.readBalances(chain.reader, wallet.address)).ppdex).to.equal(amount - paid);
    expect(Number(formatEther(await balanceOf(guest.address)))).to.be.below(0.0001);
    expect((await chain.reader.provider.getTransactionCount(guest.address)) - before).to.equal(9);
    expect([
      wallet.prompts.filter((method) => method !== "eth_requestAccounts"),
      (await guestsOf(visitor)).length,
    ]).to.deep.equal([[], 1]);
  });

  it("is shown under its name, as text, and is asked before a card leaves", async () => {
    const NAME = '<img src=x onerror="x()">';
    const visitor = await arrive();
    const guest = await accept(visitor, (await invite()).link);
    await sdk.mintDemmortalCards(guest.connection, 1);
    const { battleId } = await sdk.enterLeague(guest.connection);
    await chain.settleLeagueBattle(battleId);

    await visitor.go("account");
    await visitor.type("Your name", NAME);
    expect(await visitor.send("Save the name")).to.equal(`You are now shown as ${NAME}.`);

    await visitor.go("league");
    await visitor.sees(`${NAME} ${guest.address.slice(0, 6)}…`, visitor.region("Standings"));
    await visitor.go(`league/${battleId}`);
    await visitor.sees(NAME, visitor.page.locator(".nameplate"));
    await visitor.inspect("named-battle");

    await visitor.go("cards/1");
    await visitor.page.getByText("Send to someone").click();
    expect(await visitor.send("Send")).to.equal("The receiver must be an address: 0x and 40 hex digits.");
    await visitor.type("Receiver's address", chain.address("rival"));
    await visitor.press("Send");
    await visitor.sees(`It goes to ${chain.address("rival")} for good.`);
    expect(await visitor.send("Send it there")).to.match(/^You sent card #1 to 0x/);
    expect((await sdk.readDemmortalCard(chain.reader, 1)).holder).to.equal(chain.address("rival"));
  });

  it("pays no more than a button showed without being asked, and never more than the highest fee that it agreed to", async () => {
    const visitor = await arrive();
    const guest = await accept(visitor, (await invite()).link);
    await visitor.go("shop");
    await visitor.button(/^Take /).waitFor();
    await visitor.inspect("guest-shop");
    const unpriced = visitor.page.locator("main button:not([data-fee])");
    expect(await unpriced.allInnerTexts()).to.deep.equal([]);

    await visitor.go("account");
    await visitor.type("Your name", "Ada");
    const shown = await shownFeeOf(visitor, "Save the name");
    // A hidden page does not poll, so its buttons go on showing the fee from before the spike.
    await visitor.setHidden(true);
    const before = await balanceOf(guest.address);
    await setBaseFee(30);
    await visitor.press("Save the name");
    await visitor.sees(/^Saving your name costs about 0\.00[1-4]\d* ETH in network fees, and at most 0\.00[2-9]/);
    await visitor.sees(`The button showed up to ${shown} ETH.`);
    await visitor.inspect("high-fee");
    expect(await visitor.send("Not now")).to.equal("You declined the network fee, so that transaction was not sent.");

    await visitor.press("Save the name");
    await visitor.button("Pay the fee").waitFor();
    await setBaseFee(90);
    expect(await visitor.send("Pay the fee")).to.match(/^The base fee is 90 gwei, above the ceiling of 6\d\b/);
    expect(await balanceOf(guest.address)).to.equal(before);

    await visitor.press("Save the name");
    expect(await visitor.send("Pay the fee")).to.equal("You are now shown as Ada.");
  });

  it("is asked about a fee under the one shown, if a rise in the gas price could take it above", async () => {
    const visitor = await arrive();
    const guest = await accept(visitor, (await invite()).link);
    await visitor.go("account");
    await visitor.type("Your name", "Ada");
    const shown = parseEther(await shownFeeOf(visitor, "Save the name"));
    await visitor.setHidden(true);
    let gas = 0n;
    const beforeSending = async (_: string, call: sdk.Call) => {
      gas = await chain.reader.provider.estimateGas({ ...call, from: guest.address });
      throw new Error("only an estimate is wanted");
    };
    await sdk.setDisplayName({ ...guest.connection, beforeSending }, "Ada").catch(() => undefined);
    await setBaseFee(Number((shown * 3n) / 4n / gas / parseUnits("1", "gwei")));
    await visitor.press("Save the name");
    const question = await visitor.page.getByText(/^Saving your name costs about/).innerText();
    const [likely, highest] = Array.from(question.matchAll(/([\d.]+) ETH/g), ([, amount]) => parseEther(amount));
    expect([likely < shown, highest > shown]).to.deep.equal([true, true]);
    await visitor.press("Not now");
  });

  it("can begin with no link, and is shown its address, a QR code and the faucet", async () => {
    const visitor = await arrive();
    const currency = { name: "Ether", symbol: "ETH", decimals: 18 };
    const info = {
      name: "Pond",
      currency,
      explorer: "https://explorer.example",
      rpc: chain.url,
      faucet: "https://faucet.example/pond",
    };
    await visitor.page.route("**/deployment.json", (route) =>
      route.fulfill({ json: { ...chain.reader.deployment, chain: info } }),
    );
    await visitor.go("");
    await visitor.press("Play a ranked battle");
    await visitor.inspect("choose-account");
    await visitor.press("Play as a guest");
    await visitor.page.getByRole("img", { name: "Your address as a QR code" }).waitFor();
    await visitor.sees((await guestsOf(visitor))[0].address, visitor.region("Your address"));
    expect(await visitor.page.getByRole("link", { name: "faucet.example" }).getAttribute("href")).to.equal(info.faucet);
  });

  it("does not exist on an unmarked network or a shared origin, nor where its key cannot be stored", async () => {
    const unmarked = await arrive();
    await accept(unmarked, (await invite()).link);
    const json = { ...chain.reader.deployment, testNetwork: undefined };
    await unmarked.page.route("**/deployment.json", (route) => route.fulfill({ json }));
    await unmarked.page.reload();
    await unmarked.press("Connect");
    await unmarked.sees("the deployment record does not mark its chain as a test network");
    expect(await unmarked.button(/guest/i).count()).to.equal(0);

    const [shared, { link, key }] = [await arrive(siteUrl("ipfs/cid")), await invite(siteUrl("ipfs/cid"))];
    await shared.page.goto(link);
    await shared.sees("127.0.0.1 serves strangers' pages too");
    expect(await shared.button("Accept the invitation").count()).to.equal(0);

    const full = await arrive();
    await full.page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await full.page.goto(link.replace("ipfs/cid", "site"));
    await full.press("Accept the invitation");
    await full.sees("This browser does not let the page store a key");
    expect(await balanceOf(computeAddress(key))).to.equal(GIFT);
  });
});
