import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { byRarity, drawFormatPack, RARITIES, streamWords } from "../../../src/entries/engine";
import { SHOP_TERMS } from "../../support/economy";
import { propertyRuns } from "../../support/effort";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";

type Four = [number, number, number, number];
const RARITY_STEP = 65_536;

const deployHarness = () => ethers.deployContract("PackHarness");

describe("PackRules", () => {
  it("draws what the engine draws, for any odds and catalogue", async () => {
    const harness = await loadFixture(deployHarness);
    const random = seeded("pack rules");
    for (let run = 0; run < propertyRuns(60, 3000); run++) {
      const cut = () => random.oneOf([0, 10_000, random.int(0, 10_000), random.int(0, 10_000)]);
      const [a, b, c] = [cut(), cut(), cut()].sort((x, y) => x - y);
      const common = Math.min(a, 9999);
      const odds: Four = [common, b - common, c - b, 10_000 - c];
      const counts = odds.map((share) => random.int(share === 0 ? 0 : 1, random.oneOf([3, 5000]))) as Four;
      const pool = byRarity((_, rarity) => Array.from({ length: counts[rarity] }, (_, i) => rarity * RARITY_STEP + i));
      const key = random.hash();

      const expected = drawFormatPack(
        byRarity((_, rarity) => odds[rarity]),
        pool,
        streamWords(key),
      );
      expect(await harness.drawCards(key, 5, odds, counts)).to.deep.equal(expected.map(({ designId }) => designId));
    }
  });

  it("gives a roll on the edge between two rarities to the rarer", async () => {
    const harness = await loadFixture(deployHarness);
    const key = seeded("pack edge").hash();
    const roll = Number(streamWords(key)(0) % 10_000n);
    const rarityWith = async (common: number) =>
      RARITIES[
        Number((await harness.drawCards(key, 1, [common, 10_000 - common, 0, 0], [1, 1, 0, 0]))[0]) / RARITY_STEP
      ];
    expect([await rarityWith(roll), await rarityWith(roll + 1)]).to.deep.equal(["rare", "common"]);
  });

  it("follows the odds, and favours no design within a rarity", async () => {
    const harness = await loadFixture(deployHarness);
    const random = seeded("pack shares");
    // Counts that divide 10,000 would show an index that is cut from the same digits as the rarity.
    const counts: Four = [16, 10, 5, 200];
    const odds: Four = [...SHOP_TERMS.odds];
    const cells = counts.flatMap((count, rarity) =>
      Array.from({ length: count }, (_, i) => ({
        card: rarity * RARITY_STEP + i,
        share: odds[rarity] / 10_000 / count,
      })),
    );
    const seen = new Map<number, number>();
    for (let run = 0; run < 8; run++) {
      // The fifth card has odds of its own.
      for (const card of [...(await harness.drawCards(random.hash(), 2501, odds, counts))].toSpliced(4, 1)) {
        seen.set(Number(card), (seen.get(Number(card)) ?? 0) + 1);
      }
    }
    const observed = cells.map(({ card }) => seen.get(card) ?? 0);
    expect(observed.reduce((sum, count) => sum + count)).to.equal(20_000);
    expect(
      fitsDistribution(
        observed,
        cells.map(({ share }) => share),
      ),
    ).to.be.true;
  });
});
