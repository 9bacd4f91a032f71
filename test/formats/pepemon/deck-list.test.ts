import { expect } from "chai";
import fc from "fast-check";
import { type Design, FIRST_SET, InputError, resolveDeckList } from "../../../src/entries/engine";
import { deckListFormat, deckListLines, readFormat } from "../../../src/entries/sdk";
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

  const EXPORTS = {
    "MTG Arena":
      "About\nName Hot hops\n\nCommander\n1 Cinderhop (FD1) 1\n\nDeck\n30 Belly Flop (FD1) 12\n10 Lily Pad (FD1) 30 *F*",
    MTGO: "1 Cinderhop\n30 Belly Flop\n10 Lily Pad\n\n",
    "MTGO's .dek": `<?xml version="1.0"?>\n<Deck>\n  <NetDeckID>0</NetDeckID>\n${TEXT.replace(/^(?:(\d+) )?(.+)$/gm, (_, count = 1, name) => `  <Cards CatID="7" Quantity="${count}" Sideboard="false" Name="${name}" />`)}</Deck>`,
    "MTGO's table":
      'Card Name,Quantity,ID #,Rarity,Set,Collector #,Premium,Sideboarded\n"Cinderhop",1,7,Rare,FD1,1/60,No,No\n"Belly Flop",30,8,Common,FD1,2/60,Yes,No\nLily Pad,10,9,Common,FD1,3/60,No,No\n,,,',
    "a spreadsheet, with a title, its own order and a sum":
      'sep=;\nMy deck;;\n\n Note ; Qty ; Name \n; 1;Cinderhop\n"a; b" ;30,00; "Belly Flop"\n;1E+01;Lily Pad\n;41;Total',
    "a spreadsheet, with an empty first column":
      "\tCard Name\tQuantity\n\tCinderhop\t1\n\tBelly Flop\t30\n\tLily Pad\t10",
    "a chat": `\`\`\`\n${TEXT}\`\`\``,
    Hearthstone:
      "### Hot hops\n# Class: Cinderhop\n# Format: Standard\n#\n# 30x (1) Belly Flop\n# 10x (2) Lily Pad\n#\nAAECAQcAAAAAAAA=\n#\n# To use this deck, copy it",
    "Pokémon TCG Live":
      "Pokémon: 1\n1 Cinderhop FD1 1\n\nTrainer: 2\n30 Belly Flop FD1 12\n10 Lily Pad PR-FD 30 PH\n\nEnergy: 0\n\nTotal Cards: 41",
    "someone with headings": "Pepemon: 1\nCinderhop\n\nDeck (40 cards):\n- Belly Flop x30\n* 10 Lily Pad",
    "someone with one heading": "Pepemon: Cinderhop\n# Sideboard: none yet\n30 Belly Flop\n10 Lily Pad",
  };
  for (const [tool, text] of Object.entries(EXPORTS)) {
    it(`reads the list of ${tool}`, () => void expect(read(text)).to.deep.equal(LIST));
  }

  it("leaves out a sideboard, however it is marked, and says so", () => {
    const marked = ["// Sideboard\n", "\nSideboard\n", "SIDEBOARD:\n", "# Sideboard (15)\n", "[sideboard]\n", "SB: "];
    const adorned = [
      "// --- Sideboard ---\n",
      "// 15 Sideboard\n",
      "Sideboard\n// Defense\n",
      "Sideboard (15)\nDefense (15)\n",
    ];
    const texts = [
      ...[...marked, ...adorned].map((mark) => `${TEXT}${mark}15 Lily Pad`),
      `Companion\n15 Lily Pad\n\nDeck\n${TEXT}`,
      EXPORTS["MTGO's .dek"].replace("</Deck>", '<Cards Quantity="15" Sideboard="true" Name="Lily Pad"/></Deck>'),
      `${EXPORTS["MTGO's table"]}\nLily Pad,15,9,Common,FD1,3/60,No,Yes`,
      EXPORTS.Hearthstone.replace("#\nAAE", "#   15x (2) Lily Pad\nAAE"),
    ];
    const notes = ['Left out, as a deck has no sideboard: "15 Lily Pad".'];
    for (const text of texts) expect(read(text), text).to.deep.equal({ ...LIST, notes });
  });

  it("counts what may be MTGO's sideboard if the deck has room, as release 0.2.0 did, and says which it did", () => {
    const [fits, tooMany] = [read(`${TEXT}\n15 Hop Back`), read(`${TEXT}10 Lily Pad\n\n15 Hop Back`)];
    expect([fits, tooMany].map((list) => resolveDeckList(list).cards.length)).to.deep.equal([55, 50]);
    expect(fits.notes?.[0]).to.contain("Counted in the deck: the 15 cards after the last empty line, from line 5");
    expect(tooMany.notes?.[0]).to.contain("Left out as a sideboard");
  });

  it("notes what may be a sideboard under a heading for the deck, or under a comment that speaks of one", () => {
    expect(read(`Deck\n${TEXT}\n15 Hop Back`).notes?.[0]).to.contain("the 15 cards after the last empty line");
    expect(read(`${TEXT}// Sideboard: vs Chorus\n15 Hop Back`).notes).to.deep.equal([
      'Counted in the deck: the 15 cards under the comment in line 4. To leave them out, write "Sideboard" above them.',
    ]);
    expect(read(`${TEXT}\nDefense\n15 Hop Back`).notes).to.equal(undefined);
  });

  it("notes a total that is not the deck's", () => {
    expect(read(`${TEXT}Total Cards: 60`).notes).to.deep.equal([
      "The list says that it has 60 cards, but its deck has 41.",
    ]);
  });

  it("takes a card's name before any other meaning, and a card in a comment for a comment", () => {
    const action = { kind: "offense", amount: 1 } as const;
    const names = ["Sideboard", "Ray x2", "Ray (FD1)", "Ray"];
    const designs = [FIRST_SET.designs[0], ...names.map((name) => ({ name, rarity: "rare" as const, action }))];
    const { cards } = read("Cinderhop\nSideboard\nRay x2\n37 Ray (FD1)\nRay\n# 2x (1) Ray", designs);
    expect(cards).to.deep.equal(names.map((name, i) => ({ count: i === 2 ? 37 : 1, name })));
  });

  const refusals = [
    ["AAECAQcAAAAAAAA=", "this is a Hearthstone deck code"],
    ["Cinderhop\n30 Belly Flop\nSideboard\n10 Lily Pad", 'not 30. Left out, as a deck has no sideboard: "10 Lily Pad"'],
    ["Name,Quantity\nCinderhop,n/a", 'line 2: the count must be a whole number, not "n/a"'],
    ["Name,Quantity\nCinderhop,1.000", 'line 2: the count must be a whole number, not "1.000"'],
    ["Name,Quantity,Sideboarded\nCinderhop,1,ja", "line 2: the sideboard's column must say yes or no"],
    ["4 Lily Pad\nName,Quantity\nCinderhop,1", "line 1: a card stands above the table's titles"],
    ["```\nCinderhop\n40 Nothing\n```", "line 3: no card"],
    ["Cinderhop\nLily Pad 40", 'line 2: no card is named "Lily Pad 40"'],
    ["Cinderhop\n20 Lily Pad x2", 'line 2: no card is named "Lily Pad x2"'],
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
      expect(read(deckListLines(list).join("\n"))).to.deep.equal({ pepemon: list.pepemon, cards: list.cards });
    });
    fc.assert(splice, { seed: 1, numRuns: propertyRuns(500, 50_000) });
  });
});

