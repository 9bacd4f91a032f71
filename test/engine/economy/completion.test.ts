import { expect } from "chai";
import fc from "fast-check";
import { cheapestPurchases, missingDesignIds, type PricedCards } from "../../../src/entries/engine";
import { propertyRuns } from "../../support/effort";

const designId = fc.integer({ min: 1, max: 4 });
const offer = fc.record({
  designIds: fc.oneof(fc.tuple(designId), fc.array(designId, { minLength: 2, maxLength: 5 })),
  cost: fc.bigInt(1n, 30n),
  stock: fc.option(fc.integer({ min: 1, max: 2 }), { nil: undefined }),
});

/** Tries every count of every offer. The best plan leaves the fewest cards missing, and then costs least. */
function bestByTrying(missing: number[], [first, ...rest]: PricedCards[]): [left: number, cost: bigint] {
  if (first === undefined) return [missing.length, 0n];
  const plans = Array.from(
    { length: Math.min(first.stock ?? Infinity, missing.length) + 1 },
    (_, count): [number, bigint] => {
      const [left, cost] = bestByTrying(missingDesignIds(missing, Array(count).fill(first.designIds).flat()), rest);
      return [left, cost + BigInt(count) * first.cost];
    },
  );
  return plans.sort((a, b) => a[0] - b[0] || Number(a[1] - b[1]))[0];
}

describe("the cheapest way to get missing cards", () => {
  it("costs what trying every combination finds, keeps to the stock, and gets the cards", () => {
    const property = fc.property(
      fc.array(designId, { maxLength: 7 }),
      fc.array(offer, { maxLength: 6 }),
      (missing, offers) => {
        const { bought, unavailable } = cheapestPurchases(missing, offers);
        const cost = bought.reduce((sum, { offer: { cost: each }, count }) => sum + BigInt(count) * each, 0n);
        expect([unavailable.length, cost]).to.deep.equal(bestByTrying(missing, offers));
        const got = bought.flatMap(({ offer: { designIds }, count }) => Array(count).fill(designIds).flat());
        expect(missingDesignIds(missing, got)).to.have.members(unavailable);
        expect(bought.filter(({ offer: { stock = Infinity }, count }) => count > stock)).to.be.empty;
      },
    );
    fc.assert(property, { seed: 27, numRuns: propertyRuns(400, 20_000) });
  });

  it("takes two kits that fit together over the one that saves most", () => {
    const singles = [1, 2, 3, 4, 5, 6].map((id) => ({ designIds: [id], cost: 10n }));
    const [tempting, left, right] = [
      [1, 2, 4, 5],
      [1, 2, 3],
      [4, 5, 6],
    ].map((designIds) => ({ designIds, cost: 12n }));
    const { bought } = cheapestPurchases([1, 2, 3, 4, 5, 6], [...singles, tempting, left, right]);
    expect(bought.map(({ offer: one }) => one)).to.deep.equal([left, right]);
  });
});
