import { loadFixture, mine } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { ethers, network } from "hardhat";
import { FIRST_SET, InputError } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { damaged, edited, type Path } from "../../formats/pepemon/edits";
import { serveChain } from "../../support/chain";
import { deployBattleEngine } from "../../support/contracts";
import { propertyRuns } from "../../support/effort";
import { blockHash, mineUntilExpired } from "../../support/entropy";
import { ARENA_TERMS } from "../../support/pepemon";
import { seeded } from "../../support/seeded";
import { finish, openGame, playChallenge, rewired, startBattle, Trick, withCheatingArena } from "./game";

const places = ({ differences }: { differences: sdk.Difference[] }) => differences.map(({ where }) => where);

/** The proof with one field of its evidence changed, and a digest to fit: only the replay can tell. */
function forged(proof: sdk.Proof<sdk.BattleEvidence>, path: Path, value: unknown): sdk.Proof<sdk.BattleEvidence> {
  const changed = { ...proof, evidence: edited(proof.evidence, path, value) };
  return { ...changed, digest: sdk.proofDigest(changed) };
}

describe("Pepemon SDK: replay and verification", () => {
  it("matches an honest battle, with the seed of its own block", async () => {
    const game = await loadFixture(openGame);
    const battle = await playChallenge(game);
    const { status, replay, proof, final } = await sdk.verifyBattle(game.keeper, battle.id);
    expect([status, final]).to.deep.equal(["match", true]);
    expect(replay.trace).to.deep.include({ winner: battle.winner, hp: battle.hp });
    expect(replay.trace?.turns).to.have.length(battle.turns);
    expect(proof.evidence).to.have.nested.property("seed.blockHash", await blockHash(battle.ticket));
    expect(await sdk.replayBattle(game.keeper, battle.id)).to.deep.equal({ battle, ...replay, differences: [] });
  });

  it("replays the decks that played, whatever is edited, traded or deleted after the entry", async () => {
    const game = await loadFixture(openGame);
    const { ann, bob, cat, keeper } = game;
    const { id } = await startBattle(ann, bob);
    await sdk.buyKit(ann.chain, "Comeback", "ppdex");
    await sdk.editDeck(ann.chain, ann.deckId, FIRST_SET.starters[3]);
    await finish(game, id);
    const before = await sdk.replayBattle(keeper, id);
    expect(before.decks.map(({ pepemon }) => pepemon.name)).to.deep.equal(["Cinderhop", "Mossback"]);
    expect(before.differences).to.deep.equal([]);

    await sdk.transferPepemonCards(bob.chain, cat.address, bob.cardIds.slice(0, 2));
    await sdk.deleteDeck(bob.chain, bob.deckId);
    expect(await sdk.replayBattle(keeper, id)).to.deep.equal(before);
    expect((await sdk.verifyBattle(keeper, id)).status).to.equal("match");
  });

  it("checks an old battle in a few requests, with no logs and no old state", async () => {
    const game = await loadFixture(openGame);
    await playChallenge(game);
    await mine(2_700_000);
    await mine();
    const head = await ethers.provider.getBlockNumber();
    const node = await serveChain((method, params) => {
      const isOld = method === "eth_call" && Number(params[1]) < head;
      return isOld || method === "eth_getLogs"
        ? Promise.reject(new Error("pruned"))
        : network.provider.send(method, params);
    });
    const verification = sdk.verifyBattle(await sdk.connect({ deployment: game.deployment, rpc: node.url }), 1);
    expect((await verification.finally(node.close)).status).to.equal("match");
    // A quick build is unknown code, whose source of chance takes one more request to tell.
    expect(node.methods.length).to.be.at.most(process.env.QUICK_BUILD === "true" ? 25 : 24);
  });

  it("matches a forfeit, which has no trace", async () => {
    const game = await loadFixture(openGame);
    await mineUntilExpired((await startBattle(game.ann, game.bob)).ticket);
    await sdk.settleBattle(game.keeper, 1);
    const { status, final, replay, proof } = await sdk.verifyBattle(game.keeper, 1);
    expect([status, final, replay.trace]).to.deep.equal(["match", true, null]);
    expect(await sdk.replayBattle(game.keeper, 1)).to.deep.include({ trace: null, differences: [] });
    expect(places(sdk.checkProof(sdk.battleChecker, forged(proof, ["record", "winner"], 1)))).to.deep.equal([
      "battle 1: winner",
    ]);

    const lateBeacon = { source: "drand", ticket: 7, seedStatus: "ready" };
    expect(sdk.checkProof(sdk.battleChecker, forged(proof, ["expiry"], lateBeacon)).status).to.equal("match");
  });

  it("does not call a forfeit final before the finalized block has it", async () => {
    const game = await loadFixture(openGame);
    const { ticket } = await startBattle(game.ann, game.bob);
    await mineUntilExpired(ticket);
    await sdk.settleBattle(game.keeper, 1);
    const node = await serveChain((method, params) =>
      network.provider.send(
        method,
        params.map((value) => (value === "finalized" ? ethers.toQuantity(ticket) : value)),
      ),
    );
    const verification = sdk.verifyBattle(await sdk.connect({ deployment: game.deployment, rpc: node.url }), 1);
    expect(await verification.finally(node.close)).to.include({ status: "match", final: false });
  });

  it("cannot check a battle that is unknown or unsettled, or a record that names other contracts", async () => {
    const game = await loadFixture(openGame);
    await expect(sdk.verifyBattle(game.keeper, 1)).to.be.rejectedWith(sdk.CannotCheckError, "there is no battle 1");
    await startBattle(game.ann, game.bob);
    await expect(sdk.verifyBattle(game.keeper, 1)).to.be.rejectedWith(
      sdk.CannotCheckError,
      "battle 1 is not settled yet",
    );

    const stranger = await game.contracts.farm.getAddress();
    const miswired = [{ decks: stranger }, { cards: stranger }, { catalogue: stranger }].map((change) =>
      rewired(game, change),
    );
    for (const { keeper } of [...miswired, rewired(game, {}, stranger)]) {
      await expect(sdk.verifyBattle(keeper, 1)).to.be.rejectedWith(
        sdk.CannotCheckError,
        `but ${stranger} in the deployment`,
      );
    }
  });

  describe("catches an arena that", () => {
    async function cheat(trick: number) {
      const game = await withCheatingArena(await loadFixture(openGame), trick);
      const battle = await playChallenge(game);
      return { battle, keeper: game.keeper, verification: await sdk.verifyBattle(game.keeper, 1) };
    }

    it("crowns the loser, and a replay gives its record beside the true result", async () => {
      const { battle, keeper, verification } = await cheat(Trick.CrownTheLoser);
      expect(verification.status).to.equal("mismatch");
      expect(places(verification)).to.deep.equal(["battle 1: winner", "battle 1: hp"]);
      expect(verification.code.contracts[0]).to.include({ name: "Arena", release: null });

      const replayed = await sdk.replayBattle(keeper, 1);
      expect(replayed.battle.winner).to.equal(battle.winner).and.not.equal(replayed.trace?.winner);
      expect(replayed.differences).to.deep.equal(verification.differences);
    });

    it("feigns a forfeit", async () => {
      expect(places((await cheat(Trick.FeignForfeit)).verification)).to.deep.equal(["battle 1: seedExpired"]);
    });

    it("gives each player the other's deck", async () => {
      expect(places((await cheat(Trick.SwapDecks)).verification)).to.include("battle 1: players");
    });

    it("has known code, but calls a battle engine that has not", async () => {
      const honest = await loadFixture(openGame);
      await playChallenge(honest);
      const engine = await honest.contracts.arena.BATTLE_ENGINE();
      const codeOfEngine = async () => {
        const { known, contracts } = (await sdk.verifyBattle(honest.keeper, 1)).code;
        return { known, ...contracts.find(({ name }) => name === "BattleEngine") };
      };
      expect(await codeOfEngine()).to.include({ known: true, address: engine });
      await ethers.provider.send("hardhat_setCode", [engine, `${await ethers.provider.getCode(engine)}00`]);
      expect(await codeOfEngine()).to.include({ known: false, address: engine, release: null });
    });

    it("plays fairly from a seed that is not its block's", async () => {
      const honest = await loadFixture(openGame);
      const { decks } = honest.contracts;
      const entropy = await ethers.deployContract("FixedEntropy");
      const arena = await ethers.deployContract("Arena", [decks, entropy, ARENA_TERMS, await deployBattleEngine()]);
      const game = rewired(honest, { arena: await arena.getAddress() }, await entropy.getAddress());
      await startBattle(game.ann, game.bob);
      await entropy.provide(seeded("chosen seed").hash());
      await sdk.settleBattle(game.keeper, 1);
      expect(places(await sdk.verifyBattle(game.keeper, 1))).to.include("battle 1: seed");
    });
  });

  describe("a proof", () => {
    let proof: sdk.Proof<sdk.BattleEvidence>;
    const check = (given: sdk.Proof<unknown>) => sdk.checkProof(sdk.battleChecker, given);

    before(async () => {
      const game = await loadFixture(openGame);
      await playChallenge(game);
      proof = JSON.parse(sdk.toJson((await sdk.verifyBattle(game.keeper, 1)).proof));
    });

    it("matches with no chain", () => {
      expect(check(proof).status).to.equal("match");
    });

    it("fails when its hash, cards or result are changed, even with a new digest", () => {
      const { record, versions } = proof.evidence;
      const forgeries: [Path, unknown, string][] = [
        [["seed", "blockHash"], seeded("other block").hash(), "battle 1: seed"],
        [["designs", 1, "pepemon", "hp"], 500, "battle 1: hp"],
        [["designs", versions[0].cards[0].designId, "action", "amount"], 63, "battle 1: turns"],
        [["versions", 0, "cards", 1, "id"], versions[0].cards[0].id, "deck version 1: cardIds"],
        [["record", "winner"], 1 - record.winner, "battle 1: winner"],
        [["record", "turns"], record.turns + 1, "battle 1: turns"],
        [["record", "hp", record.winner], record.hp[record.winner] + 1, "battle 1: hp"],
      ];
      for (const [path, value, where] of forgeries) expect(places(check(forged(proof, path, value)))).to.include(where);
    });

    it("is refused if its decks break the rules", () => {
      expect(() => check(forged(proof, ["versions", 0, "pepemon", "designId"], 16))).to.throw(
        InputError,
        "no known Pepemon",
      );
      expect(() => check(forged(proof, ["versions", 1, "cards", 0, "designId"], 1))).to.throw(
        InputError,
        "no known action card",
      );
      expect(() => check(forged(proof, ["versions", 1, "cards"], []))).to.throw(
        InputError,
        "40 to 60 action cards, not 0",
      );
    });

    it("never matches, and never crashes, whatever is damaged", () => {
      const property = fc.property(damaged(proof.evidence), (evidence) => {
        fc.pre(JSON.stringify(evidence) !== JSON.stringify(proof.evidence));
        let verdict;
        try {
          verdict = check({ ...proof, evidence });
        } catch (error) {
          expect(error).to.be.instanceOf(InputError);
          return;
        }
        expect(verdict.status).to.equal("mismatch");
      });
      fc.assert(property, { seed: 1, numRuns: propertyRuns(200, 10_000) });
    });
  });
});
