import { expect } from "chai";
import { AbiCoder, Interface } from "ethers";
import { artifacts } from "hardhat";
import { readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { MODE_NAMES } from "../../src/core/formats/modes";
import { journalFileOf, readJournal } from "../../src/core/ops/deploy/journal";
import { ALL_CARDS } from "../../src/entries/engine";
import { shippedSettings } from "../../src/entries/ops";
import {
  type Deployment,
  deploymentFormat,
  readCatalogue,
  readDemmortalCollection,
  readFormat,
  readKits,
} from "../../src/entries/sdk";
import { listenOnLoopback } from "../support/chain";
import { scratchFile, scratchFolder } from "../support/cli";
import { startFairdeck, startNode } from "../support/processes";
import { badDay, RPC_SECRET, type Trouble, UNDERPRICED } from "../support/public-rpc";
import { serveSourcify } from "../support/sourcify";
import { openStage, type Stage } from "../support/stage";

describe("fairdeck deploy, with timed blocks and a bad RPC", () => {
  const out = path.join(scratchFolder(), "deployment.json");
  const settings = scratchFile("settings.json", { ...shippedSettings("local"), confirmations: 2 });
  let stage: Stage;
  let deployment: Deployment;
  const start = () =>
    startFairdeck(["deploy", settings, "--out", out, "--rpc-timeout", "2", "--resend-after", "2"], stage.env(0));

  /** Kills a deployment while the RPC holds its nth transaction, which then has this fate. */
  async function killAtSend(nth: number, fate: Trouble): Promise<void> {
    const run = start();
    stage.rpc.trouble = async (method) => {
      if (method !== "eth_sendRawTransaction" || --nth !== 0) return undefined;
      await run.kill("SIGKILL");
      return fate;
    };
    expect(await run.ended, run.output()).to.equal("SIGKILL");
  }

  before(async () => void (stage = await openStage(1)));
  after(() => stage.close());

  it("resumes after kill -9, whether or not the last transaction arrived, and sends nothing twice", async () => {
    await killAtSend(3, "hang");
    await killAtSend(7, "lose-answer");
    stage.rpc.trouble = badDay(undefined, "drop", undefined, UNDERPRICED, "lose-answer");
    const run = start();
    expect(await run.ended, run.output()).to.equal(0);
    expect(run.output()).not.to.contain(RPC_SECRET);

    const steps = (await readJournal(journalFileOf(out)))?.steps ?? [];
    expect(new Set(steps.map(({ id }) => id)).size).to.equal(await stage.nonceOf(0));
    deployment = readFormat(deploymentFormat, readFileSync(out));
    const connection = await stage.connect(deployment, 1);
    expect((await readDemmortalCollection(connection)).phase).to.equal("sale");
    expect(await readCatalogue(connection)).to.have.length(ALL_CARDS.designs.length);
    expect(await readKits(connection)).to.have.length(ALL_CARDS.starters.length);
  });

  it("leaves a journal from which hardhat-verify submits every contract to an explorer", async () => {
    const submitted = new Map<string, URLSearchParams>();
    const explorer = await listenOnLoopback(async (request, response) => {
      const form = new URLSearchParams((await text(request)) || request.url?.split("?")[1]);
      const action = String(form.get("action"));
      if (action === "verifysourcecode") submitted.set(String(form.get("contractaddress")), form);
      const results: Record<string, unknown> = {
        getsourcecode: [{ SourceCode: "" }],
        verifysourcecode: "guid",
        checkverifystatus: "Pass - Verified",
      };
      response
        .setHeader("content-type", "application/json")
        .end(JSON.stringify({ status: "1", message: "OK", result: results[action] }));
    });
    stage.rpc.trouble = () => undefined;
    const run = startNode(
      [require.resolve("hardhat/internal/cli/cli"), "verify-sources", journalFileOf(out), "--network", "target"],
      {
        FAIRDECK_RPC_URL: stage.rpc.url,
        FAIRDECK_EXPLORER_URL: `${explorer.url}/api`,
      },
    );
    expect(await run.ended, run.output()).to.equal(0);
    explorer.close();

    const { entropy, pepemon } = deployment;
    const sections = [...MODE_NAMES, "accounts" as const].flatMap((name) => Object.values({ ...deployment[name] }));
    const inRecord = [entropy.address, ...sections].filter((address) => address !== deployment.market?.seaport);
    const notInRecord = ["DemmortalIllustrator", "PepemonIllustrator", "BattleEngine"];
    expect([...submitted.keys()]).to.include.members(inRecord);
    expect(submitted.size).to.equal(inRecord.length + notInRecord.length);
    const arena = submitted.get(String(pepemon?.arena)) as URLSearchParams;
    const { sources, settings: compiler } = JSON.parse(String(arena.get("sourceCode")));
    expect(sources["contracts/pepemon/Arena.sol"].content).to.equal(
      readFileSync("contracts/pepemon/Arena.sol", "utf8"),
    );
    expect(compiler.viaIR).to.equal(true);
    const { inputs } = new Interface((await artifacts.readArtifact("Arena")).abi).deploy;
    const given = AbiCoder.defaultAbiCoder().decode(inputs, `0x${arena.get("constructorArguements")}`);
    expect([...given].slice(0, 2)).to.deep.equal([pepemon?.decks, entropy.address]);
  });

  it("and to Sourcify, each with the transaction that created it", async () => {
    const sourcify = await serveSourcify();
    stage.rpc.trouble = () => undefined;
    const run = startNode(
      [
        require.resolve("hardhat/internal/cli/cli"),
        "verify-sources",
        journalFileOf(out),
        "--sourcify",
        "--network",
        "target",
      ],
      { FAIRDECK_RPC_URL: stage.rpc.url, FAIRDECK_SOURCIFY_URL: `${sourcify.url}/server` },
    );
    expect(await run.ended, run.output()).to.equal(0);
    sourcify.close();

    const { demmortal, pepemon } = deployment;
    expect([...sourcify.verified.keys()]).to.include.members([
      ...Object.values({ ...demmortal }),
      ...Object.values({ ...pepemon }),
    ]);
    const cards = sourcify.verified.get(String(demmortal?.cards));
    expect(cards?.contractIdentifier).to.equal("contracts/demmortal/DemmortalCards.sol:DemmortalCards");
    const receipt = await stage.node.getTransactionReceipt(String(cards?.creationTransactionHash));
    expect(receipt?.contractAddress).to.equal(demmortal?.cards);
  });
});
