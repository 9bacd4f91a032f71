import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { type Fighter, openStream, type Pair, playBattle } from "../../../src/entries/engine";
import type { Arena } from "../../../typechain-types";
import { propertyRuns } from "../../support/effort";
import { blockHash, DELAY_BLOCKS, mineUntilExpired, mineUntilReady } from "../../support/entropy";
import {
  addFighter,
  ARENA_TERMS,
  BattleStatus,
  giveDeck,
  mintRun,
  setRating,
  settleWhenReady,
  WITH_FEE,
} from "../../support/pepemon";
import { randomFighter, REFERENCE_DUEL } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";
import { deployTable, deployWithFixedSeeds, type Seat } from "./table";

const BOTH_FEES = 2n * ARENA_TERMS.entryFee;
const MIRROR: Pair<Fighter> = [REFERENCE_DUEL[0], REFERENCE_DUEL[0]];

async function meet(first: Seat, last: Seat) {
  await first.enter();
  return last.enter();
}

async function expectEngineResult(arena: Arena, id: number, fighters: Pair<Fighter>, seed?: string) {
  const { ticket, winner, turns, hp } = await arena.battle(id);
  const origin = { chainId: 31_337, contract: await arena.getAddress(), id, seed: seed ?? (await blockHash(ticket)) };
  const trace = playBattle(fighters, openStream("battle", origin));
  expect([winner, turns, hp]).to.deep.equal([trace.winner, trace.turns.length, trace.hp]);
}

