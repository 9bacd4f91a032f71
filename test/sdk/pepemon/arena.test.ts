import { loadFixture, setCode, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import type { Signer } from "ethers";
import { ethers } from "hardhat";
import { signerOf } from "../../../src/core/sdk/connection";
import { InputError } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { mineUntilExpired, mineUntilReady } from "../../support/entropy";
import { ARENA_TERMS } from "../../support/pepemon";
import { repeatUntil } from "../../support/search";
import { finish, type Game, openGame, playRanked, startRanked } from "./game";

const STAKE = ethers.parseEther("12.5");

async function challengeBob({ ann, bob }: Game): Promise<sdk.ChallengeRecord> {
  const { challengeId } = await sdk.makeChallenge(ann.chain, {
    opponent: bob.address,
    deckId: ann.deckId,
    stake: STAKE,
  });
  return sdk.readChallenge(bob.chain, challengeId);
}

describe("Pepemon SDK: challenges", () => {
  it("approves both stakes, and the winner takes them", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, contracts } = game;
    const before = await Promise.all([ann, bob].map(({ address }) => contracts.ppdex.balanceOf(address)));
    const challenge = await challengeBob(game);
    expect(challenge).to.include({
      status: "open",
      challenger: ann.address,
      versionId: 1,
      stake: STAKE,
      battleId: null,
    });

    const { battleId } = await sdk.acceptChallenge(bob.chain, challenge, bob.deckId);
    const battle = await finish(game, battleId);
    expect(battle).to.include({ status: "fought", challengeId: 1, stake: STAKE, ratingChange: 0 });
    for (const [seat, player] of battle.players.entries()) {
      expect(await contracts.ppdex.balanceOf(player)).to.equal(
        before[seat] + (seat === battle.winner ? STAKE : -STAKE),
      );
    }
    expect(await sdk.readChallenge(bob.chain, 1)).to.include({ status: "accepted", battleId });
  });

  it("declines, withdraws and expires, and lists both directions", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat, keeper, contracts } = game;
    await sdk.declineChallenge(bob.chain, (await challengeBob(game)).id);
    await sdk.makeChallenge(bob.chain, { opponent: cat.address, deckId: bob.deckId });
    await sdk.withdrawChallenge(bob.chain, 2);
    const late = await challengeBob(game);
    await time.increaseTo(late.expiresAt);
    await expect(sdk.acceptChallenge(bob.chain, late, bob.deckId)).to.be.rejectedWith(
      "challenge 3 has run out of time",
    );
    await sdk.expireChallenge(keeper, 3);

    const statuses = (await sdk.readChallengesOf(keeper, bob.address)).map(({ status }) => status);
    expect(statuses).to.deep.equal(["expired", "withdrawn", "declined"]);
    expect(await contracts.ppdex.balanceOf(contracts.arena)).to.equal(0);
    await expect(sdk.withdrawChallenge(ann.chain, 1)).to.be.rejectedWith(InputError, "challenge 1 is declined already");
  });

  it("says why a challenge cannot be accepted, before any approval is sent", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat, contracts } = game;
    const challenge = await challengeBob(game);
    const refuses = (terms: sdk.ChallengeTerms, deckId: number, message: string) =>
      expect(sdk.acceptChallenge(bob.chain, terms, deckId)).to.be.rejectedWith(InputError, message);

    await expect(sdk.acceptChallenge(cat.chain, challenge, cat.deckId)).to.be.rejectedWith(`is for ${bob.address}`);
    await refuses({ ...challenge, stake: 0n }, bob.deckId, "has a stake of 12.5");
    await refuses({ ...challenge, versionId: 3 }, bob.deckId, "is with deck version 1, not 3");
    await refuses(challenge, cat.deckId, `deck 3 belongs to ${cat.address}`);
    await sdk.transferPepemonCards(bob.chain, cat.address, [bob.cardIds[0]]);
    await refuses(challenge, bob.deckId, "deck 2 has lost card 42 (Mossback)");
    await sdk.transferPepemonCards(ann.chain, cat.address, [2]);
    await refuses(challenge, bob.deckId, "is with a deck that has lost card 2 (Belly Flop)");
    expect(await contracts.ppdex.allowance(bob.address, contracts.arena)).to.equal(0);

    const narcissism = sdk.makeChallenge(cat.chain, { opponent: cat.address.toLowerCase(), deckId: cat.deckId });
    await expect(narcissism).to.be.rejectedWith(InputError, "cannot challenge yourself");
  });

  it("claims a refund that could not be delivered", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat } = game;
    await challengeBob(game);
    await setCode(ann.address, "0xfe");
    await sdk.declineChallenge(bob.chain, 1);
    await setCode(ann.address, "0x");

    expect(await sdk.readArenaDues(ann.chain, ann.address)).to.deep.equal({ fees: ARENA_TERMS.entryFee, stakes: 0n });
    const before = await ethers.provider.getBalance(cat.address);
    await sdk.claimArenaDues(ann.chain, cat.address);
    expect(await ethers.provider.getBalance(cat.address)).to.equal(before + ARENA_TERMS.entryFee);
    expect((await sdk.claimArenaDues(ann.chain)).transactions).to.deep.equal([]);
  });
});

