import { expect } from "chai";
import { ALL_CARDS, FORMATS } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, startEachFrom } from "./support/stage";

const [STARTER] = FORMATS.standard.starters;
const DESIGNS = ALL_CARDS.designs.length;

describe("the collection", () => {
  startEachFrom(async () => {
    await chain.equip("visitor", "Wildfire", "Old friend");
    for (let kit = 0; kit < 2; kit++) await sdk.buyKit(chain.as("visitor"), STARTER.name);
  });

  it("counts what is owned and spare as the SDK does, filters it, and opens one design", async () => {
    const spares = await sdk.readSpares(
      chain.reader,
      chain.address("visitor"),
      await sdk.readSeasonFormat(chain.reader),
    );
    const { visitor } = await arriveWithWallet("collection");
    const { page } = visitor;
    await visitor.sees("123 cards", visitor.region("Your collection"));
    await visitor.sees(new RegExp(`^Spare cards${spares.length}$`));
    await visitor.sees(`${DESIGNS} of ${DESIGNS} designs`);

    await page.getByLabel("Show").selectOption("With spares");
    await visitor.sees(`${new Set(spares.map(({ designId }) => designId)).size} of ${DESIGNS} designs`);
    await visitor.inspect("collection");
    await page.getByLabel("Kind").selectOption("Pepemon");
    await visitor.sees(`1 of ${DESIGNS} designs`);
    await visitor.sees("You own 2, 1 spare");
    await visitor.press(new RegExp(`^${STARTER.pepemon}: `));
    await visitor.sees("Card ids: 42, 83", page.getByRole("dialog"));
    await visitor.inspect("collection-design");
    await visitor.press("Close");

    // The saved deck keeps its Pepemon, though Standard has no place for it.
    await page.getByLabel("Show").selectOption("Owned");
    await page.getByLabel("Legality").selectOption("Not legal in Standard");
    await visitor.sees(/^You own 1$/);
    expect(await visitor.button(/^Cinderhop: /).count()).to.equal(1);
  });

  it("shows every design and its limit with no wallet", async () => {
    const visitor = await arrive();
    await visitor.go("collection");
    await visitor.type("Search", "belly FLOP");
    await visitor.sees(`1 of ${DESIGNS} designs`);
    await visitor.sees(/^Up to \d+ per deck in Standard$/);
  });

  it("says why a saved deck is not legal in the season's format", async () => {
    const { visitor } = await arriveWithWallet("decks");
    await visitor.page.getByText("Not legal in Standard").click();
    await visitor.sees("The deck holds 1 Cinderhop, and the format allows none.");
    await visitor.inspect("decks-illegal");
  });
});
