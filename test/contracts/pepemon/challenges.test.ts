import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ARENA_TERMS, ChallengeStatus, WITH_FEE } from "../../support/pepemon";
import { deployTable, type Table } from "./table";

/** Challenge 1 is Ann's, to the champion. */
async function deployChallenged() {
  const table = await deployTable();
  await table.ann.challenge(table.champion);
  return { ...table, expiresAt: (await time.latest()) + ARENA_TERMS.challengeSeconds };
}

describe("Arena: challenges", () => {
  it("is open until it is accepted, and then names its battle", async () => {
    const { arena, champion, ann, expiresAt } = await loadFixture(deployChallenged);
    const shown = (status: bigint, battleId: number) => [
      1,
      status,
      ann.address,
      champion.address,
      ann.versionId,
      expiresAt,
      battleId,
      0,
    ];
    expect(await arena.challenge(1)).to.deep.equal(shown(ChallengeStatus.Open, 0));
    await expect(champion.accept(1)).to.emit(arena, "ChallengeClosed").withArgs(1, ChallengeStatus.Accepted);
    expect(await arena.challenge(1)).to.deep.equal(shown(ChallengeStatus.Accepted, 1));
    expect((await arena.battle(1)).challengeId).to.equal(1);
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
    it(`returns the fee once when a challenge is ${ending.toLowerCase()}`, async () => {
      const table = await loadFixture(deployChallenged);
      const { arena, ann, expiresAt } = table;
      if (ending === "Expired") await time.setNextBlockTimestamp(expiresAt);
      const closing = await endings[ending](table);
      await expect(closing).to.emit(arena, "ChallengeClosed").withArgs(1, ChallengeStatus[ending]);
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

  it("refuses oneself and nobody", async () => {
    const { arena, ann } = await loadFixture(deployChallenged);
    for (const address of [ann.address, ZeroAddress]) {
      await expect(ann.challenge({ address }))
        .to.be.revertedWithCustomError(arena, "InvalidOpponent")
        .withArgs(address);
    }
  });

  it("is accepted only with its pinned version, after an edit too", async () => {
    const { arena, decks, champion, ann } = await loadFixture(deployChallenged);
    await ann.decks.editDeck(ann.deckId, ann.pepemonId, ann.actionIds.slice(1));
    const accept = (versionId: bigint) => champion.arena.acceptChallenge(1, champion.deckId, versionId, WITH_FEE);
    await expect(accept(await decks.versionCount()))
      .to.be.revertedWithCustomError(arena, "ChallengeDeckDiffers")
      .withArgs(ann.versionId);
    await accept(ann.versionId);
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
    await expect(bob.challenge(ann)).to.emit(arena, "ChallengeMade").withArgs(2, bob.address, ann.address);
    await ann.challenge(bob);
    const ids = (page: { id: bigint }[]) => page.map(({ id }) => id);
    expect(ids(await arena.challenges(2, MaxUint256))).to.deep.equal([2, 3]);
    expect(ids(await arena.challengesOf(ann.address, false, 0, 9))).to.deep.equal([1, 3]);
    expect(ids(await arena.challengesOf(ann.address, true, 0, 9))).to.deep.equal([2]);
    expect(await arena.challengesOf(ann.address, true, MaxUint256, 9)).to.deep.equal([]);
    expect(await arena.challengeCountOf(ann.address, false)).to.equal(2);
  });
});
