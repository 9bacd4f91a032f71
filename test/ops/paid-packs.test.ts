import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther, Wallet } from "ethers";
import { ethers } from "hardhat";
import { addressesOf } from "../../src/core/sdk/connection";
import { deploy, keeperPass, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { shopContract } from "../../src/modes/pepemon/sdk/contracts";
import { accountKey, connectLocally } from "../support/chain";
import { mineUntilReady } from "../support/entropy";

describe("the keeper, with no budget for unpaid work", () => {
  it("opens the packs that pay at a profit, behind more unpaid ones than it looks at, and leaves those", async () => {
    const { pepemon, ...rest } = shippedSettings("local");
    const settings = { ...rest, demmortal: undefined, pepemon: { ...pepemon, packPrice: { ppdex: "1", coin: "1" } } };
    const deployment = await deploy({
      settings,
      rpc: ethers.provider,
      signer: new Wallet(accountKey(0)),
      pollingMs: 1,
    });
    const [buyer, keeper] = await Promise.all(
      [1, 2].map((index) => connectLocally(deployment, new Wallet(accountKey(index)))),
    );
    const shop = shopContract(buyer);
    await sdk.takeFromFaucet(buyer);
    await (
      await ethers.getContractAt("TestPPDEX", addressesOf(buyer, "pepemon").ppdex, (await ethers.getSigners())[1])
    ).approve(shop.target, ethers.MaxUint256);
    await sdk.send(buyer, "Buying as a program of 0.2.0", shop.buyPacks.populateTransaction(201, 0));
    const { fee, ticket } = await sdk.buyPacks(buyer, 10);
    expect(fee).to.equal(parseEther("0.005"));
    await mineUntilReady(ticket);

    const balance = async () => ethers.provider.getBalance(await sdk.accountOf(keeper));
    const before = await balance();
    await keeperPass(keeper, { unpaidBudget: 0n });
    expect(await balance()).to.be.above(before);
    expect(await sdk.readSealedPaidPacks(keeper)).to.deep.equal([]);
    expect(await sdk.readSealedPacks(keeper, 300)).to.have.length(201);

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
