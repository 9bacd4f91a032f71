import { expect } from "chai";
import { type Fighter, type Pair, type Seat, TURNS_PER_SHUFFLE } from "../../../src/entries/engine";
import { fight } from "../../../src/modes/pepemon/engine/battle";
import { cardTable, packPepemon } from "../../../src/modes/pepemon/engine/lab/card-table";
import { FastBattle, type PackedFighter } from "../../../src/modes/pepemon/engine/lab/fast-battle";
import { randomFighter } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";
import { BATTLE_VECTORS, fighter } from "./fighters";

/** Plays a fast battle in which every card has a number of its own, and notes all that happens. */
function playFast([a, b]: Pair<Fighter>, seed: number) {
  const pack = ({ pepemon, deck }: Fighter, first: number): PackedFighter => ({
    pepemon: packPepemon(pepemon),
    cards: Int32Array.from(deck, (_, index) => first + index),
  });
  const turns: { hands: Pair<number[]>; first: Seat; strikes: object[] }[] = [];
  const battle = new FastBattle(cardTable([...a.deck, ...b.deck]), {
    onTurn: ([own, foe], first) =>
      turns.push({ hands: [own, foe.map((card) => card - a.deck.length)], first, strikes: [] }),
    onStrike: (isStrong, attack, defense, hp) =>
      turns[turns.length - 1].strikes.push({ isStrong, attack, defense, hp }),
  });
  const left = battle.play(pack(a, 0), pack(b, a.deck.length), seed);
  return { turns, left, length: battle.turns };
}

function expectSameStrikes(fighters: Pair<Fighter>, seed: number): void {
  const fast = playFast(fighters, seed);
  const { turns, hp } = fight(fighters, (turn) => ({
    ...fast.turns[turn - 1],
    tossCoin: () => fast.turns[turn - 1].first,
  }));
  const expected = turns.map(({ hands, first, strikes }) => ({
    hands,
    first,
    strikes: strikes.map(({ move, attack, defense, hp: left }) => ({
      isStrong: move === "strong",
      attack,
      defense,
      hp: left,
    })),
  }));
  expect(JSON.stringify(fast)).to.equal(JSON.stringify({ turns: expected, left: hp[0] - hp[1], length: turns.length }));
}

describe("the fast simulator", () => {
  it("strikes as the reference engine does on the same shuffles, for 2,000 random pairs of fighters", () => {
    const random = seeded("fast battles");
    const fighters = Array.from({ length: 200 }, () => randomFighter(random));
    for (let seed = 0; seed < 2000; seed++) expectSameStrikes([random.oneOf(fighters), random.oneOf(fighters)], seed);
  });

  it("does so for the vectors' fighters, and for hands that fill every packed field", () => {
    for (const { scenario } of BATTLE_VECTORS)
      for (let seed = 0; seed < 5; seed++) expectSameStrikes(scenario.players, seed);
    const tank = { hp: 500, intelligence: 8, defense: 255 };
    const ofOneCard = (["add", "perCard", "sustain", "grow"] as const).flatMap((effect) =>
      (["specialOffense", "specialDefense"] as const).map((kind) => ({ kind, effect, amount: 63 })),
    );
    const decks = [
      ...ofOneCard,
      { kind: "offense", amount: 63 },
      { kind: "defense", amount: 63 },
      { kind: "specialOffense", effect: "double" },
      { kind: "specialOffense", effect: "pierce" },
    ] as const;
    const fighters = decks.map((card) => fighter(tank, Array(40).fill(card)));
    for (const a of fighters) for (const b of fighters) expectSameStrikes([a, b], 1);
  });

  it("draws no card twice between shuffles, every card as often in each place, and tosses a fair coin", () => {
    const slow = fighter({ hp: 10, intelligence: 8, defense: 255 }, Array(47).fill({ kind: "defense", amount: 1 }));
    const counts = [0, 39, 40].map((place) => ({ place, seen: Array<number>(47).fill(0) }));
    const coins = [0, 0];
    for (let seed = 0; seed < 4000; seed++) {
      const { turns } = playFast([slow, slow], seed);
      const drawn = turns.flatMap(({ hands }) => hands[seed % 2]);
      expect(new Set(drawn.slice(8 * TURNS_PER_SHUFFLE)).size).to.equal(8 * TURNS_PER_SHUFFLE);
      for (const { place, seen } of counts) seen[drawn[place]]++;
      for (const { first } of turns) coins[first]++;
    }
    expect([...counts.map(({ seen }) => seen), coins].map((seen) => fitsDistribution(seen))).to.deep.equal([
      true,
      true,
      true,
      true,
    ]);
  });
});
