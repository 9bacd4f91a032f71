import { expect } from "chai";
import type { Walk } from "../../../src/entries/engine";
import { fairdeck, scratchFile } from "../../support/cli";
import vectors from "../../vectors/walks.json";

const walk = (scenario: unknown, ...flags: string[]) =>
  fairdeck(["lottery", "walk", scratchFile("scenario.json", scenario), ...flags]);

describe("fairdeck lottery walk", () => {
  it("prints every vector's result as JSON", async () => {
    for (const { name, scenario, expected } of vectors) {
      const { rounds, ...result } = JSON.parse((await walk(scenario, "--json")).stdout) as Walk;
      const { rounds: expectedRounds, ...expectedResult } = expected;
      expect(result, name).to.deep.include(expectedResult);
      expect(rounds, name).to.have.length(expectedRounds.length);
      rounds.forEach((round, index) => expect(round, name).to.include(expectedRounds[index]));
    }
  });

  it("tells a theft as a story", async () => {
    const deck = [
      { id: 7, guild: "bandit", ability: "determination", power: 2, c: 1, m: 1 },
      { id: 3, guild: "plain", ability: "determination", power: 3, c: 5, m: 2 },
      { id: 9, guild: "god" },
    ];
    expect((await walk({ start: 1, deck })).stdout.trimEnd().split("\n")).to.deep.equal([
      "A deck of 3 places, rulebook rules. The score starts at Talent 5, Determination 0.",
      "  1. Place 1: Bandit #7 adds 2 to Determination, 5 to 2. Magnets for 3 rounds. Next: 1 × 1 + 1 = 2.",
      "  2. Place 2, magnets on: Plain #3 adds 3 to Determination, 5 to 5.",
      "The scores balance at 5: Plain #3 reveals the treasure.",
      "The magnets are on. Beside it: Bandit #7 at place 1 and God #9 at place 3, so card #3 is robbed.",
      "Card #7 wins.",
      "One POTL goes to #3.",
    ]);
  });

  const told: [vector: string, words: string][] = [
    ["two Bandits share", "share the prize"],
    ["Determination passes 50", "Determination is above 50"],
    ["a God in round 1", "No card earns a POTL"],
    ["an Enchant wins with its second play", "twice"],
    ["advertised: an Enchant leaps over the balance", "(doubled)"],
    ["an illusion wins for its card", "the illusion of Beast Rider"],
  ];
  for (const [vector, words] of told) {
    it(`tells: ${vector}`, async () => {
      expect((await walk(vectors.find(({ name }) => name === vector)?.scenario)).stdout).to.include(words);
    });
  }

  it("names the field of a bad scenario in one line, with exit 2", async () => {
    const { exitCode, stdout, stderr } = await walk({ start: 2, deck: [{ id: 1, guild: "god" }] });
    expect([exitCode, stdout]).to.deep.equal([2, ""]);
    expect(stderr).to.match(/^fairdeck: .*start must be a place from 1 to 1, not 2\n$/);
  });
});
