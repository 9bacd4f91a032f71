import { expect } from "chai";
import {
  COLLECTION_SIZE,
  dealCards,
  type DemmortalCard,
  GUILDS,
  InputError,
  revealCards,
  simulatedCollection,
  simulationWords,
  substream,
  type Words,
} from "../../../src/entries/engine";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";
import { countsOf } from "./fixtures";

const GUILD_COUNTS = [5400, 777, 666, 480, 444, 10];
const GUILD_SHARES = GUILD_COUNTS.map((count) => count / COLLECTION_SIZE);

const guildCounts = (cards: readonly DemmortalCard[]) =>
  GUILDS.map((guild) => cards.filter((card) => card.guild === guild).length);
const mortalsOf = (cards: readonly DemmortalCard[]) => cards.filter((card) => card.guild !== "god");

describe("Demmortal engine: the reveal", () => {
  const origin = { chainId: 1, contract: `0x${"11".repeat(20)}`, seed: seeded("reveal").hash() };
  let collections: DemmortalCard[][];

  before(() => {
    collections = ["a", "b", "c", "d"].map((seed) => simulatedCollection(seed));
  });

  it("deals the exact guild counts", () => {
    for (const cards of collections) expect(guildCounts(cards)).to.deep.equal(GUILD_COUNTS);
  });

  it("gives an id the same card however many were minted", () => {
    expect(revealCards(origin, 40)).to.deep.equal(revealCards(origin, 400).slice(0, 40));
    expect(revealCards(origin, 0)).to.deep.equal([]);
    expect(() => revealCards(origin, 7778)).to.throw(InputError, "not 7778");
  });

  it("deals other cards for another chain, contract or seed", () => {
    for (const change of [{ chainId: 2 }, { contract: `0x${"22".repeat(20)}` }, { seed: seeded("other").hash() }]) {
      expect(revealCards({ ...origin, ...change }, 20)).to.not.deep.equal(revealCards(origin, 20));
    }
  });

  describe("an id's guild", () => {
    const firstIdsAreFair = (words: Words) => {
      const reveals = Array.from({ length: 4000 }, (_, run) => dealCards(substream(words, run), () => 0n, 3));
      return [0, 1, 2].every((index) =>
        fitsDistribution(guildCounts(reveals.map((cards) => cards[index])), GUILD_SHARES),
      );
    };

    it("follows the guilds' shares", () => {
      expect(firstIdsAreFair(simulationWords("guilds"))).to.equal(true);
    });

    it("fails that test when picks come from a small range, which favours the low ones", () => {
      const words = simulationWords("guilds");
      expect(firstIdsAreFair((index) => words(index) % 10_000n)).to.equal(false);
    });

    it("does not depend on where in the collection the id is", () => {
      const rare = collections.flat().filter(({ guild }) => guild !== "plain");
      const bySeventh = countsOf(rare.map(({ id }) => Math.ceil(id / 1111)));
      expect(bySeventh).to.have.length(7);
      expect(fitsDistribution(bySeventh)).to.equal(true);
    });
  });

  it("makes all 648 combinations of traits equally likely", () => {
    const counts = countsOf(
      mortalsOf(collections.flat()).map((card) => [card.ability, card.power, card.c, card.m].join()),
    );
    expect(counts).to.have.length(2 * 4 * 9 * 9);
    expect(fitsDistribution(counts)).to.equal(true);
  });

  it("gives every guild the same traits", () => {
    for (const guild of GUILDS.filter((name) => name !== "god")) {
      const members = mortalsOf(collections.flat()).filter((card) => card.guild === guild);
      const counts = countsOf(members.map((card) => `${card.ability} ${card.power}`));
      expect(counts, guild).to.have.length(8);
      expect(fitsDistribution(counts), guild).to.equal(true);
    }
  });
});
