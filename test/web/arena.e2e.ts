import { expect } from "chai";
import * as sdk from "../../src/sdk";
import { arrive, arriveWithWallet, chain } from "./support/stage";

const CHALLENGES = 5;
/** Enough to put two new players further apart than their first ranges reach. */
const RANKED_WINS = 4;

// Each test goes on from where the last one left the chain.
describe("a busy arena", () => {
  let rivalDeck: number;
  let myDeck: number;
  const challengeRival = () =>
    sdk.makeChallenge(chain.as("visitor"), { opponent: chain.address("rival"), deckId: myDeck });

  async function queueBoth(): Promise<number | null> {
    await sdk.joinQueue(chain.as("rival"), rivalDeck);
    return (await sdk.joinQueue(chain.as("visitor"), myDeck)).battleId;
  }

  before(async () => {
    await chain.reset();
    rivalDeck = await chain.equip("rival", "Chorus", "Choir");
    myDeck = await chain.equip("visitor", "Chorus", "Echo");
    for (let wins = 0; wins < RANKED_WINS; wins++) await chain.settleBattle(Number(await queueBoth()), 1);
    for (let made = 0; made < CHALLENGES; made++) {
      const challenge = await sdk.readChallenge(chain.reader, (await challengeRival()).challengeId);
      await sdk.acceptChallenge(chain.as("rival"), challenge, rivalDeck);
    }
  });

  it("pages through the history, and the pager keeps the focus", async () => {
    const visitor = await arrive();
    const history = visitor.region("Latest battles");
    const listed = () => history.getByRole("link").allInnerTexts();
    await visitor.go("arena");
    await visitor.sees("1 of 2", history);
    expect(await listed()).to.deep.equal([9, 8, 7, 6, 5, 4, 3, 2].map((id) => `Battle ${id}`));
    await visitor.press("Older");
    await visitor.sees("Battle 1", history);
    expect(await listed()).to.deep.equal(["Battle 1"]);
    await visitor.press("Newer");
    await visitor.sees("Battle 9", history);
    expect(await visitor.page.evaluate(() => document.activeElement?.textContent)).to.equal("Newer");
  });

  it("shows more of a long list when asked", async () => {
    const { visitor } = await arriveWithWallet("arena");
    const challenges = visitor.region("Challenges").getByRole("listitem");
    await challenges.first().waitFor();
    expect(await challenges.count()).to.equal(CHALLENGES - 1);
    await visitor.press("Show more (1 left)");
    await challenges.nth(CHALLENGES - 1).waitFor();
  });

  it("starts the battle once two waiting players' ranges have met", async () => {
    expect(await queueBoth()).to.equal(null);
    const { visitor } = await arriveWithWallet("arena");
    await visitor.sees("Looking for a foe rated");
    expect(await visitor.button("Start the battle").count()).to.equal(0);
    await chain.skipTo((await sdk.readHeader(chain.reader, "latest")).timestamp + 600);
    expect(await visitor.send("Start the battle")).to.equal("Battle 10 has begun.");
    await visitor.page.getByRole("heading", { name: "Battle 10" }).waitFor();
    expect(await sdk.readQueue(chain.reader)).to.deep.equal([]);
  });

  it("collects a refund that could not be delivered", async () => {
    const me = chain.address("visitor");
    const { challengeId } = await challengeRival();
    const { visitor } = await arriveWithWallet("arena");
    await visitor.button("Withdraw").waitFor();
    await chain.rpc("anvil_setCode", me, "0xfe");
    await sdk.declineChallenge(chain.as("rival"), challengeId);
    await chain.rpc("anvil_setCode", me, "0x");

    await visitor.region("Kept for you").waitFor();
    await visitor.inspect("dues");
    expect(await visitor.send("Collect 0.0005 ETH")).to.equal("The arena has paid you.");
    await visitor.region("Kept for you").waitFor({ state: "detached" });
    expect(await sdk.readArenaDues(chain.reader, me)).to.deep.equal({ fees: 0n, stakes: 0n });
  });

  it("saves someone else's deck as a new deck of one's own", async () => {
    const { visitor } = await arriveWithWallet(`decks/${rivalDeck}`);
    expect(await visitor.send("Save deck")).to.equal("The deck Choir is saved.");
    const mine = await sdk.readDecksOf(chain.reader, chain.address("visitor"));
    expect(mine.map(({ name }) => name)).to.deep.equal(["Echo", "Choir"]);
  });
});
