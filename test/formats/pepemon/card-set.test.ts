import { expect } from "chai";
import fc from "fast-check";
import { checkFighter, fighterOf, FIRST_SET, InputError, resolveDeckList } from "../../../src/entries/engine";
import { cardSetFormat, readFormat } from "../../../src/entries/sdk";
import file from "../../../src/modes/pepemon/engine/first-set.json";
import { propertyRuns } from "../../support/effort";
import { damaged, edited, type Path } from "./edits";

const read = (value: unknown) => readFormat(cardSetFormat, JSON.stringify(value));
const ACTION = FIRST_SET.designs.findIndex((design) => "action" in design);

describe("card set file", () => {
  it("reads the first set as the engine has it", () => {
    expect(read(file)).to.deep.equal(FIRST_SET);
  });

  it("needs no starter decks", () => {
    expect(read(edited(file, ["starters"], undefined)).starters).to.deep.equal([]);
  });

  const refusals: [Path, unknown, string][] = [
    [["version"], 3, "version is 3, but this Fairdeck reads up to 2"],
    [["designs", 0, "maxCopies"], 1, "designs[0] is a Pepemon, which has no maxCopies"],
    [["designs", ACTION, "maxCopies"], 0, `designs[${ACTION}].maxCopies must be a whole number from 1 to 60, not 0`],
    [["designs", ACTION, "maxCopies"], 61, `designs[${ACTION}].maxCopies must be a whole number from 1 to 60, not 61`],
    [["designs", ACTION, "maxCopies"], 1, `${FIRST_SET.designs[ACTION].name}, and the format allows 1`],
    [["designs", 0, "colour"], "red", 'designs[0] has an unknown field "colour"'],
    [["designs", 0, "pepemon"], undefined, "designs[0] must have either pepemon or action"],
    [["designs", ACTION, "pepemon"], file.designs[0].pepemon, `designs[${ACTION}] must have either`],
    [["designs", 0, "pepemon", "hp"], 501, "designs[0].pepemon.hp must be a whole number from 1 to 500"],
    [["designs", ACTION, "action", "type"], "air", `designs[${ACTION}].action.type must be left out`],
    [["designs", 0, "name"], "é".repeat(17), "designs[0].name must be 1 to 32 bytes long, not 34"],
    [["designs", 0, "name"], "Frog #1", 'designs[0].name "Frog #1" cannot be typed in a deck list'],
    [["designs", 0, "name"], "3 Frogs", '"3 Frogs" cannot be typed'],
    [["designs", 0, "name"], "Frog\u001b[2J", "cannot be typed"],
    [["designs", 0, "name"], "Fr\u200bog", "invisible characters"],
    [["designs", 0, "name"], "Frog\ud83d", '"Frog\\ud83d" cannot be typed'],
    [["designs", 1, "name"], "CINDERHOP", 'designs[1].name "CINDERHOP" is used twice'],
    [["starters", 1, "name"], "wildfire", 'starters[1].name "wildfire" is used twice'],
    [["starters", 0, "pepemon"], "Lily Pad", "starters[0]: Lily Pad is an action card, not a Pepemon"],
    [["starters", 0, "cards", 0, "name"], "Mossback", "starters[0]: Mossback is a Pepemon, not an action card"],
    [["starters", 0, "cards", 0, "name"], "Nope", 'starters[0]: no card is named "Nope"'],
    [["starters", 0, "cards", 0, "count"], 1e12, "starters[0]: a deck must have 40 to 60 action cards"],
  ];
  for (const [path, value, message] of refusals) {
    it(`refuses with: ${message}`, () => {
      expect(() => read(edited(file, path, value))).to.throw(InputError, message);
    });
  }

  it("gives playable starter decks or an InputError, whatever is damaged", () => {
    const property = fc.property(damaged(file), (value) => {
      let set;
      try {
        set = read(value);
      } catch (error) {
        expect(error).to.be.instanceOf(InputError);
        return;
      }
      for (const starter of set.starters) checkFighter(fighterOf(resolveDeckList(starter, set.designs)), starter.name);
    });
    fc.assert(property, { seed: 1, numRuns: propertyRuns(150, 10_000) });
  });
});
