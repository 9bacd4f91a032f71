import { expect } from "chai";
import fc from "fast-check";
import { InputError, playBattleScenario } from "../../../src/entries/engine";
import { battleScenarioFormat, readFormat } from "../../../src/entries/sdk";
import { BATTLE_VECTORS } from "../../engine/pepemon/fighters";
import { propertyRuns } from "../../support/effort";
import { damaged, edited, type Path } from "./edits";

const read = (value: unknown) => readFormat(battleScenarioFormat, JSON.stringify(value));
const [{ scenario }] = BATTLE_VECTORS;

describe("battle scenario file", () => {
  it("reads every vector unchanged", () => {
    for (const vector of BATTLE_VECTORS) expect(read(vector.scenario)).to.deep.equal(vector.scenario);
  });

  const refusals: [Path, unknown, string][] = [
    [["players"], [scenario.players[0]], "players must have at least 2 entries, not 1"],
    [["players", 1, "pepemon", "type"], "ice", "players[1].pepemon.type must be"],
    [["players", 0, "pepemon", "hp"], "full", "players[0].pepemon.hp must be a"],
    [["players", 0, "deck", 3, "amuont"], 3, 'players[0].deck[3] has an unknown field "amuont"'],
    [["players", 0, "shuffles"], undefined, "players[0].shuffles is missing"],
    [["coins"], [0, 2], "coins[1] must be 0 or 1, not 2"],
  ];
  for (const [path, value, message] of refusals) {
    it(`refuses with: ${message}`, () => {
      expect(() => read(edited(scenario, path, value))).to.throw(InputError, message);
    });
  }

  it("plays to a knockout or gives an InputError, whatever is damaged", () => {
    const property = fc.property(damaged(scenario), (value) => {
      let trace;
      try {
        trace = playBattleScenario(read(value));
      } catch (error) {
        expect(error).to.be.instanceOf(InputError);
        return;
      }
      expect(trace.hp[1 - trace.winner]).to.equal(0);
    });
    fc.assert(property, { seed: 1, numRuns: propertyRuns(300, 20_000) });
  });
});
