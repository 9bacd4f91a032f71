import { loadFixture, mine, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { setTimeout as sleep } from "node:timers/promises";
import { deployEntropy } from "../support/entropy";
import { andUndo } from "../support/undo";

describe("the tests' chain", () => {
  for (const turn of ["one test", "the next"]) {
    it(`is at genesis for ${turn}`, async () => {
      expect(await time.latestBlock()).to.equal(0);
      await loadFixture(deployEntropy);
      await mine();
    });
  }

  it("gives the same blocks however much time passes", async () => {
    const hashAfter = (pauseMs: number) =>
      andUndo(async () => {
        await sleep(pauseMs);
        await deployEntropy();
        await time.increase(60);
        await mine();
        return (await ethers.provider.getBlock("latest"))?.hash;
      });
    expect(await hashAfter(2100)).to.equal(await hashAfter(0));
  });

  describe("in a suite with a `before` hook", () => {
    before(() => mine(5));

    for (const turn of ["one test", "the next"]) {
      it(`is as the hook left it for ${turn}`, async () => {
        expect(await time.latestBlock()).to.equal(5);
        await mine();
      });
    }
  });
});

describe("the shortcut for equal values", () => {
  it("passes nothing that differs, and nothing that is negated", () => {
    expect(() => expect({ a: [1n] }).to.deep.equal({ a: [2] })).to.throw("deeply equal");
    expect(() => expect({ a: [1] }).not.to.deep.equal({ a: [1] })).to.throw("not deeply equal");
    expect(() => expect({}).to.equal({})).to.throw("to equal");
    expect({ a: [1n] }).to.deep.equal({ a: [1] });
  });
});
