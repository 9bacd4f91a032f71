import { expect } from "chai";
import { ethers } from "hardhat";
import { type Domain, openStream } from "../../../src/entries/engine";
import { seeded } from "../../support/seeded";

const DOMAINS: Domain[] = ["guilds", "traits", "draw", "battle", "pack"];

describe("RandomStream", () => {
  it("gives the engine's words, for every domain and origin", async () => {
    const harness = await ethers.deployContract("StreamHarness");
    const tags = await harness.domains();
    const random = seeded("stream");
    for (let i = 0; i < 50; i++) {
      const [chainId, id, index] = [random.int(1, 2 ** 40), random.int(0, 2 ** 40), random.int(0, 2 ** 40)];
      const [contract, seed] = [random.hash().slice(0, 42), random.hash()];
      const expected = openStream(DOMAINS[i % 5], { chainId, contract, id, seed })(index);
      expect(await harness.word(tags[i % 5], chainId, contract, id, seed, index)).to.equal(expected);
    }
  });
});
