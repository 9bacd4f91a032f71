import { expect } from "chai";
import {
  type DeckList,
  fighterOf,
  FIRST_SET,
  playBattle,
  resolveDeckList,
  simulateBattles,
  simulationWords,
} from "../../src/entries/engine";
import { arrive, siteUrl } from "./support/stage";
import type { Visitor } from "./support/visitor";

const [WILDFIRE, BULWARK] = FIRST_SET.starters;
const fighter = (list: DeckList) => fighterOf(resolveDeckList(list));

async function rateAgainstBulwark({ page }: Visitor): Promise<number> {
  const settled = page.getByRole("group", { name: "Win rate" }).and(page.locator("[aria-busy=false]"));
  return Number(await settled.getByRole("meter", { name: "Against Bulwark" }).getAttribute("aria-valuenow")) / 100;
}

describe("free play", () => {
  it("fights a practice battle with no wallet, in the chain's art", async () => {
    const visitor = await arrive();
    await visitor.go("");
    await visitor.page.locator(".portal .card img").nth(5).waitFor();
    await visitor.inspect("home");
    await visitor.follow("Play for free");
    await visitor.region("The foe").getByText("Chorus").click();
    await visitor.inspect("practice");
    await visitor.press("Fight!");
    await visitor.region("Replay").getByAltText("Puddlewit: ").waitFor();
    await visitor.press("Go to the end");
    await visitor.sees(/^(Wildfire|Chorus) wins in turn \d+!$/);
  });

  it("shows the engine's battle for a link, reshuffle included, with no chain at all", async () => {
    const trace = playBattle([fighter(BULWARK), fighter(BULWARK)], simulationWords("long"));
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("practice/Bulwark/Bulwark/long");
    await visitor.sees("Common plant Pepemon");
    await visitor.page.getByRole("slider").fill("15");
    await visitor.sees(`Turn 6 of ${trace.turns.length}, the deal`);
    await visitor.sees("Both decks are reshuffled");
    await visitor.inspect("battle-without-chain");

    await visitor.go("practice/Bulwark/1x99/long");
    await visitor.sees("This link does not name two legal decks.");
  });

  it("measures a deck in a worker as it is edited, and keeps the draft", async () => {
    const visitor = await arrive(siteUrl("bare"));
    const workers: string[] = [];
    visitor.page.on("worker", (worker) => workers.push(worker.url()));
    await visitor.go("builder");
    await visitor.page.getByLabel("Format").selectOption("Open");
    await visitor.sees("Choose your Pepemon to see how often it wins.");

    await visitor.page.getByLabel("Start over from").selectOption("Wildfire");
    const trueRate = (list: DeckList) => simulateBattles(fighter(list), fighter(BULWARK), { battles: 4000 }).winRate;
    expect(await rateAgainstBulwark(visitor)).to.be.closeTo(trueRate(WILDFIRE), 0.06);
    await visitor.press("Choose Grumblemud");
    const edited = { ...WILDFIRE, pepemon: "Grumblemud" };
    expect(Math.abs(trueRate(edited) - trueRate(WILDFIRE))).to.be.above(0.12);
    expect(await rateAgainstBulwark(visitor)).to.be.closeTo(trueRate(edited), 0.06);
    expect(workers).to.have.length(2);

    await visitor.page.reload();
    await visitor.press(`Remove ${WILDFIRE.cards[0].name}`);
    await visitor.sees("Add 1 more action card to see how often it wins.");
    await visitor.press(`Add ${WILDFIRE.cards[0].name}`);
    await visitor.press("Watch it fight");
    await visitor.page.getByRole("img", { name: "Grumblemud: " }).first().waitFor();
  });

  it("brings back a deck after starting over, and leaves alone one that it cannot read", async () => {
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("builder");
    await visitor.page.getByLabel("Format").selectOption("Open");
    await visitor.press("Choose Grumblemud");
    for (const template of ["Wildfire", "Bulwark"])
      await visitor.page.getByLabel("Start over from").selectOption(template);
    await visitor.sees("1× Mossback");
    await visitor.press("Bring my deck back");
    await visitor.sees("1× Grumblemud");

    for (const code of ["1x1-999x4", "1x1-2x1"]) {
      await visitor.go(`builder/${code}`);
      await visitor.page.reload();
      await visitor.sees("This deck has cards that the page does not know");
      expect(await visitor.region("Cards").count()).to.equal(0);
    }
  });

  it("exports a deck list, and imports one however an editor saved it", async () => {
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("builder");
    await visitor.page.getByLabel("Start over from").selectOption("Bulwark");
    const list = await visitor.download("Export");
    await visitor.page.getByLabel("Start over from").selectOption("An empty deck");
    await visitor.sees("0 action cards");

    await visitor.choose("Import a list", "deck.txt", list.replace("Mossback", "Mosback"));
    await visitor.sees(/^Line 1: .*Mossback/);
    await visitor.choose("Import a list", "deck.txt", Buffer.from(`\uFEFF${list.replaceAll("\n", "\r\n")}`, "utf16le"));
    expect(await visitor.download("Export")).to.equal(list);
  });
});
