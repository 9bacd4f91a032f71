import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import fc from "fast-check";
import { ethers } from "hardhat";
import { Currency, deployEconomyWith, fundPlayer, PackStatus, OPEN } from "../../support/economy";
import { propertyRuns } from "../../support/effort";
import { act, behave, Manner } from "../pepemon/table";

const FEE = 1000n;
const ALL = ethers.MaxUint256;
const idsOf = (packs: { id: bigint }[]) => packs.map(({ id }) => Number(id));

async function deployPayingShop() {
  const source = await ethers.deployContract("FixedEntropy");
  const economy = await deployEconomyWith({ entropy: source, packFee: FEE });
  const buyers = economy.players.slice(0, 2);
  for (const buyer of buyers) await fundPlayer(economy, buyer);
  const buy = (buyer: number, count: number) =>
    economy.shop.connect(buyers[buyer]).buyPacks(OPEN, count, Currency.Ppdex, { value: BigInt(count) * FEE });
  return { ...economy, source, buyers, buy };
}

describe("Shop: a pack's fee", () => {
  it("pays whoever opens the 66 packs of one faucet take, once", async () => {
    const { shop, source, keeper, buy } = await loadFixture(deployPayingShop);
    await buy(0, 66);
    await source.provide(ethers.id("seed"));
    const ids = idsOf(await shop.sealedPacks(ALL));
    await expect(shop.connect(keeper).openPacks([...ids, 1])).to.changeEtherBalances(
      [keeper, shop],
      [66n * FEE, -66n * FEE],
    );
    await expect(shop.connect(keeper).openPacks([1])).to.changeEtherBalance(keeper, 0);
  });

  it("takes exactly the fee, and pays it to whoever releases an expired pack", async () => {
    const { shop, source, keeper, buyers, buy } = await loadFixture(deployPayingShop);
    for (const value of [0n, FEE, 2n * FEE + 1n]) {
      await expect(shop.connect(buyers[0]).buyPacks(OPEN, 2, Currency.Ppdex, { value })).to.be.revertedWithCustomError(
        shop,
        "WrongEntryFee",
      );
    }
    await buy(0, 2);
    await buy(1, 1);
    await source.expire();
    await expect(shop.connect(keeper).releasePacks([1, 2, 3])).to.changeEtherBalance(keeper, 3n * FEE);
  });

  it("opens packs for an opener that takes no ETH, and keeps its fee", async () => {
    const { shop, source, owner, keeper, buy } = await loadFixture(deployPayingShop);
    const puppet = await ethers.deployContract("PuppetPlayer", [], owner);
    await buy(0, 1);
    await source.provide(ethers.id("seed"));
    await behave(puppet, Manner.Revert);
    await act(puppet, shop.openPacks.populateTransaction([1]));
    await expect(act(puppet, shop.claimFees.populateTransaction(keeper))).to.changeEtherBalance(keeper, FEE);
  });

  it("holds just the fees of sealed packs, and lists every pack rightly, through random purchases and openings", async () => {
    const purchase = fc.tuple(fc.nat(1), fc.constantFrom(1, 1, 2, 3, 33));
    const steps = fc.array(fc.tuple(purchase, fc.array(fc.nat(), { maxLength: 4 }), fc.nat(40)), {
      minLength: 8,
      maxLength: 10,
    });
    const property = fc.asyncProperty(steps, async (run) => {
      const { shop, source, buyers, buy } = await loadFixture(deployPayingShop);
      const packs: { id: number; buyer: number; isSealed: boolean }[] = [];
      for (const [[buyer, count], choices, start] of run) {
        const own = () => packs.filter((pack) => pack.buyer === buyer).map(({ id }) => id);
        // A faucet take pays for 66.
        if (own().length + count > 66) continue;
        await buy(buyer, count);
        for (let i = 0; i < count; i++) packs.push({ id: packs.length + 1, buyer, isSealed: true });
        await source.provide(ethers.id(String(start)));
        const opened = choices.map((choice) => packs[choice % packs.length]);
        await shop.openPacks(opened.map(({ id }) => id));
        for (const pack of opened) pack.isSealed = false;

        const sealed = packs.filter(({ isSealed }) => isSealed);
        expect(await ethers.provider.getBalance(shop)).to.equal(BigInt(sealed.length) * FEE);
        expect(idsOf(await shop.sealedPacks(ALL))).to.deep.equal(sealed.map(({ id }) => id));
        expect(idsOf(await shop.sealedPacks(start))).to.deep.equal(sealed.slice(0, start).map(({ id }) => id));
        expect(idsOf(await shop.packsOf(buyers[buyer], start % own().length, 5))).to.deep.equal(
          own()
            .slice(start % own().length)
            .slice(0, 5),
        );
        for (const { id, buyer } of opened)
          expect(await shop.pack(id).then((pack) => [pack.buyer, pack.status])).to.deep.equal([
            buyers[buyer].address,
            PackStatus.Opened,
          ]);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: propertyRuns(4, 100), endOnFailure: true });
  });
});
