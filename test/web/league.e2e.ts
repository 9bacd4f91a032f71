import { expect } from "chai";
import * as sdk from "../../src/entries/sdk";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

describe("the league", () => {
  startEachFrom();

  it("goes from one button on the first screen, through one prompt, to the replay, the rating and the standings", async () => {
    const { visitor } = await arriveWithWallet("");
    await visitor.press("Play a ranked battle");
    await visitor.sees("The seed will pick a foe");
    await chain.passTicket((await sdk.readLeagueBattle(chain.reader, 1)).ticket);
    await visitor.sees("The result is fixed.");
    await visitor.sees("New hands!");
    const { ratingAfter } = await chain.settleLeagueBattle(1);
    expect(await visitor.verdict()).to.match(/match/i);
    await visitor.sees(`and went from 1200 to ${ratingAfter}.`);
    expect(await chain.reader.provider.getTransactionCount(chain.address("visitor"))).to.equal(1);
    await visitor.inspect("league-battle");

    await visitor.follow("Season 1");
    await visitor.page.getByRole("img", { name: `Rating over 1 battle: from 1200 to ${ratingAfter}` }).waitFor();
    await visitor.sees(String(ratingAfter), visitor.region("Standings"));
    await visitor.inspect("league");
    await visitor.page.getByRole("link", { name: `the battles of ${chain.address("visitor")}` }).click();
    await visitor.sees("League battle 1", visitor.region("Rating over time"));

    await visitor.go("league");
    await visitor.follow("Stats");
    await visitor.page.getByRole("img", { name: /^Battles by day\. .*: 1(,|$)/ }).waitFor();
    await visitor.sees("1 battle, 1 player", visitor.region("Pepemon"));
    await visitor.inspect("league-stats");
    await visitor.follow("the deck builder");
    await visitor.page.getByLabel("Start over from").selectOption({ label: "Overgrowth" });
    await visitor.page.getByLabel("Against").selectOption({ label: "This season's real decks" });
    await visitor.press("Ask the coach");
    await visitor.sees("wins against this season's real decks");
  });

  it("plays from the first screen with the deck that was chosen in the league, and names it with the fee", async () => {
    const { visitor } = await arriveWithWallet("league");
    await visitor.page.getByLabel("Play with").selectOption({ label: "Rampart, on loan" });
    await visitor.go("");
    await visitor.sees("With Rampart, on loan, for 0.001 ETH.");
    await visitor.press("Play a ranked battle");
    await visitor.sees("The seed will pick a foe");
    const [sides] = await sdk.readLeagueSides(chain.reader, [await sdk.readLeagueBattle(chain.reader, 1)]);
    expect(sides.deckName).to.equal("Rampart");
    await visitor.follow("To do 1");
    await visitor.sees("Settle league battle 1.");
    await chain.settleLeagueBattle(1);
    await visitor.sees("Nothing is waiting for you.");
  });

  // With no points, the pot goes back to those who paid into it.
  for (const [result, paid] of [
    ["won", /^The league has paid you 1.0002 ETH and \d+ COIN\.$/],
    ["lost", /^The league has paid you 1.0002 ETH\.$/],
  ] as const) {
    it(`takes a gift, pays the pot to a player who ${result} once the season has ended, and checks the season`, async () => {
      await chain.settleLeagueBattle((await sdk.enterLeague(chain.as("visitor"))).battleId, result);
      const { visitor } = await arriveWithWallet("league");
      await visitor.type("Amount in ETH", "1");
      await visitor.press("Add to the pot");
      expect(await visitor.send("Add it")).to.equal("You added 1 ETH to the pot.");
      await chain.skipTo((await sdk.readLeagueSeason(chain.reader)).end);
      expect(await visitor.send("Claim 1.0002 ETH", visitor.region("The pot"))).to.match(paid);
      await visitor.follow("Check this season");
      await visitor.sees("It covered the ratings and points of 1 battle, the standings, the pot and every payment");
    });
  }

  it("says that it is over once the last season has ended, and not before", async () => {
    await sdk.setLeagueRenewal(chain.as("operator"), false);
    const { visitor } = await arriveWithWallet("");
    await visitor.sees("Choose another deck");
    await chain.skipTo((await sdk.readLeagueSeason(chain.reader)).end);
    await visitor.sees("The league is over");
    await visitor.go("league");
    await visitor.sees("The final pot");
    await visitor.sees("The league is over");
    await visitor.inspect("league-over");
  });

  it("says that a deployment has none", async () => {
    const { visitor } = await arriveWithWallet("league", { ...chain.reader.deployment, league: undefined });
    await visitor.sees("This deployment has no league");
    await visitor.go("");
    await visitor.sees("Play for free");
    expect(await visitor.button("Play a ranked battle").count()).to.equal(0);
  });
});
