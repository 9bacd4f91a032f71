import { expect } from "chai";
import {
  type DemmortalCard,
  type Guild,
  GUILDS,
  placesOfCard,
  cardOdds,
  simulateDraws,
  upgradeChoices,
  type Walk,
} from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { arrive, arriveWithWallet, chain, startEachFrom } from "./support/stage";

const CARDS = 24;
const countOf = (cards: DemmortalCard[], wanted: Guild) => cards.filter(({ guild }) => guild === wanted).length;
const hasEveryMortalGuild = (cards: DemmortalCard[]) =>
  countOf(cards, "bandit") >= 3 &&
  countOf(cards, "god") === 0 &&
  (["smith", "enchant", "beastRider"] as const).every((guild) => countOf(cards, guild) > 0);

const isLongTheft = ({ robbed, rounds }: Walk) => robbed && rounds.length > 4;
const myCards = () => sdk.readDemmortalCardsOf(chain.reader, chain.address("visitor"));

/** The doubling that it gives up as a Bandit is worth the most. */
const isStrongEnchant = (card: DemmortalCard) => card.guild === "enchant" && card.power === 4;

/** How much it loses depends on the deck, and in a rare one it loses nothing. */
function hasEnchantThatLosesOdds(cards: DemmortalCard[]): boolean {
  const [id, options] = [cards.find(isStrongEnchant)?.id, { rules: "rulebook", draws: 20_000, seed: "test" } as const];
  if (id === undefined) return false;
  return (
    upgradeChoices(cards, id, ["bandit"], options)[0].odds < 0.8 * cardOdds(simulateDraws(cards, options), id).odds
  );
}

/** Plays draws until the card has the POTL for an upgrade. */
async function ripen(id: number): Promise<void> {
  const { potl } = await sdk.readDemmortalCard(chain.reader, id);
  for (let earned = potl; earned < 3; earned++) await chain.playDraw((walk) => walk.potl.includes(id));
}

const firstCardOf = async (guild: Guild) =>
  ((await myCards()).find(({ card }) => card?.guild === guild) as sdk.DemmortalToken).id;

async function ripeCard(guild: Guild): Promise<number> {
  const id = await firstCardOf(guild);
  await ripen(id);
  return id;
}

describe("a buyer", () => {
  startEachFrom();

  it("mints blind, and sees the cards revealed", async () => {
    const { visitor, wallet } = await arriveWithWallet("cards");
    await visitor.type("Cards, up to", String(CARDS));
    expect(await visitor.send("Mint for 0.24 ETH")).to.equal("You minted 24 cards for 0.24 ETH.");
    await visitor.page.getByAltText("#1: Unrevealed").waitFor();
    await visitor.inspect("mint");

    await chain.closeSale(hasEveryMortalGuild);
    expect(await visitor.send("Reveal the cards")).to.equal("The cards are revealed.");
    await visitor.sees("Your chance in each draw: 1 in 1.");
    const smith = (await myCards()).find(({ card }) => card?.guild === "smith");
    await visitor.page.getByRole("img", { name: `#${smith?.id}: Smith` }).waitFor();
    expect(wallet.methods).to.not.include("eth_call");
  });
});

