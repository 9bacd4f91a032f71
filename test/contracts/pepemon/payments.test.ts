import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { mineUntilReady } from "../../support/entropy";
import { ARENA_TERMS, settleWhenReady, WITH_FEE } from "../../support/pepemon";
import { act, behave, deployTable, deployTableWith, Manner, seatPuppet } from "./table";

const FEE = ARENA_TERMS.entryFee;

async function deployWithPuppet() {
  const table = await deployTable();
  const { puppet, ...deck } = await seatPuppet(table);
  const challenge = (foe: string) => table.arena.makeChallenge.populateTransaction(foe, deck.deckId, WITH_FEE);
  return { ...table, puppet, deck, challenge };
}

describe("Arena: payments", () => {
  it("takes exactly the entry fee, for every kind of entry", async () => {
    const { arena, ann, bob } = await loadFixture(deployWithPuppet);
    await bob.challenge(ann);
    for (const value of [0n, FEE - 1n, FEE + 1n]) {
      for (const call of [
        () => ann.arena.makeChallenge(bob.address, ann.deckId, { value }),
        () => ann.arena.acceptChallenge(1, ann.deckId, bob.versionId, { value }),
      ]) {
        await expect(call()).to.be.revertedWithCustomError(arena, "WrongEntryFee").withArgs(value, FEE);
      }
    }
  });

  it("works with no fee at all", async () => {
    const { arena, ann, bob } = await deployTableWith({ terms: { entryFee: 0n } });
    await ann.arena.makeChallenge(bob.address, ann.deckId);
    await bob.arena.acceptChallenge(1, bob.deckId, ann.versionId);
    await expect(settleWhenReady(arena, 1)).to.emit(arena, "BattleSettled");
  });

  for (const manner of ["Revert", "BurnGas", "Reenter"] as const) {
    it(`keeps the fees of a settler and of a refunded player whose manner is to ${manner}`, async () => {
      const { arena, puppet, challenge, ann, bob } = await loadFixture(deployWithPuppet);
      await behave(puppet, Manner[manner], arena.claimFees.populateTransaction(puppet));
      await act(puppet, challenge(ann.address));
      await expect(ann.arena.declineChallenge(1)).to.emit(arena, "FeesDeferred").withArgs(puppet, FEE);

      await ann.challenge(bob);
      await bob.accept(2);
      await mineUntilReady((await arena.battle(1)).ticket);
      await expect(act(puppet, arena.settle.populateTransaction(1))).to.emit(arena, "BattleSettled");

      expect(await arena.owedFees(puppet)).to.equal(3n * FEE);
      const claiming = await act(puppet, arena.claimFees.populateTransaction(bob.address));
      await expect(claiming).to.changeEtherBalance(bob.address, 3n * FEE);
      await expect(claiming)
        .to.emit(arena, "FeesClaimed")
        .withArgs(puppet, bob.address, 3n * FEE);
      expect(await ethers.provider.getBalance(arena)).to.equal(0);
    });
  }

  it("keeps a claim that fails, and pays one that re-enters once", async () => {
    const { arena, puppet, challenge, ann, bob } = await loadFixture(deployWithPuppet);
    const claim = (to: string) => arena.claimFees.populateTransaction(to);
    const self = await puppet.getAddress();
    await bob.challenge(ann);
    await behave(puppet, Manner.Revert);
    await act(puppet, challenge(ann.address), arena.withdrawChallenge.populateTransaction(2));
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
});
