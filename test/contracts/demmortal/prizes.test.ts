import { mine, setBalance, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { type AddressLike, parseEther, ZeroAddress } from "ethers";
import { ethers, network } from "hardhat";
import { awaitNextPeriod, commitDraw, DAY, LOTTERY_SETTINGS } from "../../support/demmortal";
import { deployStaged, isNotShared, isShared, MIXED_DECK, type StagedGame } from "../../support/demmortal-staged";

const MANNER = { accept: 0, refuse: 1, burnGas: 2, callBack: 3 };

const fund = async ({ lottery }: StagedGame, wei: bigint) => setBalance(await lottery.getAddress(), wei);
const holdersIn = async ({ lottery }: StagedGame, drawId: number) =>
  (await lottery.getDraw(drawId)).shares.map(({ holder }) => holder);

async function give(game: StagedGame, id: number, to: AddressLike): Promise<void> {
  await (await game.asHolder(id)).transferFrom(await game.holderOf(id), to, id);
}

/** A game of one card, which therefore always wins, held by a contract. */
async function awkwardWinner() {
  const game = await deployStaged(1);
  const account = await ethers.deployContract("AwkwardAccount");
  await give(game, 1, account);
  return { ...game, account };
}

describe("A prize's holder", () => {
  it("is whoever held the card at the commitment, however often it is sold before the settlement", async () => {
    const game = await deployStaged(MIXED_DECK);
    const [buyer, secondBuyer] = (await ethers.getSigners()).slice(10);
    const drawId = await commitDraw(game);
    const { winners } = await game.stage(drawId, isShared);
    const sellers = await Promise.all(winners.map((id) => game.cards.ownerOf(id)));
    for (const to of [buyer, secondBuyer]) for (const id of winners) await give(game, id, to);
    await game.settle(drawId);
    expect(await holdersIn(game, drawId)).to.eql(sellers);
    await expect(game.lottery.connect(secondBuyer).claimPrizes([drawId], buyer)).to.be.revertedWithCustomError(
      game.lottery,
      "NoPrizeToClaim",
    );
  });

  it("is not the seller of an earlier draw", async () => {
    const game = await deployStaged(MIXED_DECK);
    const [buyer] = (await ethers.getSigners()).slice(10);
    const [id, other] = game.idsOf("plain");
    const first = await commitDraw(game);
    await give(game, id, buyer);
    await game.stage(first);
    await game.settle(first);

    const second = await commitDraw(game);
    await give(game, other, buyer);
    await game.stage(second, ({ winners }) => winners[0] === id);
    await game.settle(second);
    expect(await holdersIn(game, second)).to.eql([buyer.address]);
  });

  it("is the buyer when the card is sold later in the commitment's own block", async () => {
    const game = await deployStaged(1);
    const { cards, lottery, holders } = game;
    await network.provider.send("evm_setAutomine", [false]);
    try {
      const gasLimit = 500_000;
      await lottery.connect(holders[0]).commitDraw({ gasLimit });
      await cards.connect(holders[0]).transferFrom(holders[0], holders[1], 1, { gasLimit });
      await mine();
    } finally {
      await network.provider.send("evm_setAutomine", [true]);
    }
    await give(game, 1, holders[2]);
    await game.stage(1);
    await game.settle(1);
    expect(await holdersIn(game, 1)).to.eql([holders[1].address]);
  });

  it("is not a borrower who has the card for the transaction that commits, or the one that settles", async () => {
    const game = await deployStaged(1);
    const { cards, lottery } = game;
    const lender = await game.holderOf(1);
    const borrower = await ethers.deployContract("AwkwardAccount");
    await cards.connect(lender).setApprovalForAll(borrower, true);
    const move = (from: AddressLike, to: AddressLike) =>
      cards.interface.encodeFunctionData("transferFrom", [from, to, 1]);
    const onLoan = (call: string) =>
      borrower.runAll(
        [cards, lottery, cards],
        [move(lender.address, borrower.target), call, move(borrower.target, lender.address)],
      );
    await onLoan(lottery.interface.encodeFunctionData("commitDraw"));
    await game.stage(1);
    await onLoan(lottery.interface.encodeFunctionData("settleDraw", [1]));
    expect(await holdersIn(game, 1)).to.eql([lender.address]);
  });
});

describe("Paying prizes", () => {
  it("pays several at once to any address, even after the card is burned, and each only once", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { lottery, holders } = game;
    const [id] = game.idsOf("plain");
    await give(game, id, holders[0]);
    for (let day = 0; day < 3; day++) await game.play(({ winners }) => winners.join() === String(id));
    await game.burn(id);
    const prizes = (await lottery.getDraws(0, 3)).map(({ prize }) => prize);
    const winner = lottery.connect(holders[0]);
    await expect(winner.claimPrizes([1, 1], holders[1])).to.be.revertedWithCustomError(lottery, "NoPrizeToClaim");

    const claiming = winner.claimPrizes([3, 1], holders[1]);
    await expect(claiming).to.changeEtherBalance(holders[1], prizes[0] + prizes[2]);
    await expect(claiming).to.emit(lottery, "PrizePaid").withArgs(3, holders[0], holders[1], prizes[2]);
    await expect(lottery.pushPrizes([1], holders[0]))
      .to.be.revertedWithCustomError(lottery, "NoPrizeToClaim")
      .withArgs(1, holders[0]);
    await expect(lottery.pushPrizes([2], holders[0])).to.changeEtherBalance(holders[0], prizes[1]);
    expect((await lottery.lotteryState()).reserved).to.equal(0);
  });

  it("pays nothing to a stranger, to nobody, or for a draw that is pending, void or unknown", async () => {
    const game = await deployStaged(1);
    const { lottery, holders, owner } = game;
    const winner = lottery.connect(holders[0]);
    await game.play();
    await expect(lottery.claimPrizes([1], owner)).to.be.revertedWithCustomError(lottery, "NoPrizeToClaim");
    await expect(winner.claimPrizes([1], ZeroAddress)).to.be.revertedWithCustomError(lottery, "ReceiverIsZero");
    await expect(winner.claimPrizes([], owner)).to.be.revertedWithCustomError(lottery, "NoDrawsGiven");
    await expect(winner.claimPrizes([2], owner)).to.be.revertedWithCustomError(lottery, "UnknownDraw");
    await commitDraw(game);
    await expect(winner.claimPrizes([2], owner)).to.be.revertedWithCustomError(lottery, "NoPrizeToClaim");
    await game.source.expire();
    await lottery.voidDraw(2);
    await expect(winner.claimPrizes([2], owner)).to.be.revertedWithCustomError(lottery, "NoPrizeToClaim");
  });

  for (const [prize, first, second] of [
    [101n, 51n, 50n],
    [1n, 1n, 0n],
  ]) {
    it(`splits ${prize} wei between two Bandits, with the odd wei to the lower id`, async () => {
      const game = await deployStaged(MIXED_DECK);
      const { lottery, holders } = game;
      await fund(game, prize * 200n);
      const [low, high] = game.idsOf("bandit");
      await give(game, low, holders[0]);
      await give(game, high, holders[1]);
      await game.play(({ winners }) => winners.join() === [low, high].join());
      await expect(lottery.pushPrizes([1], holders[1])).to.changeEtherBalance(holders[1], second);
      await expect(lottery.pushPrizes([1], holders[1])).to.be.revertedWithCustomError(lottery, "NoPrizeToClaim");
      await expect(lottery.pushPrizes([1], holders[0])).to.changeEtherBalance(holders[0], first);
      expect((await lottery.lotteryState()).reserved).to.equal(0);
    });
  }

  it("pays both shares to one holder of both Bandits", async () => {
    const game = await deployStaged(MIXED_DECK);
    const { lottery, holders } = game;
    for (const id of game.idsOf("bandit")) await give(game, id, holders[3]);
    await game.play(isShared);
    await expect(lottery.pushPrizes([1], holders[3])).to.changeEtherBalance(
      holders[3],
      (await lottery.getDraw(1)).prize,
    );
    expect((await lottery.getDraw(1)).shares.map(({ claimed }) => claimed)).to.eql([true, true]);
  });

  for (const manner of ["refuse", "burnGas"] as const) {
    it(`settles for a winner that will ${manner === "refuse" ? "refuse ether" : "burn gas"}, and keeps its prize`, async () => {
      const { account, lottery, holders, play } = await awkwardWinner();
      await account.behave(MANNER[manner], "0x");
      await play();
      const { prize } = await lottery.getDraw(1);
      await expect(lottery.pushPrizes([1], account, { gasLimit: 300_000 }))
        .to.be.revertedWithCustomError(lottery, "PaymentRefused")
        .withArgs(account, prize);
      const claim = lottery.interface.encodeFunctionData("claimPrizes", [[1], holders[2].address]);
      await expect(account.run(lottery, claim)).to.changeEtherBalance(holders[2], prize);
    });
  }

  it("does not pay twice a winner that calls back", async () => {
    const { account, lottery, play } = await awkwardWinner();
    await play();
    await play();
    await account.behave(MANNER.callBack, lottery.interface.encodeFunctionData("pushPrizes", [[2], account.target]));
    await expect(lottery.pushPrizes([2], account)).to.changeEtherBalance(account, (await lottery.getDraw(2)).prize);
    expect([await account.callBacksMade(), await account.callBacksAccepted()]).to.eql([1n, 0n]);
  });

  it("costs the same after many draws as after one", async () => {
    const game = await deployStaged(1);
    const claimCost = async (drawId: number) =>
      (await (await game.lottery.pushPrizes([drawId], game.holders[0])).wait())?.gasUsed;
    await game.play();
    const early = await claimCost(1);
    for (let day = 0; day < 14; day++) await game.play();
    expect(await claimCost(15)).to.equal(early);
  });
});

