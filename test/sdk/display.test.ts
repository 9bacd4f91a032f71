import { expect } from "chai";
import { countOf, listOf, showTime } from "../../src/core/formats/display";

describe("shared phrases", () => {
  it("counts things", () => {
    const counts = [countOf(0, "card"), countOf(1, "card"), countOf(7777, "card"), countOf(2, "loss", "losses")];
    expect(counts).to.deep.equal(["0 cards", "1 card", "7,777 cards", "2 losses"]);
  });

  it("lists things", () => {
    expect([[], [1], [1, 2], [1, 2, "c"]].map(listOf)).to.deep.equal(["", "1", "1 and 2", "1, 2 and c"]);
  });

  it("tells a time in UTC", () => {
    expect(showTime(1_727_521_075)).to.equal("2024-09-28 10:57:55 UTC");
  });
});
