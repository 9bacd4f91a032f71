import { expect } from "chai";
import { FIRST_SET } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, siteUrl, startEachFrom } from "./support/stage";
import type { Visitor } from "./support/visitor";

const [WILDFIRE, BULWARK] = FIRST_SET.starters;
const CARD = WILDFIRE.cards[0].name;

const myDecks = () => sdk.readDecksOf(chain.reader, chain.address("visitor"));
const changesOn = ({ page }: Visitor) => page.getByRole("group", { name: "Unsaved changes" });
const nameOn = ({ page }: Visitor) => page.getByLabel("Deck name").inputValue();
const listOf = (starter: typeof WILDFIRE) => sdk.deckListLines(starter).join("\n");

async function kitCode(name: string): Promise<string> {
  const ids = (await sdk.readKits(chain.reader)).find((kit) => kit.name === name)?.designIds ?? [];
  const sorted = [...new Set(ids)].sort((a, b) => a - b);
  return sorted.map((id) => `${id}x${ids.filter((other) => other === id).length}`).join("-");
}

describe("drafts", () => {
  // The second kit gives spare cards to add.
  startEachFrom(async () => {
    await chain.equip("visitor", "Wildfire", "Sparks");
    await sdk.buyKit(chain.as("visitor"), "Wildfire");
  });

  it("opens a saved deck as it is, only offers an abandoned draft, and renames without touching the cards", async () => {
    const [{ versionId }] = await myDecks();
    const { visitor } = await arriveWithWallet("decks/1");
    await visitor.press(`Add ${CARD}`);
    await visitor.page.reload();
    await visitor.sees(`+1 ${CARD}.`, changesOn(visitor));
    await visitor.follow("Decks");
    await visitor.follow("Edit");
    await visitor.sees("1 unsaved draft from another visit or tab");
    await visitor.sees(/^40 action cards$/);
    await visitor.type("Deck name", "Embers");
    await visitor.sees("Unsaved changes: the name.");
    await visitor.inspect("drafts");
    expect(await visitor.send("Save deck")).to.equal("The deck Embers is saved.");
    expect((await myDecks()).map((deck) => [deck.name, deck.versionId])).to.deep.equal([["Embers", versionId]]);

    await visitor.follow("Edit");
    await visitor.press("Open");
    await visitor.sees(`Unsaved changes: +1 ${CARD}.`);
    await visitor.press("Discard");
    await visitor.sees(/^40 action cards$/);
    await visitor.page.reload();
    expect(await nameOn(visitor)).to.equal("Embers");
    expect(await visitor.page.getByText(/unsaved/i).count()).to.equal(0);
  });

  it("says which half of a save was done, and then sends only the other", async () => {
    const { visitor, wallet } = await arriveWithWallet("decks/1");
    await visitor.press(`Add ${CARD}`);
    await visitor.type("Deck name", "Second thoughts");
    wallet.onSent = () => (wallet.rejecting = wallet.hashes.length === 1);
    expect(await visitor.send("Save deck")).to.equal(
      "The signature was rejected in the wallet. These steps were completed: renaming deck 1.",
    );
    await visitor.sees(`Unsaved changes: +1 ${CARD}.`);
    wallet.rejecting = false;
    expect(await visitor.send("Save deck")).to.equal("The deck Second thoughts is saved.");
    expect(wallet.hashes, "one renaming and one edit").to.have.length(2);
    await visitor.sees("Cinderhop and 41 action cards");
  });

  it("opens a kit's link as that kit, and saves it only once", async () => {
    const link = `builder/${await kitCode("Wildfire")}`;
    const { visitor } = await arriveWithWallet(link);
    await visitor.page.getByLabel("Start over from").selectOption("Bulwark");
    await visitor.sees("1× Mossback");
    await visitor.follow("Decks");
    for (const ending of ["is saved", "was saved already"]) {
      await visitor.go(link);
      await visitor.sees("1× Cinderhop", visitor.region("Your deck"));
      await visitor.type("Deck name", "Twin");
      expect(await visitor.send("Save deck")).to.equal(`The deck Twin ${ending}.`);
    }
    expect((await myDecks()).map(({ name }) => name)).to.deep.equal(["Sparks", "Twin"]);
  });

  it("keeps the drafts of two tabs apart", async () => {
    const first = await arrive(siteUrl("bare"));
    await first.go("builder");
    await first.page.getByLabel("Format").selectOption("Open");
    await first.press("Choose Grumblemud");
    const second = await first.openTab("builder");
    await second.sees("1× Grumblemud");
    await second.page.getByLabel("Start over from").selectOption("Bulwark");
    await first.press("Choose Fizzwick");
    for (const [tab, own, other] of [
      [first, "Fizzwick", "Mossback and 40"],
      [second, "Mossback", "Fizzwick and 0"],
    ] as const) {
      await tab.page.reload();
      await tab.sees(`1× ${own}`);
      await tab.page.getByText("1 unsaved draft").click();
      await tab.sees(other);
    }
  });

  it("does not undo one tab's saved cards when another renames the deck", async () => {
    const { visitor: first } = await arriveWithWallet("decks/1");
    const second = await first.openTab("decks/1");
    await second.type("Deck name", "Renamed");
    await second.setHidden(true);
    await first.press(`Add ${CARD}`);
    await first.send("Save deck");
    expect(await second.send("Save deck")).to.equal("The deck Renamed is saved.");
    await first.sees("Renamed");
    await second.sees("Cinderhop and 41 action cards");
  });

  it("opens whole each kind of draft that release 0.2.0 stored", async () => {
    const [kit, other] = [await kitCode("Wildfire"), await kitCode("Bulwark")];
    const [{ versionId }] = await myDecks();
    const { visitor } = await arriveWithWallet("");
    await visitor.page.evaluate((items) => void Object.assign(localStorage, items), {
      "fairdeck/draft/new": "4x1-15x3",
      "fairdeck/draft-name/new": "Half done ✨",
      [`fairdeck/draft-name/${other}`]: "Only named",
      [`fairdeck/draft/version/${versionId}/${kit}`]: other,
      [`fairdeck/draft-name/version/${versionId}/${kit}`]: "Both changed",
      [`fairdeck/draft-name/version/99/${kit}`]: "Of a deleted deck",
    });
    const shows = async (name: string, pepemon: string, cards: number) => {
      await visitor.sees(`1× ${pepemon}`, visitor.region("Your deck").locator("> .deck-list"));
      await visitor.sees(new RegExp(`^${cards} action cards$`));
      expect(await nameOn(visitor)).to.equal(name);
    };

    await visitor.go("builder");
    await shows("Half done ✨", FIRST_SET.designs[3].name, 3);
    await visitor.page.getByText("3 unsaved drafts").click();
    await visitor.press("Open", visitor.page.getByRole("listitem").filter({ hasText: "Of a deleted deck" }));
    await shows("Of a deleted deck", "Cinderhop", 40);
    for (const [route, name] of [
      [`builder/${other}`, "Only named"],
      ["decks/1", "Both changed"],
    ]) {
      await visitor.go(route);
      await visitor.sees(`${name} · Mossback`);
      await visitor.press("Open");
      await shows(name, "Mossback", 40);
    }
  });

  it("takes a deck list that is dropped on any screen, or pasted", async () => {
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("");
    await visitor.sees("Play for free");
    await visitor.drop({ "deck.txt": `\uFEFF${listOf(BULWARK).replaceAll("\n", "\r\n")}` });
    await visitor.sees("1× Mossback");
    await visitor.drop({ "deck.txt": "Mosback" });
    await visitor.sees(/^Line 1: .*Mossback/);

    await visitor.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), listOf(WILDFIRE));
    await visitor.page.keyboard.press("Control+V");
    await visitor.sees("1× Cinderhop");

    await visitor.press("Paste a list");
    const box = visitor.page.getByRole("textbox", { name: "Deck list" });
    await box.fill("Mossback\n4 Nothing");
    await visitor.press("Use this list");
    await visitor.sees(/^Line 2: /);
    await visitor.inspect("paste");
    await box.fill(listOf(BULWARK));
    await visitor.press("Use this list");
    await visitor.sees("1× Mossback");
  });
});
