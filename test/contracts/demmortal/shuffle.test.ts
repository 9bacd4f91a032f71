import { expect } from "chai";
import { ethers } from "hardhat";
import { recordsOf } from "../../support/demmortal-traces";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";

const SHUFFLES_PER_CALL = 600;
const LARGEST_DECK = 15_544;

type Sampler = "ShuffleHarness" | "SteppingShuffle" | "NarrowShuffle";

/** Each row is a shuffle's start, and then the cards at `places`. */
async function sample(name: Sampler, calls: number, size: number, places: number[]): Promise<number[][]> {
  const sampler = await ethers.getContractAt("ShuffleHarness", await ethers.deployContract(name));
  const random = seeded("shuffle samples");
  const rows: number[][] = [];
  for (let call = 0; call < calls; call++) {
    const records = recordsOf(
      await sampler.sample(random.hash(), SHUFFLES_PER_CALL, size, places),
      2 * (places.length + 1),
    );
    rows.push(...records.map((record) => [0, ...places].map((_, i) => record.readUInt16BE(2 * i))));
  }
  return rows;
}

async function ordersAreUniform(name: Sampler): Promise<boolean> {
  const counts = new Map<string, number>();
  for (const row of await sample(name, 6, 4, [3, 1, 4, 2])) {
    expect(row.slice(1)).to.have.members([1, 2, 3, 4]);
    counts.set(row.join(), (counts.get(row.join()) ?? 0) + 1);
  }
  expect(counts.size, "4 starts with 24 orders each").to.equal(96);
  return fitsDistribution([...counts.values()]);
}

async function largeDeckIsUniform(name: Sampler): Promise<boolean[]> {
  const rows = await sample(name, 6, LARGEST_DECK, [LARGEST_DECK, 1]);
  return [0, 1, 2].map((column) => {
    const parts = Array<number>(29).fill(0);
    for (const row of rows) parts[Math.floor(((row[column] - 1) * parts.length) / LARGEST_DECK)]++;
    return fitsDistribution(parts);
  });
}

describe("LazyShuffle", () => {
  it("deals what a plain Fisher-Yates deals, with repeated and colliding places", async () => {
    const [lazy, plain] = [await ethers.deployContract("ShuffleHarness"), await ethers.deployContract("PlainDeck")];
    const random = seeded("plain shuffle");
    for (const size of [1, 2, 3, 9, 97, 511, 513, 600, 1000, LARGEST_DECK]) {
      const anywhere = Array.from({ length: 97 }, () => random.int(1, size));
      const inOneCell = Array.from({ length: 97 }, (_, i) => 1 + ((509 + i * 512) % size));
      for (const places of [anywhere, inOneCell]) {
        const key = random.hash();
        expect(await lazy.look(key, size, places)).to.eql(await plain.look(key, size, places));
      }
    }
  });

  it("gives every order with every start equally often", async () => {
    expect(await ordersAreUniform("ShuffleHarness")).to.be.true;
  });

  it("favours no part of the largest deck", async () => {
    expect(await largeDeckIsUniform("ShuffleHarness")).to.eql([true, true, true]);
  });

  it("is held to a test that stepping to a neighbour fails", async () => {
    expect(await ordersAreUniform("SteppingShuffle")).to.be.false;
  });

  it("is held to a test that modulo bias fails", async () => {
    expect(await largeDeckIsUniform("NarrowShuffle")).to.include(false);
  });
});
