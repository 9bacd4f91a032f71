import { expect } from "chai";
import { type DemmortalCard, InputError, type RuleSet, walkScenario } from "../../../src/entries/engine";
import vectors from "../../vectors/walks.json";
import { god, mortal } from "./fixtures";

type ListedCard = DemmortalCard & { illusion?: boolean };

function walk(cards: readonly ListedCard[], start = 1, rules: RuleSet = "rulebook") {
  const deck = cards.map(({ illusion = false, ...card }) => ({ card, illusion }));
  return walkScenario({ rules, start, deck });
}

describe("Demmortal engine: the walk", () => {
  for (const { name, scenario, expected } of vectors) {
    it(`plays the vector: ${name}`, () => {
      const played = walk(scenario.deck as ListedCard[], scenario.start, scenario.rules as RuleSet);
      const { ending, revealer, winners, potl } = played;
      const rounds = played.rounds.map(({ place, id, talent, determination, magnets }) => {
        return { place, id, talent, determination, magnets };
      });
      expect({ rounds, ending, revealer, winners, potl }).to.deep.equal(expected);
    });
  }

  it("traces each play of an Enchant under both rule sets", () => {
    const deck = [mortal(1, { guild: "enchant", power: 3 }), god(2)];
    expect(walk(deck).rounds[0].plays).to.deep.equal([
      { points: 3, talent: 8, determination: 0 },
      { points: 3, talent: 11, determination: 0 },
    ]);
    expect(walk(deck, 1, "advertised").rounds[0].plays).to.deep.equal([{ points: 6, talent: 11, determination: 0 }]);
  });

  it("traces the sum that calls the next place, and none in the last round", () => {
    const { rounds } = walk([god(1), mortal(2, { c: 4, m: 2 }), god(3)], 2);
    expect(rounds.map(({ next }) => next)).to.deep.equal([{ sum: 10, place: 1 }, null]);
  });

  it("calls the last place, never place 0, for a remainder of 0", () => {
    expect(walk([mortal(1, { c: 2, m: 4 }), god(2), god(3)]).rounds[1]).to.include({ place: 3, id: 3 });
  });

  it("shows both neighbours of a card that could be robbed, round the ring", () => {
    const bandit = mortal(1, { guild: "bandit", ability: "determination", power: 2, c: 1, m: 2 });
    const played = walk([bandit, god(2), mortal(3, { ability: "determination", power: 3 })]);
    expect(played.neighbours.map(({ place, card }) => [place, card.id])).to.deep.equal([
      [2, 2],
      [1, 1],
    ]);
    expect(played).to.deep.include({ robbed: true, revealer: 3, winners: [1], potl: [3] });
  });

  it("looks at no neighbour of a card that cannot be robbed", () => {
    expect(walk([mortal(1, { guild: "bandit" }), god(2)])).to.deep.include({ neighbours: [], robbed: false });
  });

  it("refuses a start outside the deck", () => {
    for (const start of [0, 2, 0.5]) expect(() => walk([god(1)], start)).to.throw(InputError, "start must be");
  });
});
