import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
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
  settleWhenReady,
  WITH_FEE,
} from "../../support/pepemon";
import { randomFighter, REFERENCE_DUEL } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";
import { deployTable, deployWithFixedSeeds, type Seat } from "./table";

const BOTH_FEES = 2n * ARENA_TERMS.entryFee;
const MIRROR: Pair<Fighter> = [REFERENCE_DUEL[0], REFERENCE_DUEL[0]];

async function meet(first: Seat, last: Seat) {
  await first.challenge(last);
  return last.accept(await first.arena.challengeCount());
}

async function expectEngineResult(arena: Arena, id: number, fighters: Pair<Fighter>, seed?: string) {
  const { ticket, winner, turns, hp } = await arena.battle(id);
  const origin = { chainId: 31_337, contract: await arena.getAddress(), id, seed: seed ?? (await blockHash(ticket)) };
  const trace = playBattle(fighters, openStream("battle", origin));
  expect([winner, turns, hp]).to.deep.equal([trace.winner, trace.turns.length, trace.hp]);
}

describe("Arena: battles", () => {
  it("shows its wiring and terms", async () => {
    const { arena, decks, entropy } = await loadFixture(deployTable);
    expect(await arena.settings()).to.deep.equal([decks.target, entropy.target, ...Object.values(ARENA_TERMS)]);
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
      1,
      0,
      0,
      [0, 0],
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
    it(`names player ${seat} the winner when the other falls, and pays the settler`, async () => {
      const { arena, keeper, champion, ann } = await loadFixture(deployTable);
      await (seat === 0 ? meet(champion, ann) : meet(ann, champion));
      const settling = await settleWhenReady(arena.connect(keeper), 1);
      await expect(settling).to.emit(arena, "BattleSettled").withArgs(1, champion.address, BattleStatus.Fought);
      await expect(settling).to.changeEtherBalances([keeper, arena], [BOTH_FEES, -BOTH_FEES]);
      const { winner, turns, hp } = await arena.battle(1);
      expect([winner, turns, hp[seat], hp[1 - seat]]).to.deep.equal([seat, 1, 100, 0]);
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

  it("returns both fees, and names no winner, if the source refunds on expiry", async () => {
    const { arena, source, keeper, ann, bob } = await loadFixture(deployWithFixedSeeds);
    await source.refundFromNowOn();
    await meet(ann, bob);
    await expect(arena.forfeit(1)).to.be.revertedWithCustomError(arena, "SeedHasNotExpired");
    await source.expire();
    const ending = await arena.connect(keeper).forfeit(1);
    await expect(ending).to.emit(arena, "BattleSettled").withArgs(1, ZeroAddress, BattleStatus.Refunded);
    const fee = ARENA_TERMS.entryFee;
    await expect(ending).to.changeEtherBalances([ann.address, bob.address, keeper, arena], [fee, fee, 0, -BOTH_FEES]);
    await expect(arena.forfeit(1)).to.be.revertedWithCustomError(arena, "BattleAlreadySettled");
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
    expect(await arena.battleCountOf(bob.address)).to.equal(6);
    const beyond = [MaxUint256, MaxUint256] as const;
    expect([await arena.battles(...beyond), await arena.battlesOf(ann.address, ...beyond)]).to.deep.equal([[], []]);

    expect(await unsettled(0, 3)).to.deep.equal([[6, 8, 7], 3]);
    expect(await unsettled(3, 3)).to.deep.equal([[4], 0]);
    expect(await unsettled(...beyond)).to.deep.equal([[], 0]);
    expect((await arena.unsettledBattles(3, 1)).found[0].ticket).to.equal((await arena.battle(4)).ticket);
  });

  it("records the engine's result for random decks", async () => {
    const table = await loadFixture(deployWithFixedSeeds);
    const { arena, source, ann, bob } = table;
    const random = seeded("arena differential");
    for (let id = 1; id <= propertyRuns(25, 250); id++) {
      const fighters: Pair<Fighter> = [randomFighter(random), randomFighter(random)];
      const first = await giveDeck(table, ann.signer, await addFighter(table, fighters[0]));
      const last = await giveDeck(table, bob.signer, await addFighter(table, fighters[1]));
      await ann.arena.makeChallenge(bob.address, first.deckId, WITH_FEE);
      await bob.arena.acceptChallenge(id, last.deckId, first.versionId, WITH_FEE);
      const seed = random.hash();
      await source.provide(seed);
      await arena.settle(id);
      await expectEngineResult(arena, id, fighters, seed);
    }
  });
});
