import { expect } from "chai";
import fc from "fast-check";
import { measure, missedGoals } from "../../scripts/economy/goals";
import { playWeek, type Week } from "../../scripts/economy/week";
import { byRarity, KIT_WEIGHTS, packScrapValue, RARITIES } from "../../src/entries/engine";
import { shippedSettings } from "../../src/entries/ops";
import { formatAmount, type NetworkSettings } from "../../src/entries/sdk";
import { earningTermsOf } from "../../src/modes/league/ops/earning-terms";
import { cardPricesOf } from "../../src/modes/shop/ops/terms";

const SHIPPED = shippedSettings("sepolia");
const { pepemon, league } = SHIPPED as Required<NetworkSettings>;
const scrapCoins = pepemon.scrapCoins as NonNullable<typeof pepemon.scrapCoins>;

describe("the economy's settings", () => {
  it("name the price at which buying and scrapping would gain, before anything is deployed", () => {
    const refused: [Partial<typeof pepemon>, string][] = [
      [
        { scrapCoins: { ...scrapCoins, rare: "30" } },
        "pepemon.scrapCoins.rare must be below the 30 coins that such a card costs in a kit",
      ],
      [
        { craftCoins: scrapCoins },
        "pepemon.scrapCoins.common must be below the 5 coins that such a card costs to craft",
      ],
      [{ packPrice: { ppdex: "15", coin: "122.2" } }, "would let a pack scrap for 122.2 coins on average"],
      [{ packOddsBps: { common: 10_000, rare: 0, epic: 0, legendary: 0 } }, "cannot be all for commons"],
    ];
    for (const [change, message] of refused) expect(() => cardPricesOf({ ...pepemon, ...change })).to.throw(message);
  });

  it("have defaults that let no cycle gain, whatever the other prices and the odds", () => {
    const price = fc.bigInt(1n, 10n ** 27n);
    const cuts = fc.tuple(fc.nat(9999), fc.nat(10_000), fc.nat(10_000));
    const property = fc.property(price, price, cuts, (pack, common, points) => {
      const edges = [0, ...points.sort((a, b) => a - b), 10_000];
      const packOddsBps = byRarity((_, i) => edges[i + 1] - edges[i]);
      const inBoth = (amount: bigint) => ({ ppdex: "1", coin: formatAmount(amount) });
      const prices = {
        packPrice: inBoth(pack),
        commonPrice: inBoth(common),
        craftCoins: undefined,
        scrapCoins: undefined,
      };
      const { craft, scrap } = cardPricesOf({ ...pepemon, ...prices, packOddsBps });
      expect(
        RARITIES.filter((rarity) => scrap[rarity] >= craft[rarity] || scrap[rarity] >= KIT_WEIGHTS[rarity] * common),
      ).to.be.empty;
      expect(packScrapValue(packOddsBps, scrap)).to.be.below(pack);
    });
    fc.assert(property, { seed: 27, numRuns: 300 });
  });

  it("give a file of an earlier release, which lacks the new fields, the shipped prices", () => {
    expect(cardPricesOf({ ...pepemon, craftCoins: undefined, scrapCoins: undefined })).to.deep.equal(
      cardPricesOf(pepemon),
    );
    const without = { ...SHIPPED, league: { ...league, coinsPerDay: undefined, maxCoinsPerPoint: undefined } };
    expect(earningTermsOf(without)).to.deep.equal(earningTermsOf(SHIPPED));
  });

  describe("in a simulated week of 200 players", () => {
    let week: Week;
    before(() => (week = playWeek("a week that did not choose them", pepemon.packOddsBps)));
    const missedWith = (changes: Partial<NetworkSettings>) =>
      missedGoals(measure({ ...SHIPPED, ...changes }, week)).join();

    it("meet every goal", () => {
      expect(missedWith({})).to.equal("");
    });

    it("would miss them with a large faucet, few coins, or a low cap", () => {
      expect(missedWith({ pepemon: { ...pepemon, faucet: { amount: "1000", cooldownSeconds: 86_400 } } })).to.include(
        "on the first day",
      );
      expect(missedWith({ league: { ...league, coinsPerDay: "1000" } }))
        .to.include("nine in ten")
        .and.include("a third");
      expect(missedWith({ league: { ...league, maxCoinsPerPoint: "0.5" } })).to.include("a bot raises");
    });
  });
});
