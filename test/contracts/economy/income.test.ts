import { expect } from "chai";
import { ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { deploy, shippedSettings } from "../../../src/entries/ops";
import { accountKey } from "../../support/chain";

async function deployOfferedTo(owner: string, treasury?: string) {
  const local = shippedSettings("local");
  const settings = {
    ...local,
    owner,
    pepemon: { ...local.pepemon, cardSets: 1, treasury },
    demmortal: undefined,
    league: undefined,
    tournaments: undefined,
  };
  const { pepemon } = await deploy({ settings, rpc: ethers.provider, signer: new ethers.Wallet(accountKey(0)) });
  const at = <Name extends "Shop" | "PepemonCards" | "TestPPDEX">(name: Name, address?: string) =>
    ethers.getContractAt(name, address as string);
  const [shop, cards, ppdex] = [
    await at("Shop", pepemon?.shop),
    await at("PepemonCards", pepemon?.cards),
    await at("TestPPDEX", pepemon?.ppdex),
  ];
  const receivers = async () => [await shop.TREASURY(), (await cards.royaltyInfo(1, 100))[0]];
  return { owned: [shop, cards], shop, ppdex, receivers };
}

describe("Pepemon's income and royalty", () => {
  it("follow the owner who has accepted, so that a mistyped owner gets nothing", async () => {
    const [deployer, typo, heir, buyer] = await ethers.getSigners();
    const { owned, shop, ppdex, receivers } = await deployOfferedTo(typo.address);
    expect(await receivers()).to.deep.equal([deployer.address, deployer.address]);
    for (const contract of owned) {
      await contract.transferOwnership(heir);
      await contract.connect(heir).acceptOwnership();
    }
    await ppdex.connect(buyer).faucet();
    await ppdex.connect(buyer).approve(shop, ethers.MaxUint256);
    const [{ price }] = await shop.kits(0, 1);
    await expect(shop.connect(buyer).buyKit(1, 0)).to.changeTokenBalances(ppdex, [heir, typo], [price.ppdex, 0]);

    for (const contract of owned) await contract.connect(heir).renounceOwnership();
    expect([await shop.owner(), ...(await receivers())]).to.deep.equal([ZeroAddress, heir.address, heir.address]);
  });

  it("stay with a treasury that the settings name", async () => {
    const [, heir, treasury] = await ethers.getSigners();
    const { owned, receivers } = await deployOfferedTo(heir.address, treasury.address);
    for (const contract of owned) await contract.connect(heir).acceptOwnership();
    expect(await receivers()).to.deep.equal([treasury.address, treasury.address]);
  });
});
