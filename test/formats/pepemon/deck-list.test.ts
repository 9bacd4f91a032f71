import { expect } from "chai";
import fc from "fast-check";
import { InputError } from "../../../src/engine";
import { FIRST_SET, resolveDeckList } from "../../../src/engine/pepemon";
import type { Design } from "../../../src/engine/pepemon";
import { readFormat } from "../../../src/formats";
import { deckListFormat, deckListLines } from "../../../src/formats/pepemon";
import { propertyRuns } from "../../support/effort";

const read = (content: string | Uint8Array, designs?: Design[]) => readFormat(deckListFormat(designs), content);
const TEXT = "Cinderhop\n30 Belly Flop\n10 Lily Pad\n";
const LIST = {
  pepemon: "Cinderhop",
  cards: [
    { count: 30, name: "Belly Flop" },
    { count: 10, name: "Lily Pad" },
  ],
};

describe("deck list", () => {
  it("reads back every starter deck that it writes", () => {
    for (const { pepemon, cards, description } of FIRST_SET.starters) {
      expect(read(deckListLines({ pepemon, cards }, description).join("\n"))).to.deep.equal({ pepemon, cards });
    }
  });

  it("keeps a comment on its own line, whatever it holds", () => {
    expect(read(deckListLines(LIST, "mine\n20 Lily Pad").join("\n"))).to.deep.equal(LIST);
  });

  it("gives the same deck however it is typed or saved", () => {
    const variants = [
      "# Hot\n\n  CINDERHOP  // fast\n30x belly   flop # cheap\n\t10 X LILY PAD",
      "1 Cinderhop\n29×\u00a0Belly Flop\n10\tLily Pad\u200b\nBelly Flop",
      "Cinderhop\n30xBelly Flop\n010 Lily Pad",
      `\ufeff${TEXT.replaceAll("\n", " \r\n")}`,
      Buffer.from(`\ufeff${TEXT}`, "utf16le"),
    ];
    for (const variant of variants) expect(read(variant)).to.deep.equal(LIST);
  });

  it("tells the x of a count from the x of a name", () => {
    const action = { kind: "offense", amount: 1 } as const;
    const designs = [
      FIRST_SET.designs[0],
      ...["X Ray", "Ray"].map((name) => ({ name, rarity: "rare" as const, action })),
    ];
    expect(read("Cinderhop\n20 X Ray\n5x X Ray\n15x Ray", designs).cards).to.deep.equal([
      { count: 25, name: "X Ray" },
      { count: 15, name: "Ray" },
    ]);
  });

  const refusals = [
    ["Cinderhop\n\n40 Bely Flopp", 'line 3: no card is named "Bely Flopp"; did you mean "Belly Flop"?'],
    ["# mine\ncindrhop", 'line 2: no card is named "cindrhop"; did you mean "Cinderhop"?'],
    ["Cinderhop\n40 thousand", 'did you mean "Thousand Lily Rampart"?'],
    ["Cinderhop\n0 Lily Pad", 'line 2: the count must be a whole number from 1 to 60, not "0"'],
    ["Cinderhop\n-4 Lily Pad", 'not "-4"'],
    ["Cinderhop\n2.5 Lily Pad", 'not "2.5"'],
    ["Cinderhop\n99999999999 Lily Pad", 'not "99999999999"'],
    ["Cinderhop\n4x", "line 2: a card's name must follow the count 4"],
    [`${TEXT}Mossback`, "line 4: a deck has one Pepemon, and Mossback would be a second"],
    ["2 Cinderhop", "line 1: a deck has one Pepemon"],
    ["40 Lily Pad", "must begin with a Pepemon's name"],
    ["# nothing", "the deck list is empty"],
    ["Cinderhop\n39 Lily Pad", "40 to 60 action cards, not 39"],
    [`${TEXT}21 Lily Pad`, "40 to 60 action cards, not 61"],
    [TEXT.padEnd(70_000), "larger than the limit of 64 KiB"],
  ];
  for (const [text, message] of refusals) {
    it(`refuses with: ${message}`, () => void expect(() => read(text)).to.throw(InputError, message));
  }

  it("gives a legal deck or a one-line InputError, whatever the text", () => {
    const piece = fc.oneof(
      fc.constantFrom("\n", " ", "x", "#", "//", "4", "Mossback", "\n10 Lily Pad\n", "__proto__"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const splice = fc.property(fc.array(piece, { maxLength: 5 }), fc.nat(TEXT.length), (pieces, at) => {
      let list;
      try {
        list = read(TEXT.slice(0, at) + pieces.join("") + TEXT.slice(at));
      } catch (error) {
        expect(error).to.be.instanceOf(InputError).with.property("message").not.match(/\n/);
        return;
      }
      expect(resolveDeckList(list).cards.length).to.be.within(40, 60);
      expect(read(deckListLines(list).join("\n"))).to.deep.equal(list);
    });
    fc.assert(splice, { seed: 1, numRuns: propertyRuns(500, 50_000) });
  });
});
