import { expect } from "chai";
import { parseEther } from "ethers";
import { readEtherBalance } from "../../src/core/sdk/connection";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, startEachFrom } from "./support/stage";

const CHALLENGES = 5;
const SETTLED = 4;

describe("a busy arena", () => {
  let rivalDeck: number;
  let myDeck: number;
  const challengeRival = () =>
    sdk.makeChallenge(chain.as("visitor"), { opponent: chain.address("rival"), deckId: myDeck });

  startEachFrom(async () => {
    rivalDeck = await chain.equip("rival", "Chorus", "Choir");
    myDeck = await chain.equip("visitor", "Chorus", "Echo");
    for (let played = 0; played < SETTLED; played++)
      await chain.settleBattle(await chain.startBattle(["rival", rivalDeck], ["visitor", myDeck]));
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
    expect(await challenges.count()).to.equal(4);
    await visitor.press("Show more (5 left)");
    await challenges.nth(7).waitFor();
  });

  async function missRefund() {
    const me = chain.address("visitor");
    const { challengeId } = await challengeRival();
    const { visitor } = await arriveWithWallet("arena");
    await visitor.button("Withdraw").waitFor();
    await chain.rpc("anvil_setCode", me, "0xfe");
    await sdk.declineChallenge(chain.as("rival"), challengeId);
    await chain.rpc("anvil_setCode", me, "0x");

    await visitor.region("Payments to collect").waitFor();
    return { visitor, me };
  }

  it("pays a refund that could not be delivered to another address, after asking", async () => {
    const { visitor } = await missRefund();
    const receiver = chain.address("keeper");
    const before = await readEtherBalance(chain.reader, receiver);
    await visitor.page.getByText("Pay another address").click();
    await visitor.type("Receiver's address", receiver);
    await visitor.press("Send");
    expect(await visitor.send("Send it there")).to.equal(`The payment from the arena was sent to ${receiver}.`);
    expect((await readEtherBalance(chain.reader, receiver)) - before).to.equal(parseEther("0.0005"));
  });

  it("collects such a refund", async () => {
    const { visitor, me } = await missRefund();
    await visitor.inspect("dues");
    expect(await visitor.send("Collect 0.0005 ETH")).to.equal("The payment from the arena was sent to you.");
    await visitor.region("Payments to collect").waitFor({ state: "detached" });
    expect(await sdk.readArenaDues(chain.reader, me)).to.deep.equal({ fees: 0n, stakes: 0n });
  });

  it("saves a kit that one owns, remembers the chosen deck, and offers saved decks for practice", async () => {
    await sdk.buyKit(chain.as("visitor"), "Bulwark");
    const { visitor } = await arriveWithWallet("arena");
    const chosen = visitor.page.getByLabel("Play with");
    expect(await visitor.send("Save your Bulwark kit as a deck")).to.equal("The deck Bulwark is saved.");
    expect(await visitor.button(/ kit as a deck$/).count()).to.equal(0);
    expect(await chosen.locator("option").allInnerTexts()).to.deep.equal(["Echo", "Bulwark"]);
    await chosen.selectOption("Echo");
    await visitor.page.reload();
    expect(await chosen.inputValue()).to.equal(String(myDeck));

    await visitor.follow("Practice");
    await visitor.region("Your deck").getByText("My Echo").click();
    await visitor.inspect("practice-saved");
    await visitor.press("Fight!");
    await visitor.region("Replay").getByRole("img", { name: "Puddlewit: " }).waitFor();
  });

  it("saves someone else's deck as a new deck of one's own", async () => {
    const { visitor } = await arriveWithWallet(`decks/${rivalDeck}`);
    expect(await visitor.send("Save deck")).to.equal("The deck Choir is saved.");
    const mine = await sdk.readDecksOf(chain.reader, chain.address("visitor"));
    expect(mine.map(({ name }) => name)).to.deep.equal(["Echo", "Choir"]);
  });
});