describe("Pepemon SDK: the ranked queue", () => {
  it("waits, and leaves with the fee", async () => {
    const { ann, contracts } = await loadFixture(openGame);
    expect(await sdk.joinQueue(ann.chain, ann.deckId)).to.include({ battleId: null });
    const [entry] = await sdk.readQueue(ann.chain);
    expect(entry).to.include({ player: ann.address, rating: 1200, versionId: 1, missingCardId: null });
    expect(await sdk.readLadderRecord(ann.chain, ann.address)).to.include({ waiting: true });
    await sdk.leaveQueue(ann.chain);
    expect(await sdk.readQueue(ann.chain)).to.deep.equal([]);
    expect(await ethers.provider.getBalance(contracts.arena)).to.equal(0);
  });

  it("has the gas to meet a player who enters between its estimate and its block", async () => {
    const { ann, bob, contracts } = await loadFixture(openGame);
    // A second entry is the cheapest wait, and a first battle the dearest match.
    await sdk.joinQueue(bob.chain, bob.deckId);
    await sdk.leaveQueue(bob.chain);
    const signer = contracts.players[1];
    const overtaken: Signer = Object.create(signer);
    overtaken.sendTransaction = async (request) => {
      await sdk.joinQueue(ann.chain, ann.deckId);
      return signer.sendTransaction(request);
    };
    expect(await sdk.joinQueue(sdk.withSigner(bob.chain, overtaken), bob.deckId)).to.include({ battleId: 1 });
  });

  it("drops an entry whose deck has lost a card, and names that card at the next entry", async () => {
    const { ann, bob, keeper } = await loadFixture(openGame);
    await sdk.joinQueue(ann.chain, ann.deckId);
    await sdk.transferPepemonCards(ann.chain, bob.address, [41]);
    expect((await sdk.readQueue(keeper))[0].missingCardId).to.equal(41);
    await sdk.dropStaleEntry(keeper, ann.address);
    expect(await sdk.readQueue(keeper)).to.deep.equal([]);
    await expect(sdk.joinQueue(ann.chain, ann.deckId)).to.be.rejectedWith("card 41 (Hop Back) is in the deck, but");
  });

  it("matches two players once their ranges have come to meet", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, keeper, contracts } = game;
    const gap = async () => Number((await contracts.arena.player(ann.address)).rating - 1200n) * 2;
    async function forfeit() {
      const { id, ticket } = await startRanked(ann, bob);
      await mineUntilExpired(ticket);
      await sdk.settleBattle(keeper, id);
    }
    await repeatUntil("a wide gap", async () => (await gap()) >= 110, forfeit, 20);
    await sdk.joinQueue(bob.chain, bob.deckId);
    await sdk.joinQueue(ann.chain, ann.deckId);
    expect(await sdk.readMatchablePairs(keeper)).to.deep.equal([]);

    await time.increase(50 * ARENA_TERMS.widenSeconds);
    const [pair] = await sdk.readMatchablePairs(keeper);
    const { battleId } = await sdk.matchWaiting(keeper, pair);
    expect((await sdk.readBattle(keeper, battleId)).players).to.deep.equal([bob.address, ann.address]);
  });

  it("settles a battle once, and not before its seed", async () => {
    const { ann, bob, keeper } = await loadFixture(openGame);
    const battle = await startRanked(ann, bob);
    expect(battle).to.deep.include({ status: "committed", winner: null, players: [ann.address, bob.address] });
    expect(await sdk.settleBattle(keeper, 1)).to.deep.equal({ battle, transaction: null });
    expect(await sdk.readUnsettledBattles(keeper)).to.deep.equal([{ id: 1, ticket: battle.ticket }]);

    const [settled] = await Promise.all([
      sdk.settleBattle(keeper, 1, { wait: true, pollingMs: 5 }),
      mineUntilReady(battle.ticket),
    ]);
    expect(settled.battle).to.include({ status: "fought", ratingChange: 16 });
    expect(settled.transaction).not.to.equal(null);
    expect(await sdk.settleBattle(ann.chain, 1)).to.deep.equal({ battle: settled.battle, transaction: null });
    expect(await sdk.readUnsettledBattles(keeper)).to.deep.equal([]);
  });

  it("takes it calmly when someone else settles first", async () => {
    const { ann, bob, keeper, contracts } = await loadFixture(openGame);
    await mineUntilReady((await startRanked(ann, bob)).ticket);
    const own = signerOf(keeper);
    const sendTransaction: typeof own.sendTransaction = async (request) => {
      await contracts.arena.settle(1);
      return own.sendTransaction(request);
    };
    const overtaken = sdk.withSigner(keeper, Object.assign(Object.create(own), { sendTransaction }));
    const { battle, transaction } = await sdk.settleBattle(overtaken, 1);
    expect([battle.status, transaction]).to.deep.equal(["fought", null]);
  });

  it("pages the history from the newest, and sorts the leaderboard", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat, keeper } = game;
    for (const [first, last] of [
      [ann, bob],
      [bob, cat],
      [cat, ann],
    ])
      await playRanked(game, first, last);
    const ids = async (options: sdk.BattleHistoryOptions) =>
      (await sdk.readBattleHistory(keeper, options)).battles.map(({ id }) => id);
    expect(await ids({})).to.deep.equal([3, 2, 1]);
    expect(await ids({ limit: 1, skip: 1 })).to.deep.equal([2]);
    expect(await ids({ player: ann.address })).to.deep.equal([3, 1]);
    expect(await ids({ player: ann.address, limit: 5, skip: 1 })).to.deep.equal([1]);
    expect(await ids({ player: ann.address, skip: 7 })).to.deep.equal([]);

    const board = await sdk.readLeaderboard(keeper);
    const ratings = board.map(({ rating }) => rating);
    expect(ratings).to.deep.equal(ratings.toSorted((a, b) => b - a));
    expect(board.map(({ wins, losses }) => wins + losses)).to.deep.equal([2, 2, 2]);
  });

  it("ranks by rating, and gives equal ratings one rank", async () => {
    const { ann, bob, cat, keeper } = await loadFixture(openGame);
    await sdk.joinQueue(cat.chain, cat.deckId);
    await sdk.leaveQueue(cat.chain);
    const { ticket } = await startRanked(bob, ann);
    const ranks = async () => (await sdk.readLeaderboard(keeper)).map(({ rank, player }) => [rank, player]);
    expect(await ranks()).to.deep.equal([cat, bob, ann].map(({ address }) => [1, address]));

    await mineUntilExpired(ticket);
    expect((await sdk.settleBattle(keeper, 1)).battle).to.include({ status: "forfeited", winner: 0 });
    expect(await ranks()).to.deep.equal([bob, cat, ann].map(({ address }, index) => [index + 1, address]));
  });
});
