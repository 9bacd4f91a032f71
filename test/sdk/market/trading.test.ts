import { loadFixture, mine } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { dataLength, parseEther } from "ethers";
import { ethers, network } from "hardhat";
import * as sdk from "../../../src/entries/sdk";
import { packListing } from "../../../src/modes/market/formats/listing";
import { purchaseCall } from "../../../src/modes/market/sdk/buy";
import { afterDays, deployMarket, earnPotl, type MarketStage, PRICE, royaltyOn, signerFor } from "../../support/market";
import { cardRun, registerDeck } from "../../support/pepemon";
import { deckDesignIds, FIRST_SET } from "../../../src/entries/engine";

const idsOf = (listings: readonly { cardId: number }[]) => listings.map(({ cardId }) => cardId);

/** The work must fail with these words, and send nothing. */
async function expectFreeRefusal(work: () => Promise<unknown>, words: string): Promise<void> {
  const before = await ethers.provider.getBlockNumber();
  await expect(work()).to.be.rejectedWith(words);
  expect(await ethers.provider.getBlockNumber()).to.equal(before);
}

async function withListings(prices: bigint[], request: Partial<sdk.SaleRequest> = {}) {
  const stage = await loadFixture(deployMarket);
  const listings: sdk.Listing[] = [];
  for (const price of prices) {
    const cardIds = await stage.mint(stage.seller, [1]);
    listings.push(...(await stage.list(stage.seller, { collection: "pepemon", cardIds, price, ...request })));
  }
  return { ...stage, listings, shopper: await stage.as(stage.buyer) };
}

