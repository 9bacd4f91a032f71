import { expect } from "chai";
import { ethers } from "hardhat";
import { seeded } from "../../support/seeded";

describe("Rankings", () => {
  it("gives the best scores in order as they rise, fall and tie, and as the tree grows to its last position", async () => {
    const harness = await ethers.deployContract("RankingHarness");
    const random = seeded("rankings");
    const scores = new Map<number, number>();
    expect((await harness.best(5)).found).to.equal(0);
    for (const last of [0, 7, 8, 63, 64, 600, 2 ** 32 - 1]) {
      const positions = [...Array.from({ length: 25 }, () => random.int(0, Math.min(last, 70))), last];
      const values = positions.map(() => random.oneOf([0, 1, 2 ** 32 - 1, random.int(2, 9), random.int(2, 9)]));
      await harness.set(positions, values);
      positions.forEach((position, i) => scores.set(position, values[i]));
      const sorted = [...scores].filter(([, score]) => score > 0).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
      for (const count of [3, 100]) {
        const { positions: best, found } = await harness.best(count);
        expect(Array.from(best, Number).slice(0, Number(found))).to.deep.equal(
          sorted.slice(0, count).map(([position]) => position),
        );
      }
    }
  });

  it("finds the best twenty of ten times the players for less than twice the gas", async () => {
    const harness = await ethers.deployContract("RankingHarness");
    const random = seeded("crowd");
    const gas = [];
    for (const [from, to] of [
      [0, 200],
      [200, 2000],
    ]) {
      for (let first = from; first < to; first += 200) {
        const positions = Array.from({ length: 200 }, (_, i) => first + i);
        await harness.set(
          positions,
          positions.map(() => random.int(900, 1500)),
        );
      }
      gas.push(Number(await harness.best.estimateGas(20)));
    }
    expect(gas[1]).to.be.below(2 * gas[0]);
  });
});
