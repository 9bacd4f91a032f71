import { expect } from "chai";
import { ethers } from "hardhat";
import {
  type ActionCard,
  type BattleTrace,
  CONDITIONS,
  type Fighter,
  type Pair,
  playBattle,
  streamWords,
} from "../../../src/entries/engine";
import type { BattleHarness } from "../../../typechain-types";
import { BATTLE_VECTORS } from "../../engine/pepemon/fighters";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { copies, randomFighter, REFERENCE_DUEL, withStats } from "../../support/pepemon-fighters";
import { seeded } from "../../support/seeded";
import { loadoutOf, outlineOf, readTrace, wordsOf } from "./traces";

/** Names each special card that was laid down, and whether it acted. */
function playsIn(trace: BattleTrace, fighters: Pair<Fighter>): string[] {
  return trace.turns
    .flatMap(({ strikes }) => strikes)
    .flatMap(({ attacker, attackParts, defenseParts }) =>
      [attackParts, defenseParts].flatMap(({ specials }, side) =>
        specials.map(({ card, outcome }) => {
          const { kind, effect, when = "always" } = fighters[attacker ^ side].deck[card];
          return `${kind} ${effect} ${when} ${outcome}`;
        }),
      ),
    );
}

function everyPlay(): string[] {
  const cards = ["specialOffense", "specialDefense"].flatMap((kind) =>
    ["add", "perCard", "double", "sustain", "grow"].map((effect) => `${kind} ${effect}`),
  );
  const outcomes = (card: string, conditions: readonly string[]) => [
    `${card} always acted`,
    ...conditions.flatMap((when) => [`${card} ${when} acted`, `${card} ${when} unmet`]),
  ];
  const beforeMove = CONDITIONS.filter((when) => when !== "strongMove" && when !== "moveType");
  return [
    ...[...cards, "specialOffense pierce"].flatMap((card) => outcomes(card, CONDITIONS)),
    ...outcomes("specialOffense strong", beforeMove),
  ];
}

describe("Battle", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let harness: BattleHarness;
  before(async () => {
    harness = await ethers.deployContract("BattleHarness");
  });

  async function expectSameAsEngine(fighters: Pair<Fighter>, key: string): Promise<BattleTrace> {
    const expected = playBattle(fighters, streamWords(key));
    const [winner, trace] = await harness.traceStream(loadoutOf(fighters[0]), loadoutOf(fighters[1]), key);
    expect(readTrace(trace, fighters), key).to.deep.equal(outlineOf(expected));
    expect(winner, key).to.equal(expected.winner);
    return expected;
  }

  for (const { name, scenario, expected } of BATTLE_VECTORS) {
    it(`plays the vector: ${name}`, async () => {
      const [a, b] = scenario.players.map(loadoutOf);
      const [winner, trace] = await harness.traceWords(a, b, wordsOf(scenario));
      const turns = readTrace(trace, scenario.players).map(({ first, strikes }) => ({ first, strikes }));
      expect({ winner: Number(winner), turns }).to.deep.equal(expected);
    });
  }

  it("keeps the sums of the fullest hands apart", async () => {
    const random = seeded("full hands");
    const specials = (effect: ActionCard["effect"], amount?: number): ActionCard[] =>
      (["specialOffense", "specialDefense"] as const).flatMap((kind) => [
        { kind, effect, amount },
        { kind, effect, amount, when: "first" },
      ]);
    const plain: ActionCard[] = [
      { kind: "offense", amount: 63 },
      { kind: "defense", amount: 63 },
    ];
    const cards = [
      ...plain,
      ...specials("add", 63),
      ...specials("perCard", 63),
      ...specials("double"),
      ...specials("sustain", 63),
      ...specials("grow", 63),
    ];
    const once = (["strong", "pierce"] as const).map((effect): ActionCard => ({ kind: "specialOffense", effect }));
    for (const card of [...cards, ...once]) {
      for (const partner of [card, ...plain]) {
        const deck = [...copies(20, card), ...copies(20, partner)];
        const fighter = withStats({ ...REFERENCE_DUEL[0], deck }, { hp: 5, intelligence: 8, defense: 255 });
        await expectSameAsEngine([fighter, fighter], random.hash());
      }
    }
  });

  it("lets a defense grow for all 500 turns", async () => {
    const deck = copies(40, { kind: "specialDefense", effect: "grow", amount: 63 });
    const wall = withStats({ ...REFERENCE_DUEL[0], deck }, { hp: 500, intelligence: 8 });
    const { turns } = await expectSameAsEngine([wall, wall], seeded("growing walls").hash());
    expect(turns[499].strikes[0].defense).to.be.at.least(499 * 8 * 63);
  });

  it("ends the longest battle in turn 500, for the faster Pepemon", async () => {
    const [fast, slow] = REFERENCE_DUEL.map((fighter) => loadoutOf(withStats(fighter, { hp: 500, defense: 255 })));
    expect(await harness.play(slow, fast, seeded("longest").hash())).to.deep.equal([1, 500]);
  });

  it("gives the engine's whole trace for random fighters, with every effect under every condition", async () => {
    const random = seeded("battle differential");
    const seen = new Set<string>();
    for (let run = 0; run < propertyRuns(1000, 20_000); run++) {
      const fighters: Pair<Fighter> = [randomFighter(random), randomFighter(random)];
      for (const play of playsIn(await expectSameAsEngine(fighters, random.hash()), fighters)) seen.add(play);
    }
    expect([...seen]).to.include.members(everyPlay());
  });
});
