import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { readFileSync } from "node:fs";
import * as sdk from "../../src/entries/sdk";
import { refusalOf } from "../sdk/demmortal/fixtures";
import * as support from "../support/demmortal";
import { serveBeacons } from "../support/drand";
import { RECORDED_WAIT_SECONDS, redeploy } from "./releases";

describe("the SDK on 0.3.0's drand source", () => {
  it("submits a late beacon rather than roll a reveal or a draw again, and voids one only when told to", async () => {
    const deployment = sdk.readFormat(sdk.deploymentFormat, readFileSync(await redeploy("0.3.0", "drand")));
    const relay = await serveBeacons();
    const holder = await sdk.connect({
      deployment,
      rpc: ethers.provider,
      signer: (await ethers.getSigners())[1],
      drandUrls: [relay.url],
      payUnverified: true,
    });
    const letExpire = () => time.increase(RECORDED_WAIT_SECONDS + support.DAY);

    await sdk.mintDemmortalCards(holder, 8);
    await time.increase(support.DAY);
    await sdk.commitReveal(holder);
    await letExpire();
    expect(await refusalOf(sdk.commitReveal(holder))).to.include("has not expired");
    await sdk.completeReveal(holder, { wait: false });

    const refusals = [
      ["the deck is locked", () => sdk.burnDemmortalCard(holder, 1)],
      ["can only be settled", (id: number) => sdk.voidDraw(holder, id)],
    ] as const;
    for (const [message, release] of refusals) {
      const { id } = await sdk.commitDraw(holder);
      await letExpire();
      expect((await sdk.readLottery(holder)).step).to.equal("void");
      expect(await refusalOf(release(id))).to.include(message);
      await sdk.settleDraw(holder, id);
    }

    const { id } = await sdk.commitDraw(holder);
    await letExpire();
    relay.mood = "down";
    expect(await refusalOf(sdk.voidDraw(holder, id))).to.include("may still be playable");
    const withNoRelay = { ...holder, drandUrls: [] };
    expect(await refusalOf(sdk.burnDemmortalCard(withNoRelay, 1))).to.include("the deck is locked");
    for (const connection of [withNoRelay, { ...withNoRelay, confirmRelease: () => false }]) {
      await expect(sdk.voidDraw(connection, id)).to.be.rejectedWith(sdk.UnprovenExpiryError, "no drand relay is set");
    }
    await sdk.voidDraw({ ...withNoRelay, confirmRelease: () => true }, id);
    relay.mood = "honest";
    await sdk.obtainSeed(holder, (await sdk.readDraw(holder, id)).ticket);
    relay.close();
    expect((await sdk.verifyVoidDraw(holder, id)).status).to.equal("match");
    expect((await sdk.verifySeason(holder)).differences).to.deep.equal([]);
  });
});
