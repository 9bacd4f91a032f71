import { expect } from "chai";
import { ethers } from "hardhat";
import {
  baseDeck,
  COLLECTION_SIZE,
  type DemmortalCard,
  playDraw,
  revealCards,
  RULE_SETS,
  streamWords,
} from "../../../src/entries/engine";
import { writeDeck } from "../../support/demmortal-deck";
import { decodeTrace, traceOf } from "../../support/demmortal-traces";
import { LONG_TIMEOUT_MS, propertyRuns } from "../../support/effort";
import { seeded } from "../../support/seeded";

interface Deck {
  name: string;
  minted: number;
  draws: number;
  isBurned?: (id: number) => boolean;
  allRiders?: boolean;
  size?: number;
}

const DECKS: Deck[] = [
  ...[1, 2, 3, 5, 17, 100].map((minted) => ({ name: `${minted} cards`, minted, draws: 60 })),
  { name: "one Beast Rider", minted: 1, allRiders: true, draws: 20, size: 2 },
  { name: "30 Beast Riders", minted: 30, allRiders: true, draws: 60 },
  { name: "the full collection", minted: COLLECTION_SIZE, draws: 240, size: 8221 },
  { name: "a fully upgraded collection", minted: COLLECTION_SIZE, allRiders: true, draws: 120, size: 15_544 },
  { name: "nine cards in ten burned", minted: COLLECTION_SIZE, isBurned: (id) => (id * id) % 1009 > 100, draws: 120 },
  {
    name: "a few burned, and a long run",
    minted: COLLECTION_SIZE,
    isBurned: (id) => id % 2500 === 0 || (id > 3000 && id < 4700),
    draws: 120,
  },
];

describe("Solidity's draws and the engine's", function () {
  this.timeout(LONG_TIMEOUT_MS);

  for (const { name, minted, draws, isBurned, allRiders, size } of DECKS) {
    it(`agree round by round on ${name}`, async () => {
      const random = seeded(`differential/${name}`);
      const harness = await ethers.deployContract("CollectionHarness");
      const { chainId } = await ethers.provider.getNetwork();
      const seed = random.hash();
      await harness.deal(seed, Math.min(minted, 4000));
      if (minted > 4000) await harness.deal(seed, minted);

      const cards = revealCards({ chainId, contract: await harness.getAddress(), seed }, minted).map(
        (card): DemmortalCard => (allRiders && card.guild !== "god" ? { ...card, guild: "beastRider" } : card),
      );
      if (allRiders || isBurned)
        await writeDeck(
          harness,
          cards.map(({ id, guild }) => ({ guild, burned: isBurned?.(id) })),
          0,
        );
      const base = baseDeck(cards.filter(({ id }) => !isBurned?.(id)));
      if (size) expect(base).to.have.length(size);

      for (let draw = 0; draw < draws * propertyRuns(1, 20); draw++) {
        const key = random.hash();
        const expected = traceOf(playDraw(base, RULE_SETS[draw % 2], streamWords(key)));
        const { traced, played } = await harness.draw.staticCall(key, draw % 2);
        expect(decodeTrace(traced), key).to.eql(expected);
        expect(decodeTrace(played), key).to.eql({ ...expected, rounds: [] });
      }
    });
  }
});
