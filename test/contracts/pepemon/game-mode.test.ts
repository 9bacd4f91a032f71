import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { AbiCoder, keccak256, toBeHex } from "ethers";
import { ethers } from "hardhat";
import { playBattle, streamWords } from "../../../src/entries/engine";
import { deployBattleEngine } from "../../support/contracts";
import { REFERENCE_DUEL } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";
import { andUndo } from "../../support/undo";
import { deployWithFixedSeeds, type Seat } from "./table";

const [FEE, STAKE] = [700n, 50n];

async function deployMode() {
  const table = await deployWithFixedSeeds();
  const mode = await ethers.deployContract("BestOfThree", [
    table.decks,
    table.source,
    table.token,
    await deployBattleEngine(),
  ]);
  for (const { signer } of table.seats) await table.token.connect(signer).approve(mode, STAKE);
  const enter = ({ signer, deckId }: Seat, value = FEE) => mode.connect(signer).enter(deckId, { value });
  await enter(table.ann);
  return { ...table, mode, enter };
}

/** The games that the engine plays for the match, each as its winner, turns and both HP. */
function engineGames(mode: unknown, seed: string): number[][] {
  const origin = [ethers.id("fairdeck/test/best-of-three"), 31_337, mode, 1, seed];
  const types = ["bytes32", "uint256", "address", "uint256", "bytes32"];
  const gameKeys = streamWords(keccak256(AbiCoder.defaultAbiCoder().encode(types, origin)));
  const games = [0, 1, 2].map((game) => {
    const trace = playBattle([REFERENCE_DUEL[0], REFERENCE_DUEL[0]], streamWords(toBeHex(gameKeys(game), 32)));
    return [trace.winner, trace.turns.length, ...trace.hp];
  });
  return games[0][0] === games[1][0] ? games.slice(0, 2) : games;
}

describe("The bases of a game mode, under a made-up best of three", () => {
  it("fights each game as the engine does from the same loadouts, and pays the settler and the winner", async () => {
    const { mode, enter, source, token, owner, ann, bob } = await loadFixture(deployMode);
    await enter(bob);
    const random = seeded("best of three");
    for (let run = 0; run < 6; run++) {
      await andUndo(async () => {
        const seed = random.hash();
        await source.provide(seed);
        const expected = engineGames(mode.target, seed);
        const winner = [ann, bob][expected[expected.length - 1][0]];

        const settled = await mode.settle();
        const events = await mode.queryFilter(mode.filters.GameFought(), settled.blockNumber ?? 0);
        expect(events.map(({ args }) => [...args.result].map(Number))).to.deep.equal(expected);
        await expect(settled).to.changeEtherBalances([owner, mode], [2n * FEE, -2n * FEE]);
        await expect(settled).to.changeTokenBalances(token, [winner.signer, mode], [2n * STAKE, -2n * STAKE]);
      });
    }
  });

  it("takes only the exact fee, and only decks that are still whole", async () => {
    const { mode, enter, decks, ann, bob } = await loadFixture(deployMode);
    await expect(enter(bob, 1n)).to.be.revertedWithCustomError(mode, "WrongEntryFee").withArgs(1, FEE);
    await ann.sell(ann.pepemonId);
    await expect(enter(bob)).to.be.revertedWithCustomError(decks, "CardNotHeld").withArgs(ann.pepemonId, ann.address);
  });

  it("neither fights nor refunds before the seed, and refunds everything once it has expired", async () => {
    const { mode, enter, source, token, ann, bob } = await loadFixture(deployMode);
    await enter(bob);
    await expect(mode.settle()).to.be.revertedWithCustomError(source, "SeedPending");
    await expect(mode.refund()).to.be.revertedWithCustomError(mode, "SeedHasNotExpired");

    await source.expire();
    await expect(mode.settle()).to.be.revertedWithCustomError(source, "SeedExpired");
    const refunded = await mode.refund();
    await expect(refunded).to.changeEtherBalances([ann.signer, bob.signer], [FEE, FEE]);
    await expect(refunded).to.changeTokenBalances(token, [ann.signer, bob.signer], [STAKE, STAKE]);
  });
});
