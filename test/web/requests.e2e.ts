import { expect } from "chai";
import { parseEther } from "ethers";
import * as sdk from "../../src/entries/sdk";
import { arrive, chain, connectWallet, siteUrl, startEachFrom } from "./support/stage";
import { failRpc } from "./support/tamper";
import type { Visitor } from "./support/visitor";

const BUDGET = 12;
const STEP_SECONDS = 5;
const CHAIN_SCREENS = [
  "draws",
  "draws/1",
  "cards",
  "cards/1",
  "odds",
  "shop",
  "packs/1",
  "decks",
  "decks/1",
  "arena",
  "battles/1",
  "leaderboard",
  "league",
  "tournaments",
  "claims",
];
const SCREENS = ["", "verify", "practice", "builder", ...CHAIN_SCREENS];

/** Counts a page's requests while its clock and the chain's run fast. */
class Meter {
  private count = 0;
  private open = 0;

  constructor(private readonly visitor: Visitor) {
    const isRpc = (request: { url(): string }) => request.url().startsWith(chain.url);
    const onEnd = (request: { url(): string }) => void (this.open -= Number(isRpc(request)));
    visitor.page.on("request", (request) => {
      if (isRpc(request)) [this.count, this.open] = [this.count + 1, this.open + 1];
    });
    visitor.page.on("requestfinished", onEnd).on("requestfailed", onEnd);
  }

  /** Waits until the page has stopped asking. The pause is the page's own, so it is longer on a busy machine. */
  async settle(): Promise<void> {
    for (let seen = -1; seen !== this.count || this.open > 0;) {
      seen = this.count;
      await this.visitor.page.evaluate(async () => {
        for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve, 5));
      });
    }
  }

  /** Waits until a screen is idle: nothing is being read or measured, and the cards in view have their art. */
  async load(): Promise<void> {
    await this.settle();
    await this.visitor.page.waitForFunction(() => {
      const isNear = (element: Element) =>
        element.checkVisibility() && element.getBoundingClientRect().top < innerHeight + 400;
      const waits = [...document.querySelectorAll(".waiting[role=status], .contracts-verdict[aria-busy=true]")];
      const faces = [...document.querySelectorAll(".card [aria-busy=true]")];
      return waits.length === 0 && !faces.some(isNear);
    });
    await this.settle();
  }

  /** Every poll finds a new block, as on a public chain. */
  async perMinute(minutes: number, meanwhile?: () => Promise<void>): Promise<number> {
    const before = this.count;
    for (let seconds = 0; seconds < 60 * minutes; seconds += STEP_SECONDS) {
      if (seconds % 20 === 0) await meanwhile?.();
      await chain.skip(STEP_SECONDS);
      await this.visitor.page.clock.fastForward(STEP_SECONDS * 1000);
      await this.settle();
    }
    return (this.count - before) / minutes;
  }
}

async function arriveMetered(route: string) {
  const visitor = await arrive(siteUrl(), { pollsAsShipped: true });
  const meter = new Meter(visitor);
  await visitor.page.clock.install();
  await connectWallet(visitor, route);
  await meter.load();
  return { visitor, meter };
}

describe("requests to the RPC", () => {
  // The visitor has all that changes with time alone: a stake in the farm, an open challenge and a sealed pack.
  startEachFrom(async () => {
    await chain.reveal("visitor", 5);
    await chain.playDraw();
    const deckId = await chain.equip("visitor", "Chorus", "Choir");
    await chain.startBattle(["rival", await chain.equip("rival", "Bulwark", "Moss")], ["visitor", deckId]);
    await chain.settleBattle(1);
    await sdk.makeChallenge(chain.as("visitor"), { opponent: chain.address("rival"), deckId });
    await sdk.stakePpdex(chain.as("visitor"), parseEther("100"));
    await chain.passTicket((await sdk.buyPacks(chain.as("visitor"), 1)).ticket);
  });

  it(`are at most ${BUDGET} a minute on every idle screen`, async () => {
    const { visitor, meter } = await arriveMetered("");
    const rates: Record<string, number> = {};
    for (const route of SCREENS) {
      await visitor.go(route);
      await meter.load();
      rates[`#/${route}`] = await meter.perMinute(1);
    }
    if (process.env.REPORT_REQUESTS) process.stdout.write(`${JSON.stringify(rates, null, 2)}\n`);
    for (const [route, rate] of Object.entries(rates)) expect(rate, route).to.be.within(1, BUDGET);
  });

  it("do not grow with what strangers buy and send", async () => {
    await sdk.transferDemmortalCard(chain.as("visitor"), 1, chain.address("rival"));
    const { meter } = await arriveMetered("practice");
    const rate = await meter.perMinute(1, async () => {
      await sdk.buyPacks(chain.as("rival"), 1);
      await sdk.transferDemmortalCard(chain.as("rival"), 1, chain.address("rival"));
      await sdk.donateToTreasury(chain.as("rival"), 1n);
    });
    expect(rate).to.be.within(1, BUDGET);
  });

  it("stop while the page is hidden, and it catches up when it is shown", async () => {
    const { visitor, meter } = await arriveMetered("cards");
    await visitor.sees("5 cards");
    await visitor.setHidden(true);
    await meter.settle();
    await sdk.transferDemmortalCard(chain.as("visitor"), 1, chain.address("rival"));
    expect(await meter.perMinute(2)).to.equal(0);
    await visitor.setHidden(false);
    await visitor.sees("4 cards");
  });

  it("become fewer under a 429, which is explained", async () => {
    const { visitor, meter } = await arriveMetered("shop");
    const usual = await meter.perMinute(1);
    const limit = await failRpc(visitor, 429);
    expect(await meter.perMinute(4)).to.be.below(usual / 3);
    await visitor.sees(/429.*What you see may be out of date/);
    await limit.end();
    await meter.perMinute(3);
    await visitor.page.getByRole("alert").waitFor({ state: "detached" });
  });

  it("are tried again when the RPC is down at load, which every screen explains", async () => {
    const visitor = await arrive();
    await visitor.page.route(chain.url, (route) => route.abort());
    for (const route of SCREENS) {
      await visitor.go(route);
      await visitor.sees(/^The RPC cannot be reached.* The page keeps trying\.$/);
    }
    await visitor.go("draws");
    await visitor.inspect("rpc-down");
    await visitor.page.unrouteAll();
    await visitor.region("Treasury").waitFor();
  });
});
