import { expect } from "chai";
import { getAddress, MaxUint256 } from "ethers";
import { ethers } from "hardhat";
import { picksFrom } from "../../../src/entries/engine";
import type { PackingHarness, PlainDeck } from "../../../typechain-types";
import { seeded } from "../../support/seeded";

describe("Demmortal's packed words", () => {
  let packed: PackingHarness;
  let plain: PlainDeck;
  before(async () => {
    [packed, plain] = [await ethers.deployContract("PackingHarness"), await ethers.deployContract("PlainDeck")];
  });

  it("select an item among counts as a plain loop does", async () => {
    const random = seeded("counts");
    for (let run = 0; run < 40; run++) {
      const most = random.oneOf([1, 48, 2047]);
      const counts = Array.from({ length: 16 }, (_, index) =>
        index === run % 16 ? most : random.int(0, 1) * random.int(0, most),
      );
      const sum = counts.reduce((a, b) => a + b);
      for (const rank of [0, random.int(0, sum - 1), sum - 1]) {
        expect(await packed.select(counts, rank)).to.eql(await plain.select(counts, rank));
      }
    }
  });

  it("award POTL as a plain loop does: never past 4,095, and to no other card", async () => {
    const random = seeded("awards");
    for (let run = 0; run < 6; run++) {
      const potl = Array.from({ length: 272 }, () => random.oneOf([0, 1, 2047, 4094, 4095]));
      const ids = Array.from({ length: 95 }, () => random.int(1, 16) + random.oneOf([0, 16, 240, 256]));
      expect(await packed.award.staticCall(potl, ids)).to.eql(await plain.award(potl, ids));
    }
  });

  it("give a card's traits as the picks of its word", async () => {
    const random = seeded("cards");
    for (const word of [0n, 647n, 648n, MaxUint256, ...Array.from({ length: 30 }, () => BigInt(random.hash()))]) {
      const pick = picksFrom(word);
      const expected = [pick(2) === 0, ...[4, 9, 9].map((bound) => BigInt(pick(bound) + 1))];
      expect([...(await packed.pickTraits(word))]).to.eql(expected);
    }
  });

  it("give an outcome back", async () => {
    const random = seeded("outcomes");
    const edge = (most: number) => random.oneOf([0, most, random.int(0, most)]);
    for (let run = 0; run < 30; run++) {
      const scores = { rounds: edge(255), talent: edge(255), determination: edge(255), potlCount: edge(255) };
      const result = {
        ending: edge(2),
        ...scores,
        revealer: edge(65_535),
        winner: edge(65_535),
        coWinner: edge(65_535),
      };
      const [holder, claimed] = [getAddress(random.hash().slice(0, 42)), run % 2 === 0];
      const [found, ...rest] = await packed.roundTripOutcome(result, holder, claimed);
      expect([found.map(Number), ...rest]).to.eql([Object.values(result), holder, result.coWinner !== 0, claimed]);
    }
  });
});
