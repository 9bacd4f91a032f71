import { setCode } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { Wallet, ZeroAddress } from "ethers";
import { ethers } from "hardhat";
import { readFileSync } from "node:fs";
import path from "node:path";
import { seaportArtifact } from "../../../scripts/hardhat/seaport";
import { onlyGame } from "../../../src/core/formats";
import { deploy, quoteDeployment, shippedSettings } from "../../../src/entries/ops";
import * as sdk from "../../../src/entries/sdk";
import { CANONICAL_SEAPORT } from "../../../src/modes/market/formats/mode";
import { redeploy, RELEASES } from "../../compatibility/releases";
import { accountKey, connectLocally, serveChain } from "../../support/chain";
import { fairdeck, scratchFolder } from "../../support/cli";
import { deploySeaport, PRICE } from "../../support/market";

const DEMMORTAL_ONLY = onlyGame(shippedSettings("local"), "demmortal");
const target = { rpc: ethers.provider, signer: new Wallet(accountKey(0)), pollingMs: 1 };
const verdictOn = async (record: sdk.Deployment) => sdk.verifyDeployment(await connectLocally(record));

describe("the market's deployment", () => {
  it("puts up a copy of Seaport where the chain has none, and verifies its code and its hashing", async () => {
    const record = await deploy({ ...target, settings: DEMMORTAL_ONLY });
    const { seaport, market } = record.market as NonNullable<typeof record.market>;
    const { status, terms, code } = await verdictOn(record);
    expect([status, code.contracts.filter(({ name }) => /Market|Seaport/.test(name)).length]).to.deep.equal([
      "match",
      2,
    ]);
    expect(terms).to.include(`A copy of Seaport 1.6, at ${seaport}, settles its trades.`);

    const other = await (await deploySeaport()).getAddress();
    expect((await verdictOn({ ...record, market: { market, seaport: other } })).problems).to.deep.equal([
      `Market uses ${seaport} as its SEAPORT, but the record has ${other}.`,
    ]);
    // The same code, with the domain separator of another address.
    await setCode(seaport, await ethers.provider.getCode(other));
    expect((await verdictOn({ ...record })).problems).to.deep.equal([
      `Seaport at ${seaport} does not hash orders as Seaport 1.6 does.`,
    ]);
    await setCode(seaport, `${seaportArtifact().deployedBytecode}00`);
    const seller = await sdk.connect({
      deployment: { ...record },
      rpc: ethers.provider,
      signer: (await ethers.getSigners())[1],
    });
    await sdk.mintDemmortalCards(seller, 1);
    const plan = await sdk.planSale(seller, { collection: "demmortal", cardIds: [1], price: PRICE });
    await expect(sdk.listCards(seller, plan)).to.be.rejectedWith(sdk.UnverifiedError, "Seaport at");
  });

  it("uses the canonical Seaport where the chain has it, and otherwise quotes the copy's cost", async () => {
    const marketSteps = async () => {
      const { steps, doubts } = await quoteDeployment({
        ...target,
        settings: DEMMORTAL_ONLY,
        deployer: target.signer.address,
      });
      expect(doubts).to.deep.equal([]);
      return steps.filter(({ id, gas }) => id.startsWith("Market#") && gas > 1_000_000).map(({ id }) => id);
    };
    expect(await marketSteps()).to.deep.equal(["Market#ConduitController", "Market#Seaport", "Market#Market"]);
    // The canonical one was compiled with other settings, so its code is not the package's.
    await setCode(CANONICAL_SEAPORT, `${await ethers.provider.getCode(await deploySeaport())}00`);
    expect(await marketSteps()).to.deep.equal(["Market#Market"]);
    const record = await deploy({ ...target, settings: DEMMORTAL_ONLY });
    expect([record.market?.seaport, (await verdictOn(record)).status]).to.deep.equal([CANONICAL_SEAPORT, "match"]);
  });

  it("can be added later to a deployment of this release, for Demmortal's cards too", async () => {
    const addTo = await deploy({ ...target, settings: { ...DEMMORTAL_ONLY, market: undefined } });
    await expect(sdk.readListings(await connectLocally(addTo), { collection: "demmortal" })).to.be.rejectedWith(
      "has no market",
    );
    const record = await deploy({ ...target, settings: shippedSettings("local"), addTo });
    expect({ ...record, market: undefined }).to.deep.equal({ ...addTo, market: undefined });
    expect(await sdk.readTradedCollections(await connectLocally(record))).to.deep.equal(["demmortal", "pieces"]);
    await expect(deploy({ ...target, settings: DEMMORTAL_ONLY, addTo: record })).to.be.rejectedWith("nothing to add");
  });

  for (const version of RELEASES) {
    it(`is added to a deployment of ${version} for Pepemon's cards alone, whose listings never revive`, async () => {
      const [earlier, out, node] = [
        await redeploy(version, "blockHash"),
        path.join(scratchFolder(), "with-market.json"),
        await serveChain(),
      ];
      const env = { FAIRDECK_RPC_URL: node.url, FAIRDECK_PRIVATE_KEY: accountKey(3) };
      const { exitCode, stderr } = await fairdeck(["deploy", "local", "--add-to", earlier, "--out", out], { env });
      node.close();
      expect(exitCode, stderr).to.equal(0);
      expect(stderr).to.contain("It does not trade Demmortal's cards or pieces");
      const record = sdk.readFormat(sdk.deploymentFormat, readFileSync(out));
      expect((await verdictOn(record)).status).to.equal("match");

      const [, first, second] = await ethers.getSigners();
      const [seller, buyer] = await Promise.all(
        [first, second].map((signer) => sdk.connect({ deployment: record, rpc: ethers.provider, signer })),
      );
      await sdk.takeFromFaucet(seller);
      const { cardIds } = await sdk.buyKit(seller, 1);
      await expect(sdk.planSale(seller, { collection: "demmortal", cardIds: [1], price: PRICE })).to.be.rejectedWith(
        "an earlier release made them",
      );
      const list = async (ids: number[]) => {
        const plan = await sdk.planSale(seller, { collection: "pepemon", cardIds: ids, price: PRICE });
        expect(plan.terms.join(" ")).to.contain("all of your listings end");
        await sdk.listCards(seller, plan);
        return plan.listings;
      };
      expect((await sdk.buyListings(buyer, await list(cardIds.slice(0, 2)))).bought).to.have.length(2);

      const listed = await list([cardIds[2]]);
      const cards = await ethers.getContractAt("PepemonCards", record.pepemon?.cards ?? ZeroAddress);
      await cards.connect(first).transferFrom(first, second, cardIds[2]);
      await cards.connect(second).transferFrom(second, first, cardIds[2]);
      await expect(sdk.buyListings(buyer, listed)).to.be.rejectedWith("has left the seller");
      await expect(sdk.planPurchase(buyer, "pepemon", [9999])).to.be.rejectedWith("is not for sale");

      const addTo = { ...record, pepemon: undefined, league: undefined, tournaments: undefined, market: undefined };
      await expect(deploy({ ...target, settings: shippedSettings("local"), addTo })).to.be.rejectedWith(
        "no market can trade safely",
      );
    });
  }
});
