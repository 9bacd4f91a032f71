import { expect } from "chai";
import { ethers } from "hardhat";

describe("a renderer whose illustrator is deployed apart", () => {
  it("draws Demmortal as the renderer that deploys its own", async () => {
    const illustrator = await ethers.deployContract("DemmortalIllustrator");
    const core = await ethers.deployContract("DemmortalRendererCore", [illustrator]);
    const whole = await ethers.deployContract("DemmortalRenderer");
    expect(await core.ILLUSTRATOR()).to.equal(illustrator);
    expect(await core.pieceURI(1, "Anvil", 7)).to.equal(await whole.pieceURI(1, "Anvil", 7));
  });

  it("draws Pepemon as the renderer that deploys its own", async () => {
    const illustrator = await ethers.deployContract("PepemonIllustrator");
    const core = await ethers.deployContract("PepemonRendererCore", [illustrator]);
    const whole = await ethers.deployContract("PepemonRenderer");
    expect(await core.ILLUSTRATOR()).to.equal(illustrator);
    expect(await core.cardsContractURI()).to.equal(await whole.cardsContractURI());
  });

  for (const name of ["DemmortalRendererCore", "PepemonRendererCore"]) {
    it(`${name} refuses an illustrator that has no code`, async () => {
      const [account] = await ethers.getSigners();
      const factory = await ethers.getContractFactory(name);
      await expect(factory.deploy(account)).to.be.revertedWithCustomError(factory, "NotAContract").withArgs(account);
    });
  }
});
