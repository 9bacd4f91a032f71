import { loadFixture, setCode, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { signerOf } from "../../../src/core/sdk/connection";
import { InputError } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { readArenaNeeds } from "../../../src/modes/arena/sdk";
import { mineUntilReady } from "../../support/entropy";
import { ARENA_TERMS } from "../../support/pepemon";
import { finish, type Game, openGame, playChallenge, startBattle } from "./game";

async function challengeBob({ ann, bob }: Game): Promise<sdk.ChallengeRecord> {
  const { challengeId } = await sdk.makeChallenge(ann.chain, {
    opponent: bob.address,
    deckId: ann.deckId,
  });
  return sdk.readChallenge(bob.chain, challengeId);
}

describe("Pepemon SDK: challenges", () => {
  it("lists an invitation, then its battle, then nothing, and an expired challenge for its maker", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, keeper } = game;
    const todo = () =>
      Promise.all(
        [ann, bob].map(async ({ address }) => (await readArenaNeeds(keeper, address)).map(({ command }) => command)),
      );
    const challenge = await challengeBob(game);
    expect(challenge).to.include({ status: "open", challenger: ann.address, versionId: 1, stake: 0n, battleId: null });
    expect(await todo()).to.deep.equal([[], ["battle accept 1"]]);
    const { battleId } = await sdk.acceptChallenge(bob.chain, challenge, bob.deckId);
    expect(await todo()).to.deep.equal([["battle settle 1 --wait"], ["battle settle 1 --wait"]]);
    expect(await finish(game, battleId)).to.include({ status: "fought", challengeId: 1, stake: 0n, ratingChange: 0 });
    expect(await sdk.readChallenge(bob.chain, 1)).to.include({ status: "accepted", battleId });
    expect(await todo()).to.deep.equal([[], []]);

    await time.increaseTo((await challengeBob(game)).expiresAt);
    expect(await todo()).to.deep.equal([["battle withdraw 2"], []]);
    await sdk.withdrawChallenge(ann.chain, 2);
    expect(await todo()).to.deep.equal([[], []]);
  });

  it("refuses a foe that cannot play, and a stake, before the first prompt", async () => {
    const { ann, bob } = await loadFixture(openGame);
    const sendTransaction = () => Promise.reject(new Error("the wallet was asked"));
    const player = sdk.withSigner(ann.chain, Object.assign(Object.create(signerOf(ann.chain)), { sendTransaction }));
    for (const [offer, message] of [
      [{ opponent: ethers.ZeroAddress }, "cannot be the zero address"],
      [{ opponent: "0x12" }, "must be an address"],
      [{ opponent: ann.address.toLowerCase() }, "cannot challenge yourself"],
      [{ opponent: bob.address, stake: 1n as 0n }, "fairdeck tournament duel"],
    ] as const) {
      await expect(sdk.makeChallenge(player, { ...offer, deckId: ann.deckId })).to.be.rejectedWith(InputError, message);
    }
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
    expect(await ethers.provider.getBalance(contracts.arena)).to.equal(0);
    await expect(sdk.withdrawChallenge(ann.chain, 1)).to.be.rejectedWith(InputError, "challenge 1 is declined already");
  });

  it("says why a challenge cannot be accepted", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat } = game;
    const challenge = await challengeBob(game);
    const refuses = (terms: sdk.ChallengeTerms, deckId: number, message: string) =>
      expect(sdk.acceptChallenge(bob.chain, terms, deckId)).to.be.rejectedWith(InputError, message);

    await expect(sdk.acceptChallenge(cat.chain, challenge, cat.deckId)).to.be.rejectedWith(`is for ${bob.address}`);
    await refuses({ ...challenge, versionId: 3 }, bob.deckId, "is with deck version 1, not 3");
    await refuses(challenge, cat.deckId, `deck 3 belongs to ${cat.address}`);
    await sdk.transferPepemonCards(bob.chain, cat.address, [bob.cardIds[0]]);
    await refuses(challenge, bob.deckId, "deck 2 has lost card 42 (Mossback)");
    await sdk.transferPepemonCards(ann.chain, cat.address, [2]);
    await refuses(challenge, bob.deckId, "is with a deck that has lost card 2 (Belly Flop)");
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

describe("Pepemon SDK: battles", () => {
  it("settles a battle once, and not before its seed", async () => {
    const { ann, bob, keeper } = await loadFixture(openGame);
    const battle = await startBattle(ann, bob);
    expect(battle).to.deep.include({ status: "committed", winner: null, players: [ann.address, bob.address] });
    expect(await sdk.settleBattle(keeper, 1)).to.deep.equal({ battle, transaction: null });
    expect(await sdk.readUnsettledBattles(keeper)).to.deep.equal([{ id: 1, ticket: battle.ticket }]);

    const [settled] = await Promise.all([
      sdk.settleBattle(keeper, 1, { wait: true, pollingMs: 5 }),
      mineUntilReady(battle.ticket),
    ]);
    expect(settled.battle).to.include({ status: "fought" });
    expect(settled.transaction).not.to.equal(null);
    expect(await sdk.settleBattle(ann.chain, 1)).to.deep.equal({ battle: settled.battle, transaction: null });
    expect(await sdk.readUnsettledBattles(keeper)).to.deep.equal([]);
  });

  it("takes it calmly when someone else settles first", async () => {
    const { ann, bob, keeper, contracts } = await loadFixture(openGame);
    await mineUntilReady((await startBattle(ann, bob)).ticket);
    const own = signerOf(keeper);
    const sendTransaction: typeof own.sendTransaction = async (request) => {
      await contracts.arena.settle(1);
      return own.sendTransaction(request);
    };
    const overtaken = sdk.withSigner(keeper, Object.assign(Object.create(own), { sendTransaction }));
    const { battle, transaction } = await sdk.settleBattle(overtaken, 1);
    expect([battle.status, transaction]).to.deep.equal(["fought", null]);
  });

  it("pages the history from the newest", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat, keeper } = game;
    for (const [first, last] of [
      [ann, bob],
      [bob, cat],
      [cat, ann],
    ])
      await playChallenge(game, first, last);
    const ids = async (options: sdk.BattleHistoryOptions) =>
      (await sdk.readBattleHistory(keeper, options)).battles.map(({ id }) => id);
    expect(await ids({})).to.deep.equal([3, 2, 1]);
    expect(await ids({ limit: 1, skip: 1 })).to.deep.equal([2]);
    expect(await ids({ player: ann.address })).to.deep.equal([3, 1]);
    expect(await ids({ player: ann.address, limit: 5, skip: 1 })).to.deep.equal([1]);
    expect(await ids({ player: ann.address, skip: 7 })).to.deep.equal([]);
  });
});
