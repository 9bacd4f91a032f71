import { expect } from "chai";
import { formatEther } from "ethers";
import { readHeader } from "../../src/core/sdk/blocks";
import { deckDesignIds, FIRST_SET, FORMATS, priceOfCards } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { deckCode } from "../../web/src/modes/pepemon/deck-code";
import { withExtraCommon } from "../support/deck-variants";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

const DAY = 86_400;
const [STARTER, OTHER] = FORMATS.standard.starters;
const me = () => chain.address("visitor");
const coins = async () => (await sdk.readBalances(chain.reader, me())).coin;
const shown = (amount: bigint) => `${Number(formatEther(amount)).toLocaleString("en-US")} COIN`;
const nextDay = async () =>
  chain.skipTo((Math.floor((await readHeader(chain.reader, "latest")).timestamp / DAY) + 1) * DAY);

describe("earning, scrapping and crafting", () => {
  let prices: sdk.CardPrices;
  startEachFrom(async () => {
    await chain.equip("visitor", STARTER.name, "Mine");
    for (const kit of [STARTER.name, "Wildfire"]) await sdk.buyKit(chain.as("visitor"), kit);
    prices = (await sdk.readCardPrices(chain.reader)) as sdk.CardPrices;
  });

  it("scraps the spares, crafts a card with their coins, and warns before scrapping a deck's card", async () => {
    const { cards } = await sdk.quoteScrap(chain.reader, me(), "spares");
    const value = priceOfCards(
      cards.map(({ design }) => design),
      prices.scrap,
    );
    const { visitor } = await arriveWithWallet("collection");
    await visitor.press(`Scrap ${cards.length} spares for ${shown(value)}`);
    await visitor.sees("No saved deck of yours holds any of them.");
    await visitor.inspect("scrap-spares");
    expect(await visitor.send("Scrap")).to.equal(`You scrapped ${cards.length} cards for ${shown(value)}.`);
    expect((await sdk.readDeck(chain.reader, 1)).missingCardId).to.equal(null);

    await visitor.type("Search", STARTER.pepemon);
    await visitor.press(new RegExp(`^${STARTER.pepemon}: `));
    await visitor.press(/^Scrap one for /);
    await visitor.sees("It is in Mine, which cannot play until you replace it.");
    await visitor.press("Cancel");
    await visitor.press("Close");

    await visitor.type("Search", "Belly Flop");
    await visitor.press(/^Belly Flop: /);
    await visitor.type("Copies to craft", "100");
    await visitor.sees(`You have ${shown(value)}. League wins and scrapped spares earn more.`);
    await visitor.type("Copies to craft", "2");
    await visitor.inspect("craft");
    const price = 2n * prices.craft.common;
    expect(await visitor.send(`Craft 2 for ${shown(price)}`)).to.equal(`You crafted 2 Belly Flop for ${shown(price)}.`);
    expect(await coins()).to.equal(value - price);
  });

  it("gets a deck's missing cards from the builder, once it has a name and the coins, and saves it", async () => {
    const { list, extra } = withExtraCommon(OTHER, STARTER, FIRST_SET.starters[0]);
    const { visitor } = await arriveWithWallet(`builder/${deckCode(deckDesignIds(list))}`);
    await visitor.press("Get the missing cards");
    await visitor.sees(`Craft 1 ${extra}`);
    await visitor.sees(/^You need .* COIN more\./);
    await visitor.inspect("complete-deck");

    await sdk.stakePpdex(chain.as("visitor"), 1n);
    await chain.skip(DAY);
    await sdk.harvestCoins(chain.as("visitor"));
    await visitor.page.getByText(/^You need .* COIN more\./).waitFor({ state: "detached" });
    const before = await coins();
    expect(await visitor.send(/^Pay .*, and save$/)).to.equal("Give the deck a name first.");
    expect(await coins()).to.equal(before);
    await visitor.type("Deck name", "Completed");
    expect(await visitor.send(/^Pay .*, and save$/)).to.equal("The deck Completed is saved.");
    expect(await sdk.readDeck(chain.reader, 2)).to.include({ name: "Completed", missingCardId: null });
  });

  it("shows what a win earned, today's points, and the coins that wait once the day is over", async () => {
    await nextDay();
    const battle = await chain.settleLeagueBattle((await sdk.enterLeague(chain.as("visitor"))).battleId, "won");
    const { today } = (await sdk.readLeagueEarnings(chain.reader, me())) as sdk.LeagueEarnings;
    const { visitor } = await arriveWithWallet(`league/${battle.id}`);
    await visitor.sees(`Up to ${shown(today.coins)}`);
    await visitor.go("league");
    await visitor.sees(`Points today${battle.points}`, visitor.region("Your earnings"));

    await nextDay();
    await visitor.sees(`Waiting${shown(today.coins)}`, visitor.region("Your earnings"));
    await visitor.inspect("league-earnings");
    await visitor.follow("To do 1");
    expect(await visitor.send(`Collect ${shown(today.coins)}`)).to.equal(
      `The league has paid you ${shown(today.coins)}.`,
    );
    expect(await coins()).to.equal(today.coins);
  });
});
