import { expect } from "chai";
import { getBytes, toUtf8Bytes } from "ethers";
import { ethers } from "hardhat";
import { isUtf8 } from "node:buffer";
import type { RulesHarness } from "../../../typechain-types";
import { seeded } from "../../support/seeded";

const MAX_RATING = 2 ** 32 - 1;

describe("Pepemon rule libraries", () => {
  let harness: RulesHarness;
  before(async () => {
    harness = await ethers.deployContract("RulesHarness");
  });

  const gains = async (lowest: number, count: number, foe: number) => [
    ...getBytes(await harness.gains(lowest, count, foe)),
  ];

  it("gives Elo's points at every gap, and the foe the rest of 32", async () => {
    const points = await gains(200, 2001, 1200);
    expect(points).to.deep.equal(points.map((_, i) => Math.round(32 / (1 + 10 ** ((i - 1000) / 400)))));
    expect([...points].reverse().map((gain) => 32 - gain)).to.deep.equal(points);
  });

  it("rates the widest gaps without reverting", async () => {
    expect(await gains(MAX_RATING, 1, 100)).to.deep.equal([0]);
    expect(await gains(100, 1, MAX_RATING)).to.deep.equal([32]);
  });

  it("accepts exactly the names that are UTF-8", async () => {
    const leads = [0x7f, 0x80, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf1, 0xf4, 0xf5];
    const seconds = [0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0];
    const tails = [[], [0x80], [0xbf, 0x80], [0x80, 0xc0], [0x41]];
    for (const name of leads.flatMap((lead) =>
      seconds.flatMap((second) => tails.map((tail) => Uint8Array.of(0x41, lead, second, ...tail))),
    )) {
      if (isUtf8(name)) expect(await harness.checkName(name)).to.equal(true);
      else await expect(harness.checkName(name), name.join()).to.be.revertedWithCustomError(harness, "NameIsNotUtf8");
    }
  });

  it("counts a name's length in bytes", async () => {
    expect(await harness.checkName(toUtf8Bytes("🐸".repeat(16)))).to.equal(true);
    for (const name of ["", `${"🐸".repeat(16)}!`].map((text) => toUtf8Bytes(text))) {
      await expect(harness.checkName(name))
        .to.be.revertedWithCustomError(harness, "NameLengthOutOfRange")
        .withArgs(name.length, 64);
    }
  });

  it("packs numbers as a plain version does, and gets them back", async () => {
    const random = seeded("packed numbers");
    for (const width of [1, 2, 3, 4]) {
      for (const length of [0, 1, 32, 60]) {
        const numbers = Array.from({ length }, () =>
          random.oneOf([0, 256 ** width - 1, random.int(0, 256 ** width - 1)]),
        );
        const { packed, plain, unpacked } = await harness.packNumbers(numbers, width);
        expect(packed).to.equal(plain);
        expect(unpacked).to.deep.equal(numbers);
      }
    }
  });
});
