import { expect } from "chai";
import * as engine from "../../../src/entries/engine";
import { Bench, recipeOf } from "../../../src/modes/pepemon/engine/lab/recipes";

// Solving a format takes minutes, so these hold Standard to the field that is stored for it.
const { designs, starters } = engine.FORMATS.standard;
const bench = new Bench(designs);
const BATTLES = 10_040;

function play(own: { deck: engine.DeckList; share: number }[], foes: typeof own) {
  const mix = bench.foesOf(foes.map(({ deck, share }) => ({ recipe: recipeOf(deck, designs), share })));
  const total = own.reduce((sum, { share }) => sum + share, 0);
  const result = { winRate: 0, meanTurns: 0 };
  for (const { deck, share } of own) {
    const { wins, turns } = bench.series(bench.pack(recipeOf(deck, designs)), mix, BATTLES, "standard");
    result.winRate += (share / total) * (wins / BATTLES);
    result.meanTurns += (share / total) * (turns / BATTLES);
  }
  return result;
}
const alone = (deck: engine.DeckList) => [{ deck, share: 1 }];

describe("Standard", () => {
  const field = engine.FIELDS.standard;

  it("has at least 16 Pepemon, 60 action designs with limits, and five legal starters", () => {
    expect(designs.filter((design) => "pepemon" in design).length).to.be.at.least(16);
    expect(designs.filter((design) => "maxCopies" in design).length).to.be.at.least(60);
    expect(starters.map((starter) => engine.illegalCards(engine.resolveDeckList(starter), { designs }))).to.deep.equal(
      Array(5).fill([]),
    );
  });

  it("adds no design that is the twin of another, or has its name", () => {
    const all = engine.ALL_CARDS.designs;
    expect(
      new Set(all.map((design) => `${"action" in design && design.action.kind} ${engine.designText(design)}`)).size,
    ).to.equal(all.length);
    expect(new Set(all.map(({ name }) => engine.nameKey(name))).size).to.equal(all.length);
  });

  it("has a field of legal decks that each win about half, in battles of 6 to 14 turns", () => {
    for (const { deck } of field) {
      expect(engine.illegalCards(engine.resolveDeckList(deck), { designs })).to.deep.equal([]);
      expect(play(alone(deck), field).winRate).to.be.within(0.46, 0.54);
    }
    expect(play(field, field).meanTurns).to.be.within(6, 14);
  });

  it("gives no Pepemon more than 35% of that field", () => {
    for (const { name } of designs) {
      expect(field.reduce((sum, { deck, share }) => sum + (deck.pepemon === name ? share : 0), 0)).to.be.at.most(0.35);
    }
  });

  it("has a wall beat a rush, a rush beat growth, and growth beat a wall", () => {
    const of = (kind: engine.DeckKind) => field.filter((deck) => deck.kind === kind);
    for (const [winner, loser] of [
      ["wall", "rush"],
      ["rush", "growth"],
      ["growth", "wall"],
    ] as const) {
      expect(play(of(winner), of(loser)).winRate, `${winner} against ${loser}`).to.be.above(0.51);
    }
  });

  it("lets each starter win a third against the field, and 45% to 55% against each other starter", () => {
    for (const starter of starters) {
      expect(play(alone(starter), field).winRate, starter.name).to.be.at.least(0.33);
      for (const foe of starters)
        expect(play(alone(starter), alone(foe)).winRate, `${starter.name} against ${foe.name}`).to.be.within(
          0.45,
          0.55,
        );
    }
  });
});
