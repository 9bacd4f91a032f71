import { expect } from "chai";
import {
  baseDeck,
  cardInDraw,
  type DeckEntry,
  InputError,
  picksFrom,
  playDraw,
  playDrawWithDeck,
  RULE_SETS,
  shuffleLazily,
  simulatedCollection,
  simulationWords,
  substream,
  walkScenario,
  wholeDeck,
  type Words,
} from "../../../src/entries/engine";
import { fitsDistribution } from "../../support/uniformity";
import { countsOf, god, mortal, plainCards } from "./fixtures";

const stream = (name: string, run: number) => substream(simulationWords(name), run);
const idsOf = (deck: readonly DeckEntry[]) => deck.map(({ card }) => card.id);

describe("Demmortal engine: the draw", () => {
  describe("uniformity", () => {
    type Shuffle = (words: Words) => { start: number; deck: DeckEntry[] };
    const base = baseDeck([
      mortal(1, { guild: "bandit", ability: "determination", power: 2, c: 2 }),
      mortal(2, { ability: "determination", power: 3, m: 2 }),
      mortal(3, { guild: "enchant", power: 4, c: 3 }),
      god(4),
    ]);

    /** Whether all 24 orders, with each of the 4 starts, come equally often. */
    function isUniform(shuffle: Shuffle): boolean {
      const words = simulationWords("uniformity");
      const outcomes = Array.from({ length: 12_000 }, (_, run) => {
        const { start, deck } = shuffle(substream(words, run));
        return `${start}:${idsOf(deck).join()}`;
      });
      const counts = countsOf(outcomes);
      return counts.length === 24 * 4 && fitsDistribution(counts);
    }

    const drawn: Shuffle = (words) => {
      const { walk, deck } = playDrawWithDeck(base, "rulebook", words);
      return { start: walk.start, deck };
    };

    it("makes every order and start equally likely, though the walk chooses which places to deal", () => {
      expect(isUniform(drawn)).to.equal(true);
    });

    it("fails that test for a shuffle that swaps each place with any place", () => {
      const biased: Shuffle = (words) => {
        const pick = picksFrom(words(0));
        const deck = [...base];
        for (let k = 0; k < deck.length; k++) {
          const j = pick(deck.length);
          [deck[k], deck[j]] = [deck[j], deck[k]];
        }
        return { start: pick(deck.length) + 1, deck };
      };
      expect(isUniform(biased)).to.equal(false);
    });

    it("fails that test for a start with modulo bias", () => {
      const biased: Shuffle = (words) => ({ ...drawn(words), start: (picksFrom(words(99))(6) % 4) + 1 });
      expect(isUniform(biased)).to.equal(false);
    });

    it("spreads the start and a late deal evenly over a large deck", () => {
      const large = baseDeck(plainCards(8000));
      const words = simulationWords("large");
      const samples = Array.from({ length: 4000 }, (_, run) => {
        const deck = shuffleLazily(large, substream(words, run));
        for (let place = 1; place < 12; place++) deck.look(place);
        return [deck.start, deck.look(12).card.id];
      });
      for (const column of [0, 1]) {
        const counts = countsOf(samples.map((sample) => Math.ceil(sample[column] / 200)));
        expect(counts).to.have.length(40);
        expect(fitsDistribution(counts)).to.equal(true);
      }
    });
  });

  it("takes eight picks from each word, the start first", () => {
    const base = baseDeck(plainCards(10));
    // Word 0 starts at place 4 and then picks 9, 0, 0, ...; word 1 begins with the eighth deal and picks 2.
    const deck = shuffleLazily(base, (index) => [3n + 10n * 9n, 2n][index]);
    expect(deck.start).to.equal(4);
    expect(idsOf(wholeDeck(deck))).to.deep.equal([10, 2, 3, 4, 5, 6, 7, 1, 9, 8]);
  });

  it("gives a whole deck that holds each entry once and walks as the lazy draw did", () => {
    const collection = simulatedCollection("whole", 300);
    for (const size of [1, 2, 3, 7, 40, 300]) {
      const base = baseDeck(collection.slice(0, size));
      for (let run = 0; run < 20; run++) {
        const rules = RULE_SETS[run % 2];
        const { walk, deck } = playDrawWithDeck(base, rules, stream("whole", run));
        expect(deck).to.have.length(base.length);
        expect(new Set([...deck, ...base]).size).to.equal(base.length);
        expect(new Set(deck).size).to.equal(base.length);
        expect(JSON.stringify(playDraw(base, rules, stream("whole", run)))).to.equal(JSON.stringify(walk));
        expect(JSON.stringify(walkScenario({ rules, start: walk.start, deck }))).to.equal(JSON.stringify(walk));
      }
    }
  });

  it("shuffles the 15,544 places of a fully upgraded collection", () => {
    const riders = simulatedCollection("largest").map((card) =>
      card.guild === "god" ? card : { ...card, guild: "beastRider" as const },
    );
    const { deck } = playDrawWithDeck(baseDeck(riders), "rulebook", stream("largest", 0));
    expect(new Set(deck).size).to.equal(15_544);
  });

  it("tells where a card and its illusion stood", () => {
    const base = baseDeck([mortal(1, { guild: "beastRider" }), god(2), god(3)]);
    const deck = [base[3], base[1], base[0], base[2]];
    const draw = { deck, walk: walkScenario({ rules: "rulebook", start: 1, deck }) };
    expect(cardInDraw(draw, 1)).to.deep.equal({
      id: 1,
      places: [
        { place: 1, illusion: true, playedInRounds: [1] },
        { place: 3, illusion: false, playedInRounds: [] },
      ],
      won: false,
      robbed: false,
      earnedPotl: true,
    });
    expect(cardInDraw(draw, 2)).to.include({ won: true, earnedPotl: false });
    expect(cardInDraw(draw, 9).places).to.deep.equal([]);
  });

  it("refuses an empty deck", () => {
    expect(() => playDraw([], "rulebook", stream("empty", 0))).to.throw(InputError, "the deck is empty");
  });
});
