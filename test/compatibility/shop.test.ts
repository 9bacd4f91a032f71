import { expect } from "chai";
import { Wallet } from "ethers";
import { readFileSync } from "node:fs";
import { FIRST_SET } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { accountKey, connectLocally } from "../support/chain";
import { mineUntilReady } from "../support/entropy";
import { redeploy, RELEASES } from "./releases";

for (const version of RELEASES) {
  describe(`the shop of release ${version}`, () => {
    let owner: sdk.Connection;
    before(async () => {
      const deployment = sdk.readFormat(sdk.deploymentFormat, readFileSync(await redeploy(version, "blockHash")));
      owner = await connectLocally(deployment, new Wallet(accountKey(0)));
      await sdk.takeFromFaucet(owner);
    });

    it("sells its one pack, which verifies by the draw of its release", async () => {
      expect(await sdk.readPackTerms(owner)).to.include({ formatId: 0, hasRare: false, saleStart: 0 });
      const { packIds, ticket } = await sdk.buyPacks(owner, 2);
      await mineUntilReady(ticket);
      await sdk.openPacks(owner, packIds);
      const { status, proof } = await sdk.verifyPack(owner, packIds[1]);
      expect(status).to.equal("match");
      expect(proof.evidence).not.to.have.property("format");
    });

    it("completes a deck from its kits, and says what it cannot do", async () => {
      const [account, [starter]] = [await sdk.accountOf(owner), FIRST_SET.starters];
      await sdk.buyMissingCards(owner, await sdk.planDeckCompletion(owner, account, starter));
      await sdk.createDeck(owner, "Complete", starter);
      const lacking = await sdk.planDeckCompletion(owner, account, { ...starter, pepemon: FIRST_SET.designs[13].name });
      await expect(sdk.buyMissingCards(owner, lacking)).to.be.rejectedWith("not enough copies are on sale");
      expect(await sdk.readCardPrices(owner)).to.equal(null);
      const refused = [
        () => sdk.scrapCards(owner, [1]),
        () => sdk.craftCards(owner, [1]),
        () => sdk.addKit(owner, "Later", [1], { saleStart: 1 }),
        async () => sdk.addPack(owner, await sdk.readSeasonFormat(owner)),
      ];
      for (const attempt of refused) await expect(attempt()).to.be.rejectedWith("is of an earlier release");
      expect((await sdk.addKit(owner, "Now", [1])).kit).to.include({ name: "Now", saleStart: 0 });
    });
  });
}
