import { expect } from "chai";
import { concat, dataLength, toBeHex } from "ethers";
import { deploy, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { fairdeck, scratchFile, scratchFolder } from "../support/cli";
import { openStage, QUICK, seatPlayer, type Stage } from "../support/stage";

describe("a deployment with its journal", () => {
  let stage: Stage;
  let deployment: sdk.Deployment;
  let journalFile: string;

  before(async () => {
    [stage, journalFile] = [await openStage(), `${scratchFolder()}/journal.json`];
    const settings = { ...shippedSettings("local"), demmortal: undefined, league: undefined, tournaments: undefined };
    deployment = await deploy({ ...QUICK, settings, journalFile, rpc: stage.node, signer: stage.anvil.account(0) });
  });
  after(() => stage.close());

  it("is known code with its constructors, and cannot be checked with other transactions", async () => {
    const { connection } = await seatPlayer(stage, deployment, 1);
    const { packIds, hash } = await sdk.buyPacks(connection, 1);
    await stage.mine(3);
    await sdk.openPacks(connection, packIds);
    const verify = (file: string) =>
      fairdeck(["verify", "pack", "1", "--transactions", file], { env: stage.env(1, deployment) });
    expect((await verify(journalFile)).stdout).to.match(/Code: that of Fairdeck \S+, constructors included/);
    const other = await verify(scratchFile("export.csv", `"Transaction Hash","Method"\r\n"${hash}","Buy"\r\n`));
    expect([other.exitCode, other.stderr.includes("none of the given transactions")]).to.deep.equal([2, true]);
  });

  it("does not vouch for the same code from another constructor", async () => {
    const code = await stage.node.getCode(deployment.entropy.address);
    // It writes a storage slot, and then returns the code that follows it.
    const constructor = concat(["0x6001600155", "0x61", toBeHex(dataLength(code), 2), "0x80600f5f395ff3"]);
    const connection = await stage.connect(deployment, 2);
    const { hash, contractAddress } = await sdk.send(connection, "Creating", {
      to: null,
      data: concat([constructor, code]),
    });
    const contracts = { BlockHashEntropy: String(contractAddress) };
    const checks = [connection, { ...connection, deploymentTransactions: [hash] }].map((one) =>
      sdk.checkCode(one, contracts),
    );
    expect((await Promise.all(checks)).map(({ known }) => known)).to.deep.equal([true, false]);
  });

  it("says that the refund of an EIP-7702 account is waiting, until it is claimed", async () => {
    const { connection, address, deckId } = await seatPlayer(stage, deployment, 3);
    await sdk.makeChallenge(connection, { opponent: stage.anvil.account(4).address, deckId });
    // Like a wallet that counts what it gets, this needs more gas than a payment gives.
    const wallet = `0x${"77".repeat(20)}`;
    await stage.node.send("anvil_setCode", [wallet, "0x34600055"]);
    await stage.node.send("anvil_setCode", [address, concat(["0xef0100", wallet])]);
    const env = stage.env(3, deployment);
    expect((await fairdeck(["battle", "withdraw", "1"], { env })).stdout).to.contain(
      `A payment of 0.0005 ETH could not be sent to ${address}, and is waiting to be claimed. That account claims it with \`fairdeck battle claim\`.`,
    );
    await fairdeck(["battle", "claim"], { env });
    expect(await sdk.readArenaDues(connection, address)).to.deep.equal({ fees: 0n, stakes: 0n });
  });
});
