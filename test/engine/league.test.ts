import { expect } from "chai";
import { measured as measure, population } from "../../scripts/league/simulated-season";
import {
  alone,
  LEAST_CORRELATION,
  MOST_GAIN,
  pointsByStrength,
  shareOfPot,
  strategiesWith,
  type Trial,
} from "../../scripts/league/strategies";
import {
  FIRST_SET,
  type DeckList,
  FORMATS,
  illegalCards,
  InputError,
  leaguePoints,
  leaguePool,
  leagueRatingAfter,
  pickLeagueFoe,
  rateHouseDecks,
  resolveDeckList,
  simulationWords,
  STANDARD_HOUSE,
  substream,
} from "../../src/entries/engine";
import { ratingsOf, winRatesAgainst } from "../../src/modes/league/engine/house-ratings";
import { bestAnswer } from "../../src/modes/pepemon/engine/standard-house.json";
import { Bench, recipeOf } from "../../src/modes/pepemon/engine/lab/recipes";

const { designs, starters } = FORMATS.standard;

describe("the league's rules", () => {
  it("moves a rating by Elo's points, within its floor and ceiling", () => {
    const after = (rating: number, foe: number) =>
      (["won", "lost", "expired"] as const).map((result) => leagueRatingAfter(rating, result, foe));
    expect([after(1200, 1200), after(1200, 1400), after(110, 100), after(3990, 4000), after(4000, 100)]).to.deep.equal([
      [1216, 1184, 1168],
      [1224, 1192, 1168],
      [126, 100, 100],
      [4000, 3974, 3958],
      [4000, 3968, 3968],
    ]);
  });

  it("picks every place of a pool equally often", () => {
    const wins = [1, 2, 3].map((id) => ({ id, player: `ghost ${id}`, deck: { isHouse: false, id }, rating: 1200 }));
    const pool = leaguePool(
      { player: "entrant", rating: 1200 },
      STANDARD_HOUSE.map(({ rating }, id) => ({ id, rating })),
      wins,
    );
    const [counts, words] = [pool.map(() => 0), simulationWords("foes")];
    for (let game = 0; game < 19_000; game++) counts[pickLeagueFoe(pool, substream(words, game))]++;
    expect(counts).to.have.length(19);
    for (const count of counts) expect(count).to.be.closeTo(1000, 120);
  });

  it("gives a house win more points by as much as ghosts make it rarer, and a ghost one", () => {
    const pointsIn = (houseCount: number, ghosts: number) => {
      const wins = [...Array(ghosts).keys()].map((id) => ({
        id,
        player: `${id}`,
        deck: { isHouse: false, id },
        rating: 1200,
      }));
      const house = [...Array(houseCount).keys()].map((id) => ({ id, rating: 1200 }));
      const pool = leaguePool({ player: "entrant", rating: 1200 }, house, wins);
      return [...new Set(pool.map((_, place) => leaguePoints(pool, place)))];
    };
    expect([pointsIn(16, 0), pointsIn(16, 1), pointsIn(16, 4), pointsIn(3, 4)]).to.deep.equal([
      [100],
      [106, 1],
      [125, 1],
      [200, 1],
    ]);
  });
});

describe("a simulated season", () => {
  function bestGain(deck: DeckList, pointsOf?: Trial["pointsOf"]): number {
    const [field, [best]] = [population(20, 1 / 8), measure([recipeOf(deck, designs)], 1 / 8)];
    const trial = { field, rounds: 60, seasons: 2, pointsOf };
    const shares = Object.values(strategiesWith(best, field)).map((strategy) => shareOfPot(trial, strategy));
    const odds = (share: number) => share / (1 - share);
    // In so small a field a share grows more slowly than the points behind it, so this compares the points.
    return odds(Math.max(...shares)) / odds(shareOfPot(trial, alone(best)));
  }

  it("pays 20 accounts hardly more than one, with fresh accounts, sunk ratings or planted ghosts", () => {
    for (const deck of [bestAnswer.deck, starters[0]]) expect(bestGain(deck)).to.be.at.most(MOST_GAIN);
  });

  it("finds the weak point of a rule that pays every win the same", () => {
    // Planted ghosts help most a deck that loses often.
    expect(bestGain(starters[0], () => 100)).to.be.above(MOST_GAIN);
  });

  it("gives stronger decks more points", () => {
    const { correlations } = pointsByStrength({ field: population(200, 1 / 8), rounds: 60, seasons: 1 });
    expect(correlations[0]).to.be.at.least(LEAST_CORRELATION);
  });
});

describe("house decks", () => {
  const bench = new Bench(designs);
  const byLoan = STANDARD_HOUSE.toSorted((a, b) => Number(b.onLoan) - Number(a.onLoan));
  const top = STANDARD_HOUSE.slice(-8).map(({ deck }) => recipeOf(deck, designs));

  it("are legal in Standard, lend just its starters, and have the ratings that a new measurement gives", () => {
    expect(STANDARD_HOUSE.flatMap(({ deck }) => illegalCards(resolveDeckList(deck), FORMATS.standard))).to.deep.equal(
      [],
    );
    expect(byLoan.filter(({ onLoan }) => onLoan).map(({ name }) => name)).to.have.members(
      starters.map(({ name }) => name),
    );
    const measured = ratingsOf(
      winRatesAgainst(
        bench,
        byLoan.map(({ deck }) => recipeOf(deck, designs)),
        top,
        2,
      ),
      starters.length,
    );
    byLoan.forEach(({ name, rating }, i) => expect(measured[i], name).to.be.closeTo(rating, 20));
  });

  it("hold the best deck that the solver found against their top pool to 65%", () => {
    expect(winRatesAgainst(bench, [recipeOf(bestAnswer.deck, designs)], top, 4)[0]).to.be.within(0.5, 0.65);
  });

  it("are made of any set's starters, with the solver's decks where those are too few", () => {
    const house = rateHouseDecks(FIRST_SET.starters.slice(0, 2), FIRST_SET.designs);
    expect(house.map(({ name, onLoan }) => [name, onLoan]).at(-1)).to.deep.equal(["House deck 3", false]);
    expect(house[0].rating + house[1].rating).to.be.closeTo(2400, 1);
    const kept = [FIRST_SET.starters[0], { ...FIRST_SET.starters[1], name: "House deck 3" }];
    expect(rateHouseDecks(kept, FIRST_SET.designs).map(({ name }) => name)).to.include.members([
      "House deck 3",
      "House deck 4",
    ]);
    expect(() => rateHouseDecks([], designs)).to.throw(InputError, "1 to 16 decks, not 0");
  });
});
