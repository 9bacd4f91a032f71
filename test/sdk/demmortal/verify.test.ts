import { loadFixture, setStorageAt, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { AbiCoder, id as hashText, keccak256 } from "ethers";
import { network } from "hardhat";
import { addressesOf } from "../../../src/core/sdk/connection";
import * as sdk from "../../../src/entries/sdk";
import { serveChain } from "../../support/chain";
import * as support from "../../support/demmortal";
import { blockHash, mineUntilExpired } from "../../support/entropy";
import { repeatUntil } from "../../support/search";
import { CHEATS, deployCheat, playUntilUpgradable, refusalOf, seatAt } from "./fixtures";

const OTHER_HASH = hashText("another block");
const keptSeedSlot = (ticket: number) =>
  keccak256(AbiCoder.defaultAbiCoder().encode(["uint48", "uint256"], [ticket, 0]));
const whereOf = ({ differences }: sdk.Verdict) => differences.map(({ where }) => where);

/** Draws, an upgrade, a burn, a void draw, more draws with a weekly one among them, a claim, and a last burn. */
async function playSeason() {
  const table = await seatAt(await support.deployRevealed(12));
  const { id, holder } = await playUntilUpgradable(table);
  await sdk.upgradeDemmortalCard(await table.as(holder), id, "beastRider");
  await table.cards.connect(table.holders[0]).burn(1);
  const voided = await support.commitDraw(table);
  await mineUntilExpired((await table.lottery.getDraw(voided)).ticket);
  await sdk.voidDraw(table.connection, voided);
  const playNext = async () => sdk.readDraw(table.connection, await support.playDraw(table));
  let last = await playNext();
  await repeatUntil(
    "the second week",
    () => last.period >= 7,
    async () => (last = await playNext()),
    7,
  );
  await sdk.pushPrizes(table.connection, last.shares[0].holder, [last.id]);
  await table.cards.connect(table.holders[0]).burn(2);
  return { ...table, voided, last };
}

/** Checks an edited proof whose digest was made anew, so that only the replay can object. */
function checkForged<Evidence, Replay>(
  checker: sdk.Checker<Evidence, Replay>,
  proof: sdk.Proof<Evidence>,
  edit: (evidence: Evidence) => unknown,
) {
  const forged = structuredClone(proof);
  edit(forged.evidence);
  return sdk.checkProof(checker, { ...forged, digest: sdk.proofDigest(forged) });
}

function replaceHash(seed: sdk.SeedEvidence | null, fields = ["blockHash", "kept"]): void {
  Object.assign(seed ?? {}, Object.fromEntries(fields.map((field) => [field, OTHER_HASH])));
}

describe("verifying Demmortal", () => {
  it("verifies every past draw on the deck that it played, after later burns and upgrades", async () => {
    const { connection, voided } = await loadFixture(playSeason);
    for (const draw of (await sdk.readDraws(connection)).filter(({ id }) => id !== voided)) {
      const { status, differences, replay } = await sdk.verifyDraw(connection, draw.id);
      expect([status, differences]).to.deep.equal(["match", []]);
      expect(replay.deck).to.have.length(draw.deckSize);
      expect(replay.deck.some(({ card }) => card.id === 1)).to.equal(draw.id < voided);
      expect(replay.walk.winners).to.deep.equal(draw.result?.winners);
    }
  });

  it("verifies the season, also while a draw is pending", async () => {
    const table = await loadFixture(playSeason);
    const pending = await support.commitDraw(table);
    const { differences, replay } = await sdk.verifySeason(table.connection);
    expect(differences).to.deep.equal([]);
    expect(replay).to.include({ minted: 12, burns: 2, upgrades: 1 });
    const held = (await sdk.readDemmortalCards(table.connection)).reduce((sum, { potl }) => sum + potl, 0);
    expect(replay.potlEarned).to.equal(held + 3);
    expect(await refusalOf(sdk.verifyDraw(table.connection, pending))).to.match(/^CannotCheckError.*not settled yet/);
  });

  it("checks a void draw, whose proof fails if its seed was there or it paid anyone", async () => {
    const { connection, voided } = await loadFixture(playSeason);
    const { status, proof } = await sdk.verifyVoidDraw(connection, voided);
    expect([status, sdk.verifyFile(proof).status]).to.deep.equal(["match", "match"]);
    const { draw, expiry } = proof.evidence;
    const shares = [{ cardId: 2, holder: proof.evidence.lottery, amount: "1", claimed: false }];
    for (const [change, field] of [
      [{ expiry: { ...expiry, seedStatus: "ready" } }, "seedExpired"],
      [{ draw: { ...draw, shares } }, "shares"],
      [{ draw: { ...draw, prize: "1" } }, "prize"],
    ] as const) {
      const { differences } = sdk.verifyFile({ ...proof, evidence: { ...proof.evidence, ...change } });
      expect(differences[0].where).to.equal(`draw ${voided}: ${field}`);
    }
  });

  it("cannot replay a void draw, an unknown one, or a record that names another lottery", async () => {
    const { connection, record, voided } = await loadFixture(playSeason);
    expect(await refusalOf(sdk.verifyDraw(connection, voided))).to.match(/^CannotCheckError.*is void/);
    expect(await refusalOf(sdk.verifyDraw(connection, 999))).to.equal("CannotCheckError: there is no draw 999");
    const lottery = String((await support.deployDemmortal()).lottery.target);
    const deployment = { ...record, demmortal: { ...addressesOf(connection, "demmortal"), lottery } };
    expect(await refusalOf(sdk.verifySeason({ ...connection, deployment }))).to.include("the cards' lottery is");
  });

  it("needs no logs and no old state, and few requests: a season adds one for each draw", async () => {
    const table = await loadFixture(playSeason);
    const server = await serveChain(async (method, params) => {
      if (method === "eth_call" && Number(params[1]) < (await time.latestBlock())) throw new Error("no old state");
      return network.provider.send(method, params);
    });
    const connection = await sdk.connect({ deployment: table.record, rpc: server.url });
    const requestsOf = async (verify: () => Promise<sdk.Verdict>) => {
      const before = server.methods.length;
      expect((await verify()).status).to.equal("match");
      return server.methods.length - before;
    };
    expect(await requestsOf(() => sdk.verifyDraw(connection, table.last.id))).to.be.at.most(15);
    const season = await requestsOf(() => sdk.verifySeason(connection));
    await support.playDraw(table);
    expect(await requestsOf(() => sdk.verifySeason(connection))).to.equal(season + 1);
    expect(server.methods).to.not.include("eth_getLogs");
    server.close();
  });

  it("finds no false difference when draws are played between its reads", async () => {
    const table = await loadFixture(playSeason);
    const server = await serveChain(async (method, params) => {
      if (method === "eth_call") await support.playDraw(table);
      return network.provider.send(method, params);
    });
    const { differences } = await sdk.verifySeason(await sdk.connect({ deployment: table.record, rpc: server.url }));
    server.close();
    expect(differences).to.deep.equal([]);
  });

  describe("a forged proof of a draw", () => {
    let proof: sdk.Proof<sdk.DrawEvidence>;
    before(async () => {
      const { connection, last } = await loadFixture(playSeason);
      ({ proof } = await sdk.verifyDraw(connection, last.id));
    });

    const forgeries: [name: string, where: RegExp, edit: (evidence: sdk.DrawEvidence) => unknown][] = [
      ["block hash", /: seed$/, ({ seed }) => replaceHash(seed, ["blockHash"])],
      ["reveal's hash", /^reveal: seed$/, ({ reveal }) => replaceHash(reveal, ["blockHash"])],
      ["block", /: ticket$/, ({ seed }) => seed.ticket++],
      ["commitment, to the deciding block", /: ticket$/, ({ draw }) => (draw.commitBlock = draw.ticket)],
      ["number of cards", /: deckSize$/, (evidence) => evidence.minted++],
      ["list of burns", /: changeCount$/, ({ changes }) => changes.pop()],
      ["burn, to a card never minted", /burn of card 99$/, ({ changes }) => (changes[1].id = 99)],
      ["winner", /: winners$/, ({ draw }) => draw.result?.winners.push(99)],
      ["result, to none", /: result$/, ({ draw }) => (draw.result = null)],
      ["status", /: status$/, ({ draw }) => (draw.status = "void")],
      ["prize", /: prize$/, ({ draw }) => (draw.prize += "0")],
      ["kind", /: weekly$/, ({ draw }) => (draw.weekly = !draw.weekly)],
      ["share", /: shares$/, ({ draw }) => (draw.shares[0].amount = "1")],
    ];
    for (const [name, where, edit] of forgeries) {
      it(`fails with another ${name}`, () => {
        expect(whereOf(checkForged(sdk.drawChecker, proof, edit)).filter((found) => where.test(found))).to.not.be.empty;
      });
    }

    it("passes when nothing is changed, and fails by its digest when only a holder is", () => {
      expect(checkForged(sdk.drawChecker, proof, () => undefined).status).to.equal("match");
      const edited = structuredClone(proof);
      edited.evidence.draw.shares[0].holder = edited.evidence.contracts.cards;
      expect(whereOf(sdk.checkProof(sdk.drawChecker, edited))).to.deep.equal(["proof: digest"]);
    });
  });

  describe("a forged proof of a season", () => {
    let proof: sdk.Proof<sdk.SeasonEvidence>;
    before(async () => {
      ({ proof } = await sdk.verifySeason((await loadFixture(playSeason)).connection));
    });

    const forgeries: [where: string, edit: (evidence: sdk.SeasonEvidence) => unknown][] = [
      ["card 5: potl", ({ cards }) => cards[4].potl++],
      ["card 5: guild", ({ cards }) => (cards[4].guild = cards[4].guild === "plain" ? "smith" : "plain")],
      ["card 5: power", ({ cards }) => (cards[4].power = 9)],
      ["card 1: burned", ({ cards }) => (cards[0].burned = false)],
      ["season: cards", ({ cards }) => cards.pop()],
      ["season: deckSize", (evidence) => evidence.deckSize++],
      ["season: reserved", ({ draws }) => (draws[0].draw.shares[0].claimed = true)],
      ["draw 1: seed", ({ draws }) => replaceHash(draws[0].seed, ["kept"])],
      ["draw 1: settled", ({ draws }) => (draws[0].seed = null)],
      ["draw 1: status", ({ draws }) => (draws[0].draw.status = "pending")],
      ["draw 2: id", ({ draws }) => draws.shift()],
      ["draw 2: period", ({ draws }) => (draws[1].draw.period = draws[0].draw.period)],
      ["draw 2: changeCount", ({ draws }) => (draws[0].draw.changeCount = 1)],
      ["change 4: burn of card 1", ({ changes }) => changes.push({ kind: "burn", id: 1 })],
    ];
    for (const [where, edit] of forgeries) {
      it(`fails at ${where}`, () => {
        expect(whereOf(checkForged(sdk.seasonChecker, proof, edit))).to.include(where);
      });
    }

    it("fails for an upgrade that came before its POTL", () => {
      const { differences } = checkForged(sdk.seasonChecker, proof, ({ draws }) => (draws[0].draw.changeCount = 1));
      expect(differences[0].replayed).to.equal("refused: the card had only 0 POTL");
    });
  });

  describe("a game that cheats", () => {
    const cheating = () => deployCheat(200);

    it("matches while it plays fair, but not as known code", async () => {
      const table = await loadFixture(cheating);
      const { status, code } = await sdk.verifyDraw(table.connection, await support.playDraw(table));
      expect([status, code.known]).to.deep.equal(["match", false]);
    });

    it("is caught naming the wrong winner", async () => {
      const table = await loadFixture(cheating);
      await table.cheat.setCheat(CHEATS.wrongWinner);
      const id = await support.playDraw(table);
      const caught = ["draw 1: winners", "draw 1: shares"];
      expect(whereOf(await sdk.verifyDraw(table.connection, id))).to.deep.equal(caught);
      expect(whereOf(await sdk.verifySeason(table.connection))).to.deep.equal(caught);
    });

    it("is caught playing a seed of its own", async () => {
      const table = await loadFixture(cheating);
      await table.cheat.setCheat(CHEATS.ownSeed);
      expect((await sdk.verifyDraw(table.connection, await support.playDraw(table))).status).to.equal("mismatch");
    });

    it("is caught when its source keeps a seed that is not the block's hash", async () => {
      const table = await loadFixture(cheating);
      const id = await support.commitDraw(table);
      const { ticket } = await sdk.readDraw(table.connection, id);
      await setStorageAt(String(table.entropy.target), keptSeedSlot(ticket), OTHER_HASH);
      await support.settleDraw(table, id);
      const { differences } = await sdk.verifyDraw(table.connection, id);
      expect(differences[0]).to.deep.equal({
        where: "draw 1: seed",
        recorded: OTHER_HASH,
        replayed: await blockHash(ticket),
      });
    });

    it("is caught voiding a draw whose hash was kept", async () => {
      const { connection, entropy, voided } = await loadFixture(playSeason);
      await setStorageAt(
        String(entropy.target),
        keptSeedSlot((await sdk.readDraw(connection, voided)).ticket),
        OTHER_HASH,
      );
      expect(whereOf(await sdk.verifySeason(connection))).to.deep.equal([`draw ${voided}: seedExpired`]);
    });

    it("is caught giving out POTL outside any draw", async () => {
      const table = await loadFixture(cheating);
      // A draw that ends in its first round gives no POTL, so several are played.
      for (let draw = 0; draw < 5; draw++) await table.cheat.playSecretly();
      const found = whereOf(await sdk.verifySeason(table.connection));
      expect(found).to.not.be.empty;
      for (const where of found) expect(where).to.match(/^card \d+: potl$/);
    });
  });
});
