import { expect } from "chai";
import { AbiCoder, concat, id, keccak256, toBeHex } from "ethers";
import {
  estimateShare,
  InputError,
  openStream,
  picksFrom,
  simulationWords,
  streamKey,
  substream,
} from "../../src/entries/engine";

const origin = { chainId: 11155111, contract: `0x${"ab".repeat(20)}`, id: 7, seed: `0x${"cd".repeat(32)}` };

describe("the random stream", () => {
  it("follows the written format", () => {
    const fields = [id("fairdeck/1/draw"), origin.chainId, origin.contract, origin.id, origin.seed];
    const key = keccak256(
      AbiCoder.defaultAbiCoder().encode(["bytes32", "uint256", "address", "uint256", "bytes32"], fields),
    );
    expect(streamKey("draw", origin)).to.equal(key);
    expect(openStream("draw", origin)(300)).to.equal(BigInt(keccak256(concat([key, toBeHex(300, 32)]))));
  });

  it("gives each domain, chain, contract and id its own key for one seed", () => {
    const others = [{ chainId: 1 }, { contract: `0x${"ac".repeat(20)}` }, { id: 8 }].map((change) =>
      streamKey("draw", { ...origin, ...change }),
    );
    expect(new Set([streamKey("draw", origin), streamKey("battle", origin), ...others]).size).to.equal(5);
  });

  it("names a malformed origin", () => {
    expect(() => streamKey("draw", { ...origin, seed: "0x12" })).to.throw(InputError, "seed must be");
    expect(() => streamKey("draw", { ...origin, id: -1 })).to.throw(InputError, "id must be");
  });

  it("reads a word as digits of mixed bases", () => {
    const pick = picksFrom(3n + 10n * (6n + 7n * 1n));
    expect([pick(10), pick(7), pick(2), pick(9)]).to.deep.equal([3, 6, 1, 0]);
  });

  it("gives simulated games words that repeat for a seed and differ between games", () => {
    const first = (seed: string, game: number) => substream(simulationWords(seed), game)(0);
    expect(first("a", 1)).to.equal(first("a", 1));
    expect(new Set([first("a", 1), first("a", 2), first("b", 1)]).size).to.equal(3);
  });
});

describe("estimateShare", () => {
  it("gives Wilson's interval", () => {
    const { value, low, high } = estimateShare(50, 100);
    expect(value).to.equal(0.5);
    expect(low).to.be.closeTo(0.4038, 1e-4);
    expect(high).to.be.closeTo(0.5962, 1e-4);
  });

  it("does not claim certainty from no successes", () => {
    expect(estimateShare(0, 10).low).to.equal(0);
    expect(estimateShare(0, 10).high).to.be.closeTo(0.2775, 1e-4);
  });
});
