import { expect } from "chai";
import type { Locator } from "playwright-core";
import { actionText, ALL_CARDS } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { startsPlainly } from "./support/chain";
import { arrive, arriveWithWallet, chain, siteUrl, startEachFrom } from "./support/stage";
import { PHONE, type Visitor } from "./support/visitor";
import { TestWallet, WALLET_NAME } from "./support/wallet";

/** Long enough not to end under a slow test. */
const BATTLE = "practice/Bulwark/Bulwark/long";
const MOST_TABS = 40;

const hasFocus = (target: Locator) => target.evaluate((element) => element === document.activeElement);

async function tabTo({ page }: Visitor, target: Locator): Promise<void> {
  for (let tabs = 0; !(await hasFocus(target)); tabs++) {
    expect(tabs, "presses of Tab").to.be.below(MOST_TABS);
    await page.keyboard.press("Tab");
  }
}

async function activate(visitor: Visitor, target: Locator): Promise<void> {
  await tabTo(visitor, target);
  await visitor.page.keyboard.press("Enter");
}

describe("access", () => {
  startEachFrom();

  it("picks a deck, fights, steps and scrubs by keyboard alone", async () => {
    const visitor = await arrive(siteUrl("bare"));
    const { page } = visitor;
    await visitor.go("");
    await activate(visitor, page.getByRole("link", { name: "Play for free" }));
    await tabTo(visitor, visitor.region("Your deck").getByRole("radio", { name: "Wildfire" }));
    await page.keyboard.press("ArrowLeft");
    await activate(visitor, visitor.button("Fight!"));
    await page.getByRole("meter", { name: `HP of ${ALL_CARDS.starters.at(-1)?.name}` }).waitFor();

    await activate(visitor, visitor.button("Step forward"));
    await visitor.sees(/^Turn 1 of \d+, strike 1$/);
    await tabTo(visitor, page.getByRole("slider"));
    await page.keyboard.press("ArrowRight");
    await visitor.sees(/^Turn 1 of \d+, strike 2$/);
    await page.keyboard.press("End");
    await visitor.sees(/wins in turn/);
  });

  it("connects and mints by keyboard alone, and gets the focus back from a dialog", async () => {
    const visitor = await arrive();
    const { page } = visitor;
    await new TestWallet(chain.url, chain.address("visitor")).install(page.context());
    await visitor.go("cards");
    await activate(visitor, visitor.button("Connect"));
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await hasFocus(visitor.button("Connect"))).to.equal(true);

    await page.keyboard.press("Enter");
    await activate(visitor, visitor.button(WALLET_NAME));
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await hasFocus(visitor.button(/^Wallet: /))).to.equal(true);
    await tabTo(visitor, page.getByLabel("Cards, up to"));
    await page.keyboard.type("3");
    await page.keyboard.press("Enter");
    expect(await visitor.outcome()).to.equal("You minted 3 cards for 0.03 ETH.");
  });

  it("keeps the focus near a button that the chain takes away, and returns it from a toast", async () => {
    const deckId = await chain.equip("visitor", "Chorus", "Choir");
    await sdk.makeChallenge(chain.as("visitor"), { opponent: chain.address("rival"), deckId });
    const { visitor } = await arriveWithWallet("arena");
    const line = visitor.region("Challenges").getByRole("listitem");
    await activate(visitor, visitor.button("Withdraw"));
    await visitor.sees("Withdrawn", line);
    expect(await hasFocus(line)).to.equal(true);
    await visitor.press("Dismiss");
    await visitor.button("Dismiss").waitFor({ state: "detached" });
    expect(await hasFocus(line)).to.equal(true);
  });

  it("has a verdict, a caption and the controls in view on a phone, and a hand that can be read", async () => {
    await chain.reveal("rival", 20);
    await chain.playDraw(startsPlainly);
    await chain.startBattle(
      ["rival", await chain.equip("rival", "Chorus", "Choir")],
      ["keeper", await chain.equip("keeper", "Bulwark", "Moss")],
    );
    await chain.settleBattle(1);
    const visitor = await arrive(siteUrl(), { viewport: PHONE });
    const { page } = visitor;
    const isInView = (target: Locator) =>
      target.evaluate((element) => {
        const { top, bottom, left, width } = element.getBoundingClientRect();
        const atCentre = document.elementFromPoint(left + width / 2, (top + bottom) / 2);
        return top >= 0 && bottom <= innerHeight && element.contains(atCentre);
      });

    for (const [route, caption] of [
      ["draws/1", ".caption"],
      ["battles/1", ".brief"],
    ]) {
      await visitor.go(route);
      await page.getByRole("heading", { name: route === "draws/1" ? "Draw 1" : "Battle 1" }).waitFor();
      await visitor.verdict();
      expect(await isInView(visitor.region("Verification").getByRole("status")), `the verdict on ${route}`).to.equal(
        true,
      );
      await visitor.button("Step forward").dispatchEvent("click");
      await visitor.snap(`phone-${route.replace("/", "-")}`);
      for (const target of [
        page.getByText("Checked by your browser"),
        page.locator(caption),
        visitor.button("Play"),
        page.getByRole("slider"),
      ]) {
        expect(await isInView(target), `${String(target)} on ${route}`).to.equal(true);
      }
    }
    const { decks, trace } = (await sdk.verifyBattle(chain.reader, 1)).replay;
    const texts = page.getByRole("list", { name: "Hand of Choir" }).locator(".card-text");
    const hand = trace?.turns[0].hands[0].map((index) => decks[0].cards[index]);
    expect(await texts.allInnerTexts()).to.deep.equal(hand?.map(({ name, action }) => `${name} ${actionText(action)}`));
    expect(
      await texts.first().evaluate((text) => text.checkVisibility() && parseFloat(getComputedStyle(text).fontSize)),
    ).to.be.at.least(12);
  });

  const animated = ({ page }: Visitor) =>
    page.evaluate(
      () =>
        Array.from(document.querySelectorAll("*")).filter(
          (element) => getComputedStyle(element).animationName !== "none",
        ).length,
    );

  it("plays a replay by itself, and pauses it", async () => {
    const visitor = await arrive(siteUrl("bare"), { reducedMotion: "no-preference" });
    await visitor.page.clock.install();
    await visitor.go(BATTLE);
    await visitor.sees(/, strike \d$/);
    expect(await animated(visitor)).to.be.above(0);
    await visitor.press("Pause");
    const position = await visitor.page.getByRole("slider").inputValue();
    await visitor.page.clock.runFor(10_000);
    expect(await visitor.page.getByRole("slider").inputValue()).to.equal(position);
  });

  it("neither starts nor animates under reduced motion, but plays when asked", async () => {
    const visitor = await arrive(siteUrl("bare"), { reducedMotion: "reduce" });
    await visitor.go(BATTLE);
    await visitor.sees(/^Turn 1 of \d+, the deal$/);
    await visitor.press("Play");
    await visitor.sees(/, strike \d$/);
    expect(await animated(visitor)).to.equal(0);
  });
});
