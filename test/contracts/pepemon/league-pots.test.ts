import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import * as sdk from "../../../src/entries/sdk";
import { deployFixedLeague, endSeason, enter, PAYING, play, POT_FEE } from "../../support/league";
import { andUndo } from "../../support/undo";
import { act, behave, Manner } from "./table";

/** Three champions have 210, 110 and 120 points, and the dud has none. */
async function playSeason() {
  const game = await loadFixture(deployFixedLeague);
  const { champions, dud } = game;
  for (const entrant of [champions[0], champions[1], champions[0], champions[2], dud]) await play(game, entrant);
  return game;
}

describe("League: pots", () => {
  it("shares gifts and fees by points, to the last wei in any order of claims, with no call to close the season", async () => {
    const game = await loadFixture(playSeason);
    const { league, champions, dud, ann } = game;
    await league.connect(ann.signer).fund(1, { value: 1001 });
    const [pot, points] = [5n * POT_FEE + 1001n, [210n, 110n, 120n]];
    expect(await sdk.readLeagueSeason(game.reader, 1)).to.include({ pot, points: 440, closed: false });
    await endSeason(game);

    for (const order of [
      [0, 1, 2],
      [2, 1, 0],
      [1, 0, 2],
    ]) {
      await andUndo(async () => {
        for (const index of order) {
          const { signer } = champions[index];
          const [{ prize }] = await league.duesOf(signer, 1, 1);
          expect(prize - (pot * points[index]) / 440n).to.be.within(0, 1);
          await expect(league.connect(signer).claim(1, signer)).to.changeEtherBalance(signer, prize);
          await expect(league.connect(signer).claim(1, signer)).to.be.revertedWithCustomError(league, "NothingOwed");
        }
        expect(await ethers.provider.getBalance(league)).to.equal(0);
        expect((await league.payments(1, 1, 9)).reduce((sum, { paid }) => sum + paid, 0n)).to.equal(pot);
      });
    }
    for (const { signer } of [dud, ann])
      await expect(league.connect(signer).claim(1, signer)).to.be.revertedWithCustomError(league, "NothingOwed");
  });

  it("gives twelve accounts on loan their share of the points, whatever their ratings", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, source, champions, signers } = game;
    const accounts = signers.slice(9, 21);
    for (let wins = 0; wins < 5; wins++) await play(game, champions[0]);
    for (const signer of accounts) await league.connect(signer).enterOnLoan(1, 1, PAYING);
    await source.provide(ethers.id("twelve"));
    for (let id = 6; id <= 17; id++) await league.settle(id);
    await endSeason(game);
    const { pot, points } = await league.season(1);
    const dues = await Promise.all(accounts.map((signer) => league.duesOf(signer, 1, 1)));
    expect(points).to.be.above(500);
    expect(dues.flat().reduce((sum, { prize }) => sum + prize, 0n)).to.be.closeTo((pot * (points - 500n)) / points, 12);
  });

  it("gives a pot with no points back to its givers and its entrants", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league, source, dud, ann, bob } = game;
    await league.connect(ann.signer).fund(1, { value: 5 });
    await league.connect(dud.signer).fund(1, { value: 6 });
    for (let losses = 0; losses < 2; losses++) await play(game, dud);
    const id = await enter(game, bob);
    await source.expire();
    await league.forfeit(id);
    await endSeason(game);
    for (const [{ signer }, wei] of [
      [ann, 5n],
      [dud, 6n + 2n * POT_FEE],
      [bob, POT_FEE],
    ] as const) {
      await expect(league.connect(signer).claim(1, signer)).to.changeEtherBalance(signer, wei);
      await expect(league.connect(signer).claim(1, signer)).to.be.revertedWithCustomError(league, "NothingOwed");
    }
    expect(await ethers.provider.getBalance(league)).to.equal(0);
  });

  it("pays nothing until the season has ended and is settled, and takes no gift after the end", async () => {
    const game = await loadFixture(playSeason);
    const { league, source } = game;
    const claim = () => league.connect(game.champions[0].signer).claim(1, game.ann.address);
    await expect(league.fund(1)).to.be.revertedWithCustomError(league, "GiftIsZero");
    await expect(claim()).to.be.revertedWithCustomError(league, "SeasonHasNotEnded");
    const id = await enter(game, game.ann);
    await endSeason(game);
    await expect(league.fund(1, { value: 1 })).to.be.revertedWithCustomError(league, "SeasonIsNotOpen");
    await expect(claim()).to.be.revertedWithCustomError(league, "SeasonHasUnsettledBattles").withArgs(1, 1);
    await source.expire();
    await league.forfeit(id);
    await expect(claim()).to.emit(league, "PotClaimed");
  });

  it("keeps a claim that its receiver refuses, and pays one that re-enters once", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { league } = game;
    const puppet = await ethers.deployContract("PuppetPlayer");
    await act(puppet, league.fund.populateTransaction(1, { value: 100 }));
    await league.fund(1, { value: 900 });
    await endSeason(game);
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
