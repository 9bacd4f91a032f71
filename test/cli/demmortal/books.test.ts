import { setStorageAt } from "@nomicfoundation/hardhat-network-helpers";
import { parse } from "csv-parse/sync";
import { expect } from "chai";
import { parseEther, solidityPackedKeccak256 } from "ethers";
import { ethers, network } from "hardhat";
import type { Deployment } from "../../../src/entries/sdk";
import { cliEnvironment, localRecord, serveChain } from "../../support/chain";
import { fairdeck } from "../../support/cli";
import { commitDraw, type Demmortal, deployRevealed, playDraw, settleDraw } from "../../support/demmortal";

const NAME = '=HYPERLINK("x");+1';
type Row = Record<string, string>;

describe("The lottery's books", () => {
  let game: Demmortal;
  let record: Deployment;
  let winner: string;

  /** Runs a command through a node that counts what it answers, and has only a free plan's logs, or none. */
  async function run(args: string[], hasLogs = true) {
    let bytes = 0;
    const server = await serveChain(async (method, params) => {
      const { fromBlock, toBlock } = (params[0] ?? {}) as Row;
      if (method === "eth_getLogs" && !(hasLogs && Number(toBlock) - Number(fromBlock) < 5))
        throw new Error("pruned history unavailable");
      const result: unknown = await network.provider.send(method, params);
      bytes += JSON.stringify([params, result]).length;
      return result;
    });
    const output = await fairdeck(["lottery", ...args], { env: cliEnvironment(record, server.url) });
    server.close();
    expect(output.exitCode, output.stderr).to.equal(0);
    return { ...output, requests: server.methods.length, bytes };
  }

  // One card, so its holder wins every draw.
  before(async () => {
    game = await deployRevealed(1);
    const [cards, lottery, drops, entropy] = [game.cards, game.lottery, game.drops, game.entropy].map(
      ({ target }) => target as string,
    );
    record = {
      ...localRecord(entropy, { demmortal: { cards, lottery, drops, renderer: game.renderer } }),
      names: { demmortal: NAME },
    };
    winner = game.holders[0].address;
    for (let draws = 0; draws < 2; draws++) await playDraw(game);
    await game.cards.connect(game.holders[0]).transferFrom(winner, game.owner, 1);
  });

  it("give each draw its date and transactions, however late it was settled, and keep text as text", async () => {
    const id = await commitDraw(game);
    const committed = await ethers.provider.getBlock("latest");
    await network.provider.send("hardhat_mine", ["0x20"]);
    const settlement = await settleDraw(game, id);
    await commitDraw(game);

    const rows = parse<Row>((await run(["draws", "--csv"])).stdout, { columns: true });
    expect(rows.map(({ draw, status }) => `${draw} ${status}`)).to.eql([
      "1 settled",
      "2 settled",
      "3 settled",
      "4 pending",
    ]);
    expect(rows[2]).to.include({ collection: `'${NAME}`, holder: game.owner.address, claimed: "no" });
    expect(rows[2]).to.include({ commit_transaction: committed?.transactions[0], end_transaction: settlement.hash });
    expect(Date.parse(rows[2].date) / 1000).to.equal(committed?.timestamp);
    expect(parseEther(rows[2].amount_eth)).to.equal((await game.lottery.getDraw(id)).prize);
    expect(rows[3]).to.include({ amount_eth: "", end_transaction: "" });
    expect(parse((await run(["prizes", winner, "--csv"])).stdout, { columns: true })).to.eql(rows.slice(0, 2));
    expect((await run(["draws"])).stdout).to.contain(settlement.hash);
  });

  it("still list the draws on a node that has dropped its logs, and say what is missing", async () => {
    const { stdout, stderr } = await run(["draws", "--json"], false);
    expect(JSON.parse(stdout).draws[1]).to.include({ id: 2, time: null, commitTransaction: null });
    expect(stderr).to.contain("does not show the date and transactions of 2 draws");
  });

  it("cost a holder no more at ten times the draws", async () => {
    const costs = async () => [await run(["cards", winner]), await run(["prizes", winner])];
    for (let draws = 2; draws < 6; draws++) await playDraw(game);
    const before = await costs();
    for (let draws = 6; draws < 60; draws++) await playDraw(game);
    for (const [index, { stdout, requests, bytes }] of (await costs()).entries()) {
      expect(stdout).to.equal(before[index].stdout);
      expect(requests).to.equal(before[index].requests);
      expect(bytes).to.be.below(1.1 * before[index].bytes);
    }
    expect(before[1].stdout).to.contain("has won 2 prizes");
  });

  it("list a holder's prizes when they are too many for one call", async () => {
    const WINS = 2000;
    const lottery = await game.lottery.getAddress();
    // Slot 0 has the count of draws above 128 bits of ether, and slot 1 is their mapping.
    const slotOf = (id: number) => BigInt(solidityPackedKeccak256(["uint256", "uint256"], [id, 1]));
    for (const offset of [0n, 1n]) {
      const word = await ethers.provider.getStorage(lottery, slotOf(1) + offset);
      for (let id = 2; id <= WINS; id++) await setStorageAt(lottery, slotOf(id) + offset, word);
    }
    await setStorageAt(lottery, 0, BigInt(WINS) << 128n);
    await expect(game.lottery.getPrizesOf(winner, 0, WINS)).to.be.rejectedWith("out of gas");
    expect((await run(["prizes", winner])).stdout).to.contain("has won 2,000 prizes");
  });
});