describe("buying and selling", () => {
  it("finds the cheapest copies of a design, passing over one's own and those above a limit", async () => {
    const { shopper, buyer, list, mint, listings } = await withListings([3n * PRICE, PRICE, 2n * PRICE]);
    await list(buyer, { collection: "pepemon", cardIds: await mint(buyer, [1, 2]), price: 1n });
    const cheapest = await sdk.findCheapest(shopper, { designId: 1, count: 2 });
    expect(cheapest).to.deep.equal([listings[1], listings[2]]);
    expect(idsOf(await sdk.findCheapest(shopper, { designId: 1, count: 3, maxPrice: PRICE }))).to.deep.equal([2]);
    expect((await sdk.readDesignPrices(shopper)).map(({ kind, price }) => [kind, price])).to.deep.equal([
      [1, 1n],
      [2, 1n],
    ]);

    const { bought, skipped } = await sdk.buyListings(shopper, cheapest);
    expect([idsOf(bought), skipped]).to.deep.equal([[2, 3], []]);
    expect(idsOf(await sdk.readListings(shopper, { collection: "pepemon" }))).to.deep.equal([4, 5, 1]);
  });

  it("buys 75 cards of 15 sellers in one transaction that a node's pool would take", async () => {
    const { mint, list, as, buyer } = await loadFixture(deployMarket);
    const listings: sdk.Listing[] = [];
    for (const seller of (await ethers.getSigners()).slice(7, 22)) {
      listings.push(...(await list(seller, { collection: "pepemon", cardIds: await mint(seller, [1, 2, 3, 4, 5]) })));
    }
    const { bought, hash } = await sdk.buyListings(await as(buyer), listings);
    expect(bought).to.deep.equal(listings);
    expect(dataLength((await ethers.provider.getTransaction(hash))?.data ?? "0x")).to.be.within(100_000, 128_000);
  });

  it("pays ETH and PPDEX in one purchase, with the royalty in each", async () => {
    const stage = await withListings([PRICE]);
    const { ppdex, seller, buyer, artist, shopper } = stage;
    const price = parseEther("40");
    const [inPpdex] = await stage.list(seller, {
      collection: "pepemon",
      cardIds: await stage.mint(seller, [2]),
      price,
      currency: "ppdex",
    });
    await expectFreeRefusal(() => sdk.buyListings(shopper, [inPpdex]), "this needs 40 PPDEX, and the account has 0");
    await ppdex.connect(buyer).faucet();
    const before = await ethers.provider.getBalance(seller);
    await sdk.buyListings(shopper, [...stage.listings, inPpdex]);
    expect([
      await ppdex.balanceOf(seller),
      await ppdex.balanceOf(artist),
      (await ethers.provider.getBalance(seller)) - before,
    ]).to.deep.equal([price - royaltyOn(price), royaltyOn(price), PRICE - royaltyOn(PRICE)]);
  });

  const spoilers: Record<string, [string, (stage: MarketStage, listing: sdk.Listing) => Promise<unknown>]> = {
    sold: ["it was sold", async ({ as, rival }, listing) => sdk.buyListings(await as(rival), [listing])],
    cancelled: [
      "was cancelled",
      async ({ as, seller }, { cardId }) => sdk.cancelListings(await as(seller), "pepemon", [cardId]),
    ],
    expired: ["has expired", () => afterDays(31)],
    "given away": [
      "has left the seller",
      ({ pepemon, seller, rival }, { cardId }) => pepemon.connect(seller).transferFrom(seller, rival, cardId),
    ],
    "no longer approved": [
      "no longer lets Seaport",
      ({ pepemon, seller, seaport }) => pepemon.connect(seller).setApprovalForAll(seaport, false),
    ],
    "withdrawn on Seaport": [
      "its Seaport order is missing",
      ({ seaport, seller }) => seaport.connect(seller).getFunction("incrementCounter")(),
    ],
    "made dearer": [
      "another price",
      ({ list, seller }, { cardId }) => list(seller, { collection: "pepemon", cardIds: [cardId], price: 2n * PRICE }),
    ],
  };
  for (const [name, [words, spoil]] of Object.entries(spoilers)) {
    it(`says why a listing that was ${name} cannot be bought, and sends nothing`, async () => {
      const stage = await withListings([PRICE]);
      await spoil(stage, stage.listings[0]);
      await expectFreeRefusal(() => sdk.buyListings(stage.shopper, stage.listings), words);
    });
  }

  it("says that a Demmortal card has changed since it was shown", async () => {
    const { game, list, as, buyer } = await loadFixture(deployMarket);
    const shown = await list(await game.holderOf(game.idsOf("plain")[0]), {
      collection: "demmortal",
      cardIds: [game.idsOf("plain")[0]],
    });
    await earnPotl(game, shown[0].cardId);
    await expectFreeRefusal(
      async () => sdk.buyListings(await as(buyer), shown),
      "has 1 POTL now, not the 0 that were shown",
    );
  });

  it("reports a card that a rival buys in the same block as skipped", async () => {
    const { shopper, listings, rival, buyer } = await withListings([PRICE, PRICE]);
    const call = await purchaseCall(shopper, [listings[0]]);
    const send = buyer.sendTransaction.bind(buyer);
    const overtaken = Object.assign(Object.create(buyer) as typeof buyer, {
      sendTransaction: async (request: Parameters<typeof send>[0]) => (
        await rival.sendTransaction(call),
        send(request)
      ),
    });
    const { bought, skipped } = await sdk.buyListings(sdk.withSigner(shopper, overtaken), listings);
    expect([idsOf(bought), skipped.map(({ reason }) => reason)]).to.deep.equal([
      [2],
      ["Pepemon card 1 was sold or changed just before your purchase"],
    ]);
  });

  for (const [manner, name] of [
    [1, "refuses ETH"],
    [2, "burns the gas"],
  ] as const) {
    it(`hides and skips the listings of a seller who ${name}, and does not let such an account list`, async () => {
      const stage = await withListings([PRICE]);
      const awkward = await ethers.deployContract("AwkwardAccount");
      const seller = await signerFor(awkward);
      const request = { collection: "pepemon", cardIds: await stage.mint(seller, [1]), price: 1000n } as const;
      const cheap = await stage.list(seller, request);
      await awkward.behave(manner, "0x");
      expect(await sdk.readListings(stage.shopper, { collection: "pepemon" })).to.deep.equal(stage.listings);
      await expectFreeRefusal(() => sdk.buyListings(stage.shopper, cheap), "its seller's account refuses ETH");
      await expectFreeRefusal(() => stage.list(seller, request), "refuses payments in ETH");
      expect(idsOf((await sdk.buyListings(stage.shopper, [...cheap, ...stage.listings])).bought)).to.deep.equal([1]);
    });
  }

  it("passes over a seller who takes an empty payment and refuses a real one", async () => {
    const { shopper, listings, other, list, mint } = await withListings([PRICE]);
    const cheap = await list(other, { collection: "pepemon", cardIds: await mint(other, [1, 1]), price: 1000n });
    // CALLVALUE ISZERO PUSH1 8 JUMPI PUSH0 PUSH0 REVERT JUMPDEST STOP
    await network.provider.send("hardhat_setCode", [other.address, "0x34156008575f5ffd5b00"]);
    expect(await sdk.findCheapest(shopper, { designId: 1, count: 1 })).to.deep.equal(listings);
    await expectFreeRefusal(() => sdk.buyListings(shopper, cheap), "refuses ETH");
  });

  it("shows the true listing behind a wall of cheaper ones that Seaport would not fill", async () => {
    const { shopper, listings, other, mint, pepemon, market, seaport } = await withListings([PRICE]);
    const junk = (await mint(other, Array<number>(200).fill(1))).map((cardId) =>
      packListing({ ...listings[0], cardId, price: 1n }),
    );
    await pepemon.connect(other).setApprovalForAll(seaport, true);
    await market.connect(other).list(junk);
    expect(await sdk.readListings(shopper, { collection: "pepemon", limit: 1 })).to.deep.equal(listings);
    expect(idsOf(await sdk.readDesignPrices(shopper))).to.deep.equal([1]);
  });

  it("cancels the listings that a new approval would revive", async () => {
    const { shopper, seller, pepemon, seaport, list, mint, as } = await withListings([1n]);
    await pepemon.connect(seller).setApprovalForAll(seaport, false);
    expect((await sdk.readListingsOf(await as(seller), "pepemon", seller.address))[0].obstacle).to.equal("notApproved");
    const fresh = await list(seller, { collection: "pepemon", cardIds: await mint(seller, [1]) });
    expect(await sdk.readListings(shopper, { collection: "pepemon" })).to.deep.equal(fresh);
  });

  it("refuses to list what is not the seller's to sell, before any approval", async () => {
    const { game, seller, list, mint, other } = await loadFixture(deployMarket);
    const [[own], [foreign]] = [await mint(seller, [1]), await mint(other, [1])];
    const cases: [Partial<sdk.SaleRequest>, string][] = [
      [{ cardIds: [own, foreign] }, `Pepemon card ${foreign} is held by ${other.address}`],
      [{ cardIds: [99] }, "is burned, or was never minted"],
      [{ cardIds: [2 ** 40] }, "is burned, or was never minted"],
      [{ price: 0n }, "must be more than 0"],
      [{ price: 2n ** 96n }, "too large"],
      [{ days: 366 }, "up to 365 days"],
      [{ collection: "demmortal", currency: "ppdex" }, "sold for ETH only"],
    ];
    for (const [request, words] of cases)
      await expectFreeRefusal(() => list(seller, { collection: "pepemon", cardIds: [own], ...request }), words);
    const [smith] = game.idsOf("smith");
    const holder = await game.holderOf(smith);
    await game.drops.openDrop("Embers");
    await game.drops.connect(holder).claim(1, [smith]);
    await expectFreeRefusal(
      () => list(holder, { collection: "demmortal", cardIds: [smith] }),
      "cannot be traded until",
    );
  });

  it("warns of a listing that would break a saved deck, before and after it is made", async () => {
    const { seller, decks, mint, as } = await loadFixture(deployMarket);
    const ids = await mint(seller, deckDesignIds(FIRST_SET.starters[0], FIRST_SET.designs));
    await registerDeck(decks, seller, cardRun(ids[0], ids.length - 1), "Pond");
    const connection = await as(seller);
    const plan = await sdk.planSale(connection, { collection: "pepemon", cardIds: [ids[3]], price: PRICE });
    expect(plan.doubts).to.deep.equal(['Your deck "Pond" needs card 4, and cannot play without it.']);
    expect(await sdk.readDecksOnSale(connection, seller.address)).to.deep.equal([]);
    await sdk.listCards(connection, plan);
    expect(await sdk.readDecksOnSale(connection, seller.address)).to.deep.equal([
      { id: 1, name: "Pond", cardIds: [4] },
    ]);
  });

  it("tells a seller of each sale, by reading only the blocks that hold one", async () => {
    const { shopper, listings, seller, buyer } = await withListings([1n, 2n, 3n]);
    await sdk.buyListings(shopper, listings.slice(0, 1));
    await mine(1000);
    await sdk.buyListings(shopper, listings.slice(1));
    const { count, latest } = await sdk.readSales(shopper, seller.address);
    expect([count, latest.map(({ cardId, price, buyer: to }) => [cardId, price, to])]).to.deep.equal([
      3,
      [3, 2, 1].map((id) => [id, BigInt(id), buyer.address]),
    ]);
  });
});
