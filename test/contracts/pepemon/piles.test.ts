import { expect } from "chai";
import { getBytes } from "ethers";
import { ethers } from "hardhat";
import type { PileHarness } from "../../../typechain-types";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";

const Method = { Production: 0, Plain: 1, Biased: 2 } as const;

interface Sampling {
  size: number;
  handSize: number;
  count: number;
  shuffles: number;
}

describe("Piles", () => {
  let harness: PileHarness;
  before(async () => {
    harness = await ethers.deployContract("PileHarness");
  });

  async function sample(method: number, { size, handSize, count, shuffles }: Sampling): Promise<number[][]> {
    const random = seeded("pile samples");
    const perCall = Math.floor(4000 / count);
    const orders: number[][] = [];
    for (let asked = 0; asked < shuffles; asked += perCall) {
      const cards = getBytes(await harness.sample(method, size, handSize, count, perCall, random.hash()));
      for (let i = 0; i < cards.length; i += count) orders.push([...cards.subarray(i, i + count)]);
    }
    return orders;
  }

  async function everyOrderIsAsLikely(method: number): Promise<boolean> {
    const counts = new Map<string, number>();
    for (const order of await sample(method, { size: 4, handSize: 2, count: 4, shuffles: 3000 })) {
      counts.set(order.join(), (counts.get(order.join()) ?? 0) + 1);
    }
    return counts.size === 24 && fitsDistribution([...counts.values()]);
  }

  async function everyCardIsAsLikelyInEveryHand(method: number): Promise<boolean> {
    const [size, handSize] = [60, 8];
    const counts = Array<number>(5 * size).fill(0);
    for (const order of await sample(method, { size, handSize, count: 5 * handSize, shuffles: 400 })) {
      order.forEach((card, place) => counts[Math.floor(place / handSize) * size + card]++);
    }
    return fitsDistribution(counts);
  }

  it("draws as the plain version does, from any position", async () => {
    const random = seeded("piles");
    for (let run = 0; run < 60; run++) {
      const pile = Uint8Array.from({ length: random.int(8, 60) }, () => random.int(0, 59));
      const faces = Array.from({ length: 120 }, () => BigInt(random.hash()) >> 32n);
      const count = random.int(1, 8);
      const drawn = random.oneOf([0, random.int(0, pile.length - count), pile.length - count]);
      const args = [pile, faces, drawn, count, random.hash()] as const;
      expect(await harness.draw(Method.Production, ...args)).to.deep.equal(await harness.draw(Method.Plain, ...args));
    }
  });

  for (const [property, holds] of [
    ["every order of a small pile", everyOrderIsAsLikely],
    ["every card of a full deck in each of five hands", everyCardIsAsLikelyInEveryHand],
  ] as const) {
    it(`gives ${property} the same chance, which a biased shuffle does not`, async () => {
      expect(await holds(Method.Production)).to.equal(true);
      expect(await holds(Method.Biased)).to.equal(false);
    });
  }
});
