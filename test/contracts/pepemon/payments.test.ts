import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { mineUntilReady } from "../../support/entropy";
import { ARENA_TERMS, settleWhenReady, WITH_FEE } from "../../support/pepemon";
import { act, behave, deployTable, deployTableWith, FUNDS, Manner, Quirk, seatPuppet, STAKE } from "./table";

const FEE = ARENA_TERMS.entryFee;

async function deployWithPuppet() {
  const table = await deployTable();
  const { puppet, ...deck } = await seatPuppet(table);
  const { arena, token } = table;
  await token.mint(puppet, FUNDS);
  await act(puppet, token.approve.populateTransaction(arena, MaxUint256));
  const challenge = (foe: string) => arena.makeChallenge.populateTransaction(foe, deck.deckId, STAKE, WITH_FEE);
  return { ...table, puppet, deck, challenge };
}

describe("Arena: payments", () => {
  it("takes exactly the entry fee, for every kind of entry", async () => {
    const { arena, ann, bob } = await loadFixture(deployWithPuppet);
    await bob.challenge(ann);
    for (const value of [0n, FEE - 1n, FEE + 1n]) {
      for (const call of [
        () => ann.arena.enterQueue(ann.deckId, { value }),
        () => ann.arena.makeChallenge(bob.address, ann.deckId, 0, { value }),
        () => ann.arena.acceptChallenge(1, ann.deckId, bob.versionId, STAKE, { value }),
      ]) {
        await expect(call()).to.be.revertedWithCustomError(arena, "WrongEntryFee").withArgs(value, FEE);
      }
    }
  });

  it("works with no fee at all", async () => {
    const { arena, ann, bob } = await deployTableWith({ terms: { entryFee: 0n } });
    for (const seat of [ann, bob]) await seat.arena.enterQueue(seat.deckId);
    await expect(settleWhenReady(arena, 1)).to.emit(arena, "BattleSettled");
  });

  for (const manner of ["Revert", "BurnGas", "Reenter"] as const) {
    it(`keeps the fees of a settler and of a refunded player whose manner is to ${manner}`, async () => {
      const { arena, cards, owner, puppet, deck, challenge, ann, bob } = await loadFixture(deployWithPuppet);
      await behave(puppet, Manner[manner], arena.claimFees.populateTransaction(puppet));
      await act(puppet, challenge(ann.address));
      await expect(ann.arena.declineChallenge(1)).to.emit(arena, "FeesDeferred").withArgs(puppet, FEE);

      await act(puppet, arena.enterQueue.populateTransaction(deck.deckId, WITH_FEE));
      await act(puppet, cards.transferFrom.populateTransaction(puppet, owner, deck.pepemonId));
      await expect(ann.enter()).to.emit(arena, "EntryDropped");

      await bob.enter();
      await mineUntilReady((await arena.battle(1)).ticket);
      await expect(act(puppet, arena.settle.populateTransaction(1))).to.emit(arena, "BattleSettled");

      expect(await arena.owedFees(puppet)).to.equal(4n * FEE);
      const claiming = await act(puppet, arena.claimFees.populateTransaction(bob.address));
      await expect(claiming).to.changeEtherBalance(bob.address, 4n * FEE);
      await expect(claiming)
        .to.emit(arena, "FeesClaimed")
        .withArgs(puppet, bob.address, 4n * FEE);
      expect(await ethers.provider.getBalance(arena)).to.equal(0);
    });
  }

  it("keeps a claim that fails, and pays one that re-enters once", async () => {
    const { arena, puppet, challenge, ann, bob } = await loadFixture(deployWithPuppet);
    const claim = (to: string) => arena.claimFees.populateTransaction(to);
    const self = await puppet.getAddress();
    await bob.enter();
    await behave(puppet, Manner.Revert);
    await act(puppet, challenge(ann.address), arena.withdrawChallenge.populateTransaction(1));
    await expect(act(puppet, claim(self)))
      .to.be.revertedWithCustomError(arena, "ReceiverRefusedFees")
      .withArgs(self);
    await expect(act(puppet, claim(ZeroAddress))).to.be.revertedWithCustomError(arena, "ReceiverIsZero");

    await behave(puppet, Manner.Reenter, claim(self));
    await expect(act(puppet, claim(self))).to.changeEtherBalances([puppet, arena], [FEE, -FEE]);
    await expect(act(puppet, claim(self)))
      .to.be.revertedWithCustomError(arena, "NothingOwed")
      .withArgs(self);
  });

  it("refuses a token that takes a fee, and still plays without a stake", async () => {
    const { arena, token, ann, bob } = await loadFixture(deployWithPuppet);
    await ann.challenge(bob);
    await token.setQuirk(Quirk.TakesFee);
    for (const call of [() => ann.challenge(bob), () => bob.accept(1)]) {
      await expect(call()).to.be.revertedWithCustomError(arena, "StakeArrivedInexactly").withArgs(STAKE, STAKE, 1990);
    }
    await token.setQuirk(Quirk.Reverts);
    await ann.challenge(bob, 0n);
    await bob.accept(2);
    await expect(settleWhenReady(arena, 1)).not.to.emit(arena, "StakesDeferred");
  });

  it("stakes a token that returns no value", async () => {
    const { arena, token, champion, ann } = await loadFixture(deployWithPuppet);
    await token.setQuirk(Quirk.ReturnsNothing);
    await ann.challenge(champion);
    await champion.accept(1);
    await settleWhenReady(arena, 1);
    expect(await token.balanceOf(champion.address)).to.equal(FUNDS + STAKE);
    expect(await arena.owedStakes(champion.address)).to.equal(0);
  });

  const CLAIM_FAILURES = { ReturnsFalse: "SafeERC20FailedOperation", Reverts: "blocked", BurnsGas: "without a reason" };
  for (const quirk of ["ReturnsFalse", "Reverts", "BurnsGas"] as const) {
    it(`settles and refunds while the token ${quirk}, and pays later`, async () => {
      const { arena, token, champion, ann, bob } = await loadFixture(deployWithPuppet);
      await ann.challenge(champion);
      await champion.accept(1);
      await champion.challenge(bob);
      await token.setQuirk(Quirk[quirk]);
      await expect(settleWhenReady(arena, 1))
        .to.emit(arena, "StakesDeferred")
        .withArgs(champion.address, 2n * STAKE);
      await bob.arena.declineChallenge(2);
      await expect(champion.arena.claimStakes(bob.address)).to.be.rejectedWith(CLAIM_FAILURES[quirk]);

      await token.setQuirk(Quirk.None);
      const claiming = await champion.arena.claimStakes(bob.address);
      await expect(claiming).to.changeTokenBalance(token, bob.address, 3n * STAKE);
      await expect(claiming)
        .to.emit(arena, "StakesClaimed")
        .withArgs(champion.address, bob.address, 3n * STAKE);
      await expect(champion.arena.claimStakes(bob.address)).to.be.revertedWithCustomError(arena, "NothingOwed");
    });
  }

  it("refuses a deposit during which the token lets its sender stake or withdraw", async () => {
    const { arena, token, puppet, deck, challenge, ann } = await loadFixture(deployWithPuppet);
    await ann.challenge({ address: await puppet.getAddress() });
    await ethers.provider.send("hardhat_setBalance", [puppet.target, ethers.toQuantity(FEE)]);
    for (const [inner, error] of [
      [
        arena.acceptChallenge.populateTransaction(1, deck.deckId, ann.versionId, STAKE, WITH_FEE),
        "ReentrancyGuardReentrantCall",
      ],
      [arena.withdrawChallenge.populateTransaction(2), "StakeArrivedInexactly"],
    ] as const) {
      const { to, data, value = 0n } = await inner;
      await token.hookNextTransfer(puppet, puppet.interface.encodeFunctionData("act", [[{ target: to, data, value }]]));
      await expect(act(puppet, challenge(ann.address))).to.be.revertedWithCustomError(arena, error);
    }
  });
});
