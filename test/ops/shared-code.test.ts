import { expect } from "chai";
import { keccak256 } from "ethers";
import { readFileSync } from "node:fs";
import path from "node:path";
import { transactionsFormat } from "../../src/core/formats";
import { loadArtifact } from "../../src/core/ops/deploy/steps";
import { FACTORY, sharedAddressOf } from "../../src/core/sdk/create2";
import { deploy, quoteDeployment, shippedSettings } from "../../src/entries/ops";
import * as sdk from "../../src/entries/sdk";
import { scratchFolder } from "../support/cli";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { demmortalOnly, openStage, QUICK, type Stage } from "../support/stage";

const ALL_STEPS = 10;
const SHARED = ["Demmortal#DemmortalIllustrator", "Demmortal#DemmortalRenderer", "Accounts#Courier"];

describe("code that deployments share", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let reset: () => Promise<void>;
  function optionsOf(index: number, settings = demmortalOnly()) {
    const signer = stage.anvil.account(index);
    const journalFile = path.join(scratchFolder(), "journal.json");
    return { ...QUICK, settings, rpc: stage.node, signer, deployer: signer.address, journalFile };
  }
  const statusOf = async (deployment: sdk.Deployment, journalFile?: string) => {
    const deploymentTransactions = journalFile
      ? sdk.readFormat(transactionsFormat, readFileSync(journalFile))
      : undefined;
    const { status, notes } = await sdk.verifyDeployment({
      ...(await stage.connect(deployment, 0)),
      deploymentTransactions,
    });
    return [status, ...notes].join();
  };

  before(async () => {
    stage = await openStage();
    reset = await stage.snapshot();
  });
  beforeEach(() => reset());
  after(() => stage.close());

  it("is reused by another operator, as the dry run says, and verifies with that operator's journal", async () => {
    const settings = { ...shippedSettings("local"), league: undefined, tournaments: undefined };
    Object.assign(settings.pepemon ?? {}, { cardSets: 1 });
    const first = await deploy(optionsOf(0, settings));
    const options = optionsOf(1, settings);
    const quote = await quoteDeployment(options);
    const second = await deploy(options);
    const more = ["Pepemon#PepemonIllustrator", "Pepemon#PepemonRenderer", "Pepemon#BattleEngine"];
    expect(quote.reused).to.have.members([...SHARED, ...more, "Market#ConduitController", "Market#Seaport"]);
    expect([second, await stage.nonceOf(1)]).to.eql([quote.deployment, (await stage.nonceOf(0)) - quote.reused.length]);
    expect([second.pepemon?.renderer, second.market?.seaport]).to.eql([first.pepemon?.renderer, first.market?.seaport]);
    expect(await statusOf(second, options.journalFile)).to.equal("match");
  });

  it("is not needed on a chain without the factory, where each deployment gets its own copy", async () => {
    await stage.node.send("anvil_setCode", [FACTORY, "0x"]);
    const options = optionsOf(0);
    const { deployment } = await quoteDeployment(options);
    expect(await deploy(options)).to.eql(deployment);
    expect((await deploy(optionsOf(1))).demmortal?.renderer).not.to.equal(deployment.demmortal?.renderer);
    expect(await statusOf(deployment, options.journalFile)).to.equal("match");
  });

  it("is not reused where its address has other code", async () => {
    const address = sharedAddressOf(keccak256((await loadArtifact("Courier")).bytecode));
    await stage.node.send("anvil_setCode", [address, "0x00"]);
    const deployment = await deploy(optionsOf(0));
    expect([deployment.accounts?.courier === address, await statusOf(deployment)]).to.eql([false, "match"]);
  });

  it("lets a deployment resume after someone else has made the contract that it had signed for", async () => {
    const options = optionsOf(0);
    const onProgress = (step: string) => {
      if (step.startsWith(`${SHARED[0]}: waiting`)) throw new Error("crash");
    };
    await expect(deploy({ ...options, onProgress })).to.be.rejectedWith("crash");
    await deploy(optionsOf(1));
    const { deployment, reused } = await quoteDeployment(options);
    expect([await deploy(options), reused, await stage.nonceOf(0)]).to.eql([
      deployment,
      SHARED,
      ALL_STEPS - SHARED.length,
    ]);
  });
});
