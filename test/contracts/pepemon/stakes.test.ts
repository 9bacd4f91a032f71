import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { type ContractTransaction, MaxUint256 } from "ethers";
import { ethers } from "hardhat";
import { deployBattleEngine } from "../../support/contracts";
import { act, deployWithFixedSeeds, FUNDS, Quirk, type Seat, seatPuppet } from "./table";

const [WITH_FEE, STAKE] = [{ value: 700n }, 50n];

async function deployMode() {
  const table = await deployWithFixedSeeds();
  const { decks, source, token, seats } = table;
  const mode = await ethers.deployContract("BestOfThree", [decks, source, token, await deployBattleEngine()]);
  for (const { signer } of seats) await token.connect(signer).approve(mode, STAKE);
  return { ...table, mode, enter: ({ signer, deckId }: Seat) => mode.connect(signer).enter(deckId, WITH_FEE) };
}

describe("The base contract Stakes", () => {
  const CLAIM_FAILURES = { ReturnsFalse: "SafeERC20FailedOperation", Reverts: "blocked", BurnsGas: "without a reason" };
  for (const quirk of ["ReturnsFalse", "Reverts", "BurnsGas"] as const) {
    it(`settles while the token ${quirk}, and pays later, once`, async () => {
      const { mode, enter, source, token, champion, ann, bob } = await loadFixture(deployMode);
      for (const seat of [ann, champion]) await enter(seat);
      await source.provide(ethers.id("seed"));
      await token.setQuirk(Quirk[quirk]);
      await expect(mode.settle())
        .to.emit(mode, "StakesDeferred")
        .withArgs(champion.address, 2n * STAKE);
      const claim = () => mode.connect(champion.signer).claimStakes(bob.address);
      await expect(claim()).to.be.rejectedWith(CLAIM_FAILURES[quirk]);

      await token.setQuirk(Quirk.None);
      const claiming = await claim();
      await expect(claiming).to.changeTokenBalance(token, bob.address, 2n * STAKE);
      await expect(claiming)
        .to.emit(mode, "StakesClaimed")
        .withArgs(champion.address, bob.address, 2n * STAKE);
      await expect(claim()).to.be.revertedWithCustomError(mode, "NothingOwed");
    });
  }

  it("stakes and pays a token that returns no value", async () => {
    const { mode, enter, source, token, champion, ann } = await loadFixture(deployMode);
    await token.setQuirk(Quirk.ReturnsNothing);
    for (const seat of [ann, champion]) await enter(seat);
    await source.provide(ethers.id("seed"));
    await expect(mode.settle()).not.to.emit(mode, "StakesDeferred");
    expect(await token.balanceOf(champion.address)).to.equal(FUNDS + STAKE);
  });

  it("refuses a deposit during which the token lets its sender stake again, or has stakes paid out", async () => {
    const table = await loadFixture(deployMode);
    const { mode, enter, source, token, ann } = table;
    const { puppet, deckId } = await seatPuppet(table);
    await token.mint(puppet, FUNDS);
    await act(puppet, token.approve.populateTransaction(mode, MaxUint256));
    await ethers.provider.send("hardhat_setBalance", [puppet.target, ethers.toQuantity(WITH_FEE.value)]);
    const entry = mode.enter.populateTransaction(deckId, WITH_FEE);
    async function refuses(error: string, ...inner: Promise<ContractTransaction>[]) {
      const calls = (await Promise.all(inner)).map(({ to, data, value = 0n }) => ({ target: to, data, value }));
      await token.hookNextTransfer(puppet, puppet.interface.encodeFunctionData("act", [calls]));
      await expect(act(puppet, entry)).to.be.revertedWithCustomError(mode, error);
      await token.hookNextTransfer(ethers.ZeroAddress, "0x");
    }
    await refuses("ReentrancyGuardReentrantCall", entry);
    await enter(ann);
    await refuses("StakeArrivedInexactly", source.expire.populateTransaction(), mode.refund.populateTransaction());
  });
});
