import { expect } from "chai";
import {
  drawFormatPack,
  type DrawnCard,
  drawPack,
  packChances,
  InputError,
  type PackOdds,
  packPool,
  RARITIES,
  simulationWords,
  substream,
} from "../../../src/entries/engine";
import { fitsDistribution } from "../../support/uniformity";

const ODDS: PackOdds = { common: 7000, rare: 2200, epic: 700, legendary: 100 };
const POOL = packPool(["rare", "common", "legendary", "common", "epic", "rare", "common"]);

describe("drawing a pack", () => {
  it("sorts a catalogue by rarity, with ids from 1", () => {
    expect(POOL).to.deep.equal({ common: [2, 4, 7], rare: [1, 6], epic: [5], legendary: [3] });
  });

  it("takes the rarity from a word's last four digits, and the design from the rest", () => {
    const words = [2_6999n, 3_7000n, 9200n, 9900n, 4_0000n];
    expect(drawPack(ODDS, POOL, (index) => words[index])).to.deep.equal([
      { roll: 6999, rarity: "common", designId: 7 },
      { roll: 7000, rarity: "rare", designId: 6 },
      { roll: 9200, rarity: "epic", designId: 5 },
      { roll: 9900, rarity: "legendary", designId: 3 },
      { roll: 0, rarity: "common", designId: 4 },
    ]);
  });

  for (const odds of [ODDS, { common: 0, rare: 9999, epic: 0, legendary: 1 }]) {
    it(`gives each rarity exactly its share of the rolls, for ${Object.values(odds).join("/")}`, () => {
      const counts = { common: 0, rare: 0, epic: 0, legendary: 0 };
      for (let first = 0; first < 10_000; first += 5) {
        for (const { rarity } of drawPack(odds, POOL, (index) => BigInt(first + index))) counts[rarity]++;
      }
      expect(counts).to.deep.equal(odds);
    });
  }

  it("draws each design as often as the odds say, whatever the card before it", () => {
    const words = simulationWords("packs");
    const shares = RARITIES.flatMap((rarity) => POOL[rarity].map(() => ODDS[rarity] / 10_000 / POOL[rarity].length));
    const ids = RARITIES.flatMap((rarity) => POOL[rarity]);
    const pairShares = shares.flatMap((first) => shares.map((second) => first * second));
    const pairs = pairShares.map(() => 0);
    for (let pack = 0; pack < 15_000; pack++) {
      const cards = drawPack(ODDS, POOL, substream(words, pack)).map(({ designId }) => ids.indexOf(designId));
      pairs[cards[0] * ids.length + cards[1]]++;
      pairs[cards[3] * ids.length + cards[4]]++;
    }
    expect(fitsDistribution(pairs, pairShares)).to.be.true;
    expect(fitsDistribution(pairs)).to.be.false;
  });

  it("names odds that cannot be drawn with", () => {
    const draw =
      (odds: Partial<PackOdds>, pool = POOL) =>
      () =>
        drawPack({ ...ODDS, ...odds }, pool, () => 0n);
    expect(draw({ epic: 701 })).to.throw(InputError, "odds must add up to 10000, not 10001");
    expect(draw({ epic: 900, legendary: -100 })).to.throw(InputError, "odds.legendary must be a whole number");
    expect(draw({ rare: 2199.5, epic: 700.5 })).to.throw(InputError, "odds.rare must be a whole number");
    expect(draw({}, { ...POOL, epic: [] })).to.throw(InputError, "the catalogue has no epic design");
  });

  it("skips the rolls of commons for the last card of a format's pack, and for no other", () => {
    const counts = { common: 0, rare: 0, epic: 0, legendary: 0 };
    for (let word = 0; word < 3000; word++) {
      const cards = drawFormatPack(ODDS, POOL, () => BigInt(word));
      expect(cards.map(({ roll }) => roll)).to.deep.equal([word, word, word, word, 7000 + word]);
      counts[cards[4].rarity]++;
    }
    expect(counts).to.deep.equal({ ...ODDS, common: 0 });
    expect(() => drawFormatPack({ common: 10_000, rare: 0, epic: 0, legendary: 0 }, POOL, () => 0n)).to.throw(
      "cannot give a rare",
    );
  });

  it("states the odds with which its designs and rarities really come", () => {
    const [words, PACKS] = [simulationWords("true odds"), 6000];
    const packs = Array.from({ length: PACKS }, (_, pack) => drawFormatPack(ODDS, POOL, substream(words, pack)));
    const chances = packChances({ odds: ODDS, pool: POOL, hasRare: true });
    for (const rarity of RARITIES) {
      const stated: [number, (card: DrawnCard) => boolean][] = [
        [chances[rarity].anyCard, (card) => card.rarity === rarity],
        [chances[rarity].oneDesign, (card) => card.designId === POOL[rarity][0]],
      ];
      for (const [chance, isMeant] of stated) {
        const share = packs.filter((cards) => cards.some(isMeant)).length / PACKS;
        expect(share, rarity).to.be.closeTo(chance, 4 * Math.sqrt((chance * (1 - chance)) / PACKS));
      }
    }
  });
});
