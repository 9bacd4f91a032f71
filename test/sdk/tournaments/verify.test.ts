import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import * as sdk from "../../../src/entries/sdk";
import { Quirk } from "../../contracts/pepemon/table";
import { deployDrandEntropy, stopDrand } from "../../support/drand";
import { deployEntropy, mineUntilExpired, mineUntilReady } from "../../support/entropy";
import { begun, connectTo, deployVenue, due, equipAll, type Venue } from "../../support/tournaments";

const TRICKS = {
  CrownTheLoser: "winners",
  RigTheSeating: "seating",
  SkimThePot: "payouts",
  FeignExpiry: "seedExpired",
  BendAGame: "gamesHash",
};

async function startedOn(venue: Venue) {
  const table = await equipAll(venue, 5);
  const id = await due(table, table.players, {}, (entry) => entry !== 2);
  const connection = await connectTo(table, table.keeper);
  const { tournament } = await sdk.settleTournament(connection, id);
  return { ...table, connection, id, ticket: Number(tournament.ticket) };
}

const started = async () => startedOn(await deployVenue(await deployEntropy()));

async function finish({ connection, id, ticket }: Awaited<ReturnType<typeof started>>) {
  await mineUntilReady(ticket);
  return sdk.settleTournament(connection, id, { batchSize: 3 });
}

describe("verifying a tournament", () => {
  it("matches, from the chain and from a file, and notices every edit of that file", async () => {
    const table = await loadFixture(started);
    await expect(sdk.verifyTournament(table.connection, 1)).to.be.rejectedWith(
      sdk.CannotCheckError,
      "has not ended yet",
    );
    expect((await finish(table)).transactions.length).to.be.above(1);
    const verification = await sdk.verifyTournament(table.connection, 1);
    const { differences, proof, replay } = verification;
    expect(differences).to.deep.equal([]);
    const details = await sdk.readTournamentDetails(table.connection, 1);
    expect(details.champion).to.equal(replay.trace?.champion);
    expect(details.matches).to.deep.equal(
      replay.trace?.matches.map(({ id, roundsLeft, entries, winner }) => ({ id, roundsLeft, entries, winner })),
    );
    expect(sdk.replayTournamentGame(verification, 2, 1).hp).to.deep.equal(replay.trace?.matches[1].games[1].hp);
    expect(() => sdk.replayTournamentGame(verification, 4, 0)).to.throw("has no game 1 of a match 4");
    expect(sdk.verifyFile(sdk.readFormat(sdk.proofFormat, sdk.toJson(proof))).status).to.equal("match");

    const edits: Record<string, (evidence: sdk.TournamentEvidence) => unknown> = {
      payouts: (evidence) => (evidence.shares = [10_000, 0, 0, 0]),
      sumOfShares: ({ shares }) => (shares[0] = 1),
      hasSeedAndExpiry: (evidence) => (evidence.expiry = { source: "blockHash", ticket: 1, seedStatus: "expired" }),
      gamesHash: (evidence) => (evidence.games = 1),
      wasStarted: (evidence) => delete evidence.seed,
      isLent: (evidence) => delete evidence.designCount,
      firstEntry: ({ entries }) => (entries[2].player = entries[0].player),
      illegalDesigns: (evidence) => (evidence.limits = [1]),
      pile: ({ entries }) => (entries[0].deck as { designIds: number[] }).designIds.push(2),
    };
    const tooNew: (typeof edits)[string] = (evidence) => (evidence.designCount = 3);
    for (const [field, edit] of [...Object.entries(edits), ["illegalDesigns", tooNew] as const]) {
      const edited = structuredClone(proof);
      edit(edited.evidence);
      const found = sdk.verifyFile({ ...edited, digest: sdk.proofDigest(edited) }).differences;
      expect(found.map(({ where }) => where.split(": ")[1])).to.include(field);
    }
  });

  it("matches one whose seed expired, one with a lone opened deck, one with none, and one with a lone entry", async () => {
    const table = await loadFixture(started);
    await mineUntilExpired(table.ticket);
    const ids = [
      1,
      await due(table, table.players.slice(0, 3), {}, (entry) => entry === 1),
      await due(table, table.players.slice(0, 2), {}, () => false),
      await due(table, table.players.slice(0, 1)),
    ];
    const outcomes = [];
    for (const id of ids) {
      const { tournament } = await sdk.settleTournament(table.connection, id, { batchSize: 2 });
      if (tournament.phase === "playing") await finish({ ...table, id, ticket: Number(tournament.ticket) });
      const { status, proof, replay } = await sdk.verifyTournament(table.connection, id);
      outcomes.push([status, proof.evidence.record.phase, replay.payouts.join()]);
    }
    expect(outcomes).to.deep.equal([
      ["match", "refunded", "1009,1009,0,1009,1009"],
      ["match", "finished", "0,1009,0"],
      ["match", "finished", "0,0"],
      ["match", "refunded", "1009"],
    ]);
  });

  it("matches one that was refunded because drand stopped", async () => {
    const drand = await deployDrandEntropy();
    const table = await equipAll(await deployVenue(drand), 2);
    const id = await begun(table, table.players, {}, (entry) => entry === 0);
    await stopDrand(drand);
    const local = await connectTo(table, table.keeper);
    const entropy = { ...local.deployment.entropy, kind: "drand" } as const;
    const connection = { ...local, deployment: { ...local.deployment, entropy } };
    await sdk.settleTournament(connection, id);
    const { status, replay } = await sdk.verifyTournament(connection, id);
    expect([status, replay.payouts]).to.deep.equal(["match", ["1009", "1009"]]);
  });

  it("shows the games as soon as the seed exists, as they are then settled", async () => {
    const table = await loadFixture(started);
    expect(await sdk.previewTournament(table.connection, 1)).to.equal(null);
    await mineUntilReady(table.ticket);
    const preview = await sdk.previewTournament(table.connection, 1);
    await finish(table);
    expect(preview?.trace).to.deep.equal((await sdk.verifyTournament(table.connection, 1)).replay.trace);
  });

  it("matches one whose prizes could not be delivered, and their winners claim them", async () => {
    const table = await loadFixture(started);
    const { token, players, owner } = table;
    await token.setQuirk(Quirk.ReturnsFalse);
    await finish(table);
    await token.setQuirk(Quirk.None);
    const { status, replay } = await sdk.verifyTournament(table.connection, 1);
    const champion = Number(replay.trace?.champion);
    const winner = await connectTo(table, players[champion].signer);
    const { stakes } = await sdk.claimTournamentDues(winner, owner.address);
    expect([status, stakes, await token.balanceOf(owner)]).to.deep.equal(["match", 2423n, 2423n]);
    expect((await sdk.claimTournamentDues(winner)).transactions).to.deep.equal([]);
  });

  it("catches each trick of a contract that cheats", async () => {
    const honest = await deployVenue(await deployEntropy());
    const cheat = await ethers.deployContract("CheatingTournaments", [honest.tournaments]);
    const tournaments = await ethers.getContractAt("Tournaments", await cheat.getAddress(), honest.keeper);
    const table = await startedOn({ ...honest, tournaments });
    await finish(table);
    expect(await sdk.verifyTournament(table.connection, 1)).to.nested.include({ status: "match", "code.known": false });
    for (const [index, [trick, field]] of Object.entries(TRICKS).entries()) {
      await cheat.play(index + 1);
      const { differences } = await sdk.verifyTournament(table.connection, 1);
      expect(
        differences.map(({ where }) => where),
        trick,
      ).to.include(`tournament 1: ${field}`);
    }
  });
});