describe("a holder", () => {
  startEachFrom(() => chain.reveal("visitor", CARDS, hasEveryMortalGuild));

  it("sees the treasury and the announced block, and settles the draw", async () => {
    await chain.skipTo((await sdk.readLottery(chain.reader)).next.dueTime);
    const { visitor } = await arriveWithWallet("draws");
    await visitor.sees("0.192 ETH", visitor.region("Treasury"));
    expect(await visitor.send("Announce the draw")).to.match(/^Draw 1 is announced/);
    const { ticket } = await sdk.readDraw(chain.reader, 1);
    await visitor.sees(`Decided by block ${ticket}`);
    await visitor.region("Next draw").getByRole("timer").first().waitFor();

    await chain.seedDraw(isLongTheft);
    expect(await visitor.send("Settle the draw")).to.match(/^Draw 1 is settled/);
    expect(await visitor.verdict()).to.equal("Match");
    expect(visitor.page.url()).to.match(/#\/draws\/1$/);
  });

  it("replays the draw card by card from its link, with no wallet", async () => {
    await chain.playDraw(isLongTheft);
    const { walk, deck } = (await sdk.verifyDraw(chain.reader, 1)).replay;
    const visitor = await arrive();
    const { page } = visitor;
    await visitor.go("draws/1");
    await visitor.sees(`starts at place ${walk.start}.`);

    for (const { round, place, card, talent, determination, magnets, next } of walk.rounds.slice(0, 4)) {
      await visitor.press("Step forward");
      await visitor.sees(`Round ${round} of ${walk.rounds.length}`);
      await page.getByAltText(`#${card.id}: `).waitFor();
      expect(await page.getByRole("meter", { name: "Talent" }).getAttribute("aria-valuenow")).to.equal(String(talent));
      expect(await page.getByRole("meter", { name: "Determination" }).getAttribute("aria-valuenow")).to.equal(
        String(determination),
      );
      expect(await page.getByRole("img", { name: "Eyes glow" }).count()).to.equal(Number(magnets));
      if (card.guild === "god") throw new Error("the deck has no God");
      const sum = String(await page.locator(".sum").textContent());
      expect(sum).to.match(new RegExp(`^${place} place × ${card.c} C# \\+ ${card.m} M# = ${place * card.c + card.m} `));
      expect(sum).to.match(new RegExp(` ${next?.place} next place$`));
    }
    await visitor.inspect("draw-round");

    await page.getByRole("slider").fill(String(walk.rounds.length));
    await page.getByRole("img", { name: "Eyes glow" }).waitFor();
    await visitor.press("Go to the end");
    await visitor.sees(new RegExp(`^Theft! Bandits? #${walk.winners[0]} `));
    await visitor.sees("Robbed");

    await visitor.type("Card number", `#${walk.revealer}`);
    await visitor.press("Find it");
    await visitor.sees(`lay at place ${placesOfCard(deck, walk.revealer)[0]} and`);
    await visitor.sees("It revealed the treasure, but was robbed. It earned a POTL.");
    await visitor.inspect("draw-theft");
  });

  it("claims the prize and a craft drop", async () => {
    await chain.playDraw();
    await sdk.openCraftDrop(chain.as("operator"), "First Embers");
    const { visitor } = await arriveWithWallet("cards");
    expect(await visitor.send(/^Claim .* ETH$/, visitor.region("Prizes"))).to.match(/^You claimed 0\.\d+ ETH\.$/);
    expect((await sdk.readDraw(chain.reader, 1)).shares.map(({ claimed }) => claimed)).to.not.include(false);

    await visitor.sees("First Embers");
    expect(await visitor.send(/^Claim \d+ pieces?$/)).to.match(/^You claimed \d+ pieces?\.$/);
    await visitor.sees("Each of your Smiths has had its piece.");
    expect(await sdk.readCardsDueAPiece(chain.reader, 1)).to.deep.equal([]);
    await visitor.sees("Your chance in each draw");
    await visitor.inspect("cards");
  });

  it("upgrades a card to the best guild unless it chooses another, but not during a draw", async () => {
    const id = await ripeCard("plain");
    const drawId = await chain.commitDraw();

    const { visitor } = await arriveWithWallet(`cards/${id}`);
    for (const name of ["Odds before", "Odds after"])
      await visitor.sees(/^\d+\.\d\d×$/, visitor.page.getByRole("group", { name }));
    const best = visitor.page.getByRole("button", { name: /×, the best$/ });
    expect(await best.getAttribute("aria-pressed")).to.equal("true");
    expect(await best.textContent()).not.to.contain("Smith");
    await visitor.inspect("card");
    await visitor.page.getByRole("button", { name: /^Smith \d\.\d\d×$/ }).click();
    await visitor.press("Upgrade for 3 POTL");
    expect(await visitor.send("Upgrade it")).to.equal(
      `Draw ${drawId} is pending, and the deck is locked until it is settled or void.`,
    );

    await chain.seedDraw();
    await sdk.settleDraw(chain.as("keeper"), drawId);
    await visitor.press("Upgrade for 3 POTL");
    expect(await visitor.send("Upgrade it")).to.equal(`Card #${id} has joined the Smith guild.`);
    await visitor.sees(/^Upgrade to (Enchant|Bandit|Beast Rider)$/);
  });

  it("is told what a Smith loses by an upgrade or a burn, until its piece is claimed", async () => {
    const id = await ripeCard("smith");
    await sdk.openCraftDrop(chain.as("operator"), "First Embers");
    const { visitor, wallet } = await arriveWithWallet(`cards/${id}`);
    for (const button of ["Upgrade for 3 POTL", "Burn this card"]) {
      await visitor.press(button);
      await visitor.sees("This Smith loses its unclaimed piece of First Embers for good.");
      await visitor.inspect(`confirm-${button.split(" ")[0].toLowerCase()}`);
      await visitor.press("Cancel");
    }
    await sdk.airdropCraftDrop(chain.as("operator"), 1);
    await visitor.press("Burn this card");
    await visitor.sees("It gets no piece of a later craft drop.");
    expect(wallet.hashes).to.deep.equal([]);
  });

  it("burns a card only after asking, and the draws that played it still verify", async () => {
    await chain.playDraw(isLongTheft);
    const { revealer } = (await sdk.verifyDraw(chain.reader, 1)).replay.walk;
    const { visitor } = await arriveWithWallet(`cards/${revealer}`);
    await visitor.press("Burn this card");
    await visitor.press("Cancel");
    expect(await myCards()).to.have.length(CARDS);
    await visitor.press("Burn this card");
    expect(await visitor.send("Burn it for good")).to.equal(`Card #${revealer} is burned.`);
    expect(await myCards()).to.have.length(CARDS - 1);

    await visitor.follow("Draws");
    await visitor.sees("Theft");
    await visitor.inspect("draws");
    await visitor.follow("Draw 1");
    expect(await visitor.verdict()).to.equal("Match");
    await visitor.sees("The cards that you hold today");
    await visitor.press("Go to the end");
    await visitor.page.getByAltText(`#${revealer}: `).first().waitFor();
  });

  it("pages through past draws", async () => {
    while ((await sdk.readLottery(chain.reader)).drawCount < 11) await chain.playDraw();
    const visitor = await arrive();
    const listed = () =>
      visitor
        .region("Past draws")
        .getByRole("link", { name: /^Draw / })
        .allInnerTexts();
    await visitor.go("draws");
    await visitor.sees("Draw 11", visitor.region("Past draws"));
    expect(await listed()).to.deep.equal([11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((id) => `Draw ${id}`));
    await visitor.press("Older");
    await visitor.sees(/^Draw 1$/);
    expect(await listed()).to.deep.equal(["Draw 1"]);
    expect(await visitor.button("Older").isDisabled()).to.equal(true);
  });

  it("reads the guilds' odds, and checks the whole season", async () => {
    await chain.playDraw();
    await sdk.burnDemmortalCard(chain.as("visitor"), await firstCardOf("plain"));
    const visitor = await arrive();
    await visitor.go("odds");
    await visitor.sees("100,000 draws of the live deck, by the rulebook rules");
    const { cards } = await sdk.readLiveDeck(chain.reader);
    const smiths = visitor.page.getByRole("listitem").filter({ hasText: "craft drop" });
    await visitor.sees(`· ${countOf(cards, "smith")} card`, smiths);
    await visitor.inspect("odds");
    await visitor.follow("Verify");
    await visitor.press("Check the whole season");
    expect(await visitor.verdict()).to.equal("Match");

    const coverage = "It covered the reveal of 24 cards, 1 settled draw, 0 upgrades and 1 burn";
    await visitor.follow("Pepemon");
    await visitor.follow("Verify");
    await visitor.sees(coverage);
    await visitor.inspect("season");

    const proof = await visitor.download("Download proof");
    await visitor.page.reload();
    await visitor.choose("Choose proof files", "season.json", proof);
    await visitor.sees(coverage);
    expect(await visitor.verdict()).to.equal("Match");
    await visitor.choose("Choose proof files", "edited.json", proof.replace('"minted": 24', '"minted": "all"'));
    await visitor.sees(/minted must be a number/);
  });
});

describe("a holder of many cards", () => {
  startEachFrom(async () => {
    await chain.reveal("visitor", 100, hasEnchantThatLosesOdds);
    await chain.playDraw(({ potl }) => potl.length > 5);
    await sdk.claimPrizes(chain.as("visitor"));
  });

  it("is told that an upgrade lowers the odds", async () => {
    const { id } = (await sdk.readLiveDeck(chain.reader)).cards.find(isStrongEnchant) as DemmortalCard;
    await ripen(id);
    const { visitor } = await arriveWithWallet(`cards/${id}`);
    await visitor.page.getByRole("button", { name: /^Bandit \d/ }).click();
    await visitor.press("Upgrade for 3 POTL");
    await visitor.sees(/^Its odds fall from \d\.\d\d× to \d\.\d\d×\.$/);
  });

  it("has the best first, sorts and filters them, and finds the place again on Back", async () => {
    const { visitor } = await arriveWithWallet("cards");
    const { page } = visitor;
    const tiles = visitor.region("Your cards").getByRole("listitem").getByRole("link");
    const choose = (name: string, option: string) =>
      page.getByRole("combobox", { name, exact: true }).selectOption(option);
    const figures = async (pattern: RegExp) =>
      (await tiles.allInnerTexts()).map((text) => Number(pattern.exec(text)?.[1]));
    const ids = () =>
      tiles.evaluateAll((links) => links.map((link) => Number(link.getAttribute("href")?.split("/")[2])));
    const descending = (values: number[]) => values.toSorted((a, b) => b - a);
    const held = await myCards();

    await visitor.sees("Your chance in each draw");
    for (let more = 0; more < 4; more++) await visitor.press(/^Show more/, visitor.region("Your cards"));
    const odds = await figures(/odds ([\d.]+)×/);
    expect(odds).to.have.length(100).and.deep.equal(descending(odds));
    await choose("Odds", "1× or more");
    expect(Math.min(...(await figures(/odds ([\d.]+)×/)))).to.be.at.least(1);
    await choose("Odds", "Any");
    await choose("Sort by", "Guild");
    const guilds = (await ids()).map((id) => GUILDS.indexOf(held[id - 1].card?.guild as Guild));
    expect(guilds).to.deep.equal(descending(guilds));
    await choose("POTL", "1 or more");
    expect(await ids()).to.have.members(held.filter(({ potl }) => potl > 0).map(({ id }) => id));
    await choose("POTL", "Any");
    await choose("Sort by", "POTL");
    expect(await figures(/(\d+) POTL/)).to.deep.equal(descending(held.map(({ potl }) => potl)));
    await choose("Guild", "Plain");
    const plain = await ids();
    expect(plain).to.have.members(held.filter(({ card }) => card?.guild === "plain").map(({ id }) => id));

    await tiles.nth(40).focus();
    const place = await page.evaluate(() => scrollY);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: `Card #${plain[40]}` }).waitFor();
    await page.goBack();
    await tiles.nth(40).waitFor();
    expect(await ids()).to.deep.equal(plain);
    expect(await page.evaluate(() => scrollY))
      .to.equal(place)
      .and.be.above(1000);
    expect(await tiles.nth(40).evaluate((link) => link === document.activeElement)).to.equal(true);
  });
});
