import { loadFixture } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther } from "ethers";
import { ethers } from "hardhat";
import { deckDesignIds, FIRST_SET } from "../../../src/entries/engine";
import * as sdk from "../../../src/entries/sdk";
import { shopContract } from "../../../src/modes/pepemon/sdk";
import { cliEnvironment, serveChain } from "../../support/chain";
import { fairdeck } from "../../support/cli";
import { deployMarketFor } from "../../support/market";

const [STARTER] = FIRST_SET.starters;

/** The buyer lacks the deck's Pepemon and one action card, and the seller holds two copies of each. */
async function deploy() {
  const stage = await deployMarketFor();
  const [pepemon, action, ...rest] = deckDesignIds(STARTER, FIRST_SET.designs);
  await stage.mint(stage.buyer, rest);
  await stage.ppdex.connect(stage.buyer).faucet();
  const ids = await stage.mint(stage.seller, [pepemon, action, pepemon, action]);
  const sell = (index: number, price: string, currency: sdk.MarketCurrency = "ppdex") =>
    stage.list(stage.seller, { collection: "pepemon", cardIds: [ids[index]], price: parseEther(price), currency });
  const shopper = await stage.as(stage.buyer);
  const plan = (options?: sdk.CompletionOptions) =>
    sdk.planDeckCompletion(shopper, stage.buyer.address, STARTER, options);
  return { ...stage, ids, sell, shopper, plan };
}

const listedIn = ({ purchases }: sdk.DeckCompletion) =>
  purchases.flatMap(({ offer }) => (offer.name.includes("listed") ? offer.id : []));

describe("completing a deck from the market", () => {
  it("buys the listings that are cheaper than the shop, and no others", async () => {
    const { ids, sell, shopper, plan, pepemon, buyer } = await loadFixture(deploy);
    await sell(0, "900");
    expect(listedIn(await plan())).to.deep.equal([]);
    await sell(2, "0.2");
    await sell(1, "0.3");
    await sell(3, "0.1");
    const cheapest = await plan();
    expect([listedIn(cheapest).sort(), cheapest.total]).to.deep.equal([
      [ids[2], ids[3]],
      { ppdex: parseEther("0.3"), coin: 0n },
    ]);
    await sdk.buyMissingCards(shopper, cheapest);
    expect([await pepemon.ownerOf(ids[2]), (await plan()).missing]).to.deep.equal([buyer.address, []]);
  });

  it("offers a buyer with no coins the kit, when listings have made crafting the rest a little cheaper", async () => {
    const { shopper, buyer } = await loadFixture(deploy);
    const { missing } = await sdk.planDeckCompletion(shopper, buyer.address, STARTER);
    const { ppdex, coin } = await shopContract(shopper).commonPrice();
    const planWithKitAt = (times: bigint) => {
      const offers: sdk.CardOffer[] = [
        { id: 1, name: "kit", designIds: missing, prices: { ppdex: times * ppdex } },
        { id: 2, name: "listed", designIds: [missing[0]], prices: { ppdex: 1n } },
        { id: 3, name: "crafted", designIds: [missing[1]], prices: { coin } },
      ];
      const sources = [{ verb: "buy", readOffers: async () => offers, buy: async () => [] }];
      return sdk.planDeckCompletion(shopper, buyer.address, STARTER, { sources });
    };
    const [nothing, lacking] = [0n, coin].map((amount) => ({ ppdex: 0n, coin: amount }));
    const summary = ({ total, shortfall, cheapestShortfall }: sdk.DeckCompletion) => [
      total,
      shortfall,
      cheapestShortfall,
    ];
    expect(summary(await planWithKitAt(3n))).to.deep.equal([{ ppdex: 3n * ppdex, coin: 0n }, nothing, lacking]);
    expect(summary(await planWithKitAt(5n))).to.deep.equal([{ ppdex: 1n, coin }, lacking, null]);
  });

  it("pays nothing if a planned listing has become dearer", async () => {
    const { sell, shopper, plan } = await loadFixture(deploy);
    await sell(0, "0.1");
    await sell(1, "0.1");
    const planned = await plan();
    await sell(1, "0.2");
    const block = await ethers.provider.getBlockNumber();
    await expect(sdk.buyMissingCards(shopper, planned)).to.be.rejectedWith("a listing has become dearer");
    expect(await ethers.provider.getBlockNumber()).to.equal(block);
  });

  it("compares prices in ETH at the buyer's own rate, and points to them without one", async () => {
    const { sell, plan, record, ids } = await loadFixture(deploy);
    await sell(0, "0.001", "eth");
    await sell(1, "0.1");
    expect((await plan()).uncompared).to.equal(1);
    expect(listedIn(await plan({ ppdexPerEth: parseEther("1000000") }))).to.not.include(ids[0]);

    const node = await serveChain();
    const run = (...more: string[]) =>
      fairdeck(["deck", "complete", STARTER.name, ...more], {
        env: cliEnvironment(record, node.url, 5),
        isUnverified: true,
        stdin: "n\n",
      });
    expect((await run()).stderr).to.contain(
      "The market has 1 of them for ETH. To compare those, give --ppdex-per-eth.",
    );
    const { stdout, stderr } = await run("--ppdex-per-eth", "100", "--yes");
    node.close();
    expect(stdout, stderr).to.contain("You paid 0.1 PPDEX and 0.001 ETH.\nRegistered deck 1");
  });
});
