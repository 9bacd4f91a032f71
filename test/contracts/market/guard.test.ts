import { loadFixture, setStorageAt, time } from "@nomicfoundation/hardhat-network-helpers";
import type { HardhatEthersSigner } from "@nomicfoundation/hardhat-ethers/signers";
import { expect } from "chai";
import { type Contract, Fragment, type JsonFragment, solidityPackedKeccak256, ZeroAddress, ZeroHash } from "ethers";
import { artifacts, ethers } from "hardhat";
import { seaportArtifact } from "../../../scripts/hardhat/seaport";
import * as sdk from "../../../src/entries/sdk";
import { packListing } from "../../../src/modes/market/formats/listing";
import { OBSTACLES } from "../../../src/modes/market/formats/obstacles";
import { purchaseCall } from "../../../src/modes/market/sdk/buy";
import { encoded, listingOrder, toFill } from "../../../src/modes/market/sdk/orders";
import { commitReveal, deployDemmortal, mintCards } from "../../support/demmortal";
import {
  afterDays,
  deployMarket,
  deployMarketFor,
  earnPotl,
  type MarketStage,
  PRICE,
  royaltyOn,
} from "../../support/market";
import { findFirst } from "../../support/search";

type Stage = Omit<MarketStage, "game">;

/** Sends the order straight to Seaport, as a buyer with a client of their own could. */
async function fill({ seaport, as, buyer }: Stage, listing: sdk.Listing, from: HardhatEthersSigner = buyer) {
  const shown = encoded(["uint256", "uint256"], [listing.card.potl, listing.card.unclaimedPieces]);
  const order = toFill(listingOrder(await as(from), listing), "0x", shown);
  return (seaport.connect(from) as Contract).fulfillAdvancedOrder(order, [], ZeroHash, ZeroAddress, {
    value: listing.price,
  });
}

const expectRefusal = (stage: Stage, listing: sdk.Listing, obstacle: sdk.Obstacle) =>
  expect(fill(stage, listing))
    .to.be.revertedWithCustomError(stage.market, "ListingUnavailable")
    .withArgs(listing.cardId, OBSTACLES.indexOf(obstacle));

/** One listed card of each collection, with its contract and its seller. */
async function listOneOfEach() {
  const stage = await loadFixture(deployMarket);
  const { game, seller, list, mint } = stage;
  const [[plain], [smith]] = [game.idsOf("plain"), game.idsOf("smith")];
  await game.drops.openDrop("Embers");
  await game.drops.airdrop(1, [smith]);
  const cards = [
    { collection: "demmortal", contract: game.cards, id: plain, holder: await game.holderOf(plain) },
    { collection: "pieces", contract: game.drops, id: 10_000 + smith, holder: await game.holderOf(smith) },
    { collection: "pepemon", contract: stage.pepemon, id: (await mint(seller, [1]))[0], holder: seller },
  ] as const;
  const listed = [];
  for (const card of cards) {
    const [listing] = await list(card.holder, { collection: card.collection, cardIds: [card.id] });
    listed.push({ ...card, contract: card.contract.connect(card.holder) as typeof game.drops, listing });
  }
  return { stage, listed };
}

