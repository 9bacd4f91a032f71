import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, parseEther, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { byRarity, deckDesignIds, FIRST_SET, packScrapValue, type Rarity } from "../../../src/entries/engine";
import { type IShop, type Shop, Shop__factory } from "../../../typechain-types";
import {
  Answer,
  Currency,
  deployEconomy,
  deployOddEconomy,
  FAUCET_AMOUNT,
  FIXED_COMMONS,
  fundPlayer,
  SHOP_TERMS,
  OPEN,
} from "../../support/economy";
import { sendBrokenName } from "../../support/raw-names";

const { packPrice, commonPrice } = SHOP_TERMS;
const firstOf = (rarity: Rarity) => FIRST_SET.designs.findIndex((design) => design.rarity === rarity) + 1;

async function deployWithBuyer() {
  const economy = await deployEconomy();
  const [buyer] = economy.players;
  await fundPlayer(economy, buyer);
  await economy.farm.connect(buyer).stake(1);
  await time.increase(86_400);
  await economy.farm.connect(buyer).harvest();
  return { ...economy, buyer, asBuyer: economy.shop.connect(buyer), kit: (await economy.shop.kits(0, 1))[0] };
}

describe("Shop", () => {
  describe("deployment", () => {
    async function deployShop(terms: Partial<typeof SHOP_TERMS>, parts: Partial<IShop.PartsStruct> = {}) {
      const economy = await loadFixture(deployWithBuyer);
      return ethers.deployContract("Shop", [
        economy.owner,
        { ...economy.parts, ...parts },
        { ...SHOP_TERMS, ...terms },
        0,
      ]);
    }
    const refuses = async (deploying: Promise<Shop>, error: string, ...values: unknown[]) =>
      expect(deploying)
        .to.be.revertedWithCustomError({ interface: Shop__factory.createInterface() }, error)
        .withArgs(...values);

    it("publishes its terms", async () => {
      const { shop, treasury } = await loadFixture(deployWithBuyer);
      expect(await shop.odds()).to.deep.equal(SHOP_TERMS.odds);
      expect(await shop.packOffer(OPEN)).to.deep.equal([FIXED_COMMONS, 0]);
      expect(await shop.cardPrices()).to.deep.equal([SHOP_TERMS.scrapValues, SHOP_TERMS.craftPrices]);
      expect(await shop.packPrice()).to.deep.equal([packPrice.ppdex, packPrice.coin]);
      expect(await shop.commonPrice()).to.deep.equal([commonPrice.ppdex, commonPrice.coin]);
      expect(await shop.TREASURY()).to.equal(treasury);
    });

    it("refuses a part that is no contract", async () => {
      for (const part of ["catalogue", "formats", "cards", "entropy", "ppdex", "coin"]) {
        await refuses(deployShop({}, { [part]: ZeroAddress }), "ShopPartHasNoCode", ZeroAddress);
      }
    });

    it("refuses anything that is free in either token", async () => {
      for (const price of [
        { ppdex: 0n, coin: 1n },
        { ppdex: 1n, coin: 0n },
      ]) {
        await refuses(deployShop({ packPrice: price }), "PriceIsZero");
        await refuses(deployShop({ commonPrice: price }), "PriceIsZero");
      }
    });

    it("refuses odds that do not add up", async () => {
      await refuses(deployShop({ odds: [7000, 2200, 700, 99] }), "OddsDoNotAddUp", 9999);
      await refuses(deployShop({ odds: [7000, 2200, 700, 101] }), "OddsDoNotAddUp", 10_001);
    });

    it("refuses odds that could not give a rare", async () => {
      await refuses(deployShop({ odds: [10_000, 0, 0, 0] }), "OddsGiveOnlyCommons");
    });

    it("refuses a card of any rarity that scraps for its price, to craft or in a kit", async () => {
      const dearPack = { ppdex: 1n, coin: 10n ** 30n };
      for (const [rarity, weight] of [1n, 3n, 10n, 50n].entries()) {
        const inKit = weight * commonPrice.coin;
        const scrapping = (value: bigint) =>
          ({ scrapValues: SHOP_TERMS.scrapValues.with(rarity, value), packPrice: dearPack }) as Partial<
            typeof SHOP_TERMS
          >;
        await refuses(deployShop(scrapping(inKit)), "ScrappingWouldGain", rarity, inKit, inKit);
        await deployShop(scrapping(inKit - 1n));
        const value = SHOP_TERMS.scrapValues[rarity];
        const craftPrices = SHOP_TERMS.craftPrices.with(rarity, value) as typeof SHOP_TERMS.craftPrices;
        await refuses(deployShop({ craftPrices }), "ScrappingWouldGain", rarity, value, value);
      }
    });

    it("refuses a pack that scraps for its price on average, even with the most fixed commons", async () => {
      const [odds, scrap] = [byRarity((_, i) => SHOP_TERMS.odds[i]), byRarity((_, i) => SHOP_TERMS.scrapValues[i])];
      const value = packScrapValue(odds, scrap);
      // Four cards of 10.24 coins each, one of 24.8, and eight commons of 4.
      expect(value).to.equal(parseEther("97.76"));
      await refuses(deployShop({ packPrice: { ppdex: 1n, coin: value } }), "ScrappingPacksWouldGain", value, value);
      await deployShop({ packPrice: { ppdex: 1n, coin: value + 1n } });
    });

    it("sells nothing until it is the minter", async () => {
      const { buyer, ppdex, cards, shop: minter } = await loadFixture(deployWithBuyer);
      const shop = await deployShop({});
      await shop.addKit("One", [1], 0);
      await shop.addPack(OPEN, FIXED_COMMONS, 0);
      await ppdex.connect(buyer).approve(shop, MaxUint256);
      await expect(shop.connect(buyer).buyPacks(OPEN, 1, Currency.Ppdex))
        .to.be.revertedWithCustomError(shop, "ShopIsNotTheMinter")
        .withArgs(minter);
      await expect(shop.connect(buyer).buyKit(1, Currency.Ppdex)).to.be.revertedWithCustomError(
        cards,
        "CallerIsNotShop",
      );
    });
  });

  describe("the owner", () => {
    it("has no function but adding a kit or a pack, and passing ownership on", () => {
      const writes: string[] = [];
      Shop__factory.createInterface().forEachFunction(({ name, constant }) => constant || writes.push(name));
      const forAnyone = [
        "buyKit",
        "buyKitsFor",
        "buyPacks",
        "scrap",
        "craft",
        "openPacks",
        "releasePacks",
        "claimFees",
        "claimStakes",
      ];
      expect(writes).to.have.members([
        ...forAnyone,
        "addKit",
        "addPack",
        "rescheduleKit",
        "reschedulePack",
        "acceptOwnership",
        "renounceOwnership",
        "transferOwnership",
      ]);
    });

    it("alone adds kits", async () => {
      const { asBuyer } = await loadFixture(deployWithBuyer);
      await expect(asBuyer.addKit("Mine", [1], 0)).to.be.revertedWithCustomError(asBuyer, "OwnableUnauthorizedAccount");
    });

    it("cannot choose a kit's price, which follows from its rarities", async () => {
      const { shop } = await loadFixture(deployWithBuyer);
      const weights = { common: 1n, rare: 3n, epic: 10n, legendary: 50n };
      for (const [rarity, weight] of Object.entries(weights)) {
        const [id, designId] = [(await shop.kitCount()) + 1n, firstOf(rarity as Rarity)];
        await expect(shop.addKit(rarity, [designId, designId], 0))
          .to.emit(shop, "KitAdded")
          .withArgs(id, rarity);
        const price = [2n * weight * commonPrice.ppdex, 2n * weight * commonPrice.coin];
        expect(await shop.kits(id - 1n, 1)).to.deep.equal([[rarity, price, [designId, designId], 0]]);
      }
    });

    it("pays like anyone else", async () => {
      const { shop, ppdex } = await loadFixture(deployWithBuyer);
      await expect(shop.buyKit(1, Currency.Ppdex)).to.be.revertedWithCustomError(ppdex, "ERC20InsufficientAllowance");
      await expect(shop.buyPacks(OPEN, 1, Currency.Coin)).to.be.revertedWithCustomError(
        ppdex,
        "ERC20InsufficientAllowance",
      );
    });

    it("cannot add a kit with a bad name, size or design", async () => {
      const { shop, catalogue } = await loadFixture(deployWithBuyer);
      const cards = (size: number) => Array<number>(size).fill(1);
      for (const length of [0, 33]) {
        await expect(shop.addKit("x".repeat(length), [1], 0))
          .to.be.revertedWithCustomError(shop, "NameLengthOutOfRange")
          .withArgs(length, 32);
      }
      await expect(sendBrokenName(shop, "addKit", [1], 0)).to.be.revertedWithCustomError(shop, "NameIsNotUtf8");
      for (const size of [0, 62]) {
        await expect(shop.addKit("Kit", cards(size), 0))
          .to.be.revertedWithCustomError(shop, "BadKitSize")
          .withArgs(size);
      }
      for (const designId of [0, FIRST_SET.designs.length + 1]) {
        await expect(shop.addKit("Kit", [1, designId], 0))
          .to.be.revertedWithCustomError(catalogue, "UnknownDesign")
          .withArgs(designId);
      }
      await expect(shop.addKit("x".repeat(32), cards(61), 0)).to.emit(shop, "KitAdded");
    });
  });

  describe("kits", () => {
    it("mints each starter deck's cards to its buyer", async () => {
      const { asBuyer, buyer, cards } = await loadFixture(deployWithBuyer);
      for (const [index, starter] of FIRST_SET.starters.entries()) {
        const [first, [kit]] = [(await cards.totalSupply()) + 1n, await asBuyer.kits(index, 1)];
        await expect(asBuyer.buyKit(index + 1, Currency.Ppdex))
          .to.emit(asBuyer, "KitBought")
          .withArgs(index + 1, buyer, Currency.Ppdex, kit.price.ppdex, first);
        const held = await cards.cardsOf(buyer, first, 100);
        expect(held.map(({ designId }) => designId)).to.deep.equal(deckDesignIds(starter));
      }
    });

    it("refuses a kit or a currency that does not exist", async () => {
      const { asBuyer } = await loadFixture(deployWithBuyer);
      for (const id of [0, FIRST_SET.starters.length + 1]) {
        await expect(asBuyer.buyKit(id, Currency.Ppdex))
          .to.be.revertedWithCustomError(asBuyer, "UnknownKit")
          .withArgs(id);
      }
      await expect(asBuyer.buyKit(1, 2)).to.be.revertedWithoutReason();
    });

    it("sells a kit from the second at which its sale starts", async () => {
      const { shop, asBuyer } = await loadFixture(deployWithBuyer);
      const [id, start] = [FIRST_SET.starters.length + 1, (await time.latest()) + 1000];
      await shop.addKit("Later", [1], start);
      await time.setNextBlockTimestamp(start - 1);
      await expect(asBuyer.buyKit(id, Currency.Ppdex))
        .to.be.revertedWithCustomError(shop, "NotOnSaleYet")
        .withArgs(start);
      await time.setNextBlockTimestamp(start);
      await expect(asBuyer.buyKit(id, Currency.Ppdex)).to.emit(shop, "KitBought");
    });

    it("lets the owner move the start of a kit's sale, but only until it has begun", async () => {
      const { shop, asBuyer } = await loadFixture(deployWithBuyer);
      const [id, start] = [FIRST_SET.starters.length + 1, (await time.latest()) + 1000];
      await shop.addKit("Later", [1], start);
      await expect(asBuyer.rescheduleKit(id, 0)).to.be.revertedWithCustomError(shop, "OwnableUnauthorizedAccount");
      await expect(shop.rescheduleKit(id + 1, 0)).to.be.revertedWithCustomError(shop, "UnknownKit");
      await expect(shop.rescheduleKit(id, 2 * start))
        .to.emit(shop, "KitRescheduled")
        .withArgs(id, 2 * start);
      await time.setNextBlockTimestamp(start);
      await expect(asBuyer.buyKit(id, Currency.Ppdex)).to.be.revertedWithCustomError(shop, "NotOnSaleYet");
      await time.setNextBlockTimestamp(2 * start);
      await expect(shop.rescheduleKit(id, 3 * start)).to.be.revertedWithCustomError(shop, "SaleHasBegun");
    });

    it("charges the caller for a kit for each receiver, and sends none where it would be lost", async () => {
      const { asBuyer, buyer, players, cards, ppdex, kit } = await loadFixture(deployWithBuyer);
      const [, once, twice] = players;
      await expect(asBuyer.buyKitsFor(1, Currency.Ppdex, [twice, once, twice])).to.changeTokenBalances(
        ppdex,
        [buyer, once],
        [-3n * kit.price.ppdex, 0],
      );
      const held = await Promise.all([buyer, once, twice].map((account) => cards.balanceOf(account)));
      expect(held).to.deep.equal([0, 1, 2].map((kits) => kits * kit.designIds.length));
      for (const lost of [ZeroAddress, cards]) {
        const buying = asBuyer.buyKitsFor(1, Currency.Ppdex, [lost]);
        await expect(buying).to.be.revertedWithCustomError(cards, "ERC721InvalidReceiver");
      }
    });

    it("pages past the end without reverting", async () => {
      const { shop } = await loadFixture(deployWithBuyer);
      const names = async (start: bigint | number) => (await shop.kits(start, MaxUint256)).map(({ name }) => name);
      expect(await names(2)).to.deep.equal(FIRST_SET.starters.slice(2).map(({ name }) => name));
      expect(await names(MaxUint256)).to.be.empty;
    });

    it("lets one call of the faucet pay for any kit and ten packs", async () => {
      const { shop } = await loadFixture(deployWithBuyer);
      for (const { price } of await shop.kits(0, 100))
        expect(price.ppdex + 10n * packPrice.ppdex).to.be.below(FAUCET_AMOUNT);
    });
  });

  describe("payment", () => {
    it("sends PPDEX straight to the treasury", async () => {
      const { asBuyer, buyer, ppdex, treasury, kit } = await loadFixture(deployWithBuyer);
      const parties = [buyer, treasury, asBuyer];
      const moved = (amount: bigint) => [-amount, amount, 0];
      await expect(asBuyer.buyKit(1, Currency.Ppdex)).to.changeTokenBalances(ppdex, parties, moved(kit.price.ppdex));
      await expect(asBuyer.buyPacks(OPEN, 3, Currency.Ppdex)).to.changeTokenBalances(
        ppdex,
        parties,
        moved(3n * packPrice.ppdex),
      );
    });

    it("burns coins, and then takes no PPDEX", async () => {
      const { asBuyer, buyer, coin, ppdex, kit } = await loadFixture(deployWithBuyer);
      const [supply, held] = [await coin.totalSupply(), await ppdex.balanceOf(buyer)];
      await asBuyer.buyKit(1, Currency.Coin);
      await asBuyer.buyPacks(OPEN, 2, Currency.Coin);
      const left = supply - kit.price.coin - 2n * packPrice.coin;
      expect([await coin.totalSupply(), await coin.balanceOf(buyer), await ppdex.balanceOf(buyer)]).to.deep.equal([
        left,
        left,
        held,
      ]);
    });

    it("sells nothing to a buyer who cannot pay for all of it", async () => {
      const { asBuyer, ppdex } = await loadFixture(deployWithBuyer);
      const tooMany = FAUCET_AMOUNT / packPrice.ppdex + 1n;
      await expect(asBuyer.buyPacks(OPEN, tooMany, Currency.Ppdex)).to.be.revertedWithCustomError(
        ppdex,
        "ERC20InsufficientBalance",
      );
      await expect(asBuyer.buyPacks(OPEN, 0, Currency.Ppdex)).to.be.revertedWithCustomError(asBuyer, "NoPacksAskedFor");
    });

    it("takes a token with a fee or no return value, and refuses one that returns false", async () => {
      const economy = await loadFixture(deployOddEconomy);
      const { odd, shop, owner, treasury } = economy;
      await fundPlayer(economy, owner);
      await odd.behave(1000, Answer.Nothing);
      await expect(shop.buyPacks(OPEN, 1, Currency.Ppdex)).to.changeTokenBalances(
        odd,
        [owner, treasury, shop],
        [-packPrice.ppdex, (packPrice.ppdex * 9n) / 10n, 0],
      );
      await odd.behave(0, Answer.False);
      await expect(shop.buyKit(1, Currency.Ppdex)).to.be.revertedWithCustomError(shop, "SafeERC20FailedOperation");
    });
  });
});
