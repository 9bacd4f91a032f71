import { expect } from "chai";
import * as engine from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, siteUrl, startEachFrom } from "./support/stage";
import { failRpc } from "./support/tamper";

const { designs, starters } = engine.FORMATS.standard;
const [STARTER, OTHER_STARTER] = starters;
const BEST_OF_HOUSE = engine.STANDARD_HOUSE[engine.STANDARD_HOUSE.length - 1];

describe("building a deck, and learning from a battle", () => {
  startEachFrom();

  it("builds the engine's best deck from the visitor's cards, and saves it", async () => {
    const { visitor } = await arriveWithWallet("builder");
    await visitor.press("Build from my cards");
    await visitor.sees("they have no Pepemon and only 0 of the 40 action cards needed");

    const player = chain.as("visitor");
    await sdk.takeFromFaucet(player);
    for (const { name } of [STARTER, OTHER_STARTER]) await sdk.buyKit(player, name);
    await visitor.page.getByText("they have no Pepemon").waitFor({ state: "detached" });
    await visitor.page.reload();
    await visitor.press("Build from my cards");
    await visitor.sees("This is the best deck found among your cards.");
    await visitor.sees("Legal in Standard");
    await visitor.inspect("built-from-my-cards");
    await visitor.type("Deck name", "Found");
    await visitor.send("Save deck");

    const owned = await sdk.readOwnedCards(player, chain.address("visitor"));
    const { deck } = await engine.buildDeck(owned, designs, engine.FIELDS.standard);
    const saved = engine.deckListOf((await sdk.readDeckVersion(player, 1)).designs);
    expect(engine.deckDesignIds(saved)).to.have.members(engine.deckDesignIds(deck));
  });

  it("starts in the season's format, and still warns about the season in Open", async () => {
    const visitor = await arrive();
    await visitor.go("builder");
    expect(await visitor.page.getByLabel("Format").inputValue()).to.equal("standard");
    await visitor.page.getByLabel("Format").selectOption("Open");
    await visitor.page.getByLabel("Start over from").selectOption("Wildfire");
    await visitor.sees("Legal in Open");
    await visitor.sees("Not legal in Standard");
  });

  it("works when the RPC is lost after connecting, and can save once it is back", async () => {
    const { visitor } = await arriveWithWallet("draws");
    await visitor.region("Treasury").waitFor();
    const outage = await failRpc(visitor, 503);
    await visitor.page.evaluate(() => (location.hash = "#/builder"));
    await visitor.sees("The chain cannot be read");
    await visitor.page.getByLabel("Start over from").selectOption(BEST_OF_HOUSE.name);
    await visitor.sees("wins against the starter decks");
    await visitor.press("Watch it fight");
    await visitor.region("Replay").waitFor();

    await visitor.page.goBack();
    await outage.end();
    await visitor.button("Save deck").waitFor();
    await visitor.sees(`1× ${BEST_OF_HOUSE.deck.pepemon}`);
  });

  it("takes a bad list's error away when a good one is pasted", async () => {
    const visitor = await arrive(siteUrl("bare"));
    await visitor.go("builder");
    await visitor.choose("Import a list", "deck.txt", "Mosback\n40 Lily Pad");
    await visitor.sees(/^Line 1: /);
    await visitor.press("Paste a list");
    await visitor.page.getByRole("textbox", { name: "Deck list" }).fill("Mossback\n40 Lily Pad");
    await visitor.press("Use this list");
    await visitor.sees("1× Mossback");
    expect(await visitor.page.getByText(/^Line 1: /).count()).to.equal(0);
  });

  it("gives a replay's matchup against a house deck, and leads to the coach against that foe", async () => {
    const { visitor } = await arriveWithWallet("practice");
    await visitor.region("Your deck").locator(".picker label", { hasText: STARTER.name }).click();
    await visitor.region("The foe").getByLabel("Or a house deck").selectOption(BEST_OF_HOUSE.name);
    await visitor.press("Fight!");
    const matchup = visitor.region("Luck or deck?");
    const [own, foe] = [STARTER, BEST_OF_HOUSE.deck].map((list) => engine.fighterOf(engine.resolveDeckList(list)));
    const { winRate } = engine.simulateBattles(own, foe, { battles: 4000 });
    expect(parseFloat(await matchup.locator(".rate b").innerText()) / 100).to.be.closeTo(winRate, 0.06);
    await visitor.press("Go to the end");
    await visitor.sees(/evenly matched|usually|stronger deck/, matchup);
    await visitor.inspect("matchup");

    await visitor.follow("Ask the coach about this foe");
    await visitor.sees(`wins against ${BEST_OF_HOUSE.name}`);
    await visitor.sees("You cannot save this deck yet: you lack 41 cards of it.");
    await visitor.inspect("coach-against-a-foe");
  });

  it("names the deck and the foe in the league's history", async () => {
    const player = chain.as("visitor");
    const { battleId } = await sdk.enterLeague(player, { deckId: await chain.equip("visitor", STARTER.name, "Mine") });
    await chain.settleLeagueBattle(battleId);
    const { fight } = (await sdk.verifyLeagueBattle(player, battleId)).replay;
    const visitor = await arrive();
    await visitor.go(`seasons/1/${chain.address("visitor")}`);
    await visitor.sees(`Mine against ${fight?.foe.name} of the house`);
  });
});
