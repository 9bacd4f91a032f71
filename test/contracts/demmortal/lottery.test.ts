import { loadFixture, setBalance, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, parseEther, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import {
  awaitNextPeriod,
  commitDraw,
  DAY,
  type Demmortal,
  deployDemmortal,
  deployRevealed,
  LOTTERY_SETTINGS,
  playDraw,
  settleDraw,
} from "../../support/demmortal";
import { mirrorOf } from "../../support/demmortal-mirror";
import { deployStaged, MIXED_DECK } from "../../support/demmortal-staged";
import { BLOCK_SECONDS, blockHash, DELAY_BLOCKS, mineUntilExpired, mineUntilReady } from "../../support/entropy";

const STEP = {
  awaitReveal: 0,
  awaitPeriod: 1,
  awaitFunds: 2,
  deckEmpty: 3,
  commit: 4,
  awaitSeed: 5,
  settle: 6,
  void: 7,
};
const STATUS = { pending: 0, settled: 1, void: 2 };

const smallGame = () => deployRevealed(20);
const stepOf = async ({ lottery }: Demmortal) => Number((await lottery.lotteryState()).step);
const fund = async ({ lottery }: Demmortal, wei: bigint) => setBalance(await lottery.getAddress(), wei);

describe("The lottery's schedule", () => {
  it("refuses settings that cannot work", async () => {
    const { cards, lottery, owner } = await loadFixture(smallGame);
    const cases = [
      [{ periodSeconds: 0 }, "PeriodIsZero"],
      [{ periodSeconds: 365 * DAY + 1 }, "TermOutOfRange"],
      [{ dailyPrizeBps: 0 }, "PrizeShareOutOfRange"],
      [{ dailyPrizeBps: 1251 }, "PrizeShareOutOfRange"],
      [{ rewardBps: 1001 }, "RewardShareTooHigh"],
    ] as const;
    for (const [change, error] of cases) {
      await expect(
        ethers.deployContract("Lottery", [cards, ZeroAddress, { ...LOTTERY_SETTINGS, ...change }]),
      ).to.be.revertedWithCustomError(lottery, error);
    }
    await expect(ethers.deployContract("Lottery", [cards, owner, LOTTERY_SETTINGS])).to.be.revertedWithCustomError(
      lottery,
      "WethIsNotAContract",
    );
  });

  it("announces a later block, and plays that block's hash", async () => {
    const game = await loadFixture(smallGame);
    const { lottery, entropy } = game;
    await fund(game, parseEther("1"));
    const [ticket, now] = [(await time.latestBlock()) + 1 + DELAY_BLOCKS, (await time.latest()) + 10];
    await time.setNextBlockTimestamp(now);
    const announced = now + DELAY_BLOCKS * BLOCK_SECONDS;
    await expect(lottery.commitDraw())
      .to.emit(lottery, "DrawCommitted")
      .withArgs(1, ticket, announced, parseEther("0.005"), parseEther("0.00005"));
    const { step, pendingTicket, pendingTime } = await lottery.lotteryState();
    expect([step, pendingTicket, pendingTime].map(Number)).to.eql([STEP.awaitSeed, ticket, announced]);
    await expect(lottery.settleDraw(1)).to.be.revertedWithCustomError(entropy, "SeedPending");

    await mineUntilReady(ticket);
    expect(await stepOf(game)).to.equal(STEP.settle);
    const settling = await lottery.settleDraw(1);
    const { winners } = await (await mirrorOf(game)).follow(1, await blockHash(ticket));
    await expect(settling)
      .to.emit(lottery, "DrawSettled")
      .withArgs(1, winners[0], winners[1] ?? 0, parseEther("0.00005"));
    const { status, seed, commitBlock } = await lottery.getDraw(1);
    expect([Number(status), seed, Number(commitBlock)]).to.eql([
      STATUS.settled,
      await blockHash(ticket),
      ticket - DELAY_BLOCKS,
    ]);
  });

  it("plays the advertised rules where they were chosen", async () => {
    const game = await deployStaged(MIXED_DECK, { settings: { rules: 1 } });
    const { walk } = await game.play(({ rounds }) => rounds.filter(({ magnets }) => magnets).length > 6);
    expect(walk.rules).to.equal("advertised");
    await game.mirror.expectSameCards();
  });

  it("waits for the reveal, and then for its start", async () => {
    expect(await stepOf(await deployDemmortal())).to.equal(STEP.awaitReveal);
    const startTime = (await time.latest()) + 5 * DAY;
    const game = await deployRevealed(4, { settings: { startTime } });
    expect(await stepOf(game)).to.equal(STEP.awaitPeriod);
    await time.setNextBlockTimestamp(startTime - 1);
    await expect(game.lottery.commitDraw())
      .to.be.revertedWithCustomError(game.lottery, "DrawNotDue")
      .withArgs(startTime);
    await time.setNextBlockTimestamp(startTime);
    await game.lottery.commitDraw();
    expect((await game.lottery.getDraw(1)).period).to.equal(0);
  });

  it("has one draw in a period, and lets missed ones go", async () => {
    const game = await loadFixture(smallGame);
    const { lottery } = game;
    for (const [missed, period] of [
      [0, 1],
      [3, 4],
    ]) {
      await time.increase(missed * DAY + 1);
      expect(await stepOf(game)).to.equal(STEP.commit);
      expect((await lottery.getDraw(await playDraw(game))).period).to.equal(period);
      await expect(lottery.commitDraw()).to.be.revertedWithCustomError(lottery, "DrawNotDue");
    }
  });

  it("makes each seventh period's prize eight times the share", async () => {
    const game = await loadFixture(smallGame);
    const weeklyPeriods: bigint[] = [];
    for (let day = 0; day < 14; day++) {
      await awaitNextPeriod(game);
      const { freeTreasury, nextPrize, nextIsWeekly } = await game.lottery.lotteryState();
      const { period, weekly, treasury, prize } = await game.lottery.getDraw(await playDraw(game));
      expect([treasury, prize, weekly]).to.eql([freeTreasury, nextPrize, nextIsWeekly]);
      expect(prize).to.equal((freeTreasury * (weekly ? 400n : 50n)) / 10_000n);
      if (weekly) weeklyPeriods.push(period);
    }
    expect(weeklyPeriods).to.eql([6n, 13n]);
  });

  it("lets nobody cancel or repeat a draw whose hash can still be read", async () => {
    const game = await loadFixture(smallGame);
    const { lottery, cards } = game;
    await commitDraw(game);
    await expect(lottery.voidDraw(1)).to.be.revertedWithCustomError(lottery, "DrawNotExpired");
    await awaitNextPeriod(game);
    await expect(lottery.commitDraw()).to.be.revertedWithCustomError(cards, "DeckLockedByDraw").withArgs(1);
    await expect(lottery.voidDraw(1)).to.be.revertedWithCustomError(lottery, "DrawNotExpired");
    await settleDraw(game, 1);
    await commitDraw(game);
    for (const call of [lottery.settleDraw, lottery.voidDraw]) {
      await expect(call(1)).to.be.revertedWithCustomError(lottery, "DrawNotPending").withArgs(1, STATUS.settled);
    }
  });

  it("voids a draw whose hash has expired, frees its prize once, and keeps its period used", async () => {
    const game = await loadFixture(smallGame);
    const { lottery, entropy } = game;
    await mineUntilExpired((await lottery.getDraw(await commitDraw(game))).ticket);
    expect(await stepOf(game)).to.equal(STEP.void);
    await expect(lottery.settleDraw(1)).to.be.revertedWithCustomError(entropy, "SeedExpired");
    await expect(lottery.voidDraw(1)).to.emit(lottery, "DrawVoided").withArgs(1);

    expect(await lottery.freeTreasury()).to.equal(await ethers.provider.getBalance(lottery));
    const { status, shares, result } = await lottery.getDraw(1);
    expect([Number(status), shares.length, result.winner]).to.eql([STATUS.void, 0, 0n]);
    for (const call of [lottery.settleDraw, lottery.voidDraw]) {
      await expect(call(1)).to.be.revertedWithCustomError(lottery, "DrawNotPending").withArgs(1, STATUS.void);
    }
    await expect(lottery.commitDraw()).to.be.revertedWithCustomError(lottery, "DrawNotDue");
    expect(await playDraw(game)).to.equal(2);
  });

  it("cannot be voided once any one caller has kept its hash", async () => {
    const game = await loadFixture(smallGame);
    const { lottery, entropy, holders } = game;
    const { ticket } = await lottery.getDraw(await commitDraw(game));
    await mineUntilReady(ticket);
    await entropy.connect(holders[3]).keep(ticket);
    await mineUntilExpired(ticket);
    await expect(lottery.voidDraw(1)).to.be.revertedWithCustomError(lottery, "DrawNotExpired");
    await expect(lottery.settleDraw(1)).to.emit(lottery, "DrawSettled");
  });

  it("draws on a deck of one card, and not on an empty one", async () => {
    expect((await (await deployStaged(1)).play()).walk.winners).to.eql([1]);
    const game = await deployDemmortal();
    await time.increaseTo((await game.cards.collectionState()).terms.deadline);
    await game.cards.commitReveal();
    await mineUntilReady((await game.cards.collectionState()).revealTicket);
    await game.cards.reveal(1);
    await awaitNextPeriod(game);
    expect(await stepOf(game)).to.equal(STEP.deckEmpty);
    await expect(game.lottery.commitDraw()).to.be.revertedWithCustomError(game.lottery, "DeckIsEmpty");
  });

  it("waits for a treasury that gives a prize, without losing the period", async () => {
    const game = await loadFixture(smallGame);
    const { lottery, owner } = game;
    await fund(game, 199n);
    expect(await stepOf(game)).to.equal(STEP.awaitFunds);
    await expect(lottery.commitDraw()).to.be.revertedWithCustomError(lottery, "TreasuryTooSmall").withArgs(199);
    await expect(owner.sendTransaction({ to: lottery, value: 1 }))
      .to.emit(lottery, "TreasuryFunded")
      .withArgs(owner, 1);
    const { prize, period } = await lottery.getDraw(await playDraw(game));
    expect([prize, period]).to.eql([1n, 1n]);
  });

  it("is not stopped by a treasury too large for its record", async () => {
    const game = await loadFixture(smallGame);
    await fund(game, 2n ** 96n);
    expect((await game.lottery.getDraw(await playDraw(game))).treasury).to.equal(2n ** 96n - 1n);
  });

  it("pages its draws, and names an unknown one", async () => {
    const game = await loadFixture(smallGame);
    const { lottery } = game;
    for (let day = 0; day < 3; day++) await playDraw(game);
    expect((await lottery.getDraws(1, MaxUint256)).map(({ id }) => id)).to.eql([2n, 3n]);
    expect(await lottery.getDraws(MaxUint256, 5)).to.be.empty;
    for (const call of [lottery.getDraw, lottery.settleDraw, lottery.voidDraw]) {
      for (const id of [0, 4])
        await expect(call(id)).to.be.revertedWithCustomError(lottery, "UnknownDraw").withArgs(id);
    }
  });

  it("lets anyone unwrap WETH into the treasury", async () => {
    const { lottery, cards, weth, holders } = await loadFixture(smallGame);
    const withoutWeth = await ethers.deployContract("Lottery", [cards, ZeroAddress, LOTTERY_SETTINGS]);
    for (const empty of [lottery, withoutWeth])
      await expect(empty.unwrapWeth()).to.be.revertedWithCustomError(lottery, "NoWethToUnwrap");
    await weth.deposit({ value: 1234 });
    await weth.transfer(lottery, 1234);
    await expect(lottery.connect(holders[0]).unwrapWeth()).to.changeEtherBalance(lottery, 1234);
    await weth.deposit({ value: 56 });
    await weth.transfer(withoutWeth, 56);
    await expect(withoutWeth.connect(holders[0]).unwrap(weth)).to.changeEtherBalance(withoutWeth, 56);
  });
});
