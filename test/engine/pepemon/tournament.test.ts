import { expect } from "chai";
import { bracketOf, drawSeating, playTournament, tournamentPayouts } from "../../../src/entries/engine";
import { REFERENCE_DUEL, withStats } from "../../support/pepemon-fighters";
import { fitsDistribution } from "../../support/uniformity";

const ORIGIN = { chainId: 1, contract: `0x${"11".repeat(20)}`, id: 1, seed: `0x${"22".repeat(32)}` };
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const even = withStats(REFERENCE_DUEL[0], { hp: 12 });

describe("a tournament in the engine", () => {
  it("makes every placing, and so every bye, equally likely", () => {
    const counts = new Map<string, number>();
    for (let id = 1; id <= 3000; id++) {
      const seating = drawSeating([0, 2, 3, 7, 9], { ...ORIGIN, id }).join();
      counts.set(seating, (counts.get(seating) ?? 0) + 1);
    }
    expect(counts.size).to.equal(120);
    expect(fitsDistribution([...counts.values()])).to.equal(true);
  });

  it("gives nobody more than one bye, with any number of players", () => {
    for (let count = 2; count <= 256; count++) {
      const matches = bracketOf(upTo(count), () => 0);
      const rounds = Math.ceil(Math.log2(count));
      const firstRounds = upTo(count).map(
        (entry) => matches.find(({ entries }) => entries.includes(entry))?.roundsLeft,
      );
      expect(matches).to.have.length(count - 1);
      expect(firstRounds.filter((round) => round === rounds - 2)).to.have.length(2 ** rounds - count);
      expect(firstRounds.filter((round) => round === rounds - 1)).to.have.length(2 * count - 2 ** rounds);
    }
  });

  it("crowns the deck that wins every game, wherever it is seated, and leaves sealed entries out", () => {
    const strongest = withStats(even, {
      speed: 255,
      normal: { power: 255, type: "fire" },
      strong: { power: 255, type: "fire" },
    });
    for (let id = 1; id <= 10; id++) {
      const { champion, seating } = playTournament([even, null, even, strongest, even, even], 3, { ...ORIGIN, id });
      expect(champion).to.equal(3);
      expect(seating).to.have.members([0, 2, 3, 4, 5]);
    }
  });

  it("ends a match with the game that gives a majority", () => {
    const { matches } = playTournament(Array(32).fill(even), 5, ORIGIN);
    for (const { games, winner } of matches) {
      expect(games.filter((game) => game.winner === winner)).to.have.length(3);
      expect(games.at(-1)?.winner).to.equal(winner);
    }
    expect(new Set(matches.map(({ games }) => games.length))).to.have.keys(3, 4, 5);
  });

  it("pays equal parts within a round, and the champion the empty places and the odd wei", () => {
    const terms = { stake: 1001n, entered: 7, shares: [5000, 2500, 1500, 1000] };
    const matches = bracketOf([0, 1, 2, 3, 4], () => 0).map((match) => ({ ...match, games: [] }));
    const payouts = tournamentPayouts(terms, { matches: matches as never, champion: 3 });
    // Of the five opened stakes, 5,005: a quarter, half of 15% twice, and a quarter of 10% once.
    expect(payouts).to.deep.equal([375n, 1251n, 375n, 2879n, 125n, 0n, 0n]);
  });
});
