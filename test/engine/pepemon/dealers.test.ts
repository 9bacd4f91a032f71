import { expect } from "chai";
import { simulationWords, substream, type Words } from "../../../src/entries/engine";
import { type Deal, streamDealer } from "../../../src/modes/pepemon/engine/dealers";
import { seeded } from "../../support/seeded";
import { fitsDistribution } from "../../support/uniformity";
import { fighter } from "./fighters";

const SIZE = 40;
const SAMPLES = 8_000;
const IN_ORDER = Array.from({ length: SIZE }, (_, index) => index);
/** Five of its hands are its whole deck. */
const GENIUS = fighter({ intelligence: 8 });

function dealTurns(words: Words, turns: number): Deal[] {
  const deal = streamDealer([GENIUS, GENIUS], words);
  return Array.from({ length: turns }, (_, index) => deal(index + 1));
}

function pairsAreUniform(pairs: number[][], width: number, height: number): boolean {
  const counts = Array<number>(width * height).fill(0);
  for (const [x, y] of pairs) counts[x * height + y] += 1;
  return fitsDistribution(counts);
}

/** Is each card equally likely in each place? */
function placesAreUniform(orders: number[][]): boolean {
  return pairsAreUniform(
    orders.flatMap((order) => order.map((card, place) => [place, card])),
    SIZE,
    SIZE,
  );
}

describe("Pepemon dealing from a stream", () => {
  it("reads a turn's word as docs/randomness.md says: player 0's hand, player 1's, the coin", () => {
    const digits = [
      [3, 40],
      [0, 39],
      [39, 40],
      [1, 2],
    ];
    const word = digits.reduceRight((rest, [digit, bound]) => rest * BigInt(bound) + BigInt(digit), 0n);
    const deal = streamDealer([fighter({ intelligence: 2 }), fighter({ intelligence: 1 })], (i) =>
      i === 0 ? word : 0n,
    );

    const opening = deal(1);
    expect(opening.hands).to.deep.equal([[3, 1], [39]]);
    expect(opening.tossCoin()).to.equal(1);
    expect(deal(2).hands).to.deep.equal([[2, 0], [1]]);
    expect(deal(6).hands).to.deep.equal([[3, 1], [39]]);
  });

  describe("over many battles", () => {
    let battles: { orders: number[][]; coins: number[] }[];
    const orders = (which: number) => battles.map((battle) => battle.orders[which]);

    before(() => {
      const words = simulationWords("test/shuffles");
      battles = Array.from({ length: SAMPLES }, (_, battle) => {
        const deals = dealTurns(substream(words, battle), 10);
        const order = (seat: number, from: number) => deals.slice(from, from + 5).flatMap(({ hands }) => hands[seat]);
        return { orders: [order(0, 0), order(1, 0), order(0, 5)], coins: deals.map((deal) => deal.tossCoin()) };
      });
    });

    it("deals no card twice between two shuffles", () => {
      for (const order of battles.slice(0, 50).flatMap((battle) => battle.orders)) {
        expect(order.toSorted((a, b) => a - b)).to.deep.equal(IN_ORDER);
      }
    });

    it("puts each card in each place equally often, for both players and after a reshuffle", () => {
      for (const which of [0, 1, 2]) expect(placesAreUniform(orders(which))).to.equal(true);
    });

    it("shuffles independently of the other player, and of the shuffle before", () => {
      const topCards = (which: number) => battles.map((battle) => [battle.orders[0][0], battle.orders[which][0]]);
      expect(pairsAreUniform(topCards(1), SIZE, SIZE)).to.equal(true);
      expect(pairsAreUniform(topCards(2), SIZE, SIZE)).to.equal(true);
    });

    it("tosses a fair coin, independent of the hands and of the coin before", () => {
      expect(
        pairsAreUniform(
          battles.map(({ coins }) => [coins[0], coins[1]]),
          2,
          2,
        ),
      ).to.equal(true);
      expect(
        pairsAreUniform(
          battles.map(({ coins, orders }) => [coins[0], orders[1][7]]),
          2,
          SIZE,
        ),
      ).to.equal(true);
    });
  });

  describe("the same statistics fail", () => {
    it("a shuffle that swaps each card with any place", () => {
      const random = seeded("naive shuffle");
      const shuffle = () => {
        const pile = [...IN_ORDER];
        for (const top of IN_ORDER) {
          const any = random.int(0, SIZE - 1);
          [pile[top], pile[any]] = [pile[any], pile[top]];
        }
        return pile;
      };
      expect(placesAreUniform(Array.from({ length: SAMPLES / 2 }, shuffle))).to.equal(false);
    });

    it("a coin that falls one way 55 times in 100", () => {
      const random = seeded("bent coin");
      const toss = () => (random.int(1, 100) <= 55 ? 0 : 1);
      expect(
        pairsAreUniform(
          Array.from({ length: SAMPLES }, () => [toss(), toss()]),
          2,
          2,
        ),
      ).to.equal(false);
    });
  });
});
