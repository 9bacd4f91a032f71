import { expect } from "chai";
import { type Field, Forecast, partsOf, playOut, sum } from "../../../scripts/tournaments/expected-payouts";
import { ANY, bestWithholding, searchFields } from "../../../scripts/tournaments/search";
import { seeded } from "../../support/seeded";

const [ALL, SPLIT] = [[10_000], [6000, 2500, 1500]];
/** The player's deck 1 beats the honest deck 0, which beats the player's deck 2, which beats deck 1. */
const CIRCLE = [
  [0.5, 0, 1],
  [1, 0.5, 0],
  [0, 1, 0.5],
];
const fieldOf = (counts: number[], wins = CIRCLE): Field => ({ counts, honestKinds: 1, wins });

describe("leaving tournament entries sealed", () => {
  it("is paid 2 stakes of 5 for opening only the best answer, and 6 for opening all", () => {
    const ranked = CIRCLE.with(1, [1, 0.5, 1]).with(2, [0, 0, 0.5]);
    const field = fieldOf([1, 1, 4], ranked);
    expect(playOut(field, [1, 1, 0], ALL, 1)).to.deep.equal({ own: 2, honest: 0 });
    expect(playOut(field, [1, 1, 4], ALL, 1)).to.deep.equal({ own: 6, honest: 0 });
    expect(bestWithholding(field, ALL).gain).to.be.closeTo(-1, 1e-9);
  });

  it("is forecast as the engine seats and pays it", () => {
    const [field, opened] = [fieldOf([3, 2, 4]), [3, 2, 2]];
    const { own, honest } = playOut(field, opened, SPLIT, 1500);
    expect(own).to.be.closeTo(new Forecast(field).payout(opened, SPLIT), 0.15);
    expect(own + honest).to.be.closeTo(7, 1e-6);
  });

  it("changes nothing for anyone, compared with never making those entries", () => {
    const field = fieldOf([2, 2, 3]);
    for (const opened of partsOf([2, 3]).map((own) => [2, ...own])) {
      const withoutThem = playOut(fieldOf(opened), opened, SPLIT, 20);
      expect(playOut(field, opened, SPLIT, 20)).to.deep.equal(withoutThem);
    }
  });

  it("beats opening all only from four entries on, and then loses money against one honest player", () => {
    const found = searchFields(
      ANY,
      ALL,
      { largest: 4, work: 40_000, random: seeded("withholding") },
      ({ field, profit }) => {
        if (sum(field.counts.slice(0, field.honestKinds)) === 1) expect(profit).to.be.at.most(1e-9);
      },
    );
    expect(found.map(({ gain }) => gain.toFixed(2).replace("-", ""))).to.deep.equal(["0.00", "0.00", "1.00"]);
    expect(bestWithholding(fieldOf([1, 1, 2]), ALL)).to.deep.include({ opened: [1, 1, 0], payout: 2, profit: -1 });
  });
});
