import { expect } from "chai";
import { getAddress, parseEther, toBeHex, ZeroAddress } from "ethers";
import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readJournal } from "../../src/core/ops/deploy/journal";
import { loadArtifact } from "../../src/core/ops/deploy/steps";
import { ALL_CARDS } from "../../src/entries/engine";
import {
  deploy,
  DeployError,
  type DeployOptions,
  type DeployQuote,
  quoteDeployment,
  shippedSettings,
} from "../../src/entries/ops";
import {
  type Deployment,
  readArenaTerms,
  readCatalogue,
  readDemmortalCollection,
  readFaucet,
  readKits,
  readLottery,
} from "../../src/entries/sdk";
import { shopContract } from "../../src/modes/pepemon/sdk/contracts";
import { scratchFolder } from "../support/cli";
import { LONG_TIMEOUT_MS } from "../support/effort";
import { troubleSends } from "../support/public-rpc";
import { demmortalOnly, openStage, QUICK, type Stage } from "../support/stage";

const DEMMORTAL_STEPS = 10;

describe("deploying", function () {
  this.timeout(LONG_TIMEOUT_MS);

  let stage: Stage;
  let reset: () => Promise<void>;
  let options: DeployOptions & { deployer: string; journalFile: string };

  before(async () => {
    stage = await openStage();
    reset = await stage.snapshot();
  });
  beforeEach(async () => {
    await reset();
    const signer = stage.anvil.account(0);
    const journalFile = path.join(scratchFolder(), "journal.json");
    options = {
      ...QUICK,
      settings: demmortalOnly(),
      rpc: stage.rpc.url,
      signer,
      deployer: signer.address,
      journalFile,
    };
  });
  after(() => stage.close());

  /** Stops the deployment as a crash would, once the nth transaction is in the journal and before it is sent. */
  async function crashBeforeSending(nth: number): Promise<void> {
    const onProgress = (step: string) => {
      if (step.includes("waiting for") && --nth === 0) throw new Error("crash");
    };
    await expect(deploy({ ...options, onProgress })).to.be.rejectedWith("crash");
  }

  async function expectOpenSale(deployment: Deployment, transactions = DEMMORTAL_STEPS): Promise<void> {
    const collection = await readDemmortalCollection(await stage.connect(deployment, 1));
    expect(collection).to.include({ phase: "sale", lottery: deployment.demmortal?.lottery });
    expect(await stage.nonceOf(0)).to.equal(transactions);
  }

  async function gasUsedSince(firstBlock: number): Promise<number[]> {
    const numbers = Array.from(
      { length: (await stage.node.getBlockNumber()) - firstBlock + 1 },
      (_, i) => firstBlock + i,
    );
    return Promise.all(numbers.map(async (number) => Number((await stage.node.getBlock(number))?.gasUsed)));
  }

  it("leaves both games ready to play, at the addresses and for the gas that the dry run gave", async () => {
    options.settings = shippedSettings("local");
    const quote = await quoteDeployment(options);
    expect([await stage.nonceOf(0), existsSync(options.journalFile)]).to.deep.equal([0, false]);
    const deployment = await deploy(options);

    expect(deployment).to.deep.equal(quote.deployment);
    const used = await gasUsedSince(1);
    expect(quote.steps).to.have.length(used.length);
    quote.steps.forEach(({ gas, estimatedBy }, i) => {
      expect(estimatedBy).to.equal("target");
      expect(gas).to.be.within(used[i], Math.ceil(used[i] * 1.05));
    });

    await expectOpenSale(deployment, used.length);
    const connection = await stage.connect(deployment, 1);
    expect(await readDemmortalCollection(connection)).to.include({
      price: parseEther("0.01"),
      maxPerMint: 500,
      treasuryBps: 8000,
    });
    expect(await readLottery(connection)).to.include({
      rules: "rulebook",
      periodSeconds: 86_400,
      dailyPrizeBps: 9,
      weth: null,
    });
    expect((await readCatalogue(connection)).map(({ name }) => name)).to.deep.equal(
      ALL_CARDS.designs.map(({ name }) => name),
    );
    expect((await readKits(connection)).map(({ name }) => name)).to.deep.equal(
      ALL_CARDS.starters.map(({ name }) => name),
    );
    expect(await readArenaTerms(connection)).to.include({ entryFee: parseEther("0.0005") });
    expect(await readFaucet(connection, options.deployer)).not.to.equal(null);
  });

  it("deploys Pepemon alone, priced in the decimals of a token that exists", async () => {
    const ppdex = getAddress(toBeHex(0xabcdef, 20));
    const answersSix = "0x60065f5260205ff3";
    await stage.node.send("anvil_setCode", [ppdex, answersSix]);
    const { pepemon, ...rest } = shippedSettings("local");
    const settings = { ...rest, demmortal: undefined, pepemon: { ...pepemon, faucet: undefined, ppdex } };
    const deployment = await deploy({ ...options, settings });
    expect([deployment.demmortal, deployment.pepemon?.ppdex]).to.deep.equal([undefined, ppdex]);
    expect(await shopContract(await stage.connect(deployment, 1)).packPrice()).to.deep.equal([
      15_000_000n,
      parseEther("150"),
    ]);
  });

  describe("a dry run", () => {
    const sources = ({ steps }: DeployQuote) => steps.map(({ estimatedBy }) => estimatedBy);

    it("says which figures are local when the node ignores or refuses state overrides", async () => {
      const expected = ["target", "target", ...Array(DEMMORTAL_STEPS - 4).fill("local"), "target", "target"];
      stage.rpc.trouble = (method, params) => void (method === "eth_estimateGas" && params.splice(2));
      expect(sources(await quoteDeployment(options))).to.deep.equal(expected);
      stage.rpc.trouble = (method, params) =>
        method === "eth_estimateGas" && params.length > 2 ? { error: "too many arguments" } : undefined;
      expect(sources(await quoteDeployment(options))).to.deep.equal(expected);
    });

    it("adds what an OP Stack chain charges for data", async () => {
      const answersThousand = "0x6103e85f5260205ff3";
      await stage.node.send("anvil_setCode", ["0x420000000000000000000000000000000000000F", answersThousand]);
      const { dataFee, cost, gas, gasPrice } = await quoteDeployment(options);
      expect([dataFee, cost]).to.deep.equal([10_000n, BigInt(gas) * gasPrice + 10_000n]);
    });

    it("names the step that a contract would refuse, here or on the target", async () => {
      const network = { publicKey: toBeHex(1, 128), genesisTime: 1, periodSeconds: 3 };
      const settings = demmortalOnly({ entropy: { kind: "drand", leadSeconds: 60, waitSeconds: 86_400, network } });
      await expect(quoteDeployment({ ...options, settings })).to.be.rejectedWith(
        DeployError,
        /DrandEntropy would fail.*not a point of the curve/,
      );
      const arbSys = toBeHex(100, 20);
      await stage.node.send("anvil_setCode", [arbSys, "0xfe"]);
      await expect(quoteDeployment(options)).to.be.rejectedWith(DeployError, /BlockHashEntropy would fail.*arbitrum/i);
    });
  });

  describe("resumed", () => {
    it("sends nothing twice after a crash before each transaction", async () => {
      await crashBeforeSending(1);
      expect(await stage.nonceOf(0)).to.equal(0);
      for (let step = 2; step <= DEMMORTAL_STEPS; step++) await crashBeforeSending(1);
      const { done, steps } = await quoteDeployment(options);
      expect([done, steps.length]).to.deep.equal([DEMMORTAL_STEPS - 1, 1]);
      const deployment = await deploy(options);
      expect(await deploy(options)).to.deep.equal(deployment);
      await expectOpenSale(deployment);
    });

    it("finds a transaction that was mined after a crash, even once the account has sent others", async () => {
      const stopper = new AbortController();
      const troubles = troubleSends(undefined, undefined, "lose-answer");
      stage.rpc.trouble = async (method, params) => {
        const trouble = await troubles(method, params);
        if (trouble) stopper.abort();
        return stopper.signal.aborted && !trouble ? { error: "gone" } : trouble;
      };
      await expect(deploy({ ...options, timeoutMs: 2000, signal: stopper.signal })).to.be.rejectedWith(
        "may have been mined",
      );
      expect(await stage.nonceOf(0)).to.equal(3);
      stage.rpc.trouble = () => undefined;
      await (await options.signer.connect(stage.node).sendTransaction({ to: ZeroAddress })).wait();
      await expectOpenSale(await deploy(options), DEMMORTAL_STEPS + 1);
    });

    it("signs a step anew when another transaction took its nonce", async () => {
      await crashBeforeSending(3);
      await (await options.signer.connect(stage.node).sendTransaction({ to: ZeroAddress })).wait();
      const { deployment } = await quoteDeployment(options);
      expect(await deploy(options)).to.deep.equal(deployment);
      await expectOpenSale(deployment, DEMMORTAL_STEPS + 1);
    });

    it("sends again what a reorg undid", async () => {
      let sends = 0;
      stage.rpc.trouble = async (method) => {
        if (method === "eth_sendRawTransaction" && ++sends === 5) await stage.node.send("anvil_rollback", [2]);
        return undefined;
      };
      await expectOpenSale(await deploy({ ...options, resendMs: 300 }));
    });

    it("counts confirmations from the block to which a reorg moved the last step", async () => {
      const settings = demmortalOnly({ confirmations: 3 });
      const lastStep = async () => (await readJournal(options.journalFile))?.steps[DEMMORTAL_STEPS - 1].signed[0];
      let moved: unknown;
      let isWaiting = false;
      stage.rpc.trouble = async (method) => {
        if (!isWaiting || method !== "eth_getTransactionCount") return undefined;
        isWaiting = false;
        if (moved !== undefined) return void (await stage.mine());
        await stage.node.send("anvil_rollback", [1]);
        await stage.mine(5);
        const receipt = await stage.node.send("eth_sendRawTransactionSync", [await lastStep()]);
        moved = (receipt as { transactionHash: string }).transactionHash;
        return undefined;
      };
      await deploy({ ...options, settings, onProgress: (step) => (isWaiting = step.includes("confirmations")) });
      expect(await (await stage.node.getTransactionReceipt(String(moved)))?.confirmations()).to.equal(3);
    });

    it("does not take a new chain on which the account has sent other things for its own", async () => {
      await deploy(options);
      await reset();
      const account = options.signer.connect(stage.node);
      for (let i = 0; i < DEMMORTAL_STEPS; i++) await (await account.sendTransaction({ to: ZeroAddress })).wait();
      for (const run of [quoteDeployment, deploy]) {
        await expect(run(options)).to.be.rejectedWith(DeployError, "has Chance#BlockHashEntropy as mined, but the RPC");
      }
    });

    it("lets only one of two runs that begin together take the journal", async () => {
      const runs = await Promise.allSettled([deploy(options), deploy(options)]);
      const outcomes = runs.map((run) => (run.status === "rejected" ? run.reason.message : "deployed"));
      expect(outcomes).to.deep.equal(["deployed", "this process is already running this deployment"]);
      expect(await stage.nonceOf(0)).to.equal(DEMMORTAL_STEPS);
    });

    it("names a step whose transaction is damaged, and refuses an oversized journal by its limit", async () => {
      await crashBeforeSending(1);
      writeFileSync(options.journalFile, readFileSync(options.journalFile, "utf8").replace('"0x02f9', '"0x02f8'));
      await expect(deploy(options)).to.be.rejectedWith(DeployError, "of Chance#BlockHashEntropy is damaged");
      truncateSync(options.journalFile, 2 ** 32);
      await expect(deploy(options)).to.be.rejectedWith(DeployError, "larger than the limit of 64 MiB");
    });

    it("refuses other settings, another account, a running twin and a damaged journal", async () => {
      await crashBeforeSending(2);
      const settings = demmortalOnly({ owner: stage.anvil.account(1).address });
      await expect(deploy({ ...options, settings })).to.be.rejectedWith(DeployError, "with other settings");
      await expect(deploy({ ...options, signer: stage.anvil.account(1) })).to.be.rejectedWith(
        DeployError,
        `by ${options.deployer}`,
      );
      writeFileSync(`${options.journalFile}.lock`, String(process.ppid));
      await expect(deploy(options)).to.be.rejectedWith(DeployError, "already running");
      writeFileSync(options.journalFile, "{");
      await expect(quoteDeployment(options)).to.be.rejectedWith(DeployError, "not valid JSON");
      expect(await stage.nonceOf(0)).to.equal(1);
    });
  });

  it("does not replace a transaction that the account is waiting for", async () => {
    await stage.node.send("evm_setAutomine", [false]);
    await options.signer.connect(stage.node).sendTransaction({ to: ZeroAddress });
    await expect(deploy(options)).to.be.rejectedWith(DeployError, "not mined yet");
    await stage.mine();
    await stage.node.send("evm_setAutomine", [true]);
  });

  it("says when a contract is not compiled", () => expect(loadArtifact("Nothing")).to.be.rejectedWith("npm run build"));
});
