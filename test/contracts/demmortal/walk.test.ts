import { expect } from "chai";
import { ethers } from "hardhat";
import {
  ABILITIES,
  type DemmortalCard,
  GUILDS,
  RULE_SETS,
  type RuleSet,
  walkScenario,
} from "../../../src/entries/engine";
import type { WalkHarness } from "../../../typechain-types";
import { decodeTrace, encodeCard, traceOf } from "../../support/demmortal-traces";
import { seeded } from "../../support/seeded";
import vectors from "../../vectors/walks.json";

describe("DeckWalk", () => {
  let harness: WalkHarness;
  before(async () => {
    harness = await ethers.deployContract("WalkHarness");
  });

  async function play(rules: RuleSet, start: number, deck: DemmortalCard[]) {
    return decodeTrace(await harness.play(RULE_SETS.indexOf(rules), start, Buffer.concat(deck.map(encodeCard))));
  }

  for (const { name, scenario, expected } of vectors) {
    it(`plays the vector: ${name}`, async () => {
      const rules = (scenario.rules ?? "rulebook") as RuleSet;
      expect(await play(rules, scenario.start, scenario.deck as DemmortalCard[])).to.eql(expected);
    });
  }

  it("agrees with the engine on tiny decks full of Bandits and Enchants, where the ring's ends matter", async () => {
    const random = seeded("tiny walks");
    const guilds = [...GUILDS, "bandit", "bandit", "bandit", "enchant", "enchant", "plain"] as const;
    const seen = new Set<string>();
    for (let run = 0; run < 300; run++) {
      const cards = Array.from({ length: random.int(1, 6) }, (_, i): DemmortalCard => {
        const traits = {
          ability: random.oneOf(ABILITIES),
          power: random.int(1, 4),
          c: random.int(1, 9),
          m: random.int(1, 9),
        };
        return { id: 1 + ((i * 5 + run) % 7) * 256, guild: random.oneOf(guilds), ...traits };
      });
      const [rules, start] = [random.oneOf(RULE_SETS), random.int(1, cards.length)];
      const walk = walkScenario({ rules, start, deck: cards.map((card) => ({ card, illusion: false })) });
      expect(await play(rules, start, cards)).to.eql(traceOf(walk));
      if (walk.robbed) seen.add(`${walk.winners.length} of ${Math.min(cards.length, 3)}`);
    }
    expect([...seen]).to.have.members(["1 of 2", "1 of 3", "2 of 3"]);
  });

  it("has room for the longest draw, 95 rounds on different cards", async () => {
    const deck = Array.from({ length: 95 }, (_, i): DemmortalCard => {
      return { id: i + 1, guild: "plain", ability: i < 45 ? "talent" : "determination", power: 1, c: 1, m: 1 };
    });
    const { rounds, potl, winners, ending } = await play("rulebook", 1, deck);
    expect([rounds.length, potl.length, winners, ending]).to.eql([95, 94, [95], "balance"]);
  });
});
