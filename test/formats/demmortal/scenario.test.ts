import { expect } from "chai";
import fc from "fast-check";
import { InputError, walkScenario } from "../../../src/entries/engine";
import { readFormat, walkScenarioFormat } from "../../../src/entries/sdk";
import { propertyRuns } from "../../support/effort";
import { savedForms } from "../../support/saved-forms";
import vectors from "../../vectors/walks.json";

const rider = { id: 4, guild: "beastRider", ability: "talent", power: 2, c: 3, m: 4 };
const illusion = { ...rider, illusion: true };
const plain = { ...rider, guild: "plain" };
const read = (scenario: unknown) => readFormat(walkScenarioFormat, JSON.stringify(scenario));
const deckOf = (...deck: unknown[]) => ({ start: 1, deck });

describe("the Demmortal scenario format", () => {
  it("reads an illusion on either side of its card, under the rulebook unless told", () => {
    expect(read(deckOf(illusion, rider))).to.deep.equal({
      rules: "rulebook",
      start: 1,
      deck: [
        { card: rider, illusion: true },
        { card: rider, illusion: false },
      ],
    });
  });

  it("reads the same from any editor", () => {
    const { scenario } = vectors[0];
    for (const [form, bytes] of Object.entries(savedForms(JSON.stringify(scenario, null, 2)))) {
      expect(readFormat(walkScenarioFormat, bytes), form).to.deep.equal(read(scenario));
    }
  });

  it("ignores spaces that strayed inside the quotes", () => {
    const spaced = { ...deckOf({ ...plain, guild: " plain ", ability: "talent " }), rules: " rulebook" };
    expect(read(spaced)).to.deep.equal(read(deckOf(plain)));
  });

  const refusals: [unknown, string][] = [
    [deckOf(), "deck must have at least 1"],
    [{ deck: [plain] }, "start is missing"],
    [{ ...deckOf(plain), start: 2 }, "start must be a place from 1 to 1, not 2"],
    [{ ...deckOf(plain), start: 0 }, "start must be at least 1, not 0"],
    [{ ...deckOf(plain), rules: "house" }, 'rules must be "rulebook" or "advertised", not "house"'],
    [{ ...deckOf(plain), seed: 1 }, 'the scenario has an unknown field "seed"'],
    [deckOf({ ...plain, power: 5 }), "deck[0].power must be at most 4, not 5"],
    [deckOf({ ...plain, c: 0 }), "deck[0].c must be at least 1, not 0"],
    [deckOf({ ...plain, m: 44 }), "deck[0].m must be at most 9, not 44"],
    [deckOf({ ...plain, id: 1.5 }), "deck[0].id must be a whole number"],
    [deckOf({ ...plain, ability: undefined }), "deck[0].ability is missing"],
    [deckOf({ ...plain, guild: "titan" }), 'not "titan"'],
    [deckOf({ id: 1, guild: "god", power: 1 }), 'deck[0] has an unknown field "power"'],
    [deckOf(rider, rider), "deck[1].id repeats card 4 from deck[0]"],
    [deckOf(rider, illusion, illusion), "deck[2].id repeats the illusion of card 4 from deck[1]"],
    [deckOf(plain, { ...plain, illusion: true }), "deck[1].illusion is only for a Beast Rider"],
    [deckOf({ id: 1, guild: "god", illusion: true }), "deck[0].illusion is only for a Beast Rider"],
    [deckOf(plain, illusion), "deck[1].guild must be the same as that of its card, deck[0]"],
    [deckOf(rider, { ...illusion, m: 9 }), "deck[1].m must be the same"],
    [deckOf(illusion), "deck[0] is an illusion of card 4, which is not in the deck"],
  ];
  for (const [scenario, message] of refusals) {
    it(`refuses: ${message}`, () => {
      expect(() => read(scenario)).to.throw(InputError, message);
    });
  }

  it("refuses a file above its size limit", () => {
    expect(() => readFormat(walkScenarioFormat, new Uint8Array(2 ** 25 + 1))).to.throw(InputError, "32 MiB");
  });

  describe("under fuzzing", () => {
    const settings = { seed: 7777, numRuns: propertyRuns(1000, 100_000) };
    const scenarios = fc.constantFrom(
      ...vectors.map(({ scenario }) => scenario).filter(({ deck }) => deck.length < 12),
    );

    function playsOrRefuses(content: string | Uint8Array): void {
      let scenario;
      try {
        scenario = readFormat(walkScenarioFormat, content);
      } catch (error) {
        expect(error).to.be.instanceOf(InputError);
        expect((error as Error).message).to.not.include("\n");
        return;
      }
      const { rounds, winners } = walkScenario(scenario);
      expect(rounds.length).to.be.within(1, 95);
      expect(winners.length).to.be.within(1, 2);
    }

    it("plays a scenario with any one value replaced, or refuses it in one line", () => {
      const fields = fc.constantFrom("rules", "start", "deck", "id", "guild", "ability", "power", "c", "m", "illusion");
      const values = fc.oneof(fc.integer({ min: -1, max: 10 }), fc.constantFrom("god", "beastRider"), fc.jsonValue());
      const property = fc.property(scenarios, fields, values, fc.nat(), (scenario, field, value, place) => {
        const deck = scenario.deck.map((entry, i) =>
          i === place % scenario.deck.length ? { ...entry, [field]: value } : entry,
        );
        playsOrRefuses(JSON.stringify(field in scenario ? { ...scenario, [field]: value } : { ...scenario, deck }));
      });
      fc.assert(property, settings);
    });

    it("does the same with damaged bytes", () => {
      const property = fc.property(scenarios, fc.nat(), fc.uint8Array({ maxLength: 4 }), (scenario, offset, damage) => {
        const bytes = Buffer.from(JSON.stringify(scenario));
        bytes.set(damage, offset % (bytes.length - 4));
        playsOrRefuses(bytes);
      });
      fc.assert(property, settings);
    });
  });
});
