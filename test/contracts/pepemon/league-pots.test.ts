import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { deployFixedLeague, endSeason, enter, type FixedLeague, play, TERMS } from "../../support/league";
import { act, behave, Manner } from "./table";

/** Two players have enough battles. A third is rated above the second, but has too few. */
async function playSeason() {
  const game = await loadFixture(deployFixedLeague);
  const { champions, dud } = game;
  for (const entrant of [dud, champions[0], champions[0], dud, champions[1]]) await play(game, entrant);
  return game;
}

async function close(game: FixedLeague): Promise<void> {
  await endSeason(game);
  await game.league.closeSeason(1);
}

describe("League: pots", () => {
  it("pays the best players with enough battles, and the rest back to those who gave it, to the last wei", async () => {
    const game = await loadFixture(playSeason);
    const { league, champions, dud, ann } = game;
    await league.connect(ann.signer).fund(1, { value: 334 });
    for (const value of [600, 67]) await league.connect(dud.signer).fund(1, { value });
    expect((await league.leaders(1, 9)).map(({ player }) => player)).to.deep.equal(
      [champions[0], dud, champions[1]].map(({ address }) => address),
    );
    await expect(league.connect(ann.signer).claim(1, ann.address)).to.be.revertedWithCustomError(league, "NothingOwed");
    await close(game);
    expect(await league.season(1).then(({ winners, prizes }) => [winners, prizes])).to.deep.equal([
      [champions[0].address, dud.address],
      [500, 300],
    ]);

    for (const [{ signer }, wei] of [
      [ann, 68],
      [champions[0], 500],
      [dud, 300 + 133],
    ] as const) {
      await expect(league.connect(signer).claim(1, signer)).to.changeEtherBalance(signer, wei);
      await expect(league.connect(signer).claim(1, signer)).to.be.revertedWithCustomError(league, "NothingOwed");
    }
    await expect(league.connect(champions[1].signer).claim(1, ann.address)).to.be.revertedWithCustomError(
      league,
      "NothingOwed",
    );
    expect(await ethers.provider.getBalance(league)).to.equal(0);
  });

  it("gives the odd wei to a giver whose part of it is less than one", async () => {
    const game = await loadFixture(playSeason);
    const { league, champions, ann, bob } = game;
    await play(game, champions[1]);
    await league.connect(ann.signer).fund(1, { value: 5 });
    await league.connect(bob.signer).fund(1, { value: 6 });
    await close(game);
    await expect(league.connect(ann.signer).claim(1, ann.address)).to.changeEtherBalance(ann.signer, 1);
    expect(await league.duesOf(bob.address, 1, 1)).to.deep.equal([]);
  });

  it("closes only a season that has ended and is settled, once and in order, and takes no gift after the end", async () => {
    const game = await loadFixture(playSeason);
    const { league, source } = game;
    await league.addSeason(0, TERMS);
    await expect(league.fund(1)).to.be.revertedWithCustomError(league, "GiftIsZero");
    await expect(league.closeSeason(1)).to.be.revertedWithCustomError(league, "SeasonHasNotEnded");
    const id = await enter(game, game.ann);
    await endSeason(game, 2);
    await expect(league.fund(1, { value: 1 })).to.be.revertedWithCustomError(league, "SeasonIsNotOpen");
    await expect(league.closeSeason(1))
      .to.be.revertedWithCustomError(league, "SeasonHasUnsettledBattles")
      .withArgs(1, 1);
    await expect(league.closeSeason(2)).to.be.revertedWithCustomError(league, "NotNextToClose").withArgs(2, 1);
    await source.expire();
    await league.forfeit(id);
    await league.closeSeason(1);
    await expect(league.closeSeason(1)).to.be.revertedWithCustomError(league, "NotNextToClose").withArgs(1, 2);
  });

  it("keeps a claim that its receiver refuses, and pays one that re-enters once", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league } = game;
    const puppet = await ethers.deployContract("PuppetPlayer");
    await act(puppet, league.fund.populateTransaction(1, { value: 100 }));
    await league.fund(1, { value: 900 });
    await close(game);
    const claim = (to: string) => league.claim.populateTransaction(1, to);
    await expect(act(puppet, claim(ethers.ZeroAddress))).to.be.revertedWithCustomError(league, "ReceiverIsZero");
    await behave(puppet, Manner.Revert);
    await expect(act(puppet, claim(String(puppet.target)))).to.be.revertedWithCustomError(
      league,
      "ReceiverRefusedFees",
    );
    await behave(puppet, Manner.Reenter, claim(String(puppet.target)));
    await expect(act(puppet, claim(String(puppet.target)))).to.changeEtherBalance(puppet, 100);
  });
});