describe("Keepers' rewards", () => {
  for (const [treasury, reward] of [
    [parseEther("1"), parseEther("0.00005")],
    [parseEther("1000"), LOTTERY_SETTINGS.rewardCap],
  ]) {
    it(`are ${reward} wei each from a treasury of ${treasury}`, async () => {
      const game = await deployStaged(1);
      const { lottery, holders } = game;
      await fund(game, treasury);
      await expect(lottery.connect(holders[1]).commitDraw()).to.changeEtherBalance(holders[1], reward);
      await game.stage(1);
      await expect(lottery.connect(holders[2]).settleDraw(1)).to.changeEtherBalance(holders[2], reward);
    });
  }

  for (const dailyPrizeBps of [1200, 1250]) {
    it(`never reach what is owed, when a weekly prize takes ${(dailyPrizeBps * 8) / 100}% of the free treasury`, async () => {
      const game = await deployStaged(1, { settings: { dailyPrizeBps, rewardBps: 1000, rewardCap: parseEther("1") } });
      const { lottery, holders } = game;
      await game.play();
      await time.increase(5 * DAY);
      await game.play(isNotShared);
      const [daily, weekly] = await lottery.getDraws(0, 2);
      expect(weekly.weekly).to.be.true;
      await expect(lottery.pushPrizes([1, 2], holders[0])).to.changeEtherBalance(
        holders[0],
        daily.prize + weekly.prize,
      );
      expect(await lottery.freeTreasury()).to.be.at.most(1);
    });
  }

  for (const manner of ["refuse", "burnGas"] as const) {
    it(`stay in the treasury when a keeper will ${manner === "refuse" ? "refuse ether" : "burn gas"}`, async () => {
      const { account, lottery, stage } = await awkwardWinner();
      await account.behave(MANNER[manner], "0x");
      const before = await ethers.provider.getBalance(lottery);
      const overrides = { gasLimit: 1_000_000 };
      await expect(account.run(lottery, lottery.interface.encodeFunctionData("commitDraw"), overrides)).to.emit(
        lottery,
        "RewardRefused",
      );
      await stage(1);
      await expect(account.run(lottery, lottery.interface.encodeFunctionData("settleDraw", [1]), overrides)).to.emit(
        lottery,
        "DrawSettled",
      );
      expect(await ethers.provider.getBalance(lottery)).to.equal(before);
    });
  }

  it("are not paid twice to a keeper that calls back", async () => {
    const game = await awkwardWinner();
    const { account, lottery } = game;
    await awaitNextPeriod(game);
    for (const call of [
      lottery.interface.encodeFunctionData("commitDraw"),
      lottery.interface.encodeFunctionData("settleDraw", [1]),
    ]) {
      await account.behave(MANNER.callBack, call);
      await account.run(lottery, call);
      await game.stage(1);
    }
    expect([await account.callBacksMade(), await account.callBacksAccepted()]).to.eql([2n, 0n]);
  });
});
