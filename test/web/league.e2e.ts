import { expect } from "chai";
import { parseEther } from "ethers";
import * as sdk from "../../src/entries/sdk";
import { arriveWithWallet, chain, startEachFrom } from "./support/stage";

async function settleAsKeeper(id: number): Promise<sdk.LeagueBattle> {
  await chain.passTicket((await sdk.readLeagueBattle(chain.reader, id)).ticket);
  return (await sdk.settleLeagueBattle(chain.as("keeper"), id)).battle;
}

describe("the league", () => {
  startEachFrom();

  it("goes from one button on the first screen, through one prompt, to the replay, the rating and the standings", async () => {
    const { visitor } = await arriveWithWallet("");
    await visitor.inspect("home");
    await visitor.press("Play a ranked battle");
    await visitor.sees("The seed will pick a foe");
    const { ratingAfter } = await settleAsKeeper(1);
    expect(await visitor.verdict()).to.match(/match/i);
    await visitor.sees(`and went from 1200 to ${ratingAfter}.`);
    expect(await chain.reader.provider.getTransactionCount(chain.address("visitor"))).to.equal(1);
    await visitor.inspect("league-battle");

    await visitor.follow("Season 1");
    await visitor.page.getByRole("img", { name: `Rating over 1 battle: from 1200 to ${ratingAfter}` }).waitFor();
    await visitor.sees(String(ratingAfter), visitor.region("Standings"));
    await visitor.inspect("league");
    await visitor.follow(`The battles of ${chain.address("visitor")}`);
    await visitor.sees("League battle 1", visitor.region("Rating over time"));
  });

  it("takes a gift, closes the season, pays the prize and the refund, and checks the season", async () => {
    const first = await sdk.readLeagueSeason(chain.reader);
    await sdk.addLeagueSeason(chain.as("operator"), { ...first, seasonSeconds: 3600, minBattles: 1 });
    await chain.skipTo(first.end);
    await settleAsKeeper((await sdk.enterLeague(chain.as("visitor"))).battleId);
    await sdk.fundLeague(chain.as("rival"), 2, parseEther("1"));

    const { visitor } = await arriveWithWallet("league");
    await visitor.type("Amount in ETH", "1");
    await visitor.press("Add to the pot");
    expect(await visitor.send("Add it")).to.equal("You added 1 ETH to the pot.");
    await chain.skip(3600);
    expect(await visitor.send("Close the season")).to.equal("Season 2 is closed.");
    expect(await visitor.send("Claim 1.3 ETH", visitor.region("The pot"))).to.equal("The league has paid you 1.3 ETH.");
    await visitor.follow("Check this season");
    await visitor.sees("It covered the ratings of 1 battle, the standings, and every prize.");
  });

  it("says that a deployment has none", async () => {
    const { visitor } = await arriveWithWallet("league", { ...chain.reader.deployment, league: undefined });
    await visitor.sees("This deployment has no league");
    await visitor.go("");
    await visitor.sees("Play for free");
    expect(await visitor.button("Play a ranked battle").count()).to.equal(0);
  });
});
