import { expect } from "chai";
import {
  type ActionCard,
  type BattleScenario,
  type Fighter,
  InputError,
  type Pepemon,
  playBattle,
  playBattleScenario,
  type ScenarioPlayer,
  simulationWords,
} from "../../../src/entries/engine";
import { BATTLE_VECTORS, copies, fighter, outline } from "./fighters";

const IN_ORDER = Array.from({ length: 40 }, (_, index) => index);
const offense = (amount: number): ActionCard => ({ kind: "offense", amount });
const defense = (amount: number): ActionCard => ({ kind: "defense", amount });
/** Its condition holds against no Pepemon here. */
const BLANK: ActionCard = { kind: "specialDefense", effect: "add", amount: 1, when: "foeType", type: "ghost" };

/** A player whose first hand is `hand`, filled up with blanks. */
function holding(hand: ActionCard[], stats: Partial<Pepemon> = {}): ScenarioPlayer {
  const deck = [...hand, ...copies(40 - hand.length, BLANK)];
  return { ...fighter(stats, deck), shuffles: Array<number[]>(100).fill(IN_ORDER) };
}

function firstStrike(attacker: ActionCard[], defender: ActionCard[] = []) {
  return playBattleScenario({ players: [holding(attacker, { speed: 11 }), holding(defender)] }).turns[0].strikes[0];
}

