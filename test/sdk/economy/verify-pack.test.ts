import { loadFixture, mine } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { id as hashText, toQuantity, ZeroAddress } from "ethers";
import { ethers, network } from "hardhat";
import { addressesOf } from "../../../src/core/sdk/connection";
import { FIRST_SET, InputError } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { designToStruct } from "../../../src/entries/sdk";
import { connectLocally, serveChain } from "../../support/chain";
import {
  deployEconomy,
  deployEconomyWith,
  economyRecord,
  expectedPack,
  FIXED_COMMONS,
  PackStatus,
} from "../../support/economy";
import { blockHash, mineUntilExpired, mineUntilReady } from "../../support/entropy";

const [RELEASED, OPENED, SEALED] = [1, 2, 3];
const LEGENDARY = FIRST_SET.designs.findIndex(({ rarity }) => rarity === "legendary") + 1;
const fieldsOf = ({ differences }: sdk.Verdict) => differences.map(({ where }) => where.replace(/.*: /, ""));

async function deployWithPacks() {
  const economy = await deployEconomy();
  const connection = await connectLocally(await economyRecord(economy), economy.players[0]);
  await sdk.takeFromFaucet(connection);
  await mineUntilExpired((await sdk.buyPacks(connection, 1)).ticket);
  const { ticket } = await sdk.buyPacks(connection, 2);
  await mineUntilReady(ticket);
  await sdk.openPacks(connection, [RELEASED, OPENED]);
  return { ...economy, connection, ticket };
}

