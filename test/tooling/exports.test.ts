import { expect } from "chai";
import { readExports } from "../../scripts/reference/exports";
import { ROOT } from "../support/root";

describe("the package's exports", () => {
  it("each have a comment, from which the reference is made", () => {
    const { all } = readExports(ROOT);
    expect(all.map(({ name }) => name)).to.include.members(["playBattle", "connect", "Connection", "deploy"]);
    expect(all.filter(({ comment }) => comment === "").map(({ entry, name }) => `${entry}: ${name}`)).to.deep.equal([]);
  });
});
