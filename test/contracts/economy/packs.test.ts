import { anyValue } from "@nomicfoundation/hardhat-chai-matchers/withArgs";
import { impersonateAccount, loadFixture, mine, setBalance, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, parseEther } from "ethers";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/entries/sdk";
import {
  Currency,
  deployEconomy,
  expectedPack,
  FIXED_COMMONS,
  fundPlayer,
  PackStatus,
  SHOP_TERMS,
  OPEN,
} from "../../support/economy";
import { blockHash, DELAY_BLOCKS, mineUntilExpired, mineUntilReady } from "../../support/entropy";

const PACK_SIZE = 5 + FIXED_COMMONS.length;
const idsOf = (packs: { id: bigint }[]) => packs.map(({ id }) => Number(id));

/** Ann has just bought packs 1 to 3. Anyone else calls through `shop`. */
async function deployWithPacks() {
  const economy = await deployEconomy();
  const [ann, bob] = economy.players;
  for (const player of [ann, bob]) await fundPlayer(economy, player);
  await economy.shop.connect(ann).buyPacks(OPEN, 3, Currency.Ppdex);
  return { ...economy, ann, bob, ticket: (await economy.shop.pack(1)).ticket };
}

describe("Shop packs", () => {
  it("records the buyer, a future ticket and the catalogue, and mints nothing yet", async () => {
    const { shop, bob, cards, catalogue } = await loadFixture(deployWithPacks);
    const ticket = (await time.latestBlock()) + 1 + DELAY_BLOCKS;
    expect(await shop.connect(bob).buyPacks.staticCall(OPEN, 2, Currency.Ppdex)).to.equal(4);
    await expect(shop.connect(bob).buyPacks(OPEN, 2, Currency.Ppdex))
      .to.emit(shop, "PackBought")
      .withArgs(5, bob, Currency.Ppdex, SHOP_TERMS.packPrice.ppdex, ticket);
    const counts = await catalogue.rarityCounts();
    expect(await shop.pack(5)).to.deep.equal([5, bob.address, PackStatus.Sealed, ticket, OPEN, counts, 0, 0, []]);
    expect(await cards.totalSupply()).to.equal(0);
  });

  it("can be neither opened nor released up to and in the deciding block", async () => {
    const { shop, entropy, ticket } = await loadFixture(deployWithPacks);
    await expect(shop.releasePacks([1]))
      .to.be.revertedWithCustomError(shop, "PackHasNotExpired")
      .withArgs(1);
    await expect(shop.openPacks([1])).to.be.revertedWithCustomError(entropy, "SeedPending");
    expect(await time.latestBlock()).to.equal(ticket);
  });

  it("lets anyone open a pack, and gives its buyer what the engine draws", async () => {
    const { shop, cards, ann, keeper, ticket } = await loadFixture(deployWithPacks);
    await mineUntilReady(ticket);
    await expect(shop.connect(keeper).openPacks([3, 1, 2]))
      .to.emit(shop, "PackOpened")
      .withArgs(1, ann, PACK_SIZE + 1);

    const contents = new Set<string>();
    for (const pack of await shop.packs(0, 3)) {
      const expected = await expectedPack(shop, Number(pack.id), await blockHash(ticket));
      const held = await cards.cardsOf(ann, pack.firstCardId, PACK_SIZE);
      expect([pack.status, pack.settledBlock]).to.deep.equal([PackStatus.Opened, await time.latestBlock()]);
      expect(pack.designIds).to.deep.equal(expected);
      expect(held.map(({ designId }) => designId)).to.deep.equal(expected);
      contents.add(String(expected));
    }
    expect(contents.size, "packs of one block differ").to.equal(3);
    expect([await cards.balanceOf(ann), await cards.balanceOf(keeper)]).to.deep.equal([3 * PACK_SIZE, 0]);
  });

  it("draws from the catalogue as it stood at the purchase", async () => {
    const { shop, catalogue, bob, ticket } = await loadFixture(deployWithPacks);
    await mineUntilReady(ticket);
    await catalogue.addDesigns(FIRST_SET.designs.map(designToStruct));
    await shop.connect(bob).buyPacks(OPEN, 8, Currency.Ppdex);
    await mineUntilReady((await shop.pack(4)).ticket);
    await shop.openPacks(idsOf(await shop.sealedPacks(20)));

    for (const { id, designIds } of await shop.packs(0, 3)) {
      expect(designIds).to.deep.equal(await expectedPack(shop, Number(id), await blockHash(ticket)));
    }
    const later = (await shop.packs(3, 8)).flatMap(({ designIds }) => [...designIds]);
    expect(later.some((designId) => designId > FIRST_SET.designs.length)).to.be.true;
  });

  it("gives an expired pack only cards that opening would have given too", async () => {
    const { shop, cards, entropy, ann, ticket } = await loadFixture(deployWithPacks);
    await mineUntilReady(ticket);
    const opened = await expectedPack(shop, 1, await blockHash(ticket));
    await mineUntilExpired(ticket);
    await expect(shop.openPacks([1])).to.be.revertedWithCustomError(entropy, "SeedExpired");
    await expect(shop.releasePacks([1]))
      .to.emit(shop, "PackReleased")
      .withArgs(1, ann, 1);

    const { status, designIds } = await shop.pack(1);
    expect([status, designIds]).to.deep.equal([PackStatus.Released, FIXED_COMMONS]);
    expect((await cards.cardsOf(ann, 1, 100)).map(({ designId }) => designId)).to.deep.equal(opened.slice(5));
  });

  it("cannot release a pack whose seed can be read, or was kept", async () => {
    const { shop, ticket } = await loadFixture(deployWithPacks);
    await mineUntilReady(ticket);
    await expect(shop.releasePacks([1])).to.be.revertedWithCustomError(shop, "PackHasNotExpired");
    await shop.openPacks([1]);
    await mine(1000);
    await expect(shop.releasePacks([2])).to.be.revertedWithCustomError(shop, "PackHasNotExpired");
    await expect(shop.openPacks([2])).to.emit(shop, "PackOpened");
  });

  it("gives an opened pack's cards once", async () => {
    const { shop, cards, ticket } = await loadFixture(deployWithPacks);
    await mineUntilReady(ticket);
    await shop.openPacks([1, 1]);
    const record = await shop.pack(1);
    await shop.releasePacks([1]);
    await shop.openPacks([1, 2]);
    expect(await shop.pack(1)).to.deep.equal(record);
    expect(await cards.totalSupply()).to.equal(2 * PACK_SIZE);
  });

  it("gives a released pack's cards once", async () => {
    const { shop, cards, ticket } = await loadFixture(deployWithPacks);
    await mineUntilExpired(ticket);
    await shop.releasePacks([1, 1]);
    await shop.openPacks([1]);
    expect(await cards.totalSupply()).to.equal(FIXED_COMMONS.length);
  });

  it("opens the pack of a contract that refuses every call", async () => {
    const economy = await loadFixture(deployWithPacks);
    const { shop, cards } = economy;
    const address = await economy.entropy.getAddress();
    await impersonateAccount(address);
    await setBalance(address, parseEther("1"));
    const buyer = await ethers.getSigner(address);
    await fundPlayer(economy, buyer);
    await shop.connect(buyer).buyPacks(OPEN, 1, Currency.Ppdex);
    await mineUntilReady((await shop.pack(4)).ticket);
    await expect(shop.openPacks([4]))
      .to.emit(shop, "PackOpened")
      .withArgs(4, address, anyValue);
    expect(await cards.balanceOf(address)).to.equal(PACK_SIZE);
  });

  it("names a pack that was never sold", async () => {
    const { shop } = await loadFixture(deployWithPacks);
    for (const id of [0, 4, 2 ** 32 + 1]) {
      for (const call of [() => shop.pack(id), () => shop.openPacks([id]), () => shop.releasePacks([id])]) {
        await expect(call()).to.be.revertedWithCustomError(shop, "UnknownPack").withArgs(id);
      }
    }
  });

  it("pages all packs and each buyer's, also past the end", async () => {
    const { shop, ann, bob, keeper } = await loadFixture(deployWithPacks);
    await shop.connect(bob).buyPacks(OPEN, 1, Currency.Ppdex);
    await shop.connect(ann).buyPacks(OPEN, 1, Currency.Ppdex);
    expect([await shop.packCount(), await shop.packCountOf(ann)]).to.deep.equal([5, 4]);
    expect(idsOf(await shop.packs(1, 2))).to.deep.equal([2, 3]);
    expect(idsOf(await shop.packs(3, MaxUint256))).to.deep.equal([4, 5]);
    expect(idsOf(await shop.packsOf(ann, 2, MaxUint256))).to.deep.equal([3, 5]);
    expect(await shop.packs(MaxUint256, 1)).to.be.empty;
    expect(await shop.packsOf(keeper, 0, 1)).to.be.empty;
  });

  it("lists the sealed packs oldest first, in whatever order others are opened", async () => {
    const { shop, bob } = await loadFixture(deployWithPacks);
    await shop.connect(bob).buyPacks(OPEN, 3, Currency.Ppdex);
    await mineUntilReady((await shop.pack(6)).ticket);
    expect(idsOf(await shop.sealedPacks(2))).to.deep.equal([1, 2]);

    let sealed = [1, 2, 3, 4, 5, 6];
    for (const id of [3, 4, 6, 1, 5, 2]) {
      await shop.openPacks([id]);
      sealed = sealed.filter((other) => other !== id);
      expect(idsOf(await shop.sealedPacks(MaxUint256))).to.deep.equal(sealed);
    }
    await shop.connect(bob).buyPacks(OPEN, 1, Currency.Ppdex);
    expect(idsOf(await shop.sealedPacks(5))).to.deep.equal([7]);
  });

  it("finds a sealed pack at the same cost after many were opened", async () => {
    const { shop, bob, ticket } = await loadFixture(deployWithPacks);
    await mineUntilReady(ticket);
    await shop.openPacks([1, 2]);
    const early = await shop.sealedPacks.estimateGas(10);
    await shop.connect(bob).buyPacks(OPEN, 20, Currency.Ppdex);
    await mineUntilReady((await shop.pack(4)).ticket);
    await shop.openPacks(idsOf(await shop.sealedPacks(20)));
    expect(await shop.sealedPacks.estimateGas(10)).to.equal(early);
  });
});
