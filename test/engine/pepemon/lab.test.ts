import { expect } from "chai";
import * as engine from "../../../src/entries/engine";
import { solveMatrixGame } from "../../../src/modes/pepemon/engine/lab/matrix-game";
import { TOY_ANSWER, TOY_SET, toyDeck } from "../../support/toy-set";

describe("a matrix game", () => {
  it("is solved to the mix that arithmetic gives, with no share for a row that loses", () => {
    // In a cycle, each row's share is in proportion to the margin between the other two.
    const winRates = [
      [0.5, 0.6, 0.2, 0.9],
      [0.4, 0.5, 0.7, 0.45],
      [0.8, 0.3, 0.5, 0.6],
      [0.1, 0.55, 0.4, 0.5],
    ];
    const shares = solveMatrixGame(winRates);
    [2 / 6, 3 / 6, 1 / 6, 0].forEach((share, row) => expect(shares[row]).to.be.closeTo(share, 0.001));
  });
});

describe("the solver", () => {
  it("finds the known answer of a toy set, and its figures", async () => {
    const { field, bestDecks, figures, bestOfCommons, bestOfDefense, converged } = await engine.solveMetagame(TOY_SET);
    expect(bestDecks[0].deck).to.deep.equal(TOY_ANSWER);
    expect(bestDecks[0].winRate).to.be.within(0.48, engine.METAGAME_DEFAULTS.tolerance);
    expect(field.map(({ deck, share }) => [deck.pepemon, share])).to.deep.equal([["Flame", 1]]);
    expect(figures).to.include({
      pepemon: 2,
      viablePepemon: 1,
      actionDesigns: 4,
      usedActionDesigns: 3,
      largestPepemonShare: 1,
    });
    expect(figures.startersWinRate).to.be.below(0.01);
    expect(bestOfCommons?.deck).to.deep.equal(toyDeck("Flame", { Fuel: 20, Stick: 20 }));
    expect([bestOfDefense, converged]).to.deep.equal([null, true]);
  });

  it("says when its rounds ran out, and refuses a set that makes no deck", async () => {
    expect(await engine.solveMetagame(TOY_SET, { maxRounds: 1 })).to.include({ converged: false, rounds: 1 });
    const designs = TOY_SET.designs.filter((design) => "pepemon" in design || "maxCopies" in design);
    await expect(engine.solveMetagame({ designs, starters: [] })).to.be.rejectedWith(
      engine.InputError,
      "allows 22 action cards",
    );
  });
});

describe("the coach", () => {
  const field = [{ deck: TOY_ANSWER, kind: "rush" as const, share: 1 }];
  const deck = toyDeck("Flame", { Fuel: 19, Stick: 18, Gust: 2, Jewel: 1 });
  const coach = (list: engine.DeckList, owned?: Record<string, number>) =>
    engine.coachDeck(list, TOY_SET.designs, field, { owned });
  const byReference = (list: engine.DeckList) => {
    const [own, foe] = [list, TOY_ANSWER].map((one) => engine.fighterOf(engine.resolveDeckList(one, TOY_SET.designs)));
    return engine.simulateBattles(own, foe, { battles: 20_000 }).winRate;
  };

  it("puts the best swap first, with a gain that the reference engine confirms", async () => {
    const { winRate, swaps } = await coach(deck);
    const [before, after] = [deck, toyDeck("Flame", { Fuel: 19, Stick: 18, Gust: 1, Jewel: 2 })].map(byReference);
    expect(swaps[0]).to.include({ out: "Gust", in: "Jewel" });
    expect(winRate).to.be.closeTo(before, 0.015);
    expect(swaps[0].gain.value)
      .to.be.closeTo(after - before, 0.015)
      .and.be.within(swaps[0].gain.low + 0.001, swaps[0].gain.high - 0.001);
  });

  it("suggests only spare cards that one owns, another Pepemon if that gains most, and nothing for the best deck", async () => {
    const { swaps } = await coach(deck, { fuel: 19, Stick: 19, Gust: 2, Jewel: 1 });
    expect(swaps.map((swap) => [swap.out, swap.in])).to.deep.equal([["Gust", "Stick"]]);
    expect((await coach({ ...TOY_ANSWER, pepemon: "Drip" })).swaps[0]).to.include({ out: "Drip", in: "Flame" });
    expect((await coach(TOY_ANSWER)).swaps).to.deep.equal([]);
  });
});
