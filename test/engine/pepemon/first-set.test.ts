import { expect } from "chai";
import * as engine from "../../../src/entries/engine";
import type { Fighter } from "../../../src/entries/engine";
import { copies } from "./fighters";

const { designs, starters } = engine.FIRST_SET;
const pepemons = designs.filter((design) => "pepemon" in design);
const actions = designs.filter((design) => "action" in design);
const fighterOf = (list: engine.DeckList) => engine.fighterOf(engine.resolveDeckList(list));
const decks = starters.map((starter) => ({ name: starter.name, fighter: fighterOf(starter) }));

describe("the first set", () => {
  it("has at least 12 Pepemon and 40 action cards, no two of them alike", () => {
    expect(pepemons.length).to.be.at.least(12);
    expect(actions.length).to.be.at.least(40);
    const faces = designs.map((design) => `${"action" in design && design.action.kind} ${engine.designText(design)}`);
    expect(new Set(faces).size).to.equal(designs.length);
  });

  it("covers every kind, condition, type and rarity, and with the second set every effect", () => {
    const cards = actions.map(({ action }) => action);
    expect(cards.map(({ kind }) => kind)).to.include.members([...engine.ACTION_KINDS]);
    const effects = engine.ALL_CARDS.designs.map((design) => "action" in design && design.action.effect);
    expect(effects).to.include.members([...engine.EFFECTS]);
    expect(cards.map(({ when }) => when)).to.include.members([...engine.CONDITIONS]);
    expect(pepemons.map(({ pepemon }) => pepemon.type)).to.include.members([...engine.ELEMENTS]);
    expect(pepemons.map(({ rarity }) => rarity)).to.include.members([...engine.RARITIES]);
    expect(actions.map(({ rarity }) => rarity)).to.include.members([...engine.RARITIES]);
  });

  it("has at least four starter decks, each of its own Pepemon and 40 cards", () => {
    expect(new Set(starters.map(({ pepemon }) => pepemon)).size)
      .to.equal(starters.length)
      .and.be.at.least(4);
    for (const starter of starters) {
      const ids = engine.deckDesignIds(starter);
      expect(ids).to.have.length(41);
      expect(designs[ids[0] - 1].name).to.equal(starter.pepemon);
    }
  });

  it("lets every starter deck win 40% to 60%, in a median of 6 to 12 turns, with no hopeless pairing", () => {
    const report = engine.measureBalance(decks, { battles: 600 });
    for (const { name, low, high, against } of report.decks) {
      expect(low, name).to.be.above(0.4);
      expect(high, name).to.be.below(0.6);
      for (const foe of against) expect(foe.winRate, `${name} against ${foe.name}`).to.be.within(0.25, 0.75);
    }
    expect(report.medianTurns).to.be.within(6, 12);
  });

  it("has no deck of a single card that a mixed deck does not beat", () => {
    const mix = (pepemon: string, ...names: string[]) =>
      fighterOf({ pepemon, cards: [22, 14, 4].map((count, index) => ({ count, name: names[index] })) });
    const rivals = [
      mix("Old Mother Marsh", "Springheel Kick", "Rain of Frogs", "Echo Across the Pond"),
      mix("Sourwart", "Borrowed Shell", "Thousand Lily Rampart", "Second Skin"),
    ];
    for (const { name, pepemon } of pepemons) {
      for (const card of actions) {
        const single: Fighter = { pepemon, deck: copies(40, card.action) };
        const isBeaten = rivals.some((rival) => engine.simulateBattles(rival, single, { battles: 20 }).low > 0.5);
        expect(isBeaten, `${name} with 40 ${card.name}`).to.equal(true);
      }
    }
  });
});
