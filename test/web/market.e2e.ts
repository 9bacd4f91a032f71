import { expect } from "chai";
import { computeAddress, parseEther } from "ethers";
import { FORMATS } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { deckCode } from "../../web/src/modes/pepemon/deck-code";
import { arrive, arriveWithWallet, chain, connectWallet, siteUrl, startEachFrom } from "./support/stage";
import { PHONE } from "./support/visitor";

const [MINE, THEIRS] = FORMATS.standard.starters;
const PRICE = parseEther("0.002");
/** The first of the rival's Demmortal cards. */
const SMITH = 3;
const holderOf = (id: number) => sdk.pepemonCardsContract(chain.reader).ownerOf(id);
const listed = (collection: sdk.CollectionName) => sdk.readListings(chain.reader, { collection, limit: 100 });

async function rivalSells(request: sdk.SaleRequest) {
  const plan = await sdk.planSale(chain.as("rival"), request);
  await sdk.listCards(chain.as("rival"), plan);
  return plan.listings;
}

describe("the market", () => {
  /** The rival's Pepemon, and three copies of one of its action cards. */
  let pepemon: sdk.PepemonCard;
  let copies: sdk.PepemonCard[];

  startEachFrom(async () => {
    await chain.equip("visitor", MINE.name, "Mine");
    await sdk.buyKit(chain.as("visitor"), MINE.name);
    await sdk.takeFromFaucet(chain.as("rival"));
    await sdk.buyKit(chain.as("rival"), THEIRS.name);
    const held = await sdk.readPepemonCardsOf(chain.reader, chain.address("rival"));
    const copiesOf = ({ designId }: sdk.PepemonCard) => held.filter((card) => card.designId === designId);
    [pepemon, copies] = [held[0], (held.map(copiesOf).find(({ length }) => length >= 3) ?? []).slice(0, 3)];
    await rivalSells({ collection: "pepemon", cardIds: [pepemon.id], price: 5n * PRICE });
    for (const [index, { id }] of copies.entries())
      await rivalSells({ collection: "pepemon", cardIds: [id], price: PRICE * BigInt(3 - index) });

    await sdk.mintDemmortalCards(chain.as("visitor"), 2);
    // A new craft drop changes every Smith's listing, so there must be just one.
    await chain.reveal("rival", 10, (cards) => cards.every(({ id, guild }) => (guild === "smith") === (id === SMITH)));
    await sdk.openCraftDrop(chain.as("operator"), "Embers");
  });

  it("shows each design's cheapest listing beside its craft price, and sells a guest on a phone the cheapest copies", async () => {
    const invitation = sdk.newInvitation(chain.reader);
    await sdk.fundInvitations(chain.as("operator"), [computeAddress(invitation.key)], parseEther("0.1"));
    const visitor = await arrive(siteUrl(), { viewport: PHONE });
    const { page } = visitor;
    await page.goto(sdk.invitationLink(siteUrl(), invitation));
    await visitor.send("Accept the invitation");
    await visitor.go("market");
    const prices = () => page.getByText(/^From /).allInnerTexts();
    await visitor.sees(/^Craft: [\d,]+ COIN$/);
    expect(await prices()).to.deep.equal(["From 0.002 ETH", "From 0.01 ETH"]);
    await visitor.inspect("market");
    await page.setViewportSize(PHONE);
    await page.getByLabel("Sort by").selectOption("Highest price");
    expect(await prices()).to.deep.equal(["From 0.01 ETH", "From 0.002 ETH"]);
    await visitor.type("Search", copies[0].design.name);
    await visitor.sees("1 design");

    await visitor.follow(/From 0\.002 ETH/);
    await visitor.type("Copies", "2");
    await visitor.inspect("market-design");
    await visitor.press("Buy the cheapest");
    await visitor.sees("Contracts checked", page.getByRole("dialog"));
    await visitor.inspect("market-buy");
    expect(await visitor.send("Pay 0.006 ETH")).to.equal("You bought 2 cards for 0.006 ETH.");
    expect((await listed("pepemon")).map(({ cardId }) => cardId)).to.deep.equal([copies[0].id, pepemon.id]);
  });

  it("shows a Demmortal listing's traits, POTL, pieces and odds, and buys nothing that has changed since", async () => {
    const others = [4, 5];
    await rivalSells({ collection: "demmortal", cardIds: [SMITH], price: PRICE });
    await rivalSells({ collection: "demmortal", cardIds: others, price: 2n * PRICE });
    const { visitor, wallet } = await arriveWithWallet("demmortal-market");
    await visitor.sees(new RegExp(`^Smith #${SMITH}\\w+ \\d C# \\d M# \\d 0 POTL 1 unclaimed piece\\s*$`));
    await visitor.sees(/^Odds \d+\.\d\d×$/);
    await visitor.press(`Add to basket: Demmortal card ${others[0]}`);
    await visitor.inspect("market-demmortal");

    await visitor.press(`Buy Demmortal card ${SMITH}`);
    await visitor.button("Pay 0.002 ETH").waitFor();
    await sdk.openCraftDrop(chain.as("operator"), "Ashes");
    await visitor.sees(/2\sunclaimed\spieces/);
    expect(await visitor.send("Pay 0.002 ETH")).to.contain(
      "has another number of unclaimed pieces than was shown. Nothing was paid.",
    );
    expect(wallet.hashes).to.deep.equal([]);

    await visitor.press(`Add to basket: Demmortal card ${others[1]}`);
    await visitor.type("Up to (ETH)", "0.003");
    await visitor.button(`Buy Demmortal card ${others[0]}`).waitFor({ state: "detached" });
    await visitor.press("Buy 2 cards for 0.008 ETH");
    expect([await visitor.send("Pay 0.008 ETH"), wallet.hashes.length]).to.deep.equal([
      "You bought 2 cards for 0.008 ETH.",
      1,
    ]);
  });

  it("sells an owned card, tells the seller of the sale, and cancels a listing", async () => {
    const { visitor } = await arriveWithWallet("cards");
    for (const id of [1, 2]) {
      await visitor.press(`Sell Demmortal card ${id}`);
      await visitor.type("Price in ETH", "0.5");
      if (id === 1) await visitor.inspect("market-sell");
      await visitor.press("See the terms");
      await visitor.sees("A sale pays you 0.475 ETH, after a royalty of 0.025 ETH.");
      expect(await visitor.send("List 1 card for 0.5 ETH")).to.equal("You listed 1 card for 0.5 ETH.");
    }
    await visitor.sees("For sale at 0.5 ETH");
    await visitor.inspect("cards-for-sale");
    await sdk.buyListings(chain.as("rival"), (await listed("demmortal")).slice(0, 1));
    await visitor.sees("Your Demmortal card 1 was sold for 0.5 ETH.");
    await visitor.follow("Your sales");
    const own = visitor.region("Your listed Demmortal cards");
    await own.waitFor();
    await visitor.inspect("market-own");
    expect(await visitor.send("Cancel listing of Demmortal card 2", own)).to.equal(
      "Your Demmortal card 2 is no longer for sale.",
    );
    await own.waitFor({ state: "detached" });
  });

  it("takes a decimal comma in a price, unless it could also separate thousands", async () => {
    const visitor = await arrive(siteUrl(), { locale: "de-DE" });
    await connectWallet(visitor, "cards");
    await visitor.press("Sell Demmortal card 1");
    await visitor.type("Price in ETH", "1,500");
    await visitor.press("See the terms");
    await visitor.sees("The price can be read in two ways: type 1500, or 1.500 with a point");
    await visitor.press("Back");
    await visitor.type("Price in ETH", "0,05");
    await visitor.press("See the terms");
    expect(await visitor.send("List 1 card for 0.05 ETH")).to.equal("You listed 1 card for 0.05 ETH.");
  });

  it("lists all spares at once, and warns of a listing that would break a saved deck", async () => {
    const spares = await sdk.readSpares(
      chain.reader,
      chain.address("visitor"),
      await sdk.readSeasonFormat(chain.reader),
    );
    const { visitor } = await arriveWithWallet("collection");
    await visitor.press("Sell spares");
    await visitor.page.getByLabel("Currency").selectOption("PPDEX");
    await visitor.press("See the terms");
    await visitor.sees("The price must be a decimal amount");
    await visitor.press("Back");
    await visitor.type("Price for each card", "3");
    await visitor.press("See the terms");
    expect(await visitor.send(/^List \d+ cards for 3 PPDEX each$/)).to.equal(
      `You listed ${spares.length} cards for 3 PPDEX each.`,
    );

    await visitor.button(/^Scrap \d+ spares for /).waitFor({ state: "detached" });

    await visitor.type("Search", MINE.pepemon);
    await visitor.press(new RegExp(`^${MINE.pepemon}: `));
    await visitor.sees("The cheapest listing is 3 PPDEX. Crafting one costs");
    await visitor.inspect("collection-design-market");
    await visitor.press(`Sell ${MINE.pepemon}`);
    await visitor.type("Price for each card", "1");
    await visitor.press("See the terms");
    await visitor.sees('Your deck "Mine" needs card 1, and cannot play without it.');
    await visitor.inspect("market-sell-terms");
    await visitor.send("List 1 card for 1 ETH");
    await visitor.sees("Your deck “Mine” has 1 card for sale.");
  });

  it("makes a swap's link, whose taker sees both sides, and takes one", async () => {
    const { visitor, wallet } = await arriveWithWallet("swap");
    const { page } = visitor;
    await visitor.type("The other account", chain.address("rival"));
    await page.getByLabel("Add one of your cards").selectOption(MINE.pepemon);
    await page.getByLabel("Add one of their cards").selectOption(`Smith #${SMITH}`);
    await page.getByLabel("Money").selectOption("They add ETH");
    await visitor.type("Amount", "0.1");
    await visitor.sees(/1\sunclaimed\spiece/);
    await visitor.inspect("swap-offer");
    await visitor.press("See the terms");
    await visitor.send("Sign the offer");
    await visitor.button("Cancel the offer").waitFor();
    expect(wallet.prompts.slice(-2)).to.deep.equal(["eth_sendTransaction", "eth_signTypedData_v4"]);
    await sdk.acceptSwap(chain.as("rival"), sdk.decodeSwap(page.url()));
    await visitor.sees("This swap has already been made.");

    const request = {
      taker: chain.address("visitor"),
      gives: [{ collection: "pepemon", id: pepemon.id }],
      takes: [{ collection: "demmortal", id: 1 }],
    } as const;
    const swap = await sdk.offerSwap(chain.as("rival"), await sdk.planSwap(chain.as("rival"), request));
    await page.goto(sdk.swapLink({ ...swap, gives: [{ collection: "pepemon", id: copies[0].id }] }, siteUrl()));
    await visitor.sees("The maker's signature does not fit this swap");
    await page.goto(sdk.swapLink(swap, siteUrl()));
    await visitor.sees(`${pepemon.design.name} #${pepemon.id}`, visitor.region("You get"));
    await visitor.inspect("swap");
    await visitor.press("Accept");
    expect([await visitor.send("Swap"), await holderOf(pepemon.id)]).to.deep.equal([
      "The swap is made.",
      chain.address("visitor"),
    ]);
  });

  it("completes a deck in the builder from a listing in ETH, at the visitor's own rate", async () => {
    const held = await sdk.readPepemonCardsOf(chain.reader, chain.address("visitor"));
    const deck = [pepemon.designId, ...held.slice(1, 41).map(({ designId }) => designId)];
    const { visitor } = await arriveWithWallet(`builder/${deckCode(deck)}`);
    await visitor.type("Deck name", "Bought");
    await visitor.press("Get the missing cards");
    await visitor.sees("The market has 1 of the missing cards for ETH.");
    await visitor.type("One ETH is worth, in PPDEX", "10");
    await visitor.sees(`Buy 1 ${pepemon.design.name}, listed card ${pepemon.id}`);
    await visitor.send("Pay 0.01 ETH, and save");
    expect([await holderOf(pepemon.id), (await sdk.readDeck(chain.reader, 2)).name]).to.deep.equal([
      chain.address("visitor"),
      "Bought",
    ]);
  });

  it("offers a visitor with no coins a kit, where listings and crafting would be cheaper", async () => {
    const theirs = await sdk.readPepemonCardsOf(chain.reader, chain.address("rival"));
    const mine = await sdk.readPepemonCardsOf(chain.reader, chain.address("visitor"));
    const toCraft = theirs
      .filter(({ designId, design }) => design.rarity === "common" && mine.every((card) => card.designId !== designId))
      .slice(-5);
    const cardIds = theirs.filter((card) => !toCraft.includes(card)).map(({ id }) => id);
    await rivalSells({ collection: "pepemon", cardIds, price: parseEther("0.1"), currency: "ppdex" });
    const { visitor } = await arriveWithWallet(`builder/${deckCode(theirs.map(({ designId }) => designId))}`);
    await visitor.type("Deck name", "Kit");
    await visitor.press("Get the missing cards");
    await visitor.sees(/^With [\d,]+ COIN more, there would be a cheaper way\.$/);
    await visitor.sees("Buy 1 Haymaker kit");
    expect(await visitor.send("Pay 57.5 PPDEX, and save")).to.equal("The deck Kit is saved.");
  });
});