describe("a deck list's rows", () => {
  const [{ pepemon }] = FIRST_SET.starters;
  const [first, second] = FIRST_SET.designs.filter((design) => "action" in design).map(({ name }) => name);
  const readList = (...lines: string[]) => readFormat(deckListFormat(), lines.join("\n"));

  it("leaves out a row that any column puts aside, and says so", () => {
    const { cards, notes } = readList(
      "Quantity,Name,Zone",
      `1,${pepemon},main`,
      `40,${first},main`,
      `5,${second},side`,
    );
    expect(cards).to.deep.equal([{ count: 40, name: first }]);
    expect(notes).to.deep.equal([`Left out, as a deck has no sideboard: "5 ${second}".`]);
  });

  it("refuses a table with two columns that could be the count", () => {
    expect(() => readList("Count,Name,Quantity", `1,${pepemon},1`)).to.throw(
      'both "Count" and "Quantity" could be the count',
    );
  });

  it("lists all bad lines in one refusal", () => {
    expect(() => readList(pepemon, "4 Zzzzz", `36 ${first}`, `0 ${second}`)).to.throw(/^line 2: .*; line 4: the count/);
    expect(() => readList("Quantity,Name", `x,${first}`, `y,${second}`)).to.throw(/^line 2: .*; line 3: the count/);
  });
});
