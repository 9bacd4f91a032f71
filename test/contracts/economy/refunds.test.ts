import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { deployDrandEntropy, pointOf, signRound, stopDrand } from "../../support/drand";
import { Answer, Currency, deployEconomyWith, fundPlayer, PackStatus, SHOP_TERMS, OPEN } from "../../support/economy";

const FEE = 1000n;
const { ppdex: PPDEX_PRICE, coin: COIN_PRICE } = SHOP_TERMS.packPrice;

/** Packs 1 and 2 are paid in PPDEX, and pack 3 in coins. */
async function buyThree(token?: "OddPPDEX") {
  const entropy = await deployDrandEntropy();
  const economy = await deployEconomyWith({
    entropy,
    packFee: FEE,
    ppdex: token && (await ethers.deployContract(token)),
  });
  const { shop, farm, players } = economy;
  const [buyer] = players;
  await fundPlayer(economy, buyer);
  await farm.connect(buyer).stake(1);
  await time.increase(10_000);
  await farm.connect(buyer).harvest();
  await shop.connect(buyer).buyPacks(OPEN, 2, Currency.Ppdex, { value: 2n * FEE });
  await shop.connect(buyer).buyPacks(OPEN, 1, Currency.Coin, { value: FEE });
  return { ...economy, entropy, buyer };
}
const withTestToken = () => buyThree();

async function holdingsOf({ shop, ppdex, coin }: Awaited<ReturnType<typeof buyThree>>) {
  return [await ethers.provider.getBalance(shop), await ppdex.balanceOf(shop), await coin.balanceOf(shop)];
}

describe("a shop under drand", () => {
  it("holds each pack's price until it is opened, and then pays the treasury or burns the coins", async () => {
    const game = await loadFixture(withTestToken);
    const { shop, entropy, ppdex, coin, treasury, keeper } = game;
    expect(await holdingsOf(game)).to.deep.equal([3n * FEE, 2n * PPDEX_PRICE, COIN_PRICE]);
    for (const id of [1, 3]) {
      const round = Number((await shop.pack(id)).ticket);
      await entropy.submitBeacon(round, pointOf(signRound(round)));
    }
    const supply = await coin.totalSupply();
    await expect(shop.connect(keeper).openPacks([1, 2, 3, 1])).to.changeEtherBalance(keeper, 3n * FEE);
    expect([await ppdex.balanceOf(treasury), supply - (await coin.totalSupply())]).to.deep.equal([
      2n * PPDEX_PRICE,
      COIN_PRICE,
    ]);
    expect(await holdingsOf(game)).to.deep.equal([0n, 0n, 0n]);
  });

  it("gives back every wei and token, once, and no card, if drand stops", async () => {
    const game = await loadFixture(withTestToken);
    const { shop, entropy, ppdex, coin, cards, buyer, keeper } = game;
    await expect(shop.releasePacks([1])).to.be.revertedWithCustomError(shop, "PackHasNotExpired");
    await stopDrand(entropy);
    const release = await shop.connect(keeper).releasePacks([1, 2, 3, 3]);
    await expect(release).to.changeEtherBalances([buyer, keeper], [3n * FEE, 0n]);
    await expect(release).to.changeTokenBalance(ppdex, buyer, 2n * PPDEX_PRICE);
    await expect(release).to.changeTokenBalance(coin, buyer, COIN_PRICE);
    expect([...(await holdingsOf(game)), await cards.totalSupply()]).to.deep.equal([0n, 0n, 0n, 0n]);
    const { status, designIds } = await shop.pack(3);
    expect([status, [...designIds], [...(await shop.sealedPacks(9))]]).to.deep.equal([PackStatus.Refunded, [], []]);
  });

  it("keeps a refund that the token will not deliver, for its buyer to claim", async () => {
    const { shop, entropy, ppdex, buyer, keeper } = await buyThree("OddPPDEX");
    const odd = await ethers.getContractAt("OddPPDEX", await ppdex.getAddress());
    await stopDrand(entropy);
    await odd.behave(0, Answer.False);
    await expect(shop.releasePacks([1]))
      .to.emit(shop, "StakesDeferred")
      .withArgs(buyer, PPDEX_PRICE);
    await odd.behave(0, Answer.True);
    await expect(shop.connect(buyer).claimStakes(keeper)).to.changeTokenBalance(ppdex, keeper, PPDEX_PRICE);
  });
});
