import { expect } from "chai";
import * as engine from "../../../src/entries/engine";
import { countOwned, unownedCards } from "../../../src/modes/pepemon/engine";
import { solveMatrixGame } from "../../../src/modes/pepemon/engine/lab/matrix-game";
import { seeded } from "../../support/seeded";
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
      improvingActionDesigns: 3,
      mostDecksImproved: 1,
      largestPepemonShare: 1,
    });
    expect(figures.startersWinRate).to.be.below(0.01);
    expect(bestOfCommons?.deck).to.deep.equal(toyDeck("Flame", { Fuel: 20, Stick: 20 }));
    expect([bestOfDefense, converged]).to.deep.equal([null, true]);
  });

  it("does not count a design for which there is an equal substitute", async () => {
    const twin = { name: "Twig", rarity: "common", action: { kind: "offense", amount: 3 } } as const;
    const { cardUse } = await engine.solveMetagame({ ...TOY_SET, designs: [...TOY_SET.designs, twin] });
    const named = (...names: string[]) => cardUse.filter(({ name }) => names.includes(name));
    expect(named("Stick", "Twig").some(({ decks }) => decks > 0)).to.equal(true);
    expect(named("Stick", "Twig", "Gust").map(({ improves }) => improves)).to.deep.equal([0, 0, 0]);
    expect(named("Fuel", "Jewel").map(({ improves }) => improves)).to.deep.equal([1, 1]);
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

  it("plays a foe whose cards the format lacks, and never suggests those", async () => {
    const format = TOY_SET.designs.filter(({ name }) => name !== "Jewel");
    const list = toyDeck("Flame", { Fuel: 19, Stick: 21 });
    const { winRate, swaps } = await engine.coachDeck(list, format, field, { foeDesigns: TOY_SET.designs });
    expect(winRate).to.be.closeTo(byReference(list), 0.015);
    expect(swaps.map((swap) => swap.in)).to.deep.equal(["Fuel"]);
  });
});

describe("the deck builder", () => {
  const field = [{ deck: TOY_ANSWER, kind: "rush" as const, share: 1 }];
  const build = (owned: engine.OwnedCards) => engine.buildDeck(owned, TOY_SET.designs, field);

  it("finds the known best deck of a toy collection, within the format's limits and the copies owned", async () => {
    const owned = { Drip: 1, flame: 1, Fuel: 30, Gust: 40, Stick: 40, Jewel: 5 };
    expect((await build(owned)).deck).to.deep.equal(TOY_ANSWER);
    const { deck } = await build({ ...owned, Fuel: 7, Stick: 30, Jewel: 1 });
    expect(deck).to.deep.equal(toyDeck("Flame", { Stick: 30, Fuel: 7, Gust: 2, Jewel: 1 }));
  });

  it("says what a collection lacks, counting only legal copies", async () => {
    await expect(build({ Flame: 1, Fuel: 50, Jewel: 9 })).to.be.rejectedWith(engine.InputError, "only 22 of the 40");
    await expect(build({ Stick: 40 })).to.be.rejectedWith(engine.InputError, /they have no Pepemon$/);
  });

  it("makes a far better deck of 125 random cards than their first 40, as the reference engine confirms", async () => {
    const { designs } = engine.FORMATS.standard;
    const random = seeded("pack cards");
    const weights = { common: 12, rare: 5, epic: 2, legendary: 1 };
    const drawn = designs.flatMap((design) => Array<engine.Design>(weights[design.rarity]).fill(design));
    const cards = Array.from({ length: 125 }, () => random.oneOf(drawn));
    const owned = countOwned(cards);
    const { deck, winRate } = await engine.buildDeck(owned, designs, engine.FIELDS.standard);
    const built = engine.resolveDeckList(deck);
    expect([engine.illegalCards(built, { designs }), unownedCards(deck, owned)]).to.deep.equal([[], []]);

    const againstField = (own: engine.DeckDesigns) =>
      engine.FIELDS.standard.reduce((sum, { deck: foe, share }) => {
        const pair = [own, engine.resolveDeckList(foe)].map(engine.fighterOf);
        return sum + share * engine.simulateBattles(pair[0], pair[1], { battles: 400 }).winRate;
      }, 0);
    expect(againstField(built)).to.be.closeTo(winRate, 0.04);
    const unsorted = { ...built, cards: cards.filter((design) => "action" in design).slice(0, 40) };
    expect(winRate).to.be.above(againstField(unsorted) + 0.1);
  });
});
