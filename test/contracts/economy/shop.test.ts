import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { MaxUint256, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { deckDesignIds, FIRST_SET, type Rarity } from "../../../src/entries/engine";
import { designToStruct } from "../../../src/entries/sdk";
import { type Shop, Shop__factory } from "../../../typechain-types";
import {
  Answer,
  Currency,
  deployEconomy,
  deployOddEconomy,
  FAUCET_AMOUNT,
  FIXED_COMMONS,
  fundPlayer,
  SHOP_TERMS,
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
    async function deployShop(terms: Partial<Shop.TermsStruct>, parts: Partial<Shop.PartsStruct> = {}) {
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
      expect(await shop.fixedCommons()).to.deep.equal(FIXED_COMMONS);
      expect(await shop.packPrice()).to.deep.equal([packPrice.ppdex, packPrice.coin]);
      expect(await shop.commonPrice()).to.deep.equal([commonPrice.ppdex, commonPrice.coin]);
      expect(await shop.TREASURY()).to.equal(treasury);
    });

    it("refuses a part that is no contract", async () => {
      for (const part of ["catalogue", "cards", "entropy", "ppdex", "coin"]) {
        await refuses(deployShop({}, { [part]: ZeroAddress }), "ShopPartHasNoCode", ZeroAddress);
      }
    });

    it("refuses anything that is free in either token", async () => {
      for (const price of [
        { ppdex: 0, coin: 1 },
        { ppdex: 1, coin: 0 },
      ]) {
        await refuses(deployShop({ packPrice: price }), "PriceIsZero");
        await refuses(deployShop({ commonPrice: price }), "PriceIsZero");
      }
    });

    it("refuses odds that do not add up", async () => {
      await refuses(deployShop({ odds: [7000, 2200, 700, 99] }), "OddsDoNotAddUp", 9999);
      await refuses(deployShop({ odds: [7000, 2200, 700, 101] }), "OddsDoNotAddUp", 10_001);
    });

    it("refuses odds for a rarity that has no design", async () => {
      const { owner, parts } = await loadFixture(deployWithBuyer);
      const catalogue = await ethers.deployContract("Catalogue", [owner]);
      await catalogue.addDesigns([designToStruct(FIRST_SET.designs[firstOf("common") - 1])]);
      const deploy = (odds: Shop.TermsStruct["odds"]) =>
        ethers.deployContract("Shop", [owner, { ...parts, catalogue }, { ...SHOP_TERMS, odds, fixedCommons: [1] }, 0]);
      await refuses(deploy([9999, 0, 1, 0]), "NoDesignOfRarity", 2);
      expect(await (await deploy([10_000, 0, 0, 0])).odds()).to.deep.equal([10_000, 0, 0, 0]);
    });

    it("takes one to eight fixed commons, and nothing rarer", async () => {
      const commons = (count: number) => ({ fixedCommons: Array<number>(count).fill(firstOf("common")) });
      await refuses(deployShop(commons(0)), "BadFixedCommonCount", 0);
      await refuses(deployShop(commons(9)), "BadFixedCommonCount", 9);
      await refuses(deployShop({ fixedCommons: [firstOf("common"), firstOf("rare")] }), "NotACommon", firstOf("rare"));
      expect(await (await deployShop(commons(8))).fixedCommons()).to.have.length(8);
    });

    it("sells nothing until it is the minter", async () => {
      const { buyer, ppdex, cards, shop: minter } = await loadFixture(deployWithBuyer);
      const shop = await deployShop({});
      await shop.addKit("One", [1]);
      await ppdex.connect(buyer).approve(shop, MaxUint256);
      await expect(shop.connect(buyer).buyPacksWithFee(1, Currency.Ppdex))
        .to.be.revertedWithCustomError(shop, "ShopIsNotTheMinter")
        .withArgs(minter);
      await expect(shop.connect(buyer).buyKit(1, Currency.Ppdex)).to.be.revertedWithCustomError(
        cards,
        "CallerIsNotShop",
      );
    });
  });

  describe("the owner", () => {
    it("has no function but adding a kit and passing ownership on", () => {
      const writes: string[] = [];
      Shop__factory.createInterface().forEachFunction(({ name, constant }) => constant || writes.push(name));
      const forAnyone = ["buyKit", "buyPacksWithFee", "openPacks", "releasePacks", "claimFees", "claimStakes"];
      expect(writes).to.have.members([
        ...forAnyone,
        "addKit",
        "acceptOwnership",
        "renounceOwnership",
        "transferOwnership",
      ]);
    });

    it("alone adds kits", async () => {
      const { asBuyer } = await loadFixture(deployWithBuyer);
      await expect(asBuyer.addKit("Mine", [1])).to.be.revertedWithCustomError(asBuyer, "OwnableUnauthorizedAccount");
    });

    it("cannot choose a kit's price, which follows from its rarities", async () => {
      const { shop } = await loadFixture(deployWithBuyer);
      const weights = { common: 1n, rare: 3n, epic: 10n, legendary: 50n };
      for (const [rarity, weight] of Object.entries(weights)) {
        const [id, designId] = [(await shop.kitCount()) + 1n, firstOf(rarity as Rarity)];
        await expect(shop.addKit(rarity, [designId, designId]))
          .to.emit(shop, "KitAdded")
          .withArgs(id, rarity);
        const price = [2n * weight * commonPrice.ppdex, 2n * weight * commonPrice.coin];
        expect(await shop.kits(id - 1n, 1)).to.deep.equal([[rarity, price, [designId, designId]]]);
      }
    });

    it("pays like anyone else", async () => {
      const { shop, ppdex } = await loadFixture(deployWithBuyer);
      await expect(shop.buyKit(1, Currency.Ppdex)).to.be.revertedWithCustomError(ppdex, "ERC20InsufficientAllowance");
      await expect(shop.buyPacksWithFee(1, Currency.Coin)).to.be.revertedWithCustomError(
        ppdex,
        "ERC20InsufficientAllowance",
      );
    });

    it("cannot add a kit with a bad name, size or design", async () => {
      const { shop, catalogue } = await loadFixture(deployWithBuyer);
      const cards = (size: number) => Array<number>(size).fill(1);
      for (const length of [0, 33]) {
        await expect(shop.addKit("x".repeat(length), [1]))
          .to.be.revertedWithCustomError(shop, "NameLengthOutOfRange")
          .withArgs(length, 32);
      }
      await expect(sendBrokenName(shop, "addKit", [1])).to.be.revertedWithCustomError(shop, "NameIsNotUtf8");
      for (const size of [0, 62]) {
        await expect(shop.addKit("Kit", cards(size)))
          .to.be.revertedWithCustomError(shop, "BadKitSize")
          .withArgs(size);
      }
      for (const designId of [0, FIRST_SET.designs.length + 1]) {
        await expect(shop.addKit("Kit", [1, designId]))
          .to.be.revertedWithCustomError(catalogue, "UnknownDesign")
          .withArgs(designId);
      }
      await expect(shop.addKit("x".repeat(32), cards(61))).to.emit(shop, "KitAdded");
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
      await expect(asBuyer.buyPacksWithFee(3, Currency.Ppdex)).to.changeTokenBalances(
        ppdex,
        parties,
        moved(3n * packPrice.ppdex),
      );
    });

    it("burns coins, and then takes no PPDEX", async () => {
      const { asBuyer, buyer, coin, ppdex, kit } = await loadFixture(deployWithBuyer);
      const [supply, held] = [await coin.totalSupply(), await ppdex.balanceOf(buyer)];
      await asBuyer.buyKit(1, Currency.Coin);
      await asBuyer.buyPacksWithFee(2, Currency.Coin);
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
      await expect(asBuyer.buyPacksWithFee(tooMany, Currency.Ppdex)).to.be.revertedWithCustomError(
        ppdex,
        "ERC20InsufficientBalance",
      );
      await expect(asBuyer.buyPacksWithFee(0, Currency.Ppdex)).to.be.revertedWithCustomError(
        asBuyer,
        "NoPacksAskedFor",
      );
    });

    it("takes a token with a fee or no return value, and refuses one that returns false", async () => {
      const economy = await loadFixture(deployOddEconomy);
      const { odd, shop, owner, treasury } = economy;
      await fundPlayer(economy, owner);
      await odd.behave(1000, Answer.Nothing);
      await expect(shop.buyPacksWithFee(1, Currency.Ppdex)).to.changeTokenBalances(
        odd,
        [owner, treasury, shop],
        [-packPrice.ppdex, (packPrice.ppdex * 9n) / 10n, 0],
      );
      await odd.behave(0, Answer.False);
      await expect(shop.buyKit(1, Currency.Ppdex)).to.be.revertedWithCustomError(shop, "SafeERC20FailedOperation");
    });
  });
});