describe("verifying a pack", () => {
  it("matches an opened pack after the catalogue has grown and its cards have moved", async () => {
    const { connection, shop, catalogue, cards, players, ticket } = await loadFixture(deployWithPacks);
    await catalogue.addDesigns(FIRST_SET.designs.slice(0, 20).map(designToStruct));
    const [card] = (await sdk.readPack(connection, OPENED)).cards;
    await cards.connect(players[0]).transferFrom(players[0], players[1], card.id);
    await mine(10_000);

    const { status, replay, proof } = await sdk.verifyPack(connection, OPENED);
    expect(status).to.equal("match");
    expect(replay.designIds).to.deep.equal(await expectedPack(shop, OPENED, await blockHash(ticket)));
    expect(proof.evidence.catalogue).to.have.length(FIRST_SET.designs.length);
  });

  it("matches a released pack", async () => {
    const { connection } = await loadFixture(deployWithPacks);
    const { status, replay } = await sdk.verifyPack(connection, RELEASED);
    expect([status, replay]).to.deep.equal(["match", { drawn: [], designIds: FIXED_COMMONS }]);
  });

  it("cannot check a sealed or unknown pack, or a record that names other contracts", async () => {
    const { connection, farm } = await loadFixture(deployWithPacks);
    await expect(sdk.verifyPack(connection, SEALED)).to.be.rejectedWith(sdk.CannotCheckError, "still sealed");
    await expect(sdk.verifyPack(connection, 4)).to.be.rejectedWith(sdk.CannotCheckError, "there is no pack 4");

    const { deployment } = connection;
    const [pepemon, other] = [addressesOf(connection, "pepemon"), await farm.getAddress()];
    const records = {
      catalogue: { ...deployment, pepemon: { ...pepemon, catalogue: other } },
      cards: { ...deployment, pepemon: { ...pepemon, cards: other } },
      "source of chance": { ...deployment, entropy: { ...deployment.entropy, address: other } },
    };
    for (const [part, record] of Object.entries(records)) {
      await expect(sdk.verifyPack(await connectLocally(record), OPENED)).to.be.rejectedWith(`the shop's ${part} is`);
    }
  });

  it("needs no logs, no old state and under 30 requests, and says when a pack is not final", async () => {
    const { connection } = await loadFixture(deployWithPacks);
    const latest = toQuantity(await ethers.provider.getBlockNumber());
    let finalized = "0x1";
    const node = await serveChain(async (method, params) => {
      const isOld = method === "eth_call" && params[1] !== latest && params[1] !== "latest";
      if (method === "eth_getLogs" || isOld) throw new Error("not kept");
      return network.provider.send(method, params[0] === "finalized" ? [finalized, false] : params);
    });
    try {
      const remote = await sdk.connect({ deployment: connection.deployment, rpc: node.url });
      for (const packId of [RELEASED, OPENED]) {
        for (const final of [false, true]) {
          [finalized, node.methods.length] = [final ? latest : "0x1", 0];
          expect(await sdk.verifyPack(remote, packId)).to.include({ status: "match", final });
          expect(node.methods.length).to.be.below(30);
        }
      }
    } finally {
      node.close();
    }
  });

  describe("from an altered proof", () => {
    type Opened = Extract<sdk.PackEvidence, { status: "opened" }>;

    /** Renews the digest as a forger would, so that only the replay can tell. */
    async function forge<Evidence extends sdk.PackEvidence>(packId: number, change: (evidence: Evidence) => unknown) {
      const { connection } = await loadFixture(deployWithPacks);
      const { proof } = await sdk.verifyPack(connection, packId);
      change(proof.evidence as Evidence);
      return sdk.checkProof(sdk.packChecker, { ...proof, digest: sdk.proofDigest(proof) });
    }

    const changes: [string, string, (evidence: Opened) => unknown][] = [
      ["block hash", "seed", ({ seed }) => Object.assign(seed, { blockHash: hashText("other") })],
      [
        "hash and kept seed",
        "designIds",
        ({ seed }) => Object.assign(seed, { blockHash: hashText("a"), kept: hashText("a") }),
      ],
      ["id", "designIds", (evidence) => evidence.packId++],
      ["shop", "designIds", (evidence) => (evidence.shop = evidence.buyer)],
      ["odds", "designIds", (evidence) => (evidence.odds = { common: 0, rare: 0, epic: 0, legendary: 10_000 })],
      ["recorded card", "designIds", ({ record }) => record.designIds[0]++],
      ["minted card", "mintedDesignIds", ({ mintedDesignIds }) => mintedDesignIds[4]++],
      ["catalogue", "rarityCounts", ({ catalogue }) => catalogue.pop()],
      [
        "format",
        "rarityCounts",
        (evidence) => (evidence.format = { id: 1, limits: evidence.catalogue.map((_, i) => Math.min(i, 1)) }),
      ],
      ["fixed list", "fixedCommons", ({ fixedCommons }) => (fixedCommons[0] = LEGENDARY)],
    ];
    for (const [what, field, change] of changes) {
      it(`finds a changed ${what}`, async () => {
        const verdict = await forge(OPENED, change);
        expect(verdict.status).to.equal("mismatch");
        expect(fieldsOf(verdict)).to.include(field);
      });
    }

    it("finds a changed rule of the draw", async () => {
      const { connection } = await loadFixture(deployWithPacks);
      const { proof } = await sdk.verifyPack(connection, OPENED);
      // Some seeds give the same cards by both rules, so the seed is fixed and the record is what today's rule draws from it.
      const evidence = proof.evidence as Opened;
      const check = () => sdk.checkProof(sdk.packChecker, { ...proof, digest: sdk.proofDigest(proof) });
      Object.assign(evidence.seed, { blockHash: hashText("rule"), kept: hashText("rule") });
      evidence.shop = ZeroAddress;
      const { designIds } = (await check()).replay;
      [evidence.record.designIds, evidence.mintedDesignIds] = [designIds, designIds];
      expect(fieldsOf(await check())).to.deep.equal([]);
      delete evidence.format;
      expect(fieldsOf(await check())).to.include("designIds");
    });

    it("holds a release to the life of a block hash, but not of a beacon", async () => {
      const releasedAfter = (blocks: number, expiry = {}) =>
        forge<Exclude<sdk.PackEvidence, Opened>>(RELEASED, (evidence) => {
          evidence.record.settledBlock = evidence.expiry.ticket + blocks;
          Object.assign(evidence.expiry, expiry);
        });
      expect(fieldsOf(await releasedAfter(256))).to.deep.equal(["seedExpired"]);
      expect(fieldsOf(await releasedAfter(257))).to.be.empty;
      expect(fieldsOf(await releasedAfter(257, { seedKept: true }))).to.deep.equal(["seedExpired"]);
      expect(fieldsOf(await releasedAfter(1, { source: "drand", seedKept: true }))).to.be.empty;
    });

    it("refuses an unknown field, a number out of range and impossible odds by name", async () => {
      await expect(forge(OPENED, (evidence) => Object.assign(evidence, { bonus: 1 }))).to.be.rejectedWith(
        InputError,
        '"bonus"',
      );
      await expect(forge(OPENED, ({ record }) => (record.designIds[1] = -1))).to.be.rejectedWith(
        InputError,
        "record.designIds[1]",
      );
      await expect(forge(OPENED, ({ odds }) => odds.rare--)).to.be.rejectedWith(InputError, "odds must add up");
    });
  });

  describe("of a shop that cheats", () => {
    type Five = [number, number, number, number, number];

    async function deployCheat() {
      const economy = await deployEconomyWith({ shopName: "CheatingShop" });
      const cheat = await ethers.getContractAt("CheatingShop", await economy.shop.getAddress());
      const [common, rare, epic, legendary] = await economy.catalogue.rarityCounts();
      await cheat.sell([common, rare, epic, legendary]);
      await cheat.sell([common + legendary - 1n, rare, epic, 1]);
      await mineUntilReady((await cheat.pack(2)).ticket);
      const fair = async (id: number) => expectedPack(economy.shop, id, await blockHash((await cheat.pack(id)).ticket));
      const connection = await connectLocally(await economyRecord(economy));

      async function settle(id: number, recorded: number[], minted: number[], status: bigint = PackStatus.Opened) {
        await cheat.settle(id, status, recorded.slice(0, 5) as Five, minted);
        const verification = await sdk.verifyPack(connection, id);
        expect(verification.code.known).to.be.false;
        return fieldsOf(verification);
      }
      return { settle, fair: await fair(1), fairSecond: await fair(2) };
    }
    const improved = (designIds: number[]) => designIds.with(0, designIds[0] === LEGENDARY ? LEGENDARY + 1 : LEGENDARY);

    it("finds nothing while it deals fairly", async () => {
      const { settle, fair } = await loadFixture(deployCheat);
      expect(await settle(1, fair, fair)).to.be.empty;
    });

    it("catches a better card than was drawn", async () => {
      const { settle, fair } = await loadFixture(deployCheat);
      expect(await settle(1, improved(fair), improved(fair))).to.deep.equal(["designIds", "mintedDesignIds"]);
    });

    it("catches a fair record with other cards minted", async () => {
      const { settle, fair } = await loadFixture(deployCheat);
      expect(await settle(1, fair, improved(fair))).to.deep.equal(["mintedDesignIds"]);
    });

    it("catches a fair record with no cards minted", async () => {
      const { settle, fair } = await loadFixture(deployCheat);
      expect(await settle(1, fair, [])).to.deep.equal(["mintedDesignIds"]);
    });

    it("catches designs hidden from the draw", async () => {
      const { settle, fairSecond } = await loadFixture(deployCheat);
      expect(await settle(2, fairSecond, fairSecond)).to.deep.equal(["rarityCounts"]);
    });

    it("catches a release of a pack that could have been opened", async () => {
      const { settle, fair } = await loadFixture(deployCheat);
      expect(await settle(1, fair, FIXED_COMMONS, PackStatus.Released)).to.deep.equal(["seedExpired"]);
    });
  });
});
