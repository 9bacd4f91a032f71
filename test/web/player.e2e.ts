import { expect } from "chai";
import { readHeader } from "../../src/core/sdk/blocks";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, startEachFrom } from "./support/stage";

const HOSTILE_NAME = `<img src=x onerror=alert(1)>"</h2>&amp;`;

describe("a player's path", () => {
  let rivalDeck: number;
  startEachFrom(async () => {
    rivalDeck = await chain.equip("rival", "Bulwark", "Old Moss");
  });
  const equip = () => chain.equip("visitor", "Wildfire", HOSTILE_NAME);
  async function fight(): Promise<void> {
    await chain.startBattle(["rival", rivalDeck], ["visitor", await equip()]);
    await chain.settleBattle(1);
  }
  const myDecks = () => sdk.readDecksOf(chain.reader, chain.address("visitor"));

  it("takes from the faucet, farms, and opens a pack bought with the harvest", async () => {
    const { visitor } = await arriveWithWallet("shop");
    expect(await visitor.send(/^Take 1,000 /)).to.match(/^The faucet gave you 1,000 /);
    await visitor.sees("The faucet opens for you again in");
    await visitor.type("Amount of", "1,000");
    await visitor.press("Stake");
    expect(await visitor.send("Stake it")).to.match(/^You staked 1,000 /);
    await chain.skipTo((await readHeader(chain.reader, "latest")).timestamp + 3600);
    expect(await visitor.send("Harvest")).to.match(/^You harvested 3\d\d/);
    await visitor.sees(/^Card 50%73.3%23.3%3.33%$/);
    await visitor.inspect("shop");
    expect(await visitor.send("Unstake all")).to.match(/^You took back 1,000 /);

    expect(await visitor.send("Buy for 150 COIN: a pack")).to.equal("Pack 1 is yours.");
    await visitor.page.getByRole("timer").first().waitFor();
    await visitor.inspect("pack-sealed");
    await chain.passTicket((await sdk.readPack(chain.reader, 1)).ticket);
    expect(await visitor.send("Open the pack")).to.equal("Pack 1 is open.");
    expect(await visitor.verdict()).to.equal("Match");
    for (const { id } of (await sdk.readPack(chain.reader, 1)).cards) await visitor.sees(`card ${id}`);
    await visitor.inspect("pack");
  });

  it("buys a kit, and saves it as a deck whose name stays text", async () => {
    await sdk.takeFromFaucet(chain.as("visitor"));
    const { visitor } = await arriveWithWallet("shop");
    await visitor.press(/^Buy for \d+ PPDEX: Wildfire$/);
    await visitor.sees("You got 41 cards.");
    await visitor.follow("Save them as a deck");
    await visitor.sees("wins against the starter decks");
    await visitor.sees(/^You own \d+/);
    await visitor.inspect("builder");
    expect(await visitor.send("Save deck")).to.equal("Give the deck a name first.");
    await visitor.type("Deck name", HOSTILE_NAME);
    expect(await visitor.send("Save deck")).to.equal(`The deck ${HOSTILE_NAME} is saved.`);

    await visitor.page.getByRole("heading", { name: HOSTILE_NAME, exact: true }).waitFor();
    expect(await visitor.page.locator("img[src=x]").count()).to.equal(0);
    expect((await myDecks()).map(({ name }) => name)).to.deep.equal([HOSTILE_NAME]);
    await visitor.inspect("decks");
  });

  it("follows an invitation from its To do list, watches the battle before it is settled, and settles", async () => {
    await equip();
    await sdk.makeChallenge(chain.as("rival"), { opponent: chain.address("visitor"), deckId: rivalDeck });
    const { visitor } = await arriveWithWallet("claims");
    await visitor.follow("See the invitation");
    expect(await visitor.send("Accept")).to.equal("Battle 1 has begun.");
    await visitor.page.getByRole("link", { name: "To do 1" }).waitFor();
    await visitor.page.getByAltText("Mossback: ").waitFor();
    await visitor.inspect("battle-unsettled");
    await chain.passTicket((await sdk.readBattle(chain.reader, 1)).ticket);
    await visitor.region("Replay").waitFor();
    expect(await visitor.send("Settle the battle")).to.equal("Battle 1 is settled, and you earned both entry fees.");
    expect(await visitor.verdict()).to.equal("Match");
  });

  it("replays the battle turn by turn from its link, with no wallet", async () => {
    await fight();
    const { trace, decks } = (await sdk.verifyBattle(chain.reader, 1)).replay;
    if (trace === null) throw new Error("the battle was fought");
    const names = ["Old Moss", HOSTILE_NAME];
    const visitor = await arrive();
    const { page } = visitor;
    await visitor.go("battles/1");
    await visitor.sees("Both decks are shuffled");

    const [{ hands, strikes }] = trace.turns;
    for (const seat of [0, 1]) {
      const hand = page.getByRole("list", { name: `Hand of ${names[seat]}` });
      await hand
        .locator("img")
        .nth(hands[seat].length - 1)
        .waitFor();
      const shown = await hand
        .locator("img")
        .evaluateAll((cards) => cards.map((card) => card.getAttribute("alt")?.split(":")[0]));
      expect(shown).to.deep.equal(hands[seat].map((index) => decks[seat].cards[index].name));
    }
    for (const { attacker, attack, defense, damage, hp } of strikes) {
      await visitor.press("Step forward");
      await page.getByRole("heading", { name: `Attack ${attack}` }).waitFor();
      await page.getByRole("heading", { name: `Defense ${defense}` }).waitFor();
      await visitor.sees(`${damage} damage`);
      expect(
        await page.getByRole("meter", { name: `HP of ${names[1 - attacker]}` }).getAttribute("aria-valuenow"),
      ).to.equal(String(hp));
    }
    await visitor.inspect("battle");
    await visitor.press("Go to the end");
    await visitor.sees(`${names[trace.winner]} wins in turn ${trace.turns.length}!`);
    expect(await page.locator("img[src=x]").count()).to.equal(0);
    await visitor.inspect("battle-end");
  });

  it("has no queue and no leaderboard, and challenges a rival from a link, and withdraws", async () => {
    await equip();
    const { visitor } = await arriveWithWallet("leaderboard");
    await visitor.sees("This arena has no ratings.");
    await visitor.go(`arena/${chain.address("rival")}`);
    expect(await visitor.send("Challenge")).to.equal("Challenge 1 is sent.");
    expect(await visitor.region("Ranked queue").count()).to.equal(0);
    expect(await visitor.send("Withdraw")).to.match(/^The challenge is withdrawn/);
  });

  it("declines one challenge, accepts another, and finds the result in the history", async () => {
    await fight();
    const offer = { opponent: chain.address("visitor"), deckId: rivalDeck };
    const { visitor } = await arriveWithWallet("arena");
    await sdk.makeChallenge(chain.as("rival"), offer);
    await visitor.button("Decline").waitFor();
    await visitor.inspect("arena");
    expect(await visitor.send("Decline")).to.equal("The challenge is declined.");
    await visitor.sees("Declined");

    await sdk.makeChallenge(chain.as("rival"), offer);
    expect(await visitor.send("Accept")).to.equal("Battle 2 has begun.");
    const { winner, turns } = await chain.settleBattle(2);
    expect(await visitor.verdict()).to.equal("Match");
    await visitor.follow("Arena");
    const line = visitor.region("Your history").getByRole("listitem").filter({ hasText: "Battle 2" });
    await visitor.sees(`${winner === 1 ? "Won" : "Lost"} in turn ${turns}`, line);
  });

  it("is told when a deck has lost a card, and deletes it", async () => {
    await fight();
    const { pepemon, designs } = await sdk.readDeckVersion(chain.reader, (await myDecks())[0].versionId);
    const { visitor } = await arriveWithWallet("decks");
    await visitor.sees("Cinderhop and 40 action cards");
    await sdk.transferPepemonCards(chain.as("visitor"), chain.address("rival"), [pepemon.id]);
    await visitor.sees(`you no longer hold card ${pepemon.id} (${designs.pepemon.name})`);
    await visitor.press("Delete");
    expect(await visitor.send("Delete it")).to.equal("The deck is deleted.");
    await visitor.sees("You have saved no deck yet.");

    await visitor.go("battles/1");
    expect(await visitor.verdict()).to.equal("Match");
  });
});
