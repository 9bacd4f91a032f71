import { expect } from "chai";
import { getBytes } from "ethers";
import { ethers } from "hardhat";
import { ABILITIES, COLLECTION_SIZE, GUILD_SIZES, GUILDS, revealCards } from "../../../src/entries/engine";
import { recordsOf } from "../../support/demmortal-traces";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";

const GUILD_SHARES = GUILDS.map((guild) => GUILD_SIZES[guild] / COLLECTION_SIZE);
const PAGE = 1500;

/** Every card's guild, ability, power, C# and M#, as Solidity deals them. */
async function dealAll(seed: string) {
  const harness = await ethers.deployContract("CollectionHarness");
  for (const lastId of [16, 4000, COLLECTION_SIZE]) await harness.deal(seed, lastId);
  const cards: number[][] = [];
  for (let offset = 0; offset < COLLECTION_SIZE; offset += PAGE) {
    const page = await harness.describe(offset, Math.min(PAGE, COLLECTION_SIZE - offset));
    cards.push(...recordsOf(page, 5).map((card) => [...card]));
  }
  return { harness, cards };
}

function tally(cells: number, values: number[]): number[] {
  const counts = Array<number>(cells).fill(0);
  for (const value of values) counts[value]++;
  return counts;
}

/** Whether each of the 7 classes of ids has the collection's mix of guilds. Gods are too few to count apart. */
function isEvenlySpread(guilds: number[], classOf: (index: number) => number): boolean {
  const mix = [...GUILD_SHARES.slice(0, 4), GUILD_SHARES[4] + GUILD_SHARES[5]];
  const shares = Array.from({ length: 35 }, (_, cell) => mix[cell % 5] / 7);
  return fitsDistribution(
    tally(
      35,
      guilds.map((guild, index) => classOf(index) * 5 + Math.min(guild, 4)),
    ),
    shares,
  );
}

const byRun = (index: number) => Math.floor(index / (COLLECTION_SIZE / 7));

describe("The reveal's dealing", () => {
  const seed = seeded("dealing").hash();
  let dealt: Awaited<ReturnType<typeof dealAll>>;
  let mortals: number[][];
  before(async () => {
    dealt = await dealAll(seed);
    mortals = dealt.cards.filter(([guild]) => GUILDS[guild] !== "god");
  });

  it("gives the exact guild counts", () => {
    expect(
      tally(
        6,
        dealt.cards.map(([guild]) => guild),
      ),
    ).to.eql([5400, 777, 666, 480, 444, 10]);
  });

  it("gives the engine's cards", async () => {
    const { chainId } = await ethers.provider.getNetwork();
    const expected = revealCards({ chainId, contract: await dealt.harness.getAddress(), seed }).map((card) =>
      card.guild === "god"
        ? [5, 0, 0, 0, 0]
        : [GUILDS.indexOf(card.guild), ABILITIES.indexOf(card.ability), card.power, card.c, card.m],
    );
    expect(dealt.cards).to.eql(expected);
  });

  it("makes no range or pattern of ids rarer than another", () => {
    const guilds = dealt.cards.map(([guild]) => guild);
    expect(isEvenlySpread(guilds, byRun)).to.be.true;
    expect(isEvenlySpread(guilds, (index) => index % 7)).to.be.true;
  });

  it("is held to a test that a biased reveal fails", async () => {
    expect(isEvenlySpread([...getBytes(await dealt.harness.biasedGuilds(seed))], byRun)).to.be.false;
  });

  it("gives all 648 combinations of traits equally often", () => {
    const combinations = mortals.map(
      ([, ability, power, c, m]) => ability + 2 * (power - 1 + 4 * (c - 1 + 9 * (m - 1))),
    );
    expect(fitsDistribution(tally(648, combinations))).to.be.true;
  });

  it("gives each trait independently of the guild", () => {
    for (const [trait, values] of [2, 4, 9, 9].entries()) {
      const cells = mortals.map((card) => card[0] * values + (card[trait + 1] % values));
      const shares = Array.from(
        { length: 5 * values },
        (_, cell) => GUILD_SIZES[GUILDS[Math.floor(cell / values)]] / mortals.length / values,
      );
      expect(fitsDistribution(tally(5 * values, cells), shares), `trait ${trait}`).to.be.true;
    }
  });
});
