import { time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parseEther, Wallet } from "ethers";
import { readFileSync } from "node:fs";
import { keeperPass } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { readLeagueNeeds } from "../../src/modes/league/sdk";
import { accountKey, connectLocally, serveChain } from "../support/chain";
import { fairdeck } from "../support/cli";
import { mineUntilReady } from "../support/entropy";
import { redeploy, releasedFile } from "./releases";

describe("the league of release 0.3.0", () => {
  let owner: sdk.Connection, ann: sdk.Connection, bob: sdk.Connection;
  let first: sdk.LeagueSeason;
  const needsOf = async (player: sdk.Connection) =>
    (await readLeagueNeeds(player, await sdk.accountOf(player))).map(({ id }) => id);

  async function enter(player: sdk.Connection): Promise<number> {
    const { battleId } = await sdk.enterLeague(player);
    await mineUntilReady((await sdk.readLeagueBattle(player, battleId)).ticket);
    return battleId;
  }

  /** Ann has the 20 battles that a prize needs. Bob has given 1 ETH, and his one battle is unsettled when the season ends. */
  before(async () => {
    const deployment = sdk.readFormat(sdk.deploymentFormat, readFileSync(await redeploy("0.3.0", "blockHash")));
    [owner, ann, bob] = await Promise.all(
      [0, 1, 2].map((index) => connectLocally(deployment, new Wallet(accountKey(index)))),
    );
    await sdk.fundLeague(bob, 1, parseEther("1"));
    for (let battles = 0; battles < 20; battles++) await sdk.settleLeagueBattle(ann, await enter(ann));
    await enter(bob);
    first = await sdk.readLeagueSeason(ann);
    await time.increaseTo(first.end);
  });

  it("lists what a season that nobody has closed owes, pays it by rank, and verifies", async () => {
    expect(first).to.include({ minBattles: 20, closed: false }).and.not.have.property("points");
    expect([await needsOf(ann), await needsOf(bob)]).to.deep.equal([
      ["league season 1"],
      ["league battle 21", "league season 1"],
    ]);
    const preview = await sdk.previewLeagueBattle(ann, 21);
    expect((await sdk.claimLeagueDues(ann)).total).to.equal(parseEther("0.3"));
    expect((await sdk.claimLeagueDues(bob)).total).to.equal(parseEther("0.7"));
    expect([await needsOf(ann), await needsOf(bob)]).to.deep.equal([[], []]);

    const [battle, season] = [await sdk.verifyLeagueBattle(ann, 21), await sdk.verifyLeagueSeason(ann, 1)];
    expect(battle.replay).to.deep.equal(preview?.replay);
    for (const { differences, code, proof } of [battle, season]) {
      const saved = sdk.verifyFile(sdk.readFormat(sdk.proofFormat, sdk.toJson(proof)));
      expect([differences, code.known, saved.status]).to.deep.equal([[], true, "match"]);
    }
    expect(season.replay.winners).to.deep.equal([
      { player: await sdk.accountOf(ann), prize: String(parseEther("0.3")) },
    ]);
  });

  it("is closed and renewed by the keeper", async () => {
    for (let pass = 0; pass < 2; pass++) expect((await keeperPass(owner)).failed).to.equal(0);
    expect((await sdk.readLeagueSeason(ann, 1)).closed).to.equal(true);
    expect(await sdk.readLeagueSchedule(ann)).to.deep.equal({
      previousId: 1,
      currentId: 2,
      nextId: null,
      renews: true,
    });
  });

  it("takes a season with the last one's prizes, and says that it cannot be corrected", async () => {
    const { seasonId } = await sdk.addLeagueSeason(owner, { ...first, start: first.end + 86_400 });
    expect(await sdk.readLeagueSeason(ann)).to.deep.include({ id: seasonId, prizeSharesBps: first.prizeSharesBps });
    await expect(sdk.cancelLeagueSeason(owner, seasonId)).to.be.rejectedWith("is of release 0.3.0");
    await expect(sdk.setLeagueRenewal(owner, false)).to.be.rejectedWith("is of release 0.3.0");
  });
});

describe("settings with prizes by rank", () => {
  it("deploy, with a note that those are ignored", async () => {
    const node = await serveChain();
    const { exitCode, stderr } = await fairdeck(["deploy", releasedFile("0.3.0", "local.settings.json"), "--dry-run"], {
      env: { FAIRDECK_RPC_URL: node.url, FAIRDECK_PRIVATE_KEY: accountKey(0) },
    }).finally(node.close);
    expect(exitCode, stderr).to.equal(0);
    expect(stderr).to.contain("league.minBattles is ignored").and.contain("league.prizeSharesBps is ignored");
  });
});
