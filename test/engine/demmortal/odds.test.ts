import { expect } from "chai";
import {
  cardOdds,
  deckOdds,
  type DemmortalCard,
  GUILDS,
  holdingOdds,
  InputError,
  RULE_SETS,
  simulatedCollection,
  simulateDraws,
  upgradeOdds,
} from "../../../src/entries/engine";
import { propertyRuns } from "../../support/effort";
import { god, mortal, plainCards } from "./fixtures";

/** From an independent simulation of at least a million draws each. */
const REFERENCE = {
  rulebook: { odds: [0.84, 0.84, 1.7, 1.13, 1.67, 17.6], meanRounds: 19.0 },
  advertised: { odds: [0.86, 0.86, 1.26, 1.45, 1.72, 18.2], meanRounds: 19.5 },
};

const simulate = (cards: DemmortalCard[], draws: number, seed = "odds") =>
  simulateDraws(cards, { rules: "rulebook", draws, seed });

describe("Demmortal engine: odds", () => {
  for (const rules of RULE_SETS) {
    it(`comes within 5% of the reference under ${rules}`, () => {
      const draws = propertyRuns(80_000, 1_000_000);
      const odds = deckOdds(simulateDraws(simulatedCollection("fairdeck"), { rules, draws, seed: "fairdeck" }));
      GUILDS.forEach((guild, index) => {
        const expected = REFERENCE[rules].odds[index];
        expect(odds.guilds[guild]?.odds, guild).to.be.closeTo(expected, 0.05 * expected);
      });
      expect(odds.meanRounds).to.be.closeTo(REFERENCE[rules].meanRounds, 0.5);
      expect(odds).to.include({ cards: 7777, deckSize: 8221 });
      expect(odds.classes).to.have.length(5 * 2 * 4 + 1);
    });
  }

  it("gives the average card 1, counting a shared prize once", () => {
    const bandits = [7, 8, 9].map((id) => mortal(id, { guild: "bandit", ability: "determination" }));
    const { classes } = deckOdds(simulate([...plainCards(6), ...bandits], 500));
    expect(classes.reduce((sum, { odds, cards }) => sum + odds * cards, 0)).to.be.closeTo(9, 1e-9);
  });

  it("gives no odds for a guild or class with no card", () => {
    const { guilds, classes, meanRounds } = deckOdds(simulate([god(1)], 10));
    expect(guilds.plain).to.equal(null);
    expect(guilds.god).to.include({ odds: 1, high: 1, cards: 1 });
    expect(classes.map(({ guild }) => guild)).to.deep.equal(["god"]);
    expect(meanRounds).to.equal(1);
  });

  it("repeats a run for the same seed only", () => {
    const prizes = (seed: string) => [...simulate(plainCards(30), 50, seed).prizes];
    expect(prizes("a")).to.deep.equal(prizes("a")).and.not.deep.equal(prizes("b"));
  });

  it("gives intervals that hold the true value about 19 times in 20", () => {
    // A Smith is a Plain card in a draw, so each of these has odds of exactly 1.
    const strong = (id: number) => mortal(id, { guild: id <= 2 ? "smith" : "plain", power: 4 });
    const cards = [1, 2, 3, 4, 5, 6, 7, 8].map(strong);
    const runs = Array.from({ length: 200 }, (_, run) => simulate(cards, 100, `run ${run}`));
    const smiths = runs.map((run) => cardOdds(run, 1)).filter(({ low, high }) => low <= 1 && 1 <= high);
    const holdings = runs.map((run) => holdingOdds(run, [1, 2, 3])).filter(({ low, high }) => low <= 3 && 3 <= high);
    expect(smiths.length).to.be.within(180, 198);
    expect(holdings.length).to.be.within(180, 198);
  });

  it("pools a card with those of its guild, ability and power, and sums a holding", () => {
    const simulation = simulate([mortal(1), mortal(2, { c: 5 }), mortal(3, { power: 4 }), god(4)], 400);
    const odds = (id: number) => cardOdds(simulation, id).odds;
    expect(odds(1)).to.equal(odds(2));
    expect([1, 3].map((id) => cardOdds(simulation, id).cards)).to.deep.equal([2, 1]);
    expect(holdingOdds(simulation, [1, 4, 4]).odds).to.be.closeTo(odds(1) + odds(4), 1e-9);
    expect(holdingOdds(simulation, [1, 2, 3, 4]).share).to.be.closeTo(1, 1e-9);
    expect(holdingOdds(simulation, [])).to.include({ odds: 0, high: 0 });
  });

  it("counts the illusion that an upgrade to Beast Rider adds", () => {
    // With no Bandit left after the upgrade, the card has 2 of 5 like places: odds of 4 × 2/5.
    const cards = [mortal(1, { guild: "bandit", power: 4 }), ...[2, 3, 4].map((id) => mortal(id, { power: 4 }))];
    const { before, after } = upgradeOdds(simulate(cards, 3000), 1);
    expect([before.card.guild, after.card.guild]).to.deep.equal(["bandit", "beastRider"]);
    expect(after.odds).to.be.closeTo(1.6, 0.12);
  });

  it("refuses what it cannot simulate", () => {
    expect(() => simulate([], 1)).to.throw(InputError, "the deck is empty");
    expect(() => simulate([god(1)], 0)).to.throw(InputError, "draws must be");
    expect(() => cardOdds(simulate([god(1)], 1), 2)).to.throw(InputError, "card 2 is not in the deck");
    expect(() => upgradeOdds(simulate([god(1)], 1), 1)).to.throw(InputError, "cannot be upgraded");
  });
});
