import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { byRarity, drawFormatPack, FIRST_SET, openStream, packPool, type Rarity } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/entries/sdk";
import { Currency, deployEconomyWith, FIXED_COMMONS, fundPlayer, OPEN, SHOP_TERMS } from "../../support/economy";
import { seeded } from "../../support/seeded";

const RARITY_OF = FIRST_SET.designs.map(({ rarity }) => rarity);
/** The id of a format that allows only the designs with even ids. */
const EVEN = 1;
const LIMITS = RARITY_OF.map((_, index) => (index % 2 === 1 ? 2 : 0));
const POOL = packPool(RARITY_OF, LIMITS);
const COMMONS = POOL.common.slice(0, 2);

async function deploy() {
  const source = await ethers.deployContract("FixedEntropy");
  const economy = await deployEconomyWith({ entropy: source });
  const [buyer] = economy.players;
  await fundPlayer(economy, buyer);
  await economy.formats.addFormat("Even", Uint8Array.from(LIMITS));
  return { ...economy, source, buyer, asBuyer: economy.shop.connect(buyer) };
}

describe("Shop packs of a format", () => {
  it("draws only legal designs, as the engine does, and always a rare or better", async () => {
    const { shop, asBuyer, catalogue, source } = await loadFixture(deploy);
    await expect(shop.addPack(EVEN, COMMONS, 0))
      .to.emit(shop, "PackAdded")
      .withArgs(EVEN);
    await catalogue.addDesigns(FIRST_SET.designs.slice(0, 10).map(designToStruct));
    const [count, seed] = [30, seeded("format packs").hash()];
    await asBuyer.buyPacks(EVEN, count, Currency.Ppdex);
    await source.provide(seed);
    await shop.openPacks(Array.from({ length: count }, (_, i) => i + 1));

    const origin = { chainId: (await ethers.provider.getNetwork()).chainId, contract: await shop.getAddress(), seed };
    const odds = byRarity((_, index) => SHOP_TERMS.odds[index]);
    const packs = await shop.packs(0, count);
    expect(packs).to.have.length(count);
    for (const { id, formatId, designIds } of packs) {
      const drawn = drawFormatPack(odds, POOL, openStream("pack", { ...origin, id: Number(id) }));
      expect([formatId, designIds]).to.deep.equal([EVEN, [...drawn.map(({ designId }) => designId), ...COMMONS]]);
      expect(designIds.filter((designId) => designId % 2n === 1n)).to.be.empty;
      expect(RARITY_OF[Number(designIds[4]) - 1]).not.to.equal("common");
    }
  });

  it("gives an expired pack the fixed commons of its own format", async () => {
    const { shop, asBuyer, source } = await loadFixture(deploy);
    await shop.addPack(EVEN, COMMONS, 0);
    for (const format of [EVEN, OPEN]) await asBuyer.buyPacks(format, 1, Currency.Ppdex);
    await source.expire();
    await shop.releasePacks([1, 2]);
    expect((await shop.packs(0, 2)).map(({ designIds }) => designIds)).to.deep.equal([COMMONS, FIXED_COMMONS]);
  });

  it("sells a pack only once it is added, and from the second at which its sale starts", async () => {
    const { shop, asBuyer } = await loadFixture(deploy);
    const buy = () => asBuyer.buyPacks(EVEN, 1, Currency.Ppdex);
    await expect(buy()).to.be.revertedWithCustomError(shop, "NoPackForFormat").withArgs(EVEN);
    const start = (await time.latest()) + 1000;
    await shop.addPack(EVEN, COMMONS, start);
    await time.setNextBlockTimestamp(start - 1);
    await expect(buy()).to.be.revertedWithCustomError(shop, "NotOnSaleYet").withArgs(start);
    await time.setNextBlockTimestamp(start);
    await expect(buy()).to.emit(shop, "PackBought");
  });

  it("lets the owner move the start of a pack's sale, but only until it has begun", async () => {
    const { shop, asBuyer } = await loadFixture(deploy);
    const start = (await time.latest()) + 1000;
    await expect(shop.reschedulePack(EVEN, 0)).to.be.revertedWithCustomError(shop, "NoPackForFormat");
    await shop.addPack(EVEN, COMMONS, start);
    await expect(asBuyer.reschedulePack(EVEN, 0)).to.be.revertedWithCustomError(shop, "OwnableUnauthorizedAccount");
    await expect(shop.reschedulePack(EVEN, 0)).to.emit(shop, "PackRescheduled").withArgs(EVEN, 0);
    await expect(asBuyer.buyPacks(EVEN, 1, Currency.Ppdex)).to.emit(shop, "PackBought");
    await expect(shop.reschedulePack(EVEN, start)).to.be.revertedWithCustomError(shop, "SaleHasBegun");
  });

  it("lets only the owner add a pack, once, for a format that exists", async () => {
    const { shop, asBuyer, formats } = await loadFixture(deploy);
    await expect(asBuyer.addPack(EVEN, COMMONS, 0)).to.be.revertedWithCustomError(shop, "OwnableUnauthorizedAccount");
    await expect(shop.addPack(OPEN, COMMONS, 0)).to.be.revertedWithCustomError(shop, "PackAlreadyAdded");
    await expect(shop.addPack(EVEN + 1, COMMONS, 0)).to.be.revertedWithCustomError(formats, "UnknownFormat");
  });

  it("takes one to eight fixed commons that are legal, and nothing rarer", async () => {
    const { shop, formats } = await loadFixture(deploy);
    const add = (commons: number[]) => shop.addPack(EVEN, commons, 0);
    for (const count of [0, 9]) {
      await expect(add(POOL.common.slice(0, count)))
        .to.be.revertedWithCustomError(shop, "BadFixedCommonCount")
        .withArgs(count);
    }
    await expect(add([COMMONS[0], POOL.rare[0]])).to.be.revertedWithCustomError(shop, "NotACommon");
    const illegal = packPool(RARITY_OF).common.find((id) => id % 2 === 1) as number;
    await expect(add([illegal])).to.be.revertedWithCustomError(formats, "IllegalDeck");
    await add(POOL.common.slice(0, 8));
  });

  it("refuses a format that lacks a rarity which the odds can draw", async () => {
    const { shop, formats } = await loadFixture(deploy);
    const banned: Rarity = "epic";
    await formats.addFormat(
      "No epics",
      Uint8Array.from(RARITY_OF, (rarity) => (rarity === banned ? 0 : 1)),
    );
    await expect(shop.addPack(EVEN + 1, COMMONS, 0))
      .to.be.revertedWithCustomError(shop, "NoDesignOfRarity")
      .withArgs(2);
  });
});