describe("the market's guard, on the real Seaport", () => {
  it("sells a card of each collection for its price, less the royalty, and keeps nothing", async () => {
    const { stage, listed } = await listOneOfEach();
    const { buyer, market, seaport } = stage;
    for (const { contract, id, holder, listing } of listed) {
      const [receiver] = await contract.royaltyInfo(id, PRICE);
      await expect(fill(stage, listing)).to.changeEtherBalances(
        [buyer, holder, receiver, market, seaport],
        [-PRICE, PRICE - royaltyOn(PRICE), royaltyOn(PRICE), 0, 0],
      );
      expect(await contract.ownerOf(id)).to.equal(buyer);
    }
  });

  it("never revives a listing whose card has left and returned, even once it is listed again", async () => {
    const { stage, listed } = await listOneOfEach();
    for (const { collection, contract, id, holder, listing } of listed) {
      await contract.transferFrom(holder, stage.rival, id);
      await expectRefusal(stage, listing, "moved");
      await contract.connect(stage.rival).transferFrom(stage.rival, holder, id);
      await expectRefusal(stage, listing, "moved");
      await expect(stage.market.connect(holder).list([packListing(listing)])).to.be.revertedWithCustomError(
        stage.market,
        "ListingUnavailable",
      );
      await stage.list(holder, { collection, cardIds: [id], price: 2n * PRICE });
      await expect(fill(stage, listing)).to.be.revertedWithCustomError(stage.market, "OrderIsOutdated");
    }
  });

  it("leaves a seller's other listings alive when one card is sold, given away or scrapped", async () => {
    const stage = await loadFixture(deployMarket);
    const { seller, pepemon } = stage;
    const listings = await stage.list(seller, {
      collection: "pepemon",
      cardIds: await stage.mint(seller, [1, 1, 1, 1]),
    });
    await fill(stage, listings[0]);
    await pepemon.connect(seller).transferFrom(seller, stage.rival, listings[1].cardId);
    await stage.scrap(seller, [listings[2].cardId]);
    await expectRefusal(stage, listings[2], "moved");
    await expect(fill(stage, listings[3])).to.emit(stage.market, "Sold");
  });

  it("counts a Demmortal card's transfers past the 14 bits of its record", async () => {
    const { game } = await loadFixture(deployMarket);
    const [holder, cards] = [await game.holderOf(1), await game.cards.getAddress()];
    const slotAt = (table: number) => solidityPackedKeccak256(["uint256", "uint256"], [0, table]);
    const words = await Promise.all(
      Array.from({ length: 20 }, (_, table) => ethers.provider.getStorage(cards, slotAt(table))),
    );
    let tried = 0;
    // Card 1 has the second record of the first slot, and its holder has account number 1.
    const table = findFirst(
      "the records' slot",
      () => tried++,
      (at) => BigInt.asUintN(42, BigInt(words[at]) >> 42n) === 1n << 14n,
    );
    await setStorageAt(cards, slotAt(table), BigInt(words[table]) + (16_381n << 42n));
    for (let transfers = 16_382; transfers < 16_386; transfers++) {
      await game.cards.connect(holder).transferFrom(holder, holder, 1);
      expect(await game.cards.holdingOf(1)).to.deep.equal([holder.address, BigInt(transfers)]);
    }
    expect([await game.cards.holdingOf(2), await game.cards.holdingOf(41)]).to.deep.equal([
      [holder.address, 0n],
      [ZeroAddress, 0n],
    ]);
  });

  it("refuses an order that was cancelled, replaced, has expired, or lost its approval", async () => {
    const stage = await loadFixture(deployMarket);
    const { seller, market, list } = stage;
    const cardIds = await stage.mint(seller, [1, 1, 1]);
    const [cancelled, replaced, paused] = await list(seller, { collection: "pepemon", cardIds });
    await market.connect(seller).remove(1, [cancelled.cardId]);
    await expectRefusal(stage, cancelled, "notListed");
    const [dearer] = await list(seller, {
      collection: "pepemon",
      cardIds: [replaced.cardId],
      price: 2n * PRICE,
      days: 1,
    });
    await expect(fill(stage, replaced)).to.be.revertedWithCustomError(market, "OrderIsOutdated");
    await time.increaseTo(dearer.endTime);
    expect((await market.inspect(1, dearer.cardId)).obstacle).to.equal(OBSTACLES.indexOf("expired"));
    await stage.pepemon.connect(seller).setApprovalForAll(stage.seaport, false);
    await expectRefusal(stage, paused, "notApproved");
  });

  it("refuses a buyer who saw other POTL or pieces, and serves one who sees the card as it is", async () => {
    const stage = await loadFixture(deployMarket);
    const { game, market } = stage;
    const [id] = game.idsOf("smith");
    const seller = await game.holderOf(id);
    const look = async () => (await sdk.planPurchase(await stage.as(stage.buyer), "demmortal", [id])).listings[0];
    let [shown] = await stage.list(seller, { collection: "demmortal", cardIds: [id] });
    for (const change of [
      () => earnPotl(game, id),
      () => game.drops.openDrop("Embers"),
      () => game.drops.airdrop(1, [id]),
    ]) {
      await change();
      await expect(fill(stage, shown)).to.be.revertedWithCustomError(market, "CardIsNotAsShown");
      shown = await look();
    }
    await game.drops.openDrop("Ashes");
    shown = await look();
    expect([shown.card.potl, shown.card.unclaimedPieces]).to.deep.equal([1, 1]);
    await game.drops.connect(seller).claim(2, [id]);
    await expectRefusal(stage, shown, "holderOnly");
    await afterDays(1);
    await expect(fill(stage, shown)).to.be.revertedWithCustomError(market, "CardIsNotAsShown");
    await expect(fill(stage, await look())).to.emit(market, "Sold");
  });

  it("ends a listing for good when its card is upgraded, so the seller does not lose the better card", async () => {
    // The game's mirror would remember the upgrade, so it is not the shared fixture's.
    const stage = await deployMarket();
    const [id] = stage.game.idsOf("plain");
    await stage.game.earn(id, 3);
    const [listing] = await stage.list(await stage.game.holderOf(id), { collection: "demmortal", cardIds: [id] });
    await stage.game.upgrade(id, "beastRider");
    await afterDays(2);
    await expectRefusal(stage, { ...listing, card: { ...listing.card, potl: 0 } }, "changed");
  });

  it("sells blind cards only until the reveal is committed, even if the seller approves Seaport again", async () => {
    const game = await deployDemmortal();
    await mintCards(game, 8);
    const stage = await deployMarketFor(game);
    const [seller] = game.holders;
    const [early, late] = await stage.list(seller, { collection: "demmortal", cardIds: [1, 2] });
    await expect(fill(stage, early)).to.emit(stage.market, "Sold");
    await commitReveal(game);
    await game.cards.connect(seller).setApprovalForAll(stage.seaport, true);
    await expectRefusal(stage, late, "changed");
    await stage.market.connect(seller).list([packListing({ ...late, kind: 7 })]);
    expect((await stage.market.inspect(0, 2)).obstacle).to.equal(OBSTACLES.indexOf("changed"));
    await stage.market.connect(seller).list([packListing(late)]);
    await expect(stage.list(seller, { collection: "demmortal", cardIds: [2] })).to.be.rejectedWith(
      "while their reveal is under way",
    );
    await game.cards.reveal(8);
    await expectRefusal(stage, late, "changed");
  });

  it("refuses an order with yesterday's royalty", async () => {
    const { stage, listed } = await listOneOfEach();
    await stage.game.cards.setRoyalty(stage.artist, 1000);
    for (const { listing } of listed.slice(0, 2))
      await expect(fill(stage, listing)).to.be.revertedWithCustomError(stage.market, "OrderIsOutdated");
  });

  it("skips what was sold, revoked or made holder-only in a purchase of many, and returns that money", async () => {
    const stage = await loadFixture(deployMarket);
    const { game, seller, other, buyer, list, mint } = stage;
    const [smith] = game.idsOf("smith");
    await game.drops.openDrop("Embers");
    const [sold, good] = await list(seller, { collection: "pepemon", cardIds: await mint(seller, [1, 2]) });
    const [revoked] = await list(other, { collection: "pepemon", cardIds: await mint(other, [3]) });
    const [claimed] = await list(await game.holderOf(smith), { collection: "demmortal", cardIds: [smith] });
    // Its buyer expects the piece to be gone, so only the day of rest stands in the way.
    const stripped = { ...claimed, card: { ...claimed.card, unclaimedPieces: 0 } };
    const call = await purchaseCall(await stage.as(buyer), [sold, revoked, stripped, good, good]);
    await fill(stage, sold, stage.rival);
    await stage.pepemon.connect(other).setApprovalForAll(stage.seaport, false);
    await game.drops.connect(await game.holderOf(smith)).claim(1, [smith]);
    await expect(buyer.sendTransaction(call)).to.changeEtherBalance(buyer, -PRICE);
    expect(await stage.pepemon.ownerOf(good.cardId)).to.equal(buyer);
  });

  it("lets only the holder list or cancel, only Seaport end a listing as sold, and anyone clear an ended one", async () => {
    const stage = await loadFixture(deployMarket);
    const { seller, rival, market, game } = stage;
    const [listing] = await stage.list(seller, { collection: "pepemon", cardIds: await stage.mint(seller, [1]) });
    const refusal = (call: Promise<unknown>, error: string) =>
      expect(call).to.be.revertedWithCustomError(market, error);
    await refusal(market.connect(rival).list([packListing(listing)]), "NotTheSeller");
    await refusal(market.connect(rival).remove(1, [listing.cardId]), "NotTheSeller");
    await refusal(market.connect(seller).list([packListing({ ...listing, price: 0n })]), "ListingPriceIsZero");
    await refusal(market.connect(seller).list([packListing({ ...listing, transfers: 1 })]), "ListingUnavailable");
    await refusal(
      market
        .connect(await game.holderOf(1))
        .list([packListing({ ...listing, collection: "demmortal", currency: "ppdex" })]),
      "OnlyPepemonSellsForPpdex",
    );
    // No client could rebuild the order of such a listing, and trying to buy it would fail a whole purchase.
    await refusal(market.connect(seller).list([packListing(listing) | (2n << 136n)]), "UnknownCurrency");
    const order = {
      orderHash: ZeroHash,
      fulfiller: rival,
      offerer: seller,
      offer: [],
      consideration: [],
      extraData: "0x",
      orderHashes: [],
      startTime: 0,
      endTime: 0,
      zoneHash: ZeroHash,
    };
    await refusal(market.authorizeOrder(order), "CallerIsNotSeaport");
    await refusal((await deployMarketFor()).market.inspect(0, 1), "CollectionNotTraded");
    await time.increaseTo(listing.endTime);
    await expect(market.connect(rival).remove(1, [listing.cardId, 99]))
      .to.emit(market, "Removed")
      .withArgs(rival, packListing(listing));
  });

  it("describes Seaport in ISeaport just as Seaport's own ABI does", async () => {
    const entriesOf = (abi: unknown[]) =>
      (abi as JsonFragment[]).filter(({ name }) => name).map((entry) => Fragment.from(entry).format("minimal"));
    expect(entriesOf(seaportArtifact().abi)).to.include.members(
      entriesOf((await artifacts.readArtifact("ISeaport")).abi),
    );
  });
});
