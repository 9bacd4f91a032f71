import { expect } from "chai";
import type { Locator } from "playwright-core";
import { arrive, chain, siteUrl } from "./support/stage";
import type { Visitor } from "./support/visitor";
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
  before(() => chain.reset());

  it("picks a deck, fights, steps and scrubs by keyboard alone", async () => {
    const visitor = await arrive(siteUrl("bare"));
    const { page } = visitor;
    await visitor.go("");
    await activate(visitor, page.getByRole("link", { name: "Play for free" }));
    await tabTo(visitor, visitor.region("Your deck").getByRole("radio", { name: "Wildfire" }));
    await page.keyboard.press("ArrowLeft");
    await activate(visitor, visitor.button("Fight!"));
    await page.getByRole("meter", { name: "HP of Thunderclap" }).waitFor();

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
    await new TestWallet(chain.url, chain.address("visitor")).install(page);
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