describe("Pepemon battle", () => {
  for (const { name, scenario, expected } of BATTLE_VECTORS) {
    it(`plays the vector: ${name}`, () => {
      expect(outline(playBattleScenario(scenario))).to.deep.equal(expected);
    });
  }

  it("names as winner the player who is left standing", () => {
    for (const { scenario } of BATTLE_VECTORS) {
      const { winner, hp } = playBattleScenario(scenario);
      expect(hp[winner]).to.be.above(0);
      expect(hp[1 - winner]).to.equal(0);
    }
  });

  it("traces every part of a strike, and what became of each special card", () => {
    const double: ActionCard = { kind: "specialOffense", effect: "double" };
    const strike = firstStrike(
      [
        offense(3),
        offense(5),
        double,
        double,
        { kind: "specialOffense", effect: "strong" },
        { ...double, when: "wounded" },
      ],
      [
        defense(4),
        defense(2),
        { kind: "specialDefense", effect: "perCard", amount: 3, when: "moveType", type: "fire" },
      ],
    );
    expect(strike).to.include({ attacker: 0, move: "strong", attack: 36, defense: 20, damage: 16, hp: 84 });
    expect(strike.attackParts).to.deep.equal({
      base: 20,
      plain: 8,
      specials: [
        { card: 2, outcome: "acted", bonus: 8 },
        { card: 3, outcome: "repeated", bonus: 0 },
        { card: 4, outcome: "acted", bonus: 0 },
        { card: 5, outcome: "unmet", bonus: 0 },
      ],
    });
    expect(strike.defenseParts).to.include({ base: 8, plain: 6 });
    expect(strike.defenseParts.specials[0]).to.deep.equal({ card: 2, outcome: "acted", bonus: 6 });
  });

  it("gives the same attack whatever the order of a hand", () => {
    const hand: ActionCard[] = [
      { kind: "specialOffense", effect: "add", amount: 7, when: "strongMove" },
      { kind: "specialOffense", effect: "perCard", amount: 2 },
      offense(4),
      { kind: "specialOffense", effect: "double" },
      { kind: "specialOffense", effect: "strong" },
    ];
    for (const cut of hand.keys()) {
      expect(firstStrike([...hand.slice(cut), ...hand.slice(0, cut)]).attack).to.equal(20 + 7 + 2 + 4 + 4);
    }
  });

  it("counts a Pepemon as wounded at exactly half of its HP, and not above", () => {
    const comeback = holding([{ kind: "specialOffense", effect: "add", amount: 9, when: "wounded" }]);
    const answerTo = (amount: number) =>
      playBattleScenario({ players: [holding([offense(amount)], { speed: 11 }), comeback] }).turns[0].strikes[1].attack;
    expect(answerTo(47)).to.equal(10);
    expect(answerTo(48)).to.equal(19);
  });

  it("says why a player strikes first", () => {
    const opening = (stats: Partial<Pepemon>) =>
      playBattleScenario({ players: [holding([]), holding([], stats)], coins: Array(100).fill(1) }).turns[0];
    expect(opening({ speed: 9, intelligence: 8 })).to.include({ first: 0, firstBy: "speed" });
    expect(opening({ intelligence: 7 })).to.include({ first: 1, firstBy: "intelligence" });
    expect(opening({})).to.include({ first: 1, firstBy: "coin" });
  });

  it("lasts 500 turns at most, with a shuffle before every fifth and first", () => {
    const wall = fighter({ hp: 500, defense: 255, intelligence: 8 });
    const { turns } = playBattle([wall, wall], simulationWords("walls"));
    expect(turns).to.have.length(500);
    expect(turns.map(({ shuffled }) => shuffled)).to.deep.equal(turns.map((_, index) => index % 5 === 0));
  });

  describe("refuses", () => {
    const withCard = (card: ActionCard) => fighter({}, [...copies(39, offense(3)), card]);
    const badFighters: [Fighter, string][] = [
      [fighter({ hp: 0 }), "pepemon.hp must be a whole number from 1 to 500, not 0"],
      [fighter({ hp: 501 }), "pepemon.hp"],
      [fighter({ hp: NaN }), "pepemon.hp"],
      [fighter({ intelligence: 9 }), "pepemon.intelligence"],
      [fighter({ speed: 1.5 }), "pepemon.speed"],
      [fighter({ defense: 256 }), "pepemon.defense"],
      [fighter({ strong: { power: -1, type: "air" } }), "pepemon.strong.power"],
      [fighter({}, copies(39, offense(3))), "deck must have 40 to 60 action cards, not 39"],
      [fighter({}, copies(61, offense(3))), "deck must have 40 to 60 action cards, not 61"],
      [withCard(offense(64)), "deck[39].amount"],
      [withCard({ kind: "defense" }), "deck[39].amount must be a whole number from 1 to 63, but is missing"],
      [withCard({ ...offense(3), when: "first" }), "deck[39].when must be left out"],
      [withCard({ ...offense(3), effect: "add" }), "deck[39].effect must be left out"],
      [withCard({ kind: "specialOffense", amount: 3 }), "deck[39].effect must be one of"],
      [withCard({ kind: "specialOffense", effect: "double", amount: 3 }), "deck[39].amount must be left out"],
      [withCard({ kind: "specialOffense", effect: "double", type: "air" }), "deck[39].type must be left out"],
      [withCard({ kind: "specialOffense", effect: "double", when: "foeType" }), "deck[39].type must be one of"],
      [withCard({ kind: "specialDefense", effect: "strong" }), "deck[39].effect cannot be"],
      [withCard({ kind: "specialOffense", effect: "strong", when: "strongMove" }), "deck[39].when cannot be"],
      [withCard({ kind: "specialOffense", effect: "strong", when: "moveType", type: "air" }), "deck[39].when cannot"],
    ];
    it("a Pepemon or a card outside the rules, by its field", () => {
      for (const [bad, message] of badFighters) {
        const play = () => playBattle([fighter(), bad], simulationWords("bad"));
        expect(play).to.throw(InputError, `players[1].${message}`);
      }
    });

    it("too few shuffles or coins, and a shuffle that is no permutation", () => {
      const shuffling = (...shuffles: number[][]): BattleScenario => ({
        players: [holding([], { speed: 11 }), { ...holding([]), shuffles }],
      });
      const cases: [BattleScenario, string][] = [
        [shuffling(IN_ORDER), "players[1].shuffles has 1, but turn 6 needs 2"],
        [
          shuffling(IN_ORDER.slice(1)),
          "players[1].shuffles[0] must hold each index from 0 to 39 once, but has 39 entries",
        ],
        [
          shuffling(IN_ORDER, IN_ORDER.with(0, 7)),
          "shuffles[1] must hold each index from 0 to 39 once, but has 7 twice",
        ],
        [shuffling(IN_ORDER.with(0, 40)), "but has 40"],
        [{ players: [holding([]), holding([])], coins: [0, 1] }, "coins has 2, but turn 3 needs a coin"],
      ];
      for (const [scenario, message] of cases) expect(() => playBattleScenario(scenario)).to.throw(InputError, message);
    });
  });
});
