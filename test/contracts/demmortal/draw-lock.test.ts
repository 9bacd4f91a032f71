import {
  impersonateAccount,
  loadFixture,
  setBalance,
  setStorageAt,
  takeSnapshot,
  time,
} from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { deployRevealed } from "../../support/demmortal";

/** More than the slots that come before the deck's arrays. */
const LEADING_SLOTS = 32;
const CARD = 1;
const KEY = ethers.id("a draw");

/** One card, so that it wins, and a signer that acts as the lottery. */
async function oneCard() {
  const game = await deployRevealed(1);
  const address = await game.lottery.getAddress();
  await impersonateAccount(address);
  await setBalance(address, ethers.parseEther("1"));
  return { ...game, asLottery: game.cards.connect(await ethers.provider.getSigner(address)) };
}

/**
 * Locks the deck, sells the card so many blocks and seconds later, and says who is owed its prize.
 * Hardhat cannot repeat a block's number or time, so the lock is mined, undone, and written back as storage.
 */
async function winnerAfterSale(later: { blocks: 0 | 1; seconds: number }): Promise<"seller" | "buyer"> {
  const { cards, asLottery, holders } = await loadFixture(oneCard);
  const [seller, buyer] = holders;
  const lockTime = (await time.latest()) + 100;
  const beforeLock = await takeSnapshot();
  await time.setNextBlockTimestamp(lockTime);
  const lock = await (await asLottery.lockDeck(1)).wait();
  const slots = await Promise.all(
    Array.from({ length: LEADING_SLOTS }, (_, i) => ethers.provider.getStorage(cards, i)),
  );
  await beforeLock.restore();
  for (const [slot, value] of slots.entries()) await setStorageAt(await cards.getAddress(), slot, value);

  if (later.blocks === 1) await time.increaseTo(lockTime - 1);
  await time.setNextBlockTimestamp(lockTime + later.seconds);
  const sale = await (await cards.connect(seller).transferFrom(seller, buyer, CARD)).wait();
  expect(Number(sale?.blockNumber) - Number(lock?.blockNumber)).to.equal(later.blocks);

  const { first } = await asLottery.playDraw.staticCall(KEY, 0);
  const winner = BigInt.asUintN(160, first);
  expect(winner).to.be.oneOf([BigInt(seller.address), BigInt(buyer.address)]);
  return winner === BigInt(seller.address) ? "seller" : "buyer";
}

describe("the window in which a sale moves a draw's prize", () => {
  it("is open in the commitment's own block", async () => {
    expect(await winnerAfterSale({ blocks: 0, seconds: 0 })).to.equal("buyer");
  });

  it("is shut a second later under the same block.number, as on Arbitrum", async () => {
    expect(await winnerAfterSale({ blocks: 0, seconds: 1 })).to.equal("seller");
  });

  it("is shut a block later in the same second, as on Base", async () => {
    expect(await winnerAfterSale({ blocks: 1, seconds: 0 })).to.equal("seller");
  });
});
