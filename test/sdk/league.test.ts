import { loadFixture, setStorageAt, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { ethers } from "hardhat";
import { InputError } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { readLeagueNeeds } from "../../src/modes/league/sdk";
import { damaged } from "../formats/pepemon/edits";
import { connectLocally } from "../support/chain";
import { deployDrandEntropy, serveBeacons, stopDrand } from "../support/drand";
import { propertyRuns } from "../support/effort";
import { deployEntropy, mineUntilExpired, mineUntilReady } from "../support/entropy";
import {
  deployFixedLeague,
  deployLeagueOn,
  endSeason,
  LEAGUE_FEE,
  type LeagueGame,
  play,
  POT_FEE,
  seat,
  seedFor,
  TERMS,
} from "../support/league";

const fromFile = (proof: sdk.Proof<unknown>) => sdk.verifyFile(sdk.readFormat(sdk.proofFormat, sdk.toJson(proof)));
const as = ({ deployment, signers }: LeagueGame, index: number) => connectLocally(deployment, signers[index]);

async function playThrough(chain: sdk.Connection, entry?: sdk.LeagueEntry): Promise<sdk.LeagueBattle> {
  const { battleId } = await sdk.enterLeague(chain, entry);
  await mineUntilReady((await sdk.readLeagueBattle(chain, battleId)).ticket);
  return (await sdk.settleLeagueBattle(chain, battleId)).battle;
}

/** Battles 1 and 2 are a champion's, 3 is on loan and has a ghost in its pool, and 4 expires. Then the season ends. */
async function playSeason(game: LeagueGame) {
  const [champion, newcomer] = [await as(game, 0), await as(game, 1)];
  const deckId = Number((await seat(game, 0, "champion")).deckId);
  await sdk.fundLeague(newcomer, 1, 1001n);
  for (const [chain, entry] of [[champion, { deckId }], [champion, { deckId }], [newcomer]] as const)
    await playThrough(chain, entry);
  const { battleId } = await sdk.enterLeague(newcomer);
  await mineUntilExpired((await sdk.readLeagueBattle(newcomer, battleId)).ticket);
  await sdk.settleLeagueBattle(newcomer, battleId);
  await endSeason(game);
  return { ...game, champion, newcomer };
}
const POT = 1001n + 4n * POT_FEE;
const openLeague = async () => deployLeagueOn(await deployEntropy(), "blockHash");
const playedLeague = async () => playSeason(await loadFixture(openLeague));

describe("SDK: the league", () => {
  it("verifies battles, an expired entry and the season, from the chain and from files", async () => {
    const { reader } = await loadFixture(playedLeague);
    const battles = await Promise.all([1, 2, 3, 4].map((id) => sdk.verifyLeagueBattle(reader, id)));
    const season = await sdk.verifyLeagueSeason(reader, 1);
    for (const { differences, proof } of [...battles, season])
      expect([differences, fromFile(proof).status]).to.deep.equal([[], "match"]);
    expect(battles.slice(0, 3).map(({ replay }) => replay.pool.length)).to.deep.equal([10, 10, 11]);
    expect(battles.map(({ replay }) => replay.fight === null)).to.deep.equal([false, false, false, true]);
    const points = battles.map(({ replay }) => replay.points as number);
    expect(points.slice(0, 2)).to.deep.equal([100, 100]);
    expect(season.replay.winners[0].prize).to.equal(String((POT * 200n) / BigInt(200 + points[2])));
  });

  it("names the player of a ghost whose deck was on loan, and no player for a house deck", async () => {
    const game = await loadFixture(deployFixedLeague);
    const { battleId } = await sdk.enterLeague(await as(game, 9));
    await game.source.provide(await seedFor(game, battleId, ({ won }) => won));
    await game.league.settle(battleId);
    const ids = [battleId, await play(game, game.ann, ({ foe }) => foe.ghostOf === battleId)];
    const battles = await Promise.all(ids.map((id) => sdk.readLeagueBattle(game.reader, id)));
    const [onLoan, againstGhost] = await sdk.readLeagueSides(game.reader, battles);
    expect(onLoan.foe?.player).to.equal(null);
    expect(againstGhost.foe).to.include({ name: onLoan.deckName, player: game.signers[9].address });
  });

  it("finds any edit of a proof that bears on the result, even under a new digest", async () => {
    const { reader, champion } = await loadFixture(playedLeague);
    await sdk.claimLeagueDues(champion);
    const [{ proof: battle }, { proof: season }] = [
      await sdk.verifyLeagueBattle(reader, 3),
      await sdk.verifyLeagueSeason(reader, 1),
    ];
    function whereEdited<Evidence>(proof: sdk.Proof<Evidence>, edit: (evidence: Evidence) => unknown): string {
      const edited = structuredClone(proof);
      edit(edited.evidence);
      return fromFile({ ...edited, digest: sdk.proofDigest(edited) })
        .differences.map(({ where }) => where)
        .join();
    }
    expect(whereEdited(battle, ({ record }) => record.rating++)).to.contain("battle 3: rating");
    expect(whereEdited(battle, ({ recentWins }) => recentWins.pop())).to.contain("recentWins");
    expect(whereEdited(battle, ({ recentWins }) => (recentWins[1].result = "lost"))).to.contain(
      "ghost of league battle 2: result",
    );
    expect(whereEdited(battle, ({ deck }) => deck.ref.id++)).to.contain("the entrant's deck: ref");
    expect(whereEdited(battle, (evidence) => "foeDeck" in evidence && evidence.foeDeck.ref.id++)).to.contain(
      "the foe's deck: ref",
    );
    expect(whereEdited(battle, ({ record }) => record.ticket++)).to.contain("battle 3: ticket");
    expect(
      whereEdited(battle, (evidence) => "foeDeck" in evidence && (evidence.foeDeck.owner = evidence.league)),
    ).to.contain("the foe's deck: owner");
    expect(whereEdited(season, ({ wins }) => wins[0].battleIds.shift())).to.contain("the lists of wins");
    expect(whereEdited(season, ({ battles }) => (battles[0].winsBefore = 2))).to.contain("battle 1: metItsPool");
    expect(whereEdited(season, ({ battles }) => battles.shift())).to.contain("battleCount");
    expect(whereEdited(season, ({ record }) => record.standings.reverse())).to.contain("standings");
    expect(whereEdited(season, (evidence) => (evidence.pot = "2000"))).to.contain("season 1: pot");
    expect(whereEdited(battle, ({ record }) => (record.points = 7))).to.contain("battle 3: points");
    expect(whereEdited(season, ({ battles }) => (battles[0].points = 101))).to.contain("battle 1: points");
    const changePayment = (change: object) =>
      whereEdited(season, ({ payments }) => Object.assign(payments?.players[0] ?? {}, change));
    const paid = BigInt(season.evidence.payments?.players[0].paid as string);
    expect(changePayment({ paid: String(paid - 1n) })).to.contain("player 1: paid");
    expect(changePayment({ paid: String(paid + 1n) })).to.contain("paidInAll");
    expect(changePayment({ points: 201 })).to.contain("player 1: points");
    expect(whereEdited(season, ({ payments }) => payments?.players.pop())).to.contain("season 1: payments");
    expect(() => whereEdited(season, (evidence) => delete evidence.payments)).to.throw(InputError, "either payments");

    for (const proof of [battle, season]) {
      const property = fc.property(damaged(proof), (broken) => {
        try {
          fromFile(broken as sdk.Proof);
        } catch (error) {
          expect(error).to.be.instanceOf(InputError);
        }
      });
      fc.assert(property, { seed: 1, numRuns: propertyRuns(100, 3000) });
    }
  });

  const TRICKS: [name: string, check: "battle" | "season", where: string][] = [
    ["crowns the loser", "battle", "league battle 1: result"],
    ["chooses the foe", "battle", "league battle 1: foePlace"],
    ["inflates a rating", "season", "league battle 1: ratingAfter"],
    ["feigns an expiry", "battle", "league battle 1: seedExpired"],
    ["stacks the pool", "battle", "league battle 1: pool"],
    ["pays a friend", "season", "season 1: player 1: paid"],
    ["inflates the points", "battle", "league battle 1: points"],
    ["skims the pot", "season", "season 1: pot"],
  ];
  for (const [trick, [name, check, where]] of TRICKS.entries()) {
    it(`catches a league that ${name}`, async () => {
      const honest = await loadFixture(openLeague);
      const address = await (await ethers.deployContract("CheatingLeague", [honest.league, trick])).getAddress();
      const league = await ethers.getContractAt("League", address);
      // It runs the honest league's code, and so reports to the same earnings, whose first slot names their league.
      await setStorageAt(await honest.earnings.getAddress(), 0, address);
      await league.addSeason(0, TERMS);
      const deployment = { ...honest.deployment, league: { league: address, house: String(honest.house.target) } };
      const chain = await connectLocally(deployment, honest.keeper);
      await playThrough(chain);
      await endSeason({ ...honest, league });
      await league.connect(honest.keeper).claim(1, honest.keeper);
      const { differences, code } = await (check === "battle"
        ? sdk.verifyLeagueBattle(chain, 1)
        : sdk.verifyLeagueSeason(chain, 1));
      expect(differences.map((difference) => difference.where)).to.include(where);
      expect(code.known).to.equal(false);
    });
  }

  it("claims the whole pot, and begins the next season for whoever enters after the last", async () => {
    const { champion, newcomer, league, signers } = await loadFixture(playedLeague);
    const claims = [await sdk.claimLeagueDues(champion), await sdk.claimLeagueDues(newcomer, signers[5].address)];
    expect(claims[0].total + claims[1].total).to.equal(POT);
    expect((await sdk.verifyLeagueSeason(champion, 1)).differences).to.deep.equal([]);
    expect((await sdk.claimLeagueDues(newcomer)).transactions).to.deep.equal([]);
    expect(await ethers.provider.getBalance(league)).to.equal(0);
    expect(await sdk.enterLeague(newcomer)).to.include({ seasonId: 2, battleId: 5 });
    await league.addSeason(0, TERMS);
    expect((await sdk.readLeagueSeason(newcomer)).id).to.equal(2);
    expect((await sdk.readLeagueHistory(newcomer, 1, signers[1].address)).map(({ id }) => id)).to.deep.equal([4, 3]);
    await expect(sdk.verifyLeagueBattle(newcomer, 5)).to.be.rejectedWith(sdk.CannotCheckError, "is not settled yet");
  });

  it("lists a battle and a share as needs, and claims from a season that another player's battle keeps open", async () => {
    const game = await loadFixture(openLeague);
    const [champion, other] = [await as(game, 0), await as(game, 1)];
    const needsOf = async (index: number) =>
      (await readLeagueNeeds(game.reader, game.signers[index].address)).map(({ text }) => text);
    await playThrough(champion, { deckId: Number((await seat(game, 0, "champion")).deckId) });
    await sdk.enterLeague(other, { deckId: Number((await seat(game, 1, "dud")).deckId) });
    expect([await needsOf(0), await needsOf(1)]).to.deep.equal([[], ["Settle league battle 2."]]);
    await mineUntilReady((await sdk.readLeagueBattle(other, 2)).ticket);
    await endSeason(game);
    expect(await needsOf(0)).to.deep.equal([
      "Collect your share from the pot of league season 1.",
      "Collect 200 COIN that your league points have earned.",
    ]);
    expect((await sdk.readOpenLeagueSeasons(other)).map(({ id }) => id)).to.deep.equal([1]);
    expect((await sdk.claimLeagueDues(champion)).pots).to.deep.equal([
      { seasonId: 1, prize: 2n * POT_FEE, refund: 0n },
    ]);
    expect([await needsOf(0), await needsOf(1)]).to.deep.equal([[], []]);
  });

  it("shows a battle as soon as its beacon exists, and refunds an entry whose beacon never came", async () => {
    const entropy = await deployDrandEntropy();
    const game = await deployLeagueOn(entropy, "drand");
    const [relay, alone] = [await serveBeacons(), await as(game, 0)];
    try {
      await sdk.enterLeague(alone);
      expect((await sdk.settleLeagueBattle(alone, 1)).battle.result).to.equal("pending");
      await time.increase(120);
      expect(await sdk.previewLeagueBattle(alone, 1)).to.equal(null);
      const preview = await sdk.previewLeagueBattle({ ...game.reader, drandUrls: [relay.url] }, 1);
      await sdk.settleLeagueBattle({ ...alone, drandUrls: [relay.url] }, 1);
      expect(preview?.replay).to.deep.equal((await sdk.verifyLeagueBattle(alone, 1)).replay);
    } finally {
      relay.close();
    }
    await sdk.enterLeague(alone);
    await stopDrand(entropy);
    const before = await ethers.provider.getBalance(game.signers[0]);
    expect((await sdk.settleLeagueBattle(await as(game, 1), 2)).battle.result).to.equal("refunded");
    expect(await ethers.provider.getBalance(game.signers[0])).to.equal(before + LEAGUE_FEE);
    expect((await sdk.verifyLeagueSeason(alone, 1)).differences).to.deep.equal([]);
    const verdicts = [await sdk.verifyLeagueBattle(alone, 1), await sdk.verifyLeagueBattle(alone, 2)];
    expect(verdicts.map(({ status, proof }) => [status, fromFile(proof).status, proof.evidence.status])).to.deep.equal([
      ["match", "match", "fought"],
      ["match", "match", "expired"],
    ]);
  });
});
