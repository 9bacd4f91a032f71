import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { keccak256 } from "ethers";
import { ethers } from "hardhat";
import * as sdk from "../../../src/entries/sdk";
import { previewBattle } from "../../../src/modes/arena/sdk";
import { connectLocally } from "../../support/chain";
import {
  deployDrandEntropy,
  DRAND_WAIT_SECONDS,
  type Relay,
  serveBeacons,
  signRound,
  stopDrand,
} from "../../support/drand";
import { deployEconomyWith, economyRecord, expectedPack, FIXED_COMMONS, PackStatus } from "../../support/economy";
import { forgeCalls, throughNode } from "../../support/faulty-node";
import { ARENA_TERMS, deployPepemonWith } from "../../support/pepemon";
import { seatPlayers, startBattle } from "../pepemon/game";

/** Battle 1 and pack 1 wait for their rounds. */
async function commitBoth() {
  const entropy = await deployDrandEntropy();
  const game = await seatPlayers(await deployPepemonWith({ entropy }), "drand");
  const battle = await startBattle(game.ann, game.bob);
  const pack = await sdk.buyPacks(game.cat.chain, 1);
  return { ...game, entropy, tickets: { battle: battle.ticket, pack: pack.ticket } };
}

interface Kind {
  /** Plays or releases it, and gives its status afterwards. */
  settle(connection: sdk.Connection): Promise<string>;
  verify(connection: sdk.Connection): Promise<sdk.Verification>;
  statuses: { waiting: string; played: string; released: string };
}

const KINDS: Record<"battle" | "pack", Kind> = {
  battle: {
    settle: async (connection) => (await sdk.settleBattle(connection, 1)).battle.status,
    verify: (connection) => sdk.verifyBattle(connection, 1),
    statuses: { waiting: "committed", played: "fought", released: "refunded" },
  },
  pack: {
    settle: async (connection) => (await sdk.openPacks(connection, [1])).packs[0].status,
    verify: (connection) => sdk.verifyPack(connection, 1),
    statuses: { waiting: "sealed", played: "opened", released: "refunded" },
  },
};

const fromFile = (proof: sdk.Proof<unknown>) => sdk.verifyFile(sdk.readFormat(sdk.proofFormat, sdk.toJson(proof)));

