import { expect } from "chai";
import { ALL_CARDS, type CardCopy, findSpares } from "../../../src/modes/pepemon/engine";
import { fractionsFrom } from "../../../src/modes/pepemon/engine/lab/generator";

const [PEPEMON, LIMITED, UNLIMITED, ILLEGAL] = [1, 15, 16, 17];
const legal = (designId: number, more = {}) => ({ ...ALL_CARDS.designs[designId - 1], designId, ...more });
const format = { designs: [legal(PEPEMON), legal(LIMITED, { maxCopies: 2 }), legal(UNLIMITED)] };
const copies = (designId: number, ...ids: number[]) => ids.map((id) => ({ id, designId }));
const deckOf = (cards: CardCopy[]) => ({ pepemon: { id: 900, designId: PEPEMON }, cards });
const spareIds = (held: CardCopy[], ...decks: CardCopy[][]) =>
  findSpares(held, { decks: decks.map(deckOf), format }).map(({ id }) => id);

describe("Spare cards", () => {
  it("are the newest copies beyond the format's limit, and all copies of an illegal design", () => {
    const held = [...copies(LIMITED, 9, 3, 7, 5), ...copies(PEPEMON, 2, 1), ...copies(ILLEGAL, 4)];
    expect(spareIds(held)).to.deep.equal([2, 4, 7, 9]);
  });

  it("begin at the 61st copy of a design with no limit", () => {
    expect(spareIds(copies(UNLIMITED, ...Array.from({ length: 62 }, (_, i) => i + 1)))).to.deep.equal([61, 62]);
  });

  it("leave a deck the very cards that it has, and count those towards the limit", () => {
    expect(spareIds(copies(LIMITED, 1, 2, 3, 4), copies(LIMITED, 4))).to.deep.equal([2, 3]);
    expect(spareIds(copies(ILLEGAL, 1, 2, 3), copies(ILLEGAL, 2, 3))).to.deep.equal([1]);
  });

  it("leave two decks their different copies, though together those pass the limit", () => {
    expect(spareIds(copies(LIMITED, 1, 2, 3, 4, 5), copies(LIMITED, 1, 2), copies(LIMITED, 4, 5))).to.deep.equal([3]);
  });

  it("leave a deck a replacement for a card that it has lost", () => {
    expect(spareIds(copies(ILLEGAL, 2, 3, 4), copies(ILLEGAL, 1, 2))).to.deep.equal([4]);
  });

  it("never include a deck's card, and leave no spare behind, in random collections", () => {
    const random = fractionsFrom("spares");
    for (let round = 0; round < 200; round++) {
      const held = Array.from({ length: 30 }, (_, id) => ({ id, designId: LIMITED + Math.floor(3 * random()) }));
      const decks = [0.1, 0.3].map((share) => held.filter(() => random() < share));
      const spares = spareIds(held, ...decks);
      const kept = held.filter(({ id }) => !spares.includes(id));
      expect(kept).to.include.members(decks.flat());
      expect(spareIds(kept, ...decks)).to.deep.equal([]);
    }
  });
});
