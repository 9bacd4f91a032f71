import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { FIRST_SET, packPool, RARITIES } from "../../../src/entries/engine";
import { Currency, deployEconomyWith, fundPlayer, OPEN, SHOP_TERMS } from "../../support/economy";
import { seeded } from "../../support/seeded";

const POOL = packPool(FIRST_SET.designs.map(({ rarity }) => rarity));

/** The player has about 86,000 coins, and no stake that could earn more. */
async function deploy() {
  const source = await ethers.deployContract("FixedEntropy");
  const economy = await deployEconomyWith({ entropy: source });
  const [player] = economy.players;
  await fundPlayer(economy, player);
  const farm = economy.farm.connect(player);
  await farm.stake(1);
  await time.increase(10 * 86_400);
  await farm.unstake(1);
  await farm.harvest();
  return { ...economy, source, player, shop: economy.shop.connect(player) };
}

describe("Shop workshop", () => {
  it("crafts any design, and scraps it again, at the prices of its rarity", async () => {
    const { shop, coin, cards, player } = await loadFixture(deploy);
    for (const [index, rarity] of RARITIES.entries()) {
      const [designId, id] = [POOL[rarity][0], Number(await cards.totalMinted()) + 1];
      const [price, value] = [2n * SHOP_TERMS.craftPrices[index], 2n * SHOP_TERMS.scrapValues[index]];
      const supply = await coin.totalSupply();
      await expect(shop.craft([designId, designId]))
        .to.emit(shop, "CardsCrafted")
        .withArgs(player, 2, price, id);
      expect(await cards.cardsOf(player, id, 9)).to.deep.equal([
        [id, designId],
        [id + 1, designId],
      ]);
      await expect(shop.scrap([id + 1, id]))
        .to.emit(shop, "CardsScrapped")
        .withArgs(player, 2, value);
      expect([await coin.totalSupply(), await coin.balanceOf(player)]).to.deep.equal(
        Array(2).fill(supply - price + value),
      );
    }
    expect(await cards.totalSupply()).to.equal(0);
  });

  it("crafts nothing that is unknown or unpaid, and scraps nothing twice or of another's", async () => {
    const { shop, cards, coin, catalogue, player, keeper } = await loadFixture(deploy);
    await expect(shop.craft([FIRST_SET.designs.length + 1])).to.be.revertedWithCustomError(catalogue, "UnknownDesign");
    await expect(shop.connect(keeper).craft([1])).to.be.revertedWithCustomError(coin, "ERC20InsufficientAllowance");
    await shop.craft([1]);
    await cards.connect(player).setApprovalForAll(keeper, true);
    await expect(shop.connect(keeper).scrap([1])).to.be.revertedWithCustomError(cards, "ERC721IncorrectOwner");
    await expect(shop.scrap([1, 1])).to.be.revertedWithCustomError(cards, "ERC721NonexistentToken");
  });

  it("stops a deck that lost a card from playing, and keeps its version readable", async () => {
    const { shop, decks, player } = await loadFixture(deploy);
    const [{ designIds }] = await shop.kits(0, 1);
    await shop.buyKit(1, Currency.Coin);
    await decks.connect(player).createDeck(
      "Deck",
      1,
      designIds.slice(1).map((_, i) => i + 2),
    );
    const before = await decks.version(1);
    await shop.scrap([7]);
    await expect(decks.pin(player, 1)).to.be.revertedWithCustomError(decks, "CardNotHeld").withArgs(7, player);
    expect(await decks.version(1)).to.deep.equal(before);
  });

  it("loses coins on every kit, and on packs, that are bought and then scrapped", async () => {
    const { shop, cards, coin, source, player } = await loadFixture(deploy);
    async function gainOf(buy: () => Promise<unknown>): Promise<bigint> {
      const before = await coin.balanceOf(player);
      await buy();
      await shop.scrap((await cards.heldCards(player, 1)).cards.map(({ id }) => id));
      return (await coin.balanceOf(player)) - before;
    }
    for (let kit = 1; kit <= FIRST_SET.starters.length; kit++)
      expect(await gainOf(() => shop.buyKit(kit, Currency.Coin))).to.be.below(0);
    const gain = await gainOf(async () => {
      await shop.buyPacks(OPEN, 40, Currency.Coin);
      await source.provide(seeded("cycle").hash());
      await shop.openPacks(Array.from({ length: 40 }, (_, i) => i + 1));
    });
    expect(gain).to.be.below(0);
  });
});

describe("GameCoin's minters", () => {
  it("are named once, by the deployer alone", async () => {
    const { shop, coin, owner, keeper } = await loadFixture(deploy);
    await expect(coin.setMinters(shop, owner)).to.be.revertedWithCustomError(coin, "MintersCannotBeSet");
    await expect(coin.mint(owner, 1)).to.be.revertedWithCustomError(coin, "NotACoinMinter");
    const unnamed = await ethers.deployContract("GameCoin", [keeper, "Coin", "COIN"]);
    await expect(unnamed.setMinters(shop, owner)).to.be.revertedWithCustomError(coin, "MintersCannotBeSet");
    await expect(unnamed.connect(keeper).setMinters(ZeroAddress, owner)).to.be.revertedWithCustomError(
      coin,
      "NotAContract",
    );
  });
});
