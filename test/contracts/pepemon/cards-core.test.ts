import { expect } from "chai";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/modes/pepemon/sdk/designs";
import { act } from "./table";

describe("PepemonCards, under an operator's own terms", () => {
  async function prepare() {
    const [owner] = await ethers.getSigners();
    const catalogue = await ethers.deployContract("Catalogue", [owner]);
    await catalogue.addDesigns([designToStruct(FIRST_SET.designs[0])]);
    // No picture is asked for here, so any contract does as the renderer.
    const deploy = ({ renderer = catalogue.target, bps = 1000, name = "Pond Wars" } = {}) =>
      ethers.deployContract("PepemonCards", [owner, catalogue, renderer, owner, bps, name, "POND"]);
    return { owner, catalogue, deploy, cards: await deploy() };
  }

  it("has its operator's names, and sends no card to its own collection", async () => {
    const { owner, cards } = await prepare();
    expect([await cards.name(), await cards.symbol()]).to.eql(["Pond Wars", "POND"]);
    const shop = await ethers.deployContract("PuppetPlayer");
    await cards.setShop(shop);
    await act(shop, cards.mint.populateTransaction(owner, [1]));
    await expect(cards.transferFrom(owner, cards, 1)).to.be.revertedWithCustomError(cards, "ERC721InvalidReceiver");
  });

  it("refuses what the settings refuse", async () => {
    const { owner, cards, deploy } = await prepare();
    await expect(deploy({ bps: 1001 })).to.be.revertedWithCustomError(cards, "RoyaltyTooHigh");
    await expect(deploy({ renderer: owner.address })).to.be.revertedWithCustomError(cards, "NotAContract");
    await expect(deploy({ name: "" })).to.be.revertedWithCustomError(cards, "NameLengthOutOfRange");
  });
});
