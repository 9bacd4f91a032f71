import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther, ZeroAddress } from "ethers";
import fc from "fast-check";
import { ethers } from "hardhat";
import { leagueCoins } from "../../../src/entries/engine";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import {
  deployFixedLeague,
  EARNING,
  enter,
  type Entrant,
  type FixedLeague,
  PAYING,
  play,
  seedFor,
  TERMS,
} from "../../support/league";

const DAY = 86_400;
const midnight = async () => (Math.floor((await time.latest()) / DAY) + 1) * DAY;
const nextDay = async () => time.increaseTo(await midnight());
const LONG_SEASON = 2;

/** A day has just begun, in a season that lasts many. */
async function deploy() {
  const game = await deployFixedLeague();
  await game.league.addSeason(0, { ...TERMS, duration: 300 * DAY });
  await time.increaseTo((await game.league.season(LONG_SEASON)).start);
  await nextDay();
  return game;
}

/** Beats a house deck, and gives the points that earned. */
async function win(game: FixedLeague, entrant: Entrant): Promise<number> {
  return Number((await game.league.battle(await play(game, entrant, undefined, LONG_SEASON))).points);
}

describe("Earnings", () => {
  it("pays the cap for each point of a quiet day, with the next entry of a later day", async () => {
    const game = await loadFixture(deploy);
    const {
      coin,
      earnings,
      league,
      champions: [ann],
    } = game;
    const points = (await win(game, ann)) + (await win(game, ann));
    const [day, coins] = [await earnings.today(), BigInt(points) * EARNING.maxCoinsPerPoint];
    expect(await earnings.earningsOf(ann.address)).to.deep.equal([day, points, coins]);
    expect(await coin.totalSupply()).to.equal(0);

    await nextDay();
    await expect(league.connect(ann.signer).enterOnLoan(LONG_SEASON, 1, PAYING))
      .to.emit(earnings, "CoinsCollected")
      .withArgs(ann.address, day, ann.address, points, coins);
    expect(await coin.balanceOf(ann.address)).to.equal(coins);
  });

  it("pays a claim once, from the first second of the next day or years later, to whom the player names", async () => {
    const game = await loadFixture(deploy);
    const {
      coin,
      earnings,
      keeper,
      champions: [ann, bob],
    } = game;
    const points = [await win(game, ann), await win(game, bob)];
    const claim = ({ signer }: Entrant) => earnings.connect(signer).claimCoins(keeper);
    const end = await midnight();
    await time.setNextBlockTimestamp(end - 1);
    await expect(claim(ann)).to.be.revertedWithCustomError(earnings, "NoCoinsToCollect");
    await time.setNextBlockTimestamp(end);
    await claim(ann);
    await expect(claim(ann)).to.be.revertedWithCustomError(earnings, "NoCoinsToCollect");
    await time.increase(3000 * DAY);
    await claim(bob);
    expect(await coin.balanceOf(keeper)).to.equal(BigInt(points[0] + points[1]) * EARNING.maxCoinsPerPoint);
  });

  it("counts a win for the day on which it is settled, and pays the day before it then", async () => {
    const game = await loadFixture(deploy);
    const {
      coin,
      earnings,
      league,
      source,
      champions: [ann],
    } = game;
    const first = await win(game, ann);
    const id = await enter(game, ann, LONG_SEASON);
    await source.provide(await seedFor(game, id, ({ foe }) => foe.ghostOf === null));
    await nextDay();
    await league.settle(id);
    expect(await coin.balanceOf(ann.address)).to.equal(BigInt(first) * EARNING.maxCoinsPerPoint);
    const { day, points } = await earnings.earningsOf(ann.address);
    expect([day, points]).to.deep.equal([await earnings.today(), (await league.battle(id)).points]);
  });

  it("takes points from its league alone, which only the deployer names, once", async () => {
    const { earnings, league, coin, owner, keeper } = await loadFixture(deploy);
    await expect(earnings.recordPlay(owner, 200)).to.be.revertedWithCustomError(earnings, "CallerIsNotLeague");
    await expect(earnings.setLeague(coin)).to.be.revertedWithCustomError(earnings, "LeagueCannotBeSet");
    const unnamed = await ethers.deployContract("Earnings", [coin, 1, 1]);
    await expect(unnamed.connect(keeper).setLeague(league)).to.be.revertedWithCustomError(
      earnings,
      "LeagueCannotBeSet",
    );
    await expect(unnamed.setLeague(ZeroAddress)).to.be.revertedWithCustomError(earnings, "NotAContract");
  });

  it("mints each day's shares and never more than its amount, however many accounts play", async function () {
    this.timeout(LONG_TIMEOUT_MS);
    const ACCOUNTS = 6;
    const move = fc.record({
      kind: fc.constantFrom("win", "win", "win", "win", "win", "win", "lose", "claim"),
      who: fc.nat(ACCOUNTS - 1),
    });
    const seen = new Set<string>();
    const property = fc.asyncProperty(
      fc.tuple(...[14, 2, 9].map((size) => fc.array(move, { minLength: size, maxLength: size }))),
      async (days) => {
        const game = await loadFixture(deploy);
        const { coin, earnings, champions } = game;
        const owed = champions.map(() => 0n);
        const claimIfDue = async ({ signer, address }: Entrant) => {
          const { day, points } = await earnings.earningsOf(address);
          if (points > 0n && day < (await earnings.today())) await earnings.connect(signer).claimCoins(address);
        };
        for (const moves of days) {
          const points = champions.map(() => 0);
          for (const { kind, who } of moves) {
            if (kind === "win") points[who] += await win(game, champions[who]);
            else if (kind === "lose") await play(game, game.dud, undefined, LONG_SEASON);
            else await claimIfDue(champions[who]);
            expect(await coin.totalSupply(), "only finished days pay").to.be.at.most(owed.reduce((a, b) => a + b));
          }
          const all = points.reduce((a, b) => a + b);
          const shares = points.map((own) => leagueCoins(EARNING, own, all));
          const paid = shares.reduce((a, b) => a + b);
          expect(paid).to.be.at.most(EARNING.coinsPerDay);
          seen.add(paid > EARNING.coinsPerDay - parseEther("0.000001") ? "shared" : "capped");
          shares.forEach((share, i) => (owed[i] += share));
          await nextDay();
        }
        for (const champion of champions) await claimIfDue(champion);
        expect(await Promise.all(champions.map(({ address }) => coin.balanceOf(address)))).to.deep.equal(owed);
        expect(await coin.totalSupply()).to.equal(owed.reduce((a, b) => a + b));
      },
    );
    await fc.assert(property, { seed: 27, numRuns: propertyRuns(2, 100), endOnFailure: true });
    expect([...seen], "days of both kinds came up").to.have.members(["shared", "capped"]);
  });
});
