import { expect } from "chai";
import { ethers } from "hardhat";

describe("a renderer", () => {
  for (const name of ["DemmortalRenderer", "PepemonRenderer"]) {
    it(`${name} refuses an illustrator that has no code`, async () => {
      const [account] = await ethers.getSigners();
      const factory = await ethers.getContractFactory(name);
      await expect(factory.deploy(account)).to.be.revertedWithCustomError(factory, "NotAContract").withArgs(account);
    });
  }
});
