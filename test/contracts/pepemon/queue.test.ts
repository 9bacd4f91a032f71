import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { network } from "hardhat";
import { ARENA_TERMS, setRating, settleWhenReady, WITH_FEE } from "../../support/pepemon";
import { deployTable, deployTableWith, type Seat, type Table } from "./table";

const HOUR = 3600;

/** Ranges grow by a point an hour, so only a test moves them. */
function deploySlowTable() {
  return deployTableWith({ terms: { widenSeconds: HOUR } });
}

async function enterAt(seat: Seat, rating: number) {
  await setRating(seat.arena, seat.signer, rating);
  return seat.enter();
}

const waiting = async ({ arena }: Table) => (await arena.queue()).map(({ player }) => player);
const addresses = (...seats: Seat[]) => seats.map(({ address }) => address);
const newestPair = async ({ arena }: Table) => [...(await arena.battle(await arena.battleCount())).players];

describe("Arena: the ranked queue", () => {
  it("keeps a lone player waiting, once, until they leave with their fee", async () => {
    const { arena, ann } = await loadFixture(deploySlowTable);
    expect(await ann.arena.enterQueue.staticCall(ann.deckId, WITH_FEE)).to.equal(0);
    await expect(ann.enter()).to.emit(arena, "QueueEntered").withArgs(ann.address, 12, ann.versionId);
    expect(await arena.queue()).to.deep.equal([[ann.address, 12, 1200, 50, await time.latest(), ann.versionId, 0]]);
    expect((await arena.player(ann.address)).waiting).to.equal(true);
    await expect(ann.enter()).to.be.revertedWithCustomError(arena, "AlreadyWaiting").withArgs(ann.address);
    await expect(arena.matchWaiting(ann.address, ann.address)).to.be.revertedWithCustomError(
      arena,
      "CannotMatchOneself",
    );

    const leaving = await ann.arena.leaveQueue();
    await expect(leaving).to.emit(arena, "QueueLeft").withArgs(ann.address);
    await expect(leaving).to.changeEtherBalance(ann.address, ARENA_TERMS.entryFee);
    await expect(ann.arena.leaveQueue()).to.be.revertedWithCustomError(arena, "NotWaiting").withArgs(ann.address);
    expect(await arena.queue()).to.deep.equal([]);
    await ann.enter();
    expect(await arena.playerCount()).to.equal(1);
  });

  it("always matches within a band, across the widest gap too", async () => {
    for (const [low, high] of [
      [1200, 1299],
      [2300, 2 ** 31],
    ]) {
      const table = await loadFixture(deploySlowTable);
      await enterAt(table.ann, high);
      await enterAt(table.bob, low);
      expect(await newestPair(table)).to.deep.equal(addresses(table.ann, table.bob));
      expect(await waiting(table)).to.deep.equal([]);
      await expect(settleWhenReady(table.arena, 1)).to.emit(table.arena, "BattleSettled");
    }
  });

  it("matches a newcomer with the nearest player in range, on either side", async () => {
    for (const [rating, foe] of [
      [1249, "ann"],
      [1251, "bob"],
    ] as const) {
      const table = await loadFixture(deploySlowTable);
      await enterAt(table.ann, 1160);
      await enterAt(table.bob, 1340);
      await enterAt(table.cat, rating);
      expect(await newestPair(table)).to.deep.equal(addresses(table[foe], table.cat));
    }
  });

  it("passes over a nearer player whose range falls short", async () => {
    const table = await loadFixture(deploySlowTable);
    await enterAt(table.ann, 1000);
    await time.increase(100 * HOUR);
    await enterAt(table.bob, 1301);
    await enterAt(table.cat, 1200);
    expect(await newestPair(table)).to.deep.equal(addresses(table.ann, table.cat));
  });

  it("widens ranges until anyone can match two players", async () => {
    const table = await loadFixture(deploySlowTable);
    const { arena, ann, bob, cat } = table;
    await enterAt(ann, 1320);
    await enterAt(bob, 1200);
    await time.increase(9 * HOUR);
    expect(await arena.matchablePairs()).to.deep.equal([]);
    await expect(arena.matchWaiting(ann.address, bob.address))
      .to.be.revertedWithCustomError(arena, "RangesDoNotMeet")
      .withArgs(ann.address, bob.address);
    await expect(arena.matchWaiting(ann.address, cat.address))
      .to.be.revertedWithCustomError(arena, "NotWaiting")
      .withArgs(cat.address);

    await time.increase(HOUR);
    expect(await arena.matchablePairs()).to.deep.equal([addresses(bob, ann)]);
    await arena.matchWaiting(bob.address, ann.address);
    expect(await newestPair(table)).to.deep.equal(addresses(ann, bob));
    expect(await waiting(table)).to.deep.equal([]);
  });

  it("seats the later of two entries in one block last, in whichever order they are named", async () => {
    for (const swapped of [false, true]) {
      const table = await loadFixture(deploySlowTable);
      const { arena, ann, bob } = table;
      await setRating(arena, ann.signer, 1500);
      await network.provider.send("evm_setAutomine", [false]);
      for (const { arena, deckId } of [ann, bob]) await arena.enterQueue(deckId, { ...WITH_FEE, gasLimit: 500_000 });
      await mine();
      await network.provider.send("evm_setAutomine", [true]);
      await time.increase(100 * HOUR);
      await (swapped ? arena.matchWaiting(bob.address, ann.address) : arena.matchWaiting(ann.address, bob.address));
      expect(await newestPair(table)).to.deep.equal(addresses(ann, bob));
    }
  });

  it("offers pairs that share no player and skip stale entries", async () => {
    const { arena, seats, champion, ann, bob, cat } = await loadFixture(deploySlowTable);
    for (const [i, seat] of seats.entries()) await enterAt(seat, 1000 + 200 * i);
    await time.increase(500 * HOUR);
    expect(await arena.matchablePairs()).to.deep.equal([addresses(champion, ann), addresses(bob, cat)]);
    await ann.sell(ann.pepemonId);
    expect(await arena.matchablePairs()).to.deep.equal([addresses(champion, bob)]);
    for (const other of [champion, bob]) {
      await expect(arena.matchWaiting(ann.address, other.address))
        .to.be.revertedWithCustomError(arena, "CardNotHeld")
        .withArgs(ann.pepemonId, ann.address);
    }
  });

  it("lets anyone drop an entry that has lost a card, and no other", async () => {
    const table = await loadFixture(deploySlowTable);
    const { arena, ann } = table;
    await ann.enter();
    await ann.sell(ann.actionIds[3]);
    await ann.buyBack(ann.actionIds[3]);
    await ann.decks.deleteDeck(ann.deckId);
    await expect(arena.dropStale(ann.address))
      .to.be.revertedWithCustomError(arena, "EntryIsNotStale")
      .withArgs(ann.address);

    await ann.sell(ann.actionIds[4]);
    expect((await arena.queue())[0].missingCardId).to.equal(ann.actionIds[4]);
    const dropping = await arena.dropStale(ann.address);
    await expect(dropping).to.emit(arena, "EntryDropped").withArgs(ann.address, ann.actionIds[4]);
    await expect(dropping).to.changeEtherBalance(ann.address, ARENA_TERMS.entryFee);
    expect(await waiting(table)).to.deep.equal([]);
  });

  it("drops at most two stale entries on the way in, and then waits", async () => {
    const table = await loadFixture(deploySlowTable);
    const { champion, ann, bob, cat } = table;
    for (const [seat, rating] of [
      [ann, 1210],
      [bob, 1400],
      [cat, 1600],
    ] as const)
      await enterAt(seat, rating);
    for (const seat of [ann, bob, cat]) await seat.sell(seat.pepemonId);
    await time.increase(500 * HOUR);
    const { entryFee } = ARENA_TERMS;
    await expect(champion.enter()).to.changeEtherBalances(addresses(ann, bob, cat), [entryFee, entryFee, 0]);
    expect(await waiting(table)).to.deep.equal(addresses(champion, cat));
  });

  it("keeps a player in their band while a result moves their rating, and rates them as they then stand", async () => {
    const table = await loadFixture(deployTable);
    const { arena, champion, ann, bob } = table;
    await ann.enter();
    await champion.enter();
    await ann.enter();
    await settleWhenReady(arena, 1);
    expect(await arena.player(ann.address)).to.deep.equal([ann.address, 1184, 0, 1, true]);
    expect((await arena.queue()).map(({ band, rating }) => [band, rating])).to.deep.equal([[12, 1200]]);
    await expect(ann.enter()).to.be.revertedWithCustomError(arena, "AlreadyWaiting");
    await expect(bob.arena.leaveQueue()).to.be.revertedWithCustomError(arena, "NotWaiting");

    await setRating(arena, champion.signer, 1270);
    await champion.enter();
    await settleWhenReady(arena, 2);
    expect((await arena.battle(2)).ratingChange).to.equal(12);
  });
});
