import { expect } from "chai";
import { applyDeckChanges, baseDeck, type DeckChange, InputError, placesOfCard } from "../../../src/entries/engine";
import { god, mortal } from "./fixtures";

const upgrade = (id: number): DeckChange => ({ kind: "upgrade", id });
const burn = (id: number): DeckChange => ({ kind: "burn", id });

describe("Demmortal engine: the base deck", () => {
  const cards = [mortal(1, { guild: "bandit" }), god(2), mortal(3, { guild: "beastRider" }), mortal(4, { power: 3 })];
  const listAfter = (...changes: DeckChange[]) =>
    baseDeck(applyDeckChanges(cards, changes)).map(({ card, illusion }) => (illusion ? `${card.id}*` : `${card.id}`));

  it("lists cards by id and then illusions by id, in whatever order they come", () => {
    expect(listAfter()).to.deep.equal(["1", "2", "3", "4", "3*"]);
    expect(baseDeck([...cards].reverse())).to.deep.equal(baseDeck(cards));
    expect(placesOfCard(baseDeck(cards), 3)).to.deep.equal([3, 5]);
  });

  it("drops a burned card with its illusion", () => {
    expect(listAfter(burn(3))).to.deep.equal(["1", "2", "4"]);
  });

  it("adds a new Beast Rider's illusion in the order of ids", () => {
    expect(listAfter(upgrade(1))).to.deep.equal(["1", "2", "3", "4", "1*", "3*"]);
  });

  it("moves a card up one guild at a time and keeps its traits", () => {
    const after = (count: number) => applyDeckChanges(cards, Array<DeckChange>(count).fill(upgrade(4)))[3];
    expect([1, 2, 3, 4].map((count) => after(count).guild)).to.deep.equal(["smith", "enchant", "bandit", "beastRider"]);
    expect(after(4)).to.deep.equal({ ...cards[3], guild: "beastRider" });
    expect(cards[3].guild).to.equal("plain");
  });

  it("refuses a change that the rules do not allow", () => {
    expect(() => listAfter(upgrade(2))).to.throw(InputError, "card 2 is a God");
    expect(() => listAfter(upgrade(3))).to.throw(InputError, "card 3 is a Beast Rider");
    expect(() => listAfter(burn(4), upgrade(4))).to.throw(InputError, "cannot upgrade card 4");
    expect(() => listAfter(burn(5))).to.throw(InputError, "cannot burn card 5");
  });
});
