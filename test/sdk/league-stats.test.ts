import { loadFixture, time } from "@nomicfoundation/hardhat-network-helpers";
import { expect } from "chai";
import { parse } from "csv-parse/sync";
import { AbiCoder, concat, dataSlice, Interface, parseEther, toBeHex, toQuantity, Wallet } from "ethers";
import { artifacts, ethers, network } from "hardhat";
import { DeckSurvey } from "../../src/core/sdk/generated/lens-code";
import { FORMATS } from "../../src/entries/engine";
import { deploy, readStatus, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { sampleField } from "../../src/modes/league/engine";
import { accountKey, cliEnvironment, connectLocally, serveChain } from "../support/chain";
import { fairdeck } from "../support/cli";
import { mineUntilReady } from "../support/entropy";

const DAY = 86_400;
const CALL_GAS = 16_777_216;
const STAMPEDE = FORMATS.standard.starters.find(({ name }) => name === "Stampede") as sdk.DeckList;

/** Ann plays her own Stampede on days 0, 1 and 3. Bob borrows a deck twice on day 0, and Cy once on day 3. */
async function playFourDays() {
  const firstDay = DAY * (Math.floor((await time.latest()) / DAY) + 1);
  await time.increaseTo(firstDay + 3600);
  const settings = { ...shippedSettings("local"), demmortal: undefined, tournaments: undefined, market: undefined };
  const deployment = await deploy({ settings, rpc: ethers.provider, signer: new Wallet(accountKey(0)), pollingMs: 1 });
  const signers = (await ethers.getSigners()).slice(0, 4);
  const [keeper, ann, bob, cy] = await Promise.all(signers.map((signer) => connectLocally(deployment, signer)));
  await sdk.takeFromFaucet(ann);
  await sdk.buyKit(ann, "Stampede");
  const { deckId } = await sdk.createDeck(ann, "Mine", STAMPEDE);
  let annWins = 0;
  for (const players of [[ann, bob, bob], [ann], [], [ann, cy]]) {
    for (const player of players) {
      const { battleId } = await sdk.enterLeague(player, player === ann ? { deckId } : {});
      await mineUntilReady((await sdk.readLeagueBattle(keeper, battleId)).ticket);
      const { battle } = await sdk.settleLeagueBattle(keeper, battleId);
      if (player === ann && battle.result === "won") annWins++;
    }
    await time.increase(DAY);
  }
  await sdk.enterLeague(bob);
  return { deployment, keeper, firstDay, annWins };
}

describe("the league's statistics", () => {
  it("count each day's players, who came back, and the rates of the decks that fought", async () => {
    const { keeper, firstDay, annWins } = await loadFixture(playFourDays);
    const stats = await sdk.readLeagueStats(keeper);
    expect(stats).to.include({ battles: 7, fights: 6, fightsOnLoan: 3 });
    expect(
      stats.days.map((row) => [(row.day - firstDay) / DAY, row.battles, row.players, row.newPlayers]),
    ).to.deep.equal([
      [0, 3, 2, 2],
      [1, 1, 1, 0],
      [2, 0, 0, 0],
      [3, 2, 2, 1],
      [4, 1, 1, 0],
    ]);
    // Cy's second day is not over yet.
    expect(stats.retention).to.deep.equal({ players: 3, returned: 2, nextDay: { players: 2, returned: 1 } });
    const leader = stats.pepemon.find(({ name }) => name === STAMPEDE.pepemon) as sdk.NamedUse;
    expect(leader).to.include({ battles: 3, wins: annWins, players: 1, winRate: annWins / 3 });
    expect(
      [leader.playRate.low, leader.playRate.value, leader.playRate.high].map((rate) => rate.toFixed(3)),
    ).to.deep.equal(["0.188", "0.500", "0.812"]);

    const own = await sdk.readLeagueStats(keeper, { ownDecks: true });
    const copies = (cards: { name: string; count: number }[]) => cards.map(({ count, name }) => `${count} ${name}`);
    expect(copies(own.cards.map(({ name, copies: count }) => ({ name, count })))).to.have.members(
      copies(STAMPEDE.cards),
    );
    expect(own.field.map(({ deck, share }) => [deck.pepemon, share])).to.deep.equal([[STAMPEDE.pepemon, 1]]);
  });

  it("are printed as a table and as CSV, and the coach plays against their decks", async () => {
    const { deployment } = await loadFixture(playFourDays);
    const node = await serveChain();
    const run = async (line: string) => {
      const { exitCode, stdout, stderr } = await fairdeck(line.split(" "), {
        env: cliEnvironment(deployment, node.url),
      });
      expect(exitCode, stderr).to.equal(0);
      return stdout;
    };
    expect(await run("league stats")).to.include("Players who came back on another day: 2 of 3 (66.7%).");
    const rows = parse<Record<string, string>>(await run("league stats --csv"), { columns: true });
    expect(rows.filter(({ kind }) => kind === "day").map(({ battles }) => battles)).to.deep.equal([
      "3",
      "1",
      "0",
      "2",
      "1",
    ]);
    expect(rows.find(({ name }) => name === STAMPEDE.pepemon)).to.include({ kind: "pepemon", playRate: "0.5000" });
    const { matchups } = JSON.parse(await run("league coach Overgrowth --threads 1 --json")) as {
      matchups: { share: number }[];
    };
    expect(matchups.map(({ share }) => share)).to.deep.equal([0.5, 0.5]);
    node.close();
  });

  it("give rare decks their weight in a field that has too many to play", () => {
    const fight = (designIds: number[]) => ({ player: "", day: 0, fight: { won: true, onLoan: false, designIds } });
    const battles = Array.from({ length: 1000 }, (_, i) => fight(i < 250 ? [1, 3, 2] : [2, 100 + i]));
    const field = sampleField(battles, 20);
    expect([field.length, field[0]]).to.deep.equal([16, { designIds: [1, 2, 3], share: 0.25 }]);
  });

  it("take at most 150 requests for 10,000 battles over 28 days, each with another deck", async () => {
    const { deployment, keeper, firstDay } = await loadFixture(playFourDays);
    const [league, decks] = [sdk.leagueContract(keeper), sdk.decksContract(keeper)];
    const [count, perDay, seconds] = [10_000, 360, 240];
    const [season, [battle], version] = [await league.season(1), await league.battles(1, 1), await decks.version(1)];
    // The node answers no more than the real contracts could within a call's gas.
    const battleGas = Number((await league.battles.estimateGas(1, 7)) - (await league.battles.estimateGas(1, 1))) / 6;
    const decksPerCall = Math.floor((CALL_GAS - 2_000_000) / Number(await decks.version.estimateGas(1)));
    const designs = concat([version.pepemonDesignId, ...version.actionDesignIds].map((id) => toBeHex(id, 2)));
    const node = await serveChain(async (method, params) => {
      if (method === "eth_getBlockByNumber") {
        const number = params[0] === "latest" ? count + 1 : Number(params[0]);
        const block = (await network.provider.send(method, ["latest", false])) as object;
        return { ...block, number: toQuantity(number), timestamp: toQuantity(firstDay + (number - 1) * seconds) };
      }
      const { to, data } = (method === "eth_call" ? params[0] : {}) as { to?: string; data?: string };
      if (data?.startsWith(DeckSurvey)) {
        const [, ids] = AbiCoder.defaultAbiCoder().decode(
          ["address", "uint256[]"],
          dataSlice(data, DeckSurvey.length / 2 - 1),
        );
        const answer = Array.from(ids as bigint[], (_, i) => (i < decksPerCall ? designs : "0x"));
        const revert = new Interface(artifacts.readArtifactSync("DeckSurvey").abi).encodeErrorResult("Surveyed", [
          answer,
        ]);
        throw Object.assign(new Error("execution reverted"), { code: 3, data: revert });
      }
      const call =
        to === deployment.league?.league.toLowerCase() && league.interface.parseTransaction({ data: data ?? "" });
      if (call && call.name === "season") {
        const longer = { end: firstDay + 30 * DAY, battleCount: count, lastBattleId: count };
        return league.interface.encodeFunctionResult("season", [{ ...season.toObject(), ...longer }]);
      }
      if (!call || call.name !== "battles") return network.provider.send(method, params);
      const [from, length] = call.args.map(Number);
      if (length * battleGas > CALL_GAS) throw new Error("out of gas");
      const entry = (id: number) => ({ ...battle.toObject(), id, ticket: id, deck: { isHouse: false, id } });
      return league.interface.encodeFunctionResult("battles", [Array.from({ length }, (_, i) => entry(from + i))]);
    });
    const stats = await sdk.readLeagueStats(await sdk.connect({ deployment, rpc: node.url }));
    node.close();
    expect(stats.days.map(({ battles }) => battles)).to.deep.equal([
      ...Array<number>(27).fill(perDay),
      count - 27 * perDay,
    ]);
    expect(stats.pepemon[0]).to.include({ battles: count });
    expect(node.methods.length).to.be.at.most(150);
    if (process.env.REPORT_REQUESTS) process.stdout.write(`${node.methods.length} requests\n`);
  });
});

describe("a deployment's status", () => {
  it("shows Pepemon's use, and how many days the keeper's balance lasts", async () => {
    const { keeper } = await loadFixture(playFourDays);
    const account = await sdk.accountOf(keeper);
    const atGwei = async (gwei: number) => {
      await network.provider.send("hardhat_setNextBlockBaseFeePerGas", [toQuantity(gwei * 1e9)]);
      await network.provider.send("hardhat_setBalance", [account, toQuantity(parseEther("1"))]);
      await network.provider.send("evm_mine");
      return readStatus(keeper, { keeper: account });
    };
    const dear = await atGwei(100);
    expect(dear.facts).to.include.members([
      "Pepemon: players hold 41 cards, have saved 1 deck, and have bought 0 packs.",
      "League season 1: 7 battles by 3 players, about 2 a day.",
    ]);
    // Two battles of 400,000 gas cost 0.07 to 0.09 ETH a day, as the base fee moves with the next block.
    expect(dear.keeper?.earnsPerDay).to.equal(parseEther("0.0016"));
    expect(dear.keeper?.days).to.be.within(11, 14);
    expect((await atGwei(0)).keeper?.days).to.equal(null);
  });

  it("expects the last season's pace on a new season's first day, and its own pace after that", async () => {
    const { keeper } = await loadFixture(playFourDays);
    const earnsPerDay = async () =>
      (await readStatus(keeper, { keeper: await sdk.accountOf(keeper) })).keeper?.earnsPerDay;
    for (let battle = 0; battle < 14; battle++) {
      const { battleId } = await sdk.enterLeague(keeper);
      await mineUntilReady((await sdk.readLeagueBattle(keeper, battleId)).ticket);
      await sdk.settleLeagueBattle(keeper, battleId);
    }
    await time.increaseTo((await sdk.readLeagueSeason(keeper)).end);
    await sdk.renewLeagueSeason(keeper);
    // 21 battles in 28 days round to one a day.
    expect(await earnsPerDay()).to.equal(parseEther("0.0008"));
    await time.increase(DAY);
    expect(await earnsPerDay()).to.equal(0n);
  });
});
