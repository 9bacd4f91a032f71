import { expect } from "chai";
import { Wallet } from "ethers";
import { ethers, network } from "hardhat";
import { deploy, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { accountKey, cliEnvironment, connectLocally, serveChain } from "../support/chain";
import { fairdeck } from "../support/cli";
import { addCrowd } from "../support/crowd";

const PLAYERS = 24;
const COMMANDS = ["cards", "league standings", "league history"];

describe("what a Pepemon player reads", () => {
  it("grows by no more than half at ten times the players and cards, and is what a search of everything finds", async () => {
    const settings = { ...shippedSettings("local"), demmortal: undefined };
    const deployment = await deploy({
      settings,
      rpc: ethers.provider,
      signer: new Wallet(accountKey(0)),
      pollingMs: 1,
    });
    const [player, host] = await Promise.all(
      [1, 2].map((index) => connectLocally(deployment, new Wallet(accountKey(index)))),
    );
    const newViews = [sdk.pepemonCardsContract(player).heldCards].map(({ fragment }) => fragment.selector);

    /** With `asReleased`, the node answers as contracts of 0.2.0 do, which lack that view. */
    async function measure(command: string, asReleased = false) {
      let bytes = 0;
      const node = await serveChain(async (method, params) => {
        const isNew = method === "eth_call" && newViews.includes((params[0] as { data: string }).data.slice(0, 10));
        if (asReleased && isNew) throw Object.assign(new Error("execution reverted"), { code: 3, data: "0x" });
        const answer = await network.provider.send(method, params);
        bytes += JSON.stringify([params, answer]).length;
        return answer;
      });
      const { stdout, stderr } = await fairdeck([...command.split(" "), "--json"], {
        env: cliEnvironment(deployment, node.url, 1),
      }).finally(node.close);
      expect([stderr, node.methods.includes("eth_getLogs")]).to.deep.equal(["", false]);
      return { requests: node.methods.length, bytes, shown: JSON.parse(stdout) };
    }
    const measureAll = (commands: string[], asReleased?: boolean) =>
      Promise.all(commands.map((command) => measure(command, asReleased)));

    await sdk.takeFromFaucet(player);
    await sdk.buyKit(player, 1);
    await sdk.enterLeague(player);
    await addCrowd(host, PLAYERS);
    await sdk.buyKit(player, 2);
    const [small, smallAsReleased] = [await measureAll(COMMANDS), await measureAll(COMMANDS.slice(0, 1), true)];
    await addCrowd(host, 9 * PLAYERS);
    const [large, largeAsReleased] = [await measureAll(COMMANDS), await measureAll(COMMANDS.slice(0, 1), true)];

    expect(large.slice(1, 2).map(({ shown }) => [shown.players.length, shown.total >= 10 * PLAYERS])).to.deep.equal([
      [20, true],
    ]);
    for (const [i, command] of COMMANDS.entries()) {
      expect(large[i].requests, command).to.equal(small[i].requests);
      expect(large[i].bytes, command).to.be.at.most(1.5 * small[i].bytes);
    }
    expect(largeAsReleased.map(({ shown }) => shown)).to.deep.equal(large.slice(0, 1).map(({ shown }) => shown));
    expect(largeAsReleased[0].requests).to.be.above(smallAsReleased[0].requests);
  });
});
