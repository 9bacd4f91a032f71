import { expect } from "chai";
import { parseEther, Wallet } from "ethers";
import { ethers } from "hardhat";
import { deploy, readStatus, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { accountKey, connectLocally } from "../support/chain";

describe("the estimate of a lottery keeper's day", () => {
  it("counts the rewards for both steps of a daily draw", async () => {
    const settings = { ...shippedSettings("local"), pepemon: undefined, market: undefined };
    const deployment = await deploy({
      settings: { ...settings, league: undefined, tournaments: undefined },
      rpc: ethers.provider,
      signer: new Wallet(accountKey(0)),
      pollingMs: 1,
    });
    const [signer] = await ethers.getSigners();
    await signer.sendTransaction({ to: deployment.demmortal?.lottery, value: parseEther("10") });
    const { keeper } = await readStatus(await connectLocally(deployment), { keeper: signer.address });
    const { freeTreasury, dailyPrizeBps, rewardBps } = await sdk.readLottery(await connectLocally(deployment));
    expect([freeTreasury, dailyPrizeBps, rewardBps]).to.deep.equal([parseEther("10"), 9, 100]);
    expect(keeper?.earnsPerDay).to.equal(parseEther("0.00018"));
  });
});