describe("Arena: battles", () => {
  it("shows its wiring and terms, and refuses terms that cannot work", async () => {
    const { arena, decks, entropy, token } = await loadFixture(deployTable);
    expect(await arena.settings()).to.deep.equal([
      decks.target,
      entropy.target,
      token.target,
      ...Object.values(ARENA_TERMS),
    ]);
    for (const [term, error] of [
      ["challengeSeconds", "ChallengeSecondsIsZero"],
      ["widenSeconds", "WidenSecondsIsZero"],
    ]) {
      await expect(
        ethers.deployContract("Arena", [
          decks,
          entropy,
          ZeroAddress,
          { ...ARENA_TERMS, [term]: 0 },
          await arena.BATTLE_ENGINE(),
        ]),
      ).to.be.revertedWithCustomError(arena, error);
    }
  });

  it("commits to a future block, and settles only after it, once", async () => {
    const { arena, entropy, ann, bob } = await loadFixture(deployTable);
    const matching = await meet(ann, bob);
    const ticket = (await time.latestBlock()) + DELAY_BLOCKS;
    await expect(matching).to.emit(arena, "BattleStarted").withArgs(1, ann.address, bob.address, ticket);
    const players = [ann.address, bob.address];
    expect(await arena.battle(1)).to.deep.equal([
      1,
      BattleStatus.Committed,
      players,
      [2, 3],
      ticket,
      await time.latest(),
      0,
      0,
      0,
      0,
      [0, 0],
      0,
    ]);

    for (let block = 0; block < DELAY_BLOCKS; block++) {
      await expect(arena.settle.staticCall(1, { blockTag: "pending" })).to.be.revertedWithCustomError(
        entropy,
        "SeedPending",
      );
      await mine();
    }
    await arena.settle(1);
    for (const call of [arena.settle, arena.forfeit]) {
      await expect(call(1)).to.be.revertedWithCustomError(arena, "BattleAlreadySettled").withArgs(1);
      await expect(call(2)).to.be.revertedWithCustomError(arena, "UnknownBattle").withArgs(2);
    }
    await expect(arena.battle(0)).to.be.revertedWithCustomError(arena, "UnknownBattle").withArgs(0);
  });

  for (const seat of [0, 1]) {
    it(`names player ${seat} the winner when the other falls, rates both, and pays the settler`, async () => {
      const { arena, keeper, champion, ann } = await loadFixture(deployTable);
      await setRating(arena, champion.signer, 1299);
      await (seat === 0 ? meet(champion, ann) : meet(ann, champion));
      const settling = await settleWhenReady(arena.connect(keeper), 1);
      await expect(settling).to.emit(arena, "BattleSettled").withArgs(1, champion.address, BattleStatus.Fought);
      await expect(settling).to.changeEtherBalances([keeper, arena], [BOTH_FEES, -BOTH_FEES]);
      const { winner, turns, hp, ratingChange } = await arena.battle(1);
      expect([winner, turns, hp[seat], hp[1 - seat], ratingChange]).to.deep.equal([seat, 1, 100, 0, 12]);
      expect(await arena.player(champion.address)).to.deep.equal([champion.address, 1311, 1, 0, false]);
      expect(await arena.player(ann.address)).to.deep.equal([ann.address, 1188, 0, 1, false]);
    });
  }

  it("gives battles that share a seed their own chance", async () => {
    const { arena, source, ann, bob } = await loadFixture(deployWithFixedSeeds);
    const seed = seeded("shared seed").hash();
    for (let i = 0; i < 4; i++) await meet(ann, bob);
    await source.provide(seed);
    for (const id of [4, 1, 3, 2]) {
      await arena.settle(id);
      await expectEngineResult(arena, id, MIRROR, seed);
    }
    const battles = await arena.battles(1, 4);
    expect(new Set(battles.map(({ turns, hp }) => `${turns} ${hp.join()}`)).size).to.be.above(1);
    // The points were fixed at each start, as for wins in a row, so the order of settling moves nothing.
    expect(battles.map(({ ratingChange }) => ratingChange)).to.deep.equal([16, 15, 13, 12]);
  });

  it("pays 30 wins that are all begun before the first is settled as 30 in a row, and then plays for the usual points", async () => {
    const { arena, source, champion, ann } = await loadFixture(deployWithFixedSeeds);
    for (let i = 0; i < 30; i++) await meet(ann, champion);
    await source.provide(seeded("thirty").hash());
    for (let id = 30; id > 0; id--) await arena.settle(id);
    expect(await arena.leaders(9)).to.deep.equal([
      [champion.address, 1401, 30, 0, false],
      [ann.address, 999, 0, 30, false],
    ]);

    for (const player of [ann, champion]) await player.enter();
    await time.increase(3600);
    await arena.matchWaiting(ann.address, champion.address);
    await source.expire();
    await arena.forfeit(31);
    expect((await arena.battle(31)).ratingChange).to.equal(29);
  });

  it("plays the pinned decks, whatever happens once the hash is known", async () => {
    const table = await loadFixture(deployTable);
    const { arena, ann, bob } = table;
    await meet(ann, bob);
    await mineUntilReady((await arena.battle(1)).ticket);
    const { pepemonId, actionIds } = await mintRun(table, ann.address, table.designs.champion);
    await ann.decks.editDeck(ann.deckId, pepemonId, actionIds);
    await bob.sell(bob.pepemonId);
    await bob.decks.deleteDeck(bob.deckId);
    await addFighter(table, REFERENCE_DUEL[1]);
    await arena.settle(1);
    await expectEngineResult(arena, 1, MIRROR);
    expect((await arena.battle(1)).versionIds).to.deep.equal([ann.versionId, bob.versionId]);
  });

  it("makes the player who joined last lose an expired battle, and no other", async () => {
    const { arena, entropy, keeper, champion, ann } = await loadFixture(deployTable);
    await meet(ann, champion);
    const { ticket } = await arena.battle(1);
    await expect(arena.forfeit(1)).to.be.revertedWithCustomError(arena, "SeedHasNotExpired").withArgs(ticket);
    await mineUntilReady(ticket);
    await expect(arena.forfeit(1)).to.be.revertedWithCustomError(arena, "SeedHasNotExpired");
    await mineUntilExpired(ticket);
    await expect(arena.settle(1)).to.be.revertedWithCustomError(entropy, "SeedExpired");

    const forfeiting = await arena.connect(keeper).forfeit(1);
    await expect(forfeiting).to.emit(arena, "BattleSettled").withArgs(1, ann.address, BattleStatus.Forfeited);
    await expect(forfeiting).to.changeEtherBalance(keeper, BOTH_FEES);
    expect(await arena.players(0, 9)).to.deep.equal([
      [ann.address, 1216, 1, 0, false],
      [champion.address, 1184, 0, 1, false],
    ]);
    await expect(arena.forfeit(1)).to.be.revertedWithCustomError(arena, "BattleAlreadySettled");
  });

  it("still fights a year-old battle whose hash anyone kept", async () => {
    const { arena, entropy, champion, ann } = await loadFixture(deployTable);
    await meet(ann, champion);
    const { ticket } = await arena.battle(1);
    await mineUntilReady(ticket);
    await entropy.keep(ticket);
    await mine(2_628_000);
    await expect(arena.forfeit(1)).to.be.revertedWithCustomError(arena, "SeedHasNotExpired");
    await expect(arena.settle(1)).to.emit(arena, "BattleSettled").withArgs(1, champion.address, BattleStatus.Fought);
  });

  it("stops a rating at the floor, with several battles under way", async () => {
    const { arena, champion, ann } = await loadFixture(deployTable);
    for (const { signer } of [champion, ann]) await setRating(arena, signer, 120);
    for (let i = 0; i < 3; i++) await meet(ann, champion);
    for (const id of [1, 2, 3]) await settleWhenReady(arena, id);
    expect((await arena.battles(1, 3)).map(({ ratingChange }) => ratingChange)).to.deep.equal([16, 4, 0]);
    expect(await arena.player(ann.address)).to.deep.equal([ann.address, 100, 0, 3, false]);
    expect((await arena.player(champion.address)).rating).to.equal(140);
  });

  it("pages history, and lets a keeper find what is unsettled without reading it all", async () => {
    const { arena, ann, bob, cat } = await loadFixture(deployTable);
    const ids = (page: { id: bigint }[]) => page.map(({ id }) => Number(id));
    const unsettled = async (from: bigint | number, count: bigint | number) => {
      const { found, next } = await arena.unsettledBattles(from, count);
      return [ids(found), next];
    };
    expect(await unsettled(0, 10)).to.deep.equal([[], 0]);
    for (let i = 0; i < 9; i++) await meet(ann, i % 3 === 0 ? cat : bob);
    for (const id of [1, 2, 3, 5, 9]) await settleWhenReady(arena, id);

    expect(ids(await arena.battles(8, MaxUint256))).to.deep.equal([8, 9]);
    expect(ids(await arena.battlesOf(ann.address, 6, 9))).to.deep.equal([7, 8, 9]);
    expect(ids(await arena.battlesOf(cat.address, 0, 9))).to.deep.equal([1, 4, 7]);
    expect([await arena.battleCountOf(bob.address), await arena.playerCount()]).to.deep.equal([6, 3]);
    const beyond = [MaxUint256, MaxUint256] as const;
    expect([
      await arena.battles(...beyond),
      await arena.battlesOf(ann.address, ...beyond),
      await arena.players(...beyond),
    ]).to.deep.equal([[], [], []]);

    expect(await unsettled(0, 4)).to.deep.equal([[4], 5]);
    expect(await unsettled(5, 4)).to.deep.equal([[6, 7, 8], 9]);
    expect(await unsettled(...beyond)).to.deep.equal([[], 0]);
    expect((await arena.unsettledBattles(4, 1)).found[0].ticket).to.equal((await arena.battle(4)).ticket);
    for (const id of [1, 2, 3]) {
      await ann.challenge(bob);
      await bob.accept(id);
    }
    expect(await unsettled(0, 3)).to.deep.equal([[4, 6], 7]);
  });

  it("records the engine's result for random decks", async () => {
    const table = await loadFixture(deployWithFixedSeeds);
    const { arena, source, ann, bob } = table;
    const random = seeded("arena differential");
    for (let id = 1; id <= propertyRuns(25, 250); id++) {
      const fighters: Pair<Fighter> = [randomFighter(random), randomFighter(random)];
      const first = await giveDeck(table, ann.signer, await addFighter(table, fighters[0]));
      const last = await giveDeck(table, bob.signer, await addFighter(table, fighters[1]));
      await ann.arena.makeChallenge(bob.address, first.deckId, 0, WITH_FEE);
      await bob.arena.acceptChallenge(id, last.deckId, first.versionId, 0, WITH_FEE);
      const seed = random.hash();
      await source.provide(seed);
      await arena.settle(id);
      await expectEngineResult(arena, id, fighters, seed);
    }
  });
});
