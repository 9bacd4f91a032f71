import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { type Contract, parseEther, Wallet } from "ethers";
import { ethers } from "hardhat";
import { readFileSync } from "node:fs";
import { addressesOf } from "../../src/core/sdk/connection";
import { earlierPackPurchase, earlierShop } from "../../src/earlier/shop";
import { deploy, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { redeploy } from "../compatibility/releases";
import { accountKey, connectLocally } from "../support/chain";
import { mineUntilReady } from "../support/entropy";

const connectAll = (deployment: sdk.Deployment, indexes: number[]) =>
  Promise.all(indexes.map((index) => connectLocally(deployment, new Wallet(accountKey(index)))));

describe("the keeper, with no budget for unpaid work", () => {
  it("opens a 0.3.0 shop's packs that pay, behind more unpaid ones than it looks at, and leaves those", async () => {
    const deployment = JSON.parse(readFileSync(await redeploy("0.3.0", "blockHash"), "utf8"));
    const [buyer, keeper, ...freeRiders] = await connectAll(deployment, [1, 2, 3, 4, 5, 6]);
    for (const account of freeRiders) {
      const { ppdex, shop } = addressesOf(account, "pepemon");
      await sdk.takeFromFaucet(account);
      const token = await ethers.getContractAt("TestPPDEX", ppdex);
      await sdk.send(account, "Approving", token.approve.populateTransaction(shop, ethers.MaxUint256));
      await sdk.send(
        account,
        "Buying without the fee",
        earlierPackPurchase((await earlierShop(account)) as Contract, 51, 0, undefined),
      );
    }
    await sdk.takeFromFaucet(buyer);
    const { packIds, ticket } = await sdk.buyPacks(buyer, 10);
    await mineUntilReady(ticket);
    expect((await sdk.readSealedPaidPacks(keeper)).map(({ id }) => id)).to.deep.equal(packIds);

    await keeperPass(keeper, { unpaidBudget: 0n });
    expect(await sdk.readSealedPaidPacks(keeper)).to.deep.equal([]);
    expect(await sdk.readSealedPacks(keeper, 300)).to.have.length(204);
  });

  it("opens packs at a profit", async () => {
    const deployment = await deploy({
      settings: { ...shippedSettings("local"), demmortal: undefined },
      rpc: ethers.provider,
      signer: new Wallet(accountKey(0)),
      pollingMs: 1,
    });
    const [buyer, keeper] = await connectAll(deployment, [1, 2]);
    await sdk.takeFromFaucet(buyer);
    const { fee, ticket } = await sdk.buyPacks(buyer, 10);
    expect(fee).to.equal(parseEther("0.005"));
    await mineUntilReady(ticket);
    expect(await sdk.readSealedPaidPacks(keeper)).to.have.length(10);

    const balance = async () => ethers.provider.getBalance(await sdk.accountOf(keeper));
    const before = await balance();
    await keeperPass(keeper, { unpaidBudget: 0n });
    expect(await balance()).to.be.above(before);
    expect(await sdk.readSealedPacks(keeper)).to.deep.equal([]);

    // An account whose code takes no ETH, as one under EIP-7702 may not, claims what it earned.
    const { packIds, ticket: later } = await sdk.buyPacks(buyer, 1);
    await mineUntilReady(later);
    const [opener, receiver] = await Promise.all([keeper, buyer].map(sdk.accountOf));
    await setCode(opener, `0xef0100${deployment.entropy.address.slice(2)}`);
    await sdk.openPacks(keeper, packIds);
    expect(await sdk.claimShopDues(keeper, receiver)).to.include({ fees: parseEther("0.0005") });
    expect(await sdk.readShopDues(keeper, opener)).to.equal(0);
  });
});
