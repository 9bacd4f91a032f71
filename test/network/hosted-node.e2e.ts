import { expect } from "chai";
import { shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import type { Deployment } from "../../src/entries/sdk";
import { fairdeck } from "../support/cli";
import { GATEWAY_TIMEOUT, RPC_SECRET, troubleSends, UNHEARD_OF } from "../support/public-rpc";
import { openStage, type Stage } from "../support/stage";

describe("a player's commands, behind a hosted node", () => {
  let stage: Stage;
  let deployment: Deployment;
  let reset: () => Promise<void>;
  const run = (line: string, env = {}) => fairdeck(line.split(" "), { env: { ...stage.env(1, deployment), ...env } });
  const minted = async () => (await sdk.readDemmortalCollection(await stage.connect(deployment, 1))).minted;

  before(async () => {
    stage = await openStage();
    deployment = await stage.deploy(shippedSettings("local"));
    await sdk.takeFromFaucet(await stage.connect(deployment, 1));
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("mint once through a gateway that passes the transaction on and answers 504", async () => {
    stage.rpc.trouble = troubleSends(GATEWAY_TIMEOUT);
    expect(await run("lottery mint 3")).to.include({ exitCode: 0, stdout: "Minted cards #1 to #3 for 0.03 ETH.\n" });
    expect(await minted()).to.equal(3);
  });

  it("give the hash, and say not to pay again, when the node keeps failing and shows nothing", async () => {
    stage.rpc.trouble = (method) => (method === "eth_sendRawTransaction" ? { error: "internal error" } : undefined);
    const { exitCode, stdout, stderr } = await run("lottery mint 3 --json");
    const { error } = JSON.parse(stdout);
    expect([exitCode, error.mayBeMined, error.hashes.length]).to.deep.equal([2, true, 1]);
    expect(stderr).to.include(`${error.hashes[0]} may have been mined`).and.include("Do not pay again");
  });

  it("wait for a node that is 2 s behind the approval, and buy", async () => {
    stage.rpc.lagMs = 2000;
    const { exitCode, stderr } = await run("shop buy kit Wildfire");
    expect(exitCode, stderr).to.equal(0);
    const player = await stage.connect(deployment, 1);
    expect(await sdk.readPepemonCardsOf(player, await sdk.accountOf(player))).to.have.length(41);
  });

  for (const [words, lagAnswer] of Object.entries({
    "that the block is out of range": { error: "block is out of range", code: -32019 },
    "something unheard of": UNHEARD_OF,
  })) {
    it(`stake through a node that is behind the approval and says ${words}`, async () => {
      Object.assign(stage.rpc, { lagMs: 2000, lagAnswer });
      const { exitCode, stderr } = await run("farm stake 5");
      expect(exitCode, stderr).to.equal(0);
      const player = await stage.connect(deployment, 1);
      expect(await sdk.readFarmPosition(player, await sdk.accountOf(player))).to.include({ staked: 5n * 10n ** 18n });
    });
  }

  it("end only once the node that is behind has their transaction, for the command after them", async () => {
    stage.rpc.lagMs = 500;
    await run("lottery mint 2");
    expect(JSON.parse((await run("lottery sale --json")).stdout)).to.include({ minted: 2 });
  });

  it("say which steps were mined before one failed", async () => {
    stage.rpc.trouble = troubleSends(undefined, { error: "insufficient funds for gas * price + value" });
    const { stdout, stderr } = await run("shop buy kit Wildfire --json");
    const [{ step, hash }, ...others] = JSON.parse(stdout).mined;
    expect([step, others]).to.deep.equal(["Approving the payment", []]);
    expect(stderr).to.include(`Done before that: Approving the payment, in ${hash}`);
  });

  it("use the next of several URLs, and show the key of none", async () => {
    stage.rpc.trouble = () => ({ error: `key ${RPC_SECRET} is out of credit` });
    expect(await run("lottery mint", { FAIRDECK_RPC_URL: `${stage.rpc.url}, ${stage.anvil.url}` })).to.include({
      exitCode: 0,
    });
    const other = `${stage.rpc.url}-and-more`;
    const { exitCode, stderr } = await run("lottery mint", { FAIRDECK_RPC_URL: `${other},${stage.rpc.url}` });
    expect([exitCode, await minted()]).to.deep.equal([2, 1]);
    expect(stderr).to.include("out of credit").and.not.include(RPC_SECRET);
  });
});