describe("Pepemon under drand", () => {
  let relay: Relay;
  beforeEach(async () => void (relay = await serveBeacons()));
  afterEach(() => relay.close());

  async function setUp() {
    const game = await loadFixture(commitBoth);
    return { ...game, keeper: { ...game.keeper, drandUrls: [relay.url] } };
  }

  for (const name of ["battle", "pack"] as const) {
    const { settle, verify, statuses } = KINDS[name];

    describe(`a ${name}`, () => {
      it("waits for its round, is played from the beacon, and matches online and from a saved proof", async () => {
        const { keeper, tickets } = await setUp();
        relay.newest = tickets[name] - 1;
        expect(await settle(keeper)).to.equal(statuses.waiting);
        await expect(verify(keeper)).to.be.rejectedWith(sdk.CannotCheckError);
        relay.newest++;
        expect(await settle(keeper)).to.equal(statuses.played);
        expect(await verify(keeper)).to.include({ status: "match", final: false });

        await time.increase(600);
        const online = await verify(keeper);
        expect(online).to.include({ status: "match", final: true });
        expect(online.proof.evidence).to.have.nested.property("seed.signature", signRound(tickets[name]));
        const saved = fromFile(online.proof);
        expect([saved.status, saved.replay]).to.deep.equal(["match", online.replay]);
        for (const { trusted } of [online, saved]) expect(trusted.join()).to.include("key is NOT evmnet's");
      });

      it("fails from a proof with another round's beacon, or another key's", async () => {
        const { keeper, tickets } = await setUp();
        await settle(keeper);
        const { proof } = await verify(keeper);
        for (const signature of [signRound(tickets[name] + 1), signRound(tickets[name], 7n)]) {
          const forged = structuredClone(proof) as sdk.Proof<{ seed: sdk.SeedEvidence }>;
          Object.assign(forged.evidence.seed, { signature, kept: keccak256(signature) });
          const { differences } = fromFile({ ...forged, digest: sdk.proofDigest(forged) });
          expect(differences[0]).to.deep.equal({
            where: `${name} 1: beacon`,
            recorded: "valid",
            replayed: "not valid",
          });
        }
      });

      it("waits for as long as the relays are down, and is played from a late beacon", async () => {
        const { keeper } = await setUp();
        await time.increase(10 * DRAND_WAIT_SECONDS);
        relay.mood = "down";
        expect(await settle(keeper)).to.equal(statuses.waiting);
        relay.mood = "honest";
        expect(await settle(keeper)).to.equal(statuses.played);
      });

      it("ends unplayed once drand has stopped, and still matches when drand comes back", async () => {
        const { keeper, entropy } = await setUp();
        await stopDrand(entropy);
        relay.mood = "down";
        expect(await settle(keeper)).to.equal(statuses.released);
        const before = await verify(keeper);
        relay.mood = "honest";
        await sdk.cancelDrandNotice(keeper);
        for (const verification of [before, await verify(keeper)]) {
          expect(verification).to.include({ status: "match", final: true });
          expect(fromFile(verification.proof).status).to.equal("match");
        }
      });

      it("matches through a node whose latest block has no beacon yet", async () => {
        const { keeper, entropy } = await setUp();
        await settle(keeper);
        const lagging = forgeCalls(entropy, "signatureOf", (signature, tag) => (tag === "latest" ? [0, 0] : signature));
        expect((await throughNode(keeper, lagging, verify)).status).to.equal("match");
      });

      it("cannot be checked with a record that calls the source a block hash", async () => {
        const { keeper, deployment } = await setUp();
        await settle(keeper);
        const mistaken = await connectLocally({ ...deployment, entropy: { ...deployment.entropy, kind: "blockHash" } });
        await expect(verify(mistaken)).to.be.rejectedWith(sdk.CannotCheckError, "is drand on chain, but blockHash in");
      });
    });
  }

  it("gives a battle the result that it was shown to have, 30 days and 9,000 blocks later", async () => {
    const { keeper } = await setUp();
    const shown = await previewBattle(keeper, await sdk.readBattle(keeper, 1));
    await mine(9000, { interval: 288 });
    const { battle } = await sdk.settleBattle(keeper, 1);
    expect(battle).to.deep.include({
      status: "fought",
      winner: shown?.replay.trace?.winner,
      hp: shown?.replay.trace?.hp,
    });
  });

  it("returns both fees of a battle once drand has stopped, and a proof that calls it a forfeit is a mismatch", async () => {
    const { keeper, entropy, ann, bob, contracts } = await setUp();
    await stopDrand(entropy);
    await expect(contracts.arena.forfeit(1)).to.changeEtherBalances(
      [ann.address, bob.address],
      [ARENA_TERMS.entryFee, ARENA_TERMS.entryFee],
    );
    expect(await sdk.readBattle(keeper, 1)).to.include({ status: "refunded", winner: null });
    const { proof } = await sdk.verifyBattle(keeper, 1);
    const forged = { ...proof, evidence: { ...proof.evidence, status: "forfeited" } };
    expect(fromFile({ ...forged, digest: sdk.proofDigest(forged) }).differences).to.deep.equal([
      { where: "battle 1: status", recorded: "forfeited", replayed: "refunded" },
    ]);
  });

  it("draws a pack's cards from the hash of the signature", async () => {
    const { keeper, contracts, tickets } = await setUp();
    const { packs } = await sdk.openPacks(keeper, [1]);
    const expected = await expectedPack(contracts.shop, 1, keccak256(signRound(tickets.pack)));
    expect(packs[0].cards.map(({ designId }) => designId)).to.deep.equal(expected);
  });

  it("does not vouch for a pack that was released before its wait ran out", async () => {
    const economy = await deployEconomyWith({ shopName: "CheatingShop", entropy: await deployDrandEntropy() });
    const cheat = await ethers.getContractAt("CheatingShop", await economy.shop.getAddress());
    await cheat.sell([...(await economy.catalogue.rarityCounts())]);
    await cheat.settle(1, PackStatus.Released, [0, 0, 0, 0, 0], FIXED_COMMONS);
    const record = await economyRecord(economy);
    const connection = await connectLocally({ ...record, entropy: { ...record.entropy, kind: "drand" } });
    await expect(sdk.verifyPack(connection, 1)).to.be.rejectedWith(sdk.CannotCheckError, "its seed has not expired");
  });
});
