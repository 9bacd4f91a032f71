import { expect } from "chai";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withAnvil } from "../../../src/entries/ops";
import { deploymentFormat, openRpc, readFormat } from "../../../src/entries/sdk";
import { fairdeck, scratchFile, scratchFolder } from "../../support/cli";
import { RPC_SECRET, servePublicRpc } from "../../support/public-rpc";
import { demmortalOnly, openStage, type Stage } from "../../support/stage";

describe("fairdeck deploy", () => {
  let stage: Stage;
  let reset: () => Promise<void>;
  let out: string;
  const deploy = (settings: string, ...more: string[]) =>
    fairdeck(["deploy", settings, "--out", out, ...more], { env: stage.env(0) });
  const deployDemmortal = (...more: string[]) => deploy("local", "--game", "demmortal", ...more);

  async function expectRefusal(run: ReturnType<typeof deploy>, reason: string): Promise<void> {
    const { exitCode, stderr } = await run;
    expect(stderr).to.contain(reason).and.not.contain(RPC_SECRET);
    expect([exitCode, await stage.nonceOf(0)]).to.deep.equal([2, 0]);
  }

  before(async () => {
    stage = await openStage();
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await reset();
    out = path.join(scratchFolder(), "record.json");
  });
  after(() => stage.close());

  it("writes the record, shows no secret, and hands ownership over in two steps", async () => {
    const [deployer, heir, stranger] = [0, 1, 2].map((index) => stage.anvil.account(index));
    const { exitCode, stdout, stderr } = await deployDemmortal("--owner", heir.address);
    expect(exitCode, stderr).to.equal(0);
    const deployment = readFormat(deploymentFormat, readFileSync(out));
    expect(stdout).to.contain(deployment.demmortal?.lottery).and.contain("fairdeck ownership accept");
    const written = stdout + stderr + readFileSync(out) + readFileSync(out.replace(".json", ".journal.json"));
    expect(written).not.to.contain(RPC_SECRET).and.not.contain(deployer.privateKey.slice(2));

    const ownership = (index: number, ...args: string[]) =>
      fairdeck(["ownership", ...args, "--json"], { env: stage.env(index, deployment) });
    const owners = async (index: number, ...args: string[]) =>
      JSON.parse((await ownership(index, ...args)).stdout).contracts.map((one: Record<string, string>) => [
        one.owner,
        one.pendingOwner,
      ]);
    const twice = (pair: unknown[]) => [pair, pair];
    expect(await owners(2, "show")).to.deep.equal(twice([deployer.address, heir.address]));
    expect((await ownership(2, "accept")).stderr).to.contain(
      `no contract of this deployment is offered to ${stranger.address}`,
    );
    expect(await owners(1, "accept")).to.deep.equal(twice([heir.address, null]));
    expect((await ownership(0, "offer", stranger.address)).stderr).to.contain("owns no contract");
    expect(await owners(1, "offer", stranger.address)).to.deep.equal(twice([heir.address, stranger.address]));

    const sent = await stage.nonceOf(0);
    expect((await deployDemmortal("--owner", heir.address)).exitCode).to.equal(0);
    expect(await stage.nonceOf(0)).to.equal(sent);
  });

  it("shows the cost without a key, and sends and writes nothing", async () => {
    const from = stage.anvil.account(0).address;
    const args = ["deploy", "local", "--game", "demmortal", "--out", out, "--dry-run", "--from", from];
    const { stdout } = await fairdeck(args, { env: { FAIRDECK_RPC_URL: stage.rpc.url } });
    expect(stdout)
      .to.match(/Demmortal#Lottery +[\d,]+ +target/)
      .and.match(/cost 0\.\d+ ETH on local/)
      .and.contain("which is enough");
    expect([await stage.nonceOf(0), existsSync(out)]).to.deep.equal([0, false]);
  });

  it("keeps its JSON whole when the RPC's URL names the chain, and warns of settings without WETH", () =>
    withAnvil({}, async (anvil) => {
      await openRpc(anvil.url, anvil.chainId).send("anvil_setChainId", [11_155_111]);
      const rpc = await servePublicRpc(anvil.url);
      const publicRpc = "http://127.0.0.1/11155111";
      const settings = demmortalOnly({ network: "some-testnet", chainId: 11_155_111, publicRpc });
      const env = { ...stage.env(0), FAIRDECK_RPC_URL: `${rpc.url}/11155111?network=some-testnet` };
      const deployed = await fairdeck(["deploy", scratchFile("settings.json", settings), "--out", out, "--json"], {
        env,
      });
      const kept = await fairdeck(["keeper", "--once", "--deployment", out, "--json"], { env });
      rpc.close();
      const names = { network: "some-testnet", chainId: 11_155_111 };
      expect(JSON.parse(deployed.stdout).deployment).to.include({ ...names, publicRpc });
      expect(JSON.parse(kept.stdout.split("\n")[0])).to.include(names);
    }));

  it("refuses a folder for --out before it spends", async () => {
    out = `${out}/`;
    await expectRefusal(deployDemmortal(), "--out must name a file");
  });

  it("refuses a wrong chain, token or game before it spends", async () => {
    const { demmortal } = demmortalOnly();
    const file = (changes: object) => scratchFile("settings.json", demmortalOnly(changes));
    await expectRefusal(deploy("sepolia"), "the RPC is on chain 31337, but the settings are for chain 11155111");
    await expectRefusal(
      deploy(file({ chainId: 42_161, testNetwork: false })),
      'entropy.kind must be "drand" on Arbitrum',
    );
    await expectRefusal(
      deploy(file({ demmortal: { ...demmortal, weth: stage.anvil.account(5).address } })),
      "no contract on this chain",
    );
    await expectRefusal(deploy(file({}), "--game", "pepemon"), "has no settings for");
    await expectRefusal(deploy(file({ publicRpc: stage.rpc.url })), "publicRpc is published");
    await expectRefusal(deployDemmortal("--from", stage.anvil.account(5).address), "--from is only for --dry-run");
  });

  it("keeps the modes that stand on a game with that game", async () => {
    const plannedFor = async (game: string) =>
      JSON.parse((await deploy("local", "--game", game, "--dry-run", "--json")).stdout).deployment;
    expect(await plannedFor("pepemon"))
      .to.include.keys("pepemon", "league")
      .and.not.have.any.keys("demmortal");
    expect(await plannedFor("demmortal")).not.to.have.any.keys("pepemon", "league");
  });

  it("refuses a fee above the ceiling, a low balance, and to overwrite a file", async () => {
    await expectRefusal(deployDemmortal("--max-fee", "0.001"), "above the ceiling of 0.001 gwei");
    await stage.node.send("anvil_setBalance", [stage.anvil.account(0).address, "0x1"]);
    await expectRefusal(deployDemmortal(), "has 0.000000000000000001 ETH and needs");
    writeFileSync(out, "another record");
    await expectRefusal(deployDemmortal(), "is not this deployment's record");
    expect(readFileSync(out, "utf8")).to.equal("another record");
  });
});
