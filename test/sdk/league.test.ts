import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { ethers } from "hardhat";
import { InputError } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { damaged } from "../formats/pepemon/edits";
import { connectLocally } from "../support/chain";
import { deployDrandEntropy, serveBeacons, stopDrand } from "../support/drand";
import { propertyRuns } from "../support/effort";
import { deployEntropy, mineUntilExpired, mineUntilReady } from "../support/entropy";
import { deployLeagueOn, endSeason, type LeagueGame, seat, TERMS } from "../support/league";

const fromFile = (proof: sdk.Proof<unknown>) => sdk.verifyFile(sdk.readFormat(sdk.proofFormat, sdk.toJson(proof)));
const as = ({ deployment, signers }: LeagueGame, index: number) => connectLocally(deployment, signers[index]);

async function playThrough(chain: sdk.Connection, entry?: sdk.LeagueEntry): Promise<sdk.LeagueBattle> {
  const { battleId } = await sdk.enterLeague(chain, entry);
  await mineUntilReady((await sdk.readLeagueBattle(chain, battleId)).ticket);
  return (await sdk.settleLeagueBattle(chain, battleId)).battle;
}

/** Battles 1 and 2 are a champion's, 3 is on loan and has a ghost in its pool, and 4 expires. Then the season closes. */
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
  await sdk.closeLeagueSeason(newcomer, 1);
  return { ...game, champion, newcomer };
}
const openLeague = async () => deployLeagueOn(await deployEntropy(), "blockHash");
const playedLeague = async () => playSeason(await loadFixture(openLeague));

describe("SDK: the league", () => {
  it("verifies battles, an expired entry and the season, from the chain and from files", async () => {
    const { reader } = await loadFixture(playedLeague);
    const battles = await Promise.all([1, 2, 3, 4].map((id) => sdk.verifyLeagueBattle(reader, id)));
    const season = await sdk.verifyLeagueSeason(reader, 1);
    for (const { differences, proof } of [...battles, season])
      expect([differences, fromFile(proof).status]).to.deep.equal([[], "match"]);
    expect(battles.slice(0, 3).map(({ replay }) => replay.pool.length)).to.deep.equal([8, 8, 9]);
    expect(battles.map(({ replay }) => replay.fight === null)).to.deep.equal([false, false, false, true]);
    expect(season.replay.winners.map(({ prize }) => prize)).to.deep.equal(["500", "300"]);
  });

  it("finds any edit of a proof that bears on the result, even under a new digest", async () => {
    const { reader } = await loadFixture(playedLeague);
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
    expect(whereEdited(season, (evidence) => (evidence.pot = "2000"))).to.contain("winners");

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
    ["pays a friend", "season", "season 1: winners"],
  ];
  for (const [trick, [name, check, where]] of TRICKS.entries()) {
    it(`catches a league that ${name}`, async () => {
      const honest = await loadFixture(openLeague);
      const address = await (await ethers.deployContract("CheatingLeague", [honest.league, trick])).getAddress();
      const league = await ethers.getContractAt("League", address);
      await league.addSeason(0, { ...TERMS, minBattles: 1 });
      const deployment = { ...honest.deployment, league: { league: address, house: String(honest.house.target) } };
      const chain = await connectLocally(deployment, honest.keeper);
      await playThrough(chain);
      await endSeason({ ...honest, league });
      await league.closeSeason(1);
      const { differences, code } = await (check === "battle"
        ? sdk.verifyLeagueBattle(chain, 1)
        : sdk.verifyLeagueSeason(chain, 1));
      expect(differences.map((difference) => difference.where)).to.include(where);
      expect(code.known).to.equal(false);
    });
  }

  it("claims prizes and refunds, and begins the next season for whoever enters after the last", async () => {
    const { champion, newcomer, league, signers } = await loadFixture(playedLeague);
    expect((await sdk.claimLeagueDues(champion)).pots).to.deep.equal([{ seasonId: 1, prize: 500n, refund: 0n }]);
    expect((await sdk.claimLeagueDues(newcomer, signers[5].address)).total).to.equal(501n);
    expect((await sdk.claimLeagueDues(newcomer)).transactions).to.deep.equal([]);
    expect(await ethers.provider.getBalance(league)).to.equal(0);
    expect(await sdk.enterLeague(newcomer)).to.include({ seasonId: 2, battleId: 5 });
    await league.addSeason(0, TERMS);
    expect((await sdk.readLeagueSeason(newcomer)).id).to.equal(2);
    expect((await sdk.readLeagueHistory(newcomer, 1, signers[1].address)).map(({ id }) => id)).to.deep.equal([4, 3]);
    await expect(sdk.verifyLeagueBattle(newcomer, 5)).to.be.rejectedWith(sdk.CannotCheckError, "is not settled yet");
  });

  it("plays and verifies under drand, and ends an entry whose beacon never came", async () => {
    const entropy = await deployDrandEntropy();
    const game = await deployLeagueOn(entropy, "drand");
    const [relay, alone] = [await serveBeacons(), await as(game, 0)];
    try {
      await sdk.enterLeague(alone);
      expect((await sdk.settleLeagueBattle(alone, 1)).battle.result).to.equal("pending");
      await time.increase(120);
      await sdk.settleLeagueBattle({ ...alone, drandUrls: [relay.url] }, 1);
    } finally {
      relay.close();
    }
    await sdk.enterLeague(alone);
    await stopDrand(entropy);
    await sdk.settleLeagueBattle(alone, 2);
    const verdicts = [await sdk.verifyLeagueBattle(alone, 1), await sdk.verifyLeagueBattle(alone, 2)];
    expect(verdicts.map(({ status, proof }) => [status, fromFile(proof).status, proof.evidence.status])).to.deep.equal([
      ["match", "match", "fought"],
      ["match", "match", "expired"],
    ]);
  });
});
