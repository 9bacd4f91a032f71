import { expect } from "chai";
import { ethers } from "hardhat";
import { seeded } from "../../support/seeded";

describe("PageIndex", () => {
  it("finds a member's page as a plain loop does, among full, empty and partly filled pages", async () => {
    const random = seeded("page index");
    const mixed = Array.from({ length: 60 }, () => random.oneOf([0, 0, 1, 2, 7, 15, 16]));
    const counts = [...mixed.slice(0, 48), ...Array<number>(48).fill(16), ...mixed.slice(48)];
    const harness = await ethers.deployContract("PageIndexHarness", [counts]);
    let firstRank = 0;
    for (const [page, count] of counts.entries()) {
      for (const rest of count === 0 ? [] : [0, count - 1]) {
        expect([...(await harness.select(firstRank + rest))]).to.deep.equal([page, rest]);
        expect([...(await harness.selectPlainly(firstRank + rest))]).to.deep.equal([page, rest]);
      }
      expect(await harness.countBefore(page)).to.equal(firstRank);
      firstRank += count;
    }
  });
});
