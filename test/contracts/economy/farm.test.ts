import { loadFixture, takeSnapshot, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { Answer } from "../../support/economy";

const RATE = 1200n;

async function deployFarmAt(rate: bigint) {
  const [ann, bob] = await ethers.getSigners();
  const ppdex = await ethers.deployContract("OddPPDEX");
  const farm = await ethers.deployContract("Farm", [ppdex, rate, "Coin", "COIN"]);
  for (const player of [ann, bob]) {
    await ppdex.connect(player).faucet();
    await ppdex.connect(player).approve(farm, MaxUint256);
  }
  const start = (await time.latest()) + 10;
  const at = (second: number) => time.setNextBlockTimestamp(start + second);
  return { ann, bob, ppdex, farm, at, coin: await ethers.getContractAt("GameCoin", await farm.COIN()) };
}
const deployFarm = () => deployFarmAt(RATE);

describe("TestPPDEX", () => {
  it("gives each account one amount in each cooldown", async () => {
    const [ann, bob] = await ethers.getSigners();
    const ppdex = await ethers.deployContract("TestPPDEX", [500, 100, "Test PPDEX", "PPDEX"]);
    await ppdex.faucet();
    const next = (await time.latest()) + 100;
    await expect(ppdex.connect(bob).faucet()).to.changeTokenBalance(ppdex, bob, 500);

    await time.setNextBlockTimestamp(next - 1);
    await expect(ppdex.faucet()).to.be.revertedWithCustomError(ppdex, "FaucetCoolingDown").withArgs(next);
    await time.setNextBlockTimestamp(next);
    await ppdex.faucet();
    expect(await ppdex.balanceOf(ann)).to.equal(1000);
  });

  it("refuses a faucet that gives nothing or has no limit", async () => {
    const factory = await ethers.getContractFactory("TestPPDEX");
    await expect(factory.deploy(0, 1, "Token", "T")).to.be.revertedWithCustomError(factory, "FaucetAmountIsZero");
    await expect(factory.deploy(1, 0, "Token", "T")).to.be.revertedWithCustomError(factory, "FaucetCooldownIsZero");
  });
});

describe("GameCoin", () => {
  it("lets nobody but the farm mint, not even the farm's deployer", async () => {
    const { ann, coin, farm } = await loadFixture(deployFarm);
    expect(await coin.FARM()).to.equal(farm);
    await expect(coin.mint(ann, 1)).to.be.revertedWithCustomError(coin, "NotACoinMinter").withArgs(ann);
  });
});

describe("Farm", () => {
  it("refuses a token that is no contract, and a rate of zero", async () => {
    const { farm, ppdex } = await loadFixture(deployFarm);
    await expect(ethers.deployContract("Farm", [ZeroAddress, 1, "Coin", "COIN"]))
      .to.be.revertedWithCustomError(farm, "FarmTokenHasNoCode")
      .withArgs(ZeroAddress);
    await expect(ethers.deployContract("Farm", [ppdex, 0, "Coin", "COIN"])).to.be.revertedWithCustomError(
      farm,
      "FarmRateIsZero",
    );
  });

  it("shares each second by the stakes of that second", async () => {
    const { ann, bob, farm, coin, at } = await loadFixture(deployFarm);
    await at(0);
    await expect(farm.stake(64)).to.emit(farm, "Staked").withArgs(ann, 64);
    await at(10);
    await farm.connect(bob).stake(192);
    await at(30);
    await expect(farm.unstake(64)).to.emit(farm, "Unstaked").withArgs(ann, 64);
    await at(34);
    await farm.connect(bob).unstake(192);

    const [forAnn, forBob] = [(10n + 5n) * RATE, (15n + 4n) * RATE];
    expect([await farm.earned(ann), await farm.earned(bob)]).to.deep.equal([forAnn, forBob]);
    await expect(farm.harvest()).to.emit(farm, "Harvested").withArgs(ann, forAnn);
    await farm.connect(bob).harvest();
    expect([await coin.balanceOf(ann), await coin.balanceOf(bob)]).to.deep.equal([forAnn, forBob]);
  });

  it("pays nobody for the seconds in which nothing was staked", async () => {
    const { ann, farm, coin, at } = await loadFixture(deployFarm);
    await at(1000);
    await farm.stake(1);
    await at(1003);
    await farm.harvest();
    expect(await coin.balanceOf(ann)).to.equal(3n * RATE);
  });

  it("pays a harvest once", async () => {
    const { farm } = await loadFixture(deployFarm);
    await farm.stake(5);
    await farm.unstake(5);
    await farm.harvest();
    await expect(farm.harvest()).to.be.revertedWithCustomError(farm, "NothingToHarvest");
  });

  it("gives nobody more than their own stake", async () => {
    const { bob, farm } = await loadFixture(deployFarm);
    await farm.stake(100);
    await farm.connect(bob).stake(7);
    await expect(farm.connect(bob).unstake(8)).to.be.revertedWithCustomError(farm, "MoreThanStaked").withArgs(8, 7);
    await expect(farm.connect(bob).unstake(2n ** 112n + 1n)).to.be.revertedWithCustomError(farm, "MoreThanStaked");
    await expect(farm.unstake(0)).to.be.revertedWithCustomError(farm, "NothingToUnstake");
    await expect(farm.stake(0)).to.be.revertedWithCustomError(farm, "NothingToStake");
  });

  it("refuses a stake that its record cannot hold", async () => {
    const ppdex = await ethers.deployContract("TestPPDEX", [2n ** 113n, 1, "Test PPDEX", "PPDEX"]);
    const farm = await ethers.deployContract("Farm", [ppdex, RATE, "Coin", "COIN"]);
    await ppdex.faucet();
    await ppdex.approve(farm, MaxUint256);
    await expect(farm.stake(2n ** 112n + 1n)).to.be.revertedWithCustomError(farm, "SafeCastOverflowedUintDowncast");
    await farm.stake(2n ** 112n - 1n);
    await expect(farm.stake(1)).to.be.revertedWithPanic();
  });

  it("lets stakes out after a thousand years at the highest rate", async () => {
    const today = await takeSnapshot();
    const rate = 2n ** 96n - 1n;
    const seconds = 1000 * 365 * 86_400;
    const { ann, bob, ppdex, farm, at } = await deployFarmAt(rate);
    await at(0);
    await farm.stake(1);
    await at(seconds);
    await farm.connect(bob).stake(ethers.parseEther("1000"));
    await expect(farm.unstake(1)).to.changeTokenBalance(ppdex, ann, 1);
    await farm.connect(bob).unstake(ethers.parseEther("1000"));
    expect(await farm.earned(ann)).to.be.within(rate * BigInt(seconds), rate * BigInt(seconds + 1));
    await today.restore();
  });

  it("fills no empty slot because time has passed, so that an earlier gas estimate holds", async () => {
    const { farm } = await loadFixture(deployFarm);
    await farm.stake(100);
    const request = await farm.unstake.populateTransaction(1);
    const sameBlock = BigInt(await ethers.provider.send("eth_estimateGas", [request, "latest"]));
    const receipt = await (await farm.unstake(1)).wait();
    expect(receipt?.gasUsed).to.be.at.most(sameBlock + sameBlock / 4n);
  });

  describe("with an unusual token", () => {
    it("credits only what arrives after a fee, so the last staker gets out too", async () => {
      const { ann, bob, ppdex, farm } = await loadFixture(deployFarm);
      await ppdex.behave(1000, Answer.True);
      await expect(farm.stake(1000)).to.emit(farm, "Staked").withArgs(ann, 900);
      await farm.connect(bob).stake(2000);
      expect([await farm.stakeOf(bob), await farm.totalStaked()]).to.deep.equal([1800, 2700]);

      await farm.unstake(900);
      await expect(farm.connect(bob).unstake(1800)).to.changeTokenBalance(ppdex, bob, 1620);
      expect([await ppdex.balanceOf(farm), await farm.totalStaked()]).to.deep.equal([0, 0]);
    });

    it("credits nobody with a gift", async () => {
      const { ann, ppdex, farm } = await loadFixture(deployFarm);
      await ppdex.transfer(farm, 500);
      await farm.stake(10);
      expect(await farm.stakeOf(ann)).to.equal(10);
    });

    it("works with transfers that return nothing", async () => {
      const { ann, ppdex, farm } = await loadFixture(deployFarm);
      await ppdex.behave(0, Answer.Nothing);
      await expect(farm.stake(40)).to.changeTokenBalance(ppdex, farm, 40);
      await expect(farm.unstake(40)).to.changeTokenBalance(ppdex, ann, 40);
    });

    it("keeps the stake when a transfer returns false", async () => {
      const { ppdex, farm } = await loadFixture(deployFarm);
      await farm.stake(40);
      await ppdex.behave(0, Answer.False);
      await expect(farm.stake(40)).to.be.revertedWithCustomError(farm, "SafeERC20FailedOperation");
      await expect(farm.unstake(40)).to.be.revertedWithCustomError(farm, "SafeERC20FailedOperation");
    });

    it("cannot be entered again from inside a transfer", async () => {
      const { ppdex, farm } = await loadFixture(deployFarm);
      await farm.stake(40);
      const calls = [
        farm.stake.populateTransaction(1),
        farm.unstake.populateTransaction(1),
        farm.harvest.populateTransaction(),
      ];
      for (const { data } of await Promise.all(calls)) {
        await ppdex.callBack(farm, data);
        await expect(farm.stake(1)).to.be.revertedWithCustomError(farm, "ReentrancyGuardReentrantCall");
        await expect(farm.unstake(1)).to.be.revertedWithCustomError(farm, "ReentrancyGuardReentrantCall");
      }
    });
  });
});
