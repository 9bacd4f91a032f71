import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { type Contract, parseEther, ZeroAddress, ZeroHash } from "ethers";
import { ethers } from "hardhat";
import { commitReveal, DAY, type Demmortal, deployDemmortal, mintCards } from "../../support/demmortal";
import { deployStaged, MIXED_DECK } from "../../support/demmortal-staged";
import { deploySeaport } from "../../support/market";

const PRICE = parseEther("1");
const [ETHER, ERC721] = [0, 2];

/** Lists a card on the real Seaport, and gives a function with which a stranger buys it. */
async function list({ cards }: Demmortal, id: number, approval: "all" | "one" = "all") {
  const seaport = await deploySeaport();
  const seller = await ethers.getSigner(await cards.ownerOf(id));
  const buyer = (await ethers.getSigners())[20];
  await (approval === "all"
    ? cards.connect(seller).setApprovalForAll(seaport, true)
    : cards.connect(seller).approve(seaport, id));
  const item = (itemType: number, token: unknown, identifierOrCriteria: number, amount: bigint) => ({
    itemType,
    token,
    identifierOrCriteria,
    startAmount: amount,
    endAmount: amount,
  });
  const parameters = {
    offerer: seller,
    zone: ZeroAddress,
    offer: [item(ERC721, cards, id, 1n)],
    consideration: [{ ...item(ETHER, ZeroAddress, 0, PRICE), recipient: seller }],
    orderType: 0,
    startTime: 0,
    endTime: 2 ** 40,
    zoneHash: ZeroHash,
    salt: id,
    conduitKey: ZeroHash,
    totalOriginalConsiderationItems: 1,
  };
  const order = { parameters, signature: "0x" };
  await (seaport.connect(seller) as Contract).validate([order]);
  const buy = () => (seaport.connect(buyer) as Contract).fulfillOrder(order, ZeroHash, { value: PRICE });
  return { seaport, seller, buyer, buy };
}

describe("Demmortal cards on Seaport", () => {
  for (const approval of ["all", "one"] as const) {
    it(`cannot be bought from a blind listing once the reveal is committed, with an approval for ${approval}`, async () => {
      const game = await deployDemmortal();
      await mintCards(game, 2);
      const [early, late] = [await list(game, 1, approval), await list(game, 2, approval)];
      await expect(early.buy()).to.changeEtherBalance(early.seller, PRICE);

      await commitReveal(game);
      await expect(late.buy()).to.be.revertedWithCustomError(game.cards, "ERC721InsufficientApproval");
      expect([
        await game.cards.isApprovedForAll(late.seller, late.seaport),
        await game.cards.getApproved(2),
      ]).to.deep.equal([false, ZeroAddress]);
      await game.cards.reveal(2);
      const anew = await list(game, 2, approval);
      await expect(anew.buy()).to.changeEtherBalance(anew.seller, PRICE);
    });
  }

  it("are not delivered for a day after the seller spends their POTL, even by way of a second account", async () => {
    const game = await deployStaged(MIXED_DECK);
    const [id] = game.idsOf("plain");
    await game.earn(id, 3);
    const { seller, buyer, buy } = await list(game, id);
    const accomplice = (await ethers.getSigners())[21];
    await game.cards.connect(seller).transferFrom(seller, accomplice, id);
    await game.upgrade(id, "smith");
    const until = (await time.latest()) + DAY;
    await game.cards.connect(accomplice).transferFrom(accomplice, seller, id);

    await time.setNextBlockTimestamp(until - 1);
    await expect(buy()).to.be.revertedWithCustomError(game.cards, "OnlyHolderMoves").withArgs(id, until);
    await time.increaseTo(until);
    await buy();
    expect(await game.cards.ownerOf(id)).to.equal(buyer);
  });

  it("are not delivered after the seller claims their piece, and nobody else can stop a sale", async () => {
    const game = await deployStaged(MIXED_DECK);
    const [stripped, other] = game.idsOf("smith");
    await game.drops.openDrop("Embers");
    const listings = [await list(game, stripped), await list(game, other)];
    await game.drops.connect(listings[0].seller).claim(1, [stripped]);
    await expect(listings[0].buy()).to.be.revertedWithCustomError(game.cards, "OnlyHolderMoves");

    await game.cards.connect(listings[1].buyer).noteClaimedPiece(other);
    await game.drops.airdrop(1, [other]);
    await expect(listings[1].buy()).to.changeEtherBalance(listings[1].seller, PRICE);
  });

  it("keep ERC-721's rules for approvals", async () => {
    const game = await deployDemmortal();
    await mintCards(game, 1);
    const {
      cards,
      holders: [holder, operator, spender],
    } = game;
    await expect(cards.connect(operator).approve(spender, 1)).to.be.revertedWithCustomError(
      cards,
      "ERC721InvalidApprover",
    );
    await expect(cards.connect(holder).approve(spender, 2)).to.be.revertedWithCustomError(
      cards,
      "ERC721NonexistentToken",
    );
    await expect(cards.setApprovalForAll(ZeroAddress, true)).to.be.revertedWithCustomError(
      cards,
      "ERC721InvalidOperator",
    );
    await expect(cards.connect(holder).setApprovalForAll(operator, true))
      .to.emit(cards, "ApprovalForAll")
      .withArgs(holder, operator, true);
    await expect(cards.connect(operator).approve(spender, 1)).to.emit(cards, "Approval").withArgs(holder, spender, 1);
    await cards.connect(holder).setApprovalForAll(operator, false);
    expect([await cards.isApprovedForAll(holder, operator), await cards.getApproved(1)]).to.deep.equal([
      false,
      spender.address,
    ]);
    await cards.connect(spender).transferFrom(holder, operator, 1);
    expect(await cards.getApproved(1)).to.equal(ZeroAddress);
  });
});
