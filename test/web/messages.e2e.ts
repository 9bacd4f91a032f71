import { expect } from "chai";
import type { Locator } from "playwright-core";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { startsPlainly } from "./support/chain";
import { arrive, arriveWithWallet, chain, connectWallet, siteUrl, startEachFrom } from "./support/stage";
import { PHONE, type Visitor } from "./support/visitor";

const toastsOf = ({ page }: Visitor) => page.locator(".toast");
const isGone = (target: Locator) => target.first().waitFor({ state: "detached" });

/** Whether all of it is on the screen, with nothing else over its top, middle or foot. */
const isUncovered = (target: Locator, cover: string) =>
  target.evaluate((element, selector) => {
    const { top, bottom, left, width } = element.getBoundingClientRect();
    const isCovered = (y: number) => document.elementFromPoint(left + width / 2, y)?.closest(selector);
    return top >= -1 && bottom <= innerHeight && ![top + 2, (top + bottom) / 2, bottom - 2].some(isCovered);
  }, cover);

describe("what the page says of a sale", () => {
  startEachFrom();

  it("offers only the cards that are left, at the whole price, and waits for the wallet in words", async () => {
    const demmortal = { ...shippedSettings("local").demmortal, supply: 140, maxPerMint: 400, price: "0.012345" };
    const small = await chain.deployWith({ demmortal, pepemon: undefined });
    await sdk.mintDemmortalCards(small.as("rival"), 3);
    const { visitor, wallet } = await arriveWithWallet("cards", small.reader.deployment);
    await visitor.sees("Cards, up to 137");
    await visitor.sees("0.012345 ETH", visitor.region("Mint"));
    const answer = wallet.ignoreNextPrompt();
    await visitor.press("Mint for 0.012345 ETH");
    await visitor.sees("Minting 1 card. Confirm in your wallet");
    answer();
    expect(await visitor.outcome()).to.equal("You minted 1 card for 0.012345 ETH.");
  });

  it("takes a message away when its cause has gone", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    await wallet.switchChain(1);
    await visitor.press(/^Mint for/);
    await visitor.sees("The wallet is on chain 1", toastsOf(visitor));
    await wallet.switchChain(chain.reader.deployment.chainId);
    await isGone(toastsOf(visitor));

    await sdk.takeFromFaucet(chain.as("visitor"));
    await visitor.go("shop");
    await visitor.page.getByRole("button", { name: /PPDEX: Stampede/ }).click();
    const link = visitor.page.getByRole("link", { name: "Save them as a deck" });
    await visitor.page.goto(siteUrl() + (await link.getAttribute("href")));
    await isGone(link);
  });
});

describe("what the page says of draws", () => {
  startEachFrom(async () => {
    await chain.reveal("visitor", 20);
    // One prize for each draw, and a first round whose caption is of the usual length.
    for (let draw = 0; draw < 3; draw++)
      await chain.playDraw((walk) => walk.winners.length === 1 && startsPlainly(walk));
  });

  it("gives the reason for a bad receiver at once, and puts all prizes' notices away with one claim", async () => {
    const { visitor } = await arriveWithWallet("claims");
    await visitor.sees("(2 more)");
    await visitor.page.getByText("Pay another address").first().click();
    for (const typed of ["", chain.address("rival").slice(0, -1)]) {
      await visitor.type("Receiver's address", typed);
      expect(await visitor.send("Send")).to.equal("The receiver must be an address: 0x and 40 hex digits.");
    }
    expect(await visitor.send(/^Claim .* ETH$/, visitor.region("Waiting for you"))).to.match(/^You claimed/);
    await visitor.sees("Nothing is waiting for you.");
    expect(await toastsOf(visitor).count()).to.equal(0);
  });

  it("filters by odds only once they are measured, and does not measure them again after a reload", async () => {
    const visitor = await arrive();
    const { page } = visitor;
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/odds-worker-*", (route) => held.then(() => route.continue()));
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (job) {
        document.body.dataset.knewOdds = String("totals" in job && job.totals !== undefined);
        post.call(this, job);
      };
    });
    await connectWallet(visitor, "cards");
    await page.getByRole("combobox", { name: "Odds", exact: true }).selectOption("Below 1×");
    await visitor.sees("These cards are shown once their odds are measured");
    const tiles = visitor.region("Your cards").locator(".cards > li");
    expect(await tiles.count()).to.equal(0);
    release();
    const oddsShown = async () => (
      await tiles.first().waitFor(),
      (await tiles.allInnerTexts()).map((text) => /odds (\S+)×/.exec(text)?.[1])
    );
    const odds = await oddsShown();
    expect(
      odds.every((shown) => Number(shown) <= 1),
      String(odds),
    ).to.equal(true);

    await page.reload();
    expect([await oddsShown(), await page.locator("body").getAttribute("data-knew-odds")]).to.deep.equal([
      odds,
      "true",
    ]);
  });

  it("has the gate and the card in view on a phone, and no notice over the navigation", async () => {
    const visitor = await arrive(siteUrl(), { viewport: PHONE });
    const { page } = visitor;
    await connectWallet(visitor, "draws/1");
    await visitor.verdict();
    await visitor.sees("You won", toastsOf(visitor));
    expect(await isUncovered(page.locator(".masthead"), ".toast")).to.equal(true);

    await visitor.press("Step forward");
    await page.locator(".played.centre").waitFor();
    await page.waitForFunction(() => scrollY > 0);
    await visitor.snap("phone-draw-playing");
    for (const part of [".gate", ".played.centre"])
      expect(await isUncovered(page.locator(part), ".dock"), part).to.equal(true);
  });
});
