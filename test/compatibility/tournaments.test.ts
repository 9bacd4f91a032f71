import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { ethers } from "hardhat";
import { FIRST_SET } from "../../src/entries/engine";
import * as sdk from "../../src/entries/sdk";
import { mineUntilReady } from "../support/entropy";
import { connectToEarlier, createEarlierDuel, enterEarlier } from "./earlier-entry";
import { redeploy } from "./releases";

const STAKE = 1000n;
const [KIT] = FIRST_SET.starters;

describe("a tournament of release 0.3.0", () => {
  let [ann, bob]: sdk.Connection[] = [];
  let [annAddress, bobAddress] = ["", ""];

  before(async () => {
    await redeploy("0.3.0", "blockHash");
    const signers = (await ethers.getSigners()).slice(1, 3);
    [annAddress, bobAddress] = signers.map(({ address }) => address);
    [ann, bob] = await Promise.all(signers.map(connectToEarlier));
    for (const player of [ann, bob]) {
      await sdk.takeFromFaucet(player);
      await sdk.buyKit(player, KIT.name);
      await sdk.createDeck(player, KIT.name, KIT);
    }
    await createEarlierDuel(ann, bobAddress, STAKE);
    await enterEarlier(ann, 1);
  });

  it("takes no new entry or tournament, and says why", async () => {
    const terms = { formatId: 0, places: 2 };
    const attempts = [
      () => sdk.enterTournament(bob, 1, KIT, { stake: STAKE, opensAlone: true }),
      () => sdk.createAndEnter(bob, terms, KIT, { opensAlone: true }),
      () => sdk.createTournament(bob, terms),
    ];
    for (const attempt of attempts)
      await expect(attempt()).to.be.rejectedWith("win back the stakes that they leave sealed");
    expect(await sdk.readTournamentNeeds(bob, bobAddress)).to.deep.equal([]);
  });

  it("is opened with a key or a secret, listed meanwhile, settled and verified", async () => {
    const commands = async () => (await sdk.readTournamentNeeds(ann, annAddress)).map(({ command }) => command);
    const bobSecret = await enterEarlier(bob, 1);
    await time.increase(3600);
    expect(await commands()).to.deep.equal(["tournament open 1"]);
    expect(await sdk.openEntry(ann, 1)).to.include({ player: annAddress, versionId: 3 });
    expect(await sdk.openEntry(ann, 1, bobSecret)).to.include({ player: bobAddress, versionId: 4 });
    expect(await commands()).to.deep.equal(["tournament settle 1 --wait"]);
    await mineUntilReady(Number((await sdk.settleTournament(ann, 1)).tournament.ticket));
    const preview = await sdk.previewTournament(ann, 1);
    await sdk.settleTournament(ann, 1);
    const { status, replay } = await sdk.verifyTournament(ann, 1);
    expect([status, replay.trace, await commands()]).to.deep.equal(["match", preview?.trace, []]);
  });

  it("is verified by its own rules, by which a lone opened entry wins the sealed stake", async () => {
    await enterEarlier(bob, 1);
    await time.increase(3600);
    await sdk.openEntry(bob, 1);
    await time.increase(86_400);
    await sdk.settleTournament(bob, 1);
    const { status, replay } = await sdk.verifyTournament(ann, 1);
    expect([status, replay.payouts]).to.deep.equal(["match", ["0", "2000"]]);
  });
});
