import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { arenaLens } from "../../../src/modes/arena/sdk/lens";
import { LATEST_BLOCK } from "../../support/contracts";
import { mineUntilExpired } from "../../support/entropy";
import { ARENA_TERMS, ChallengeStatus, settleWhenReady, WITH_FEE } from "../../support/pepemon";
import { deployTable, STAKE, type Table } from "./table";

/** Challenge 1 is Ann's, to the champion. */
async function deployChallenged() {
  const table = await deployTable();
  await table.ann.challenge(table.champion);
  return { ...table, expiresAt: (await time.latest()) + ARENA_TERMS.challengeSeconds };
}

describe("Arena: challenges", () => {
  it("holds the stake, gives both to the winner, and rates nobody", async () => {
    const { arena, token, champion, ann, expiresAt } = await loadFixture(deployChallenged);
    const shown = (status: bigint, battleId: number) => [
      1,
      status,
      ann.address,
      champion.address,
      ann.versionId,
      STAKE,
      expiresAt,
      battleId,
      0,
    ];
    expect(await arena.challenge(1)).to.deep.equal(shown(ChallengeStatus.Open, 0));
    await expect(champion.accept(1)).to.emit(arena, "ChallengeClosed").withArgs(1, ChallengeStatus.Accepted);
    expect(await arena.challenge(1)).to.deep.equal(shown(ChallengeStatus.Accepted, 1));
    expect(await token.balanceOf(arena)).to.equal(2n * STAKE);

    await expect(settleWhenReady(arena, 1)).to.changeTokenBalances(
      token,
      [champion.address, arena],
      [2n * STAKE, -2n * STAKE],
    );
    const { players, challengeId, stake, ratingChange } = await arena.battle(1);
    expect([players, challengeId, stake, ratingChange]).to.deep.equal([[ann.address, champion.address], 1, STAKE, 0]);
    expect(await arena.player(champion.address)).to.deep.equal([champion.address, 1200, 0, 0, false]);
    expect(await arena.playerCount()).to.equal(0);
  });

  it("gives the stakes to the challenger if the hash expires", async () => {
    const { arena, token, champion, ann } = await loadFixture(deployChallenged);
    await champion.accept(1);
    await mineUntilExpired((await arena.battle(1)).ticket);
    await expect(arena.forfeit(1)).to.changeTokenBalance(token, ann.address, 2n * STAKE);
  });

  const endings: Record<"Declined" | "Withdrawn" | "Expired", (table: Table) => Promise<unknown>> = {
    Declined: ({ champion }) => champion.arena.declineChallenge(1),
    Withdrawn: ({ ann }) => ann.arena.withdrawChallenge(1),
    Expired: ({ arena }) => arena.expireChallenge(1),
  };

  async function expectClosed(table: Table, status: bigint) {
    for (const call of [...Object.values(endings), () => table.champion.accept(1)]) {
      await expect(call(table)).to.be.revertedWithCustomError(table.arena, "ChallengeNotOpen").withArgs(1, status);
    }
  }

  for (const ending of ["Declined", "Withdrawn", "Expired"] as const) {
    it(`returns fee and stake once when a challenge is ${ending.toLowerCase()}`, async () => {
      const table = await loadFixture(deployChallenged);
      const { arena, token, ann, expiresAt } = table;
      if (ending === "Expired") await time.setNextBlockTimestamp(expiresAt);
      const closing = await endings[ending](table);
      await expect(closing).to.emit(arena, "ChallengeClosed").withArgs(1, ChallengeStatus[ending]);
      await expect(closing).to.changeTokenBalance(token, ann.address, STAKE);
      await expect(closing).to.changeEtherBalance(ann.address, ARENA_TERMS.entryFee);
      await expectClosed(table, ChallengeStatus[ending]);
    });
  }

  it("lets nobody back out after accepting", async () => {
    const table = await loadFixture(deployChallenged);
    await table.champion.accept(1);
    await time.increaseTo(table.expiresAt);
    await expectClosed(table, ChallengeStatus.Accepted);
  });

  it("can be accepted until the second in which it can be expired", async () => {
    const { arena, champion, expiresAt } = await loadFixture(deployChallenged);
    await time.setNextBlockTimestamp(expiresAt - 1);
    await expect(arena.expireChallenge(1))
      .to.be.revertedWithCustomError(arena, "ChallengeHasNotExpired")
      .withArgs(1, expiresAt);
    await time.setNextBlockTimestamp(expiresAt);
    await expect(champion.accept(1)).to.be.revertedWithCustomError(arena, "ChallengeHasExpired").withArgs(1, expiresAt);

    await loadFixture(deployChallenged);
    await time.setNextBlockTimestamp(expiresAt - 1);
    await expect(champion.accept(1)).to.emit(arena, "BattleStarted");
  });

  it("lets only the two players answer, each in their own way", async () => {
    const { arena, champion, ann, bob } = await loadFixture(deployChallenged);
    for (const other of [ann, bob]) {
      await expect(other.accept(1)).to.be.revertedWithCustomError(arena, "NotOpponent").withArgs(1, other.address);
      await expect(other.arena.declineChallenge(1)).to.be.revertedWithCustomError(arena, "NotOpponent");
    }
    await expect(champion.arena.withdrawChallenge(1))
      .to.be.revertedWithCustomError(arena, "NotChallenger")
      .withArgs(1, champion.address);
    for (const call of [arena.challenge, arena.expireChallenge]) {
      await expect(call(2)).to.be.revertedWithCustomError(arena, "UnknownChallenge").withArgs(2);
    }
  });

  it("refuses oneself, nobody, and a stake that it cannot record", async () => {
    const { arena, ann, bob } = await loadFixture(deployChallenged);
    for (const address of [ann.address, ZeroAddress]) {
      await expect(ann.challenge({ address }))
        .to.be.revertedWithCustomError(arena, "InvalidOpponent")
        .withArgs(address);
    }
    await expect(ann.challenge(bob, 2n ** 128n))
      .to.be.revertedWithCustomError(arena, "StakeTooLarge")
      .withArgs(2n ** 128n);
  });

  it("is accepted only with its pinned version and stake, after an edit too", async () => {
    const { arena, decks, champion, ann } = await loadFixture(deployChallenged);
    await ann.decks.editDeck(ann.deckId, ann.pepemonId, ann.actionIds.slice(1));
    const accept = (versionId: bigint, stake: bigint) =>
      champion.arena.acceptChallenge(1, champion.deckId, versionId, stake, WITH_FEE);
    for (const [versionId, stake] of [
      [await decks.versionCount(), STAKE],
      [ann.versionId, STAKE - 1n],
      [ann.versionId, STAKE + 1n],
    ]) {
      await expect(accept(versionId, stake))
        .to.be.revertedWithCustomError(arena, "ChallengeTermsDiffer")
        .withArgs(ann.versionId, STAKE);
    }
    await accept(ann.versionId, STAKE);
    expect((await arena.battle(1)).versionIds).to.deep.equal([ann.versionId, champion.versionId]);
  });

  it("cannot be accepted while either deck lacks a card", async () => {
    const { arena, champion, ann } = await loadFixture(deployChallenged);
    for (const player of [ann, champion]) {
      const cardId = player.actionIds[9];
      await player.sell(cardId);
      expect((await arena.challenge(1)).missingCardId).to.equal(player === ann ? cardId : 0);
      await expect(champion.accept(1))
        .to.be.revertedWithCustomError(arena, "CardNotHeld")
        .withArgs(cardId, player.address);
      await player.buyBack(cardId);
    }
    await expect(champion.accept(1)).to.emit(arena, "BattleStarted");
  });

  it("lists challenges by id, and by who made and who got them", async () => {
    const { arena, ann, bob } = await loadFixture(deployChallenged);
    await expect(bob.challenge(ann, 0n)).to.emit(arena, "ChallengeMade").withArgs(2, bob.address, ann.address, 0);
    await ann.challenge(bob);
    const ids = (page: { id: bigint }[]) => page.map(({ id }) => id);
    expect(ids(await arenaLens(LATEST_BLOCK).challenges(arena, 2, MaxUint256))).to.deep.equal([2, 3]);
    expect(ids(await arena.challengesOf(ann.address, false, 0, 9))).to.deep.equal([1, 3]);
    expect(ids(await arena.challengesOf(ann.address, true, 0, 9))).to.deep.equal([2]);
    expect(await arena.challengesOf(ann.address, true, MaxUint256, 9)).to.deep.equal([]);
    expect(await arena.challengeCountOf(ann.address, false)).to.equal(2);
  });
});
