import { expect } from "chai";
import { InputError, measureBalance, simulateBattles } from "../../../src/entries/engine";
import { fighter } from "./fighters";

describe("Pepemon simulation", () => {
  it("measures a battle that chance cannot change", () => {
    // 20 damage a strike: the faster of two equals wins in turn 5.
    const result = simulateBattles(fighter({ speed: 11 }), fighter(), { battles: 100 });
    expect(result).to.include({ winRate: 1, high: 1, meanTurns: 5, medianTurns: 5, battles: 100 });
    expect(result.low).to.be.closeTo(0.963, 0.001);
    expect(simulateBattles(fighter(), fighter({ speed: 11 }), { battles: 100 }).winRate).to.equal(0);
  });

  it("puts a half inside the interval of a mirror match, which the last coin decides", () => {
    const { low, high } = simulateBattles(fighter(), fighter(), { battles: 2000 });
    expect(0.5).to.be.within(low, high);
    expect(high - low).to.be.closeTo(0.044, 0.001);
  });

  it("repeats for one seed, and differs for another", () => {
    const run = (seed: string) => simulateBattles(fighter(), fighter(), { battles: 500, seed });
    expect(run("a")).to.deep.equal(run("a"));
    expect(run("a")).not.to.deep.equal(run("b"));
  });

  it("reports progress up to the last battle", () => {
    const seen: number[][] = [];
    simulateBattles(fighter(), fighter(), { battles: 600, onProgress: (done, total) => seen.push([done, total]) });
    expect(seen).to.deep.equal([
      [500, 600],
      [600, 600],
    ]);
  });

  it("plays each deck against each other one", () => {
    const decks = [1, 2, 3].map((speed) => ({ name: `speed ${speed}`, fighter: fighter({ speed }) }));
    const report = measureBalance(decks, { battles: 10 });
    expect(report.decks.map(({ winRate }) => winRate)).to.deep.equal([0, 0.5, 1]);
    expect(report.decks[1].against).to.deep.equal([
      { name: "speed 1", winRate: 1 },
      { name: "speed 3", winRate: 0 },
    ]);
    expect(report.medianTurns).to.equal(5);
  });

  it("refuses a number of battles or decks that gives no figure", () => {
    expect(() => simulateBattles(fighter(), fighter(), { battles: 0 })).to.throw(InputError, "battles must be");
    expect(() => measureBalance([{ name: "alone", fighter: fighter() }])).to.throw(InputError, "at least 2 decks");
  });
});
